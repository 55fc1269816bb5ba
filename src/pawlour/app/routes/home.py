"""The home page, and whether the app is up."""

from pawlour._version import VERSION
from pawlour.app.access import Visitor
from pawlour.app.pages.rendering import Page
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.games import SPECS

routes = Routes()


@routes.page("/")
async def home(app: Services, visitor: Visitor) -> Page:
    return Page(
        "home.html",
        specs=SPECS.values(),
        who=await app.profiles.who(visitor),
        rooms=await app.rooms.listed(visitor, practice=False),
        records=await app.records.listed(visitor),
    )


@routes.add("GET", "/health")
async def health(app: Services) -> dict[str, str]:
    """Answers 200 if the store can be read."""
    await app.host.store.room_with_code("")
    return {"status": "ok", "version": VERSION}
