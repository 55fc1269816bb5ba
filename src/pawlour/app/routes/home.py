"""The home page, and whether the app is up."""

from dataclasses import replace

from pawlour._version import VERSION
from pawlour.app.access import Visitor
from pawlour.app.http import Response
from pawlour.app.pages.rendering import Page, see_other
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.app.store import Unreachable
from pawlour.games import SPECS

routes = Routes()


@routes.page("/")
async def home(app: Services, visitor: Visitor) -> Page | Response:
    if visitor.is_shared:
        return see_other(f"{app.host.base}/class")
    if visitor.tablet and visitor.tablet.pupil:  # What the family plays from here is not hers.
        await app.tablets.sign_out(visitor)
        visitor = replace(visitor, tablet=visitor.tablet._replace(pupil=None))
    return Page(
        "home.html",
        specs=SPECS.values(),
        who=await app.profiles.who(visitor),
        pupils=await app.tablets.pupils_at(visitor) if visitor.tablet else [],
        rooms=await app.rooms.listed(visitor, practice=False),
        records=await app.records.listed(visitor),
    )


@routes.add("GET", "/health")
async def health(app: Services) -> dict[str, str]:
    """Answers 200 if the store can be read."""
    if not app.host.peers.is_ready:
        raise Unreachable
    await app.host.store.room_with_code("")
    return {"status": "ok", "version": VERSION}
