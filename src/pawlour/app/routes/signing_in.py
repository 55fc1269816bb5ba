"""What a pupil's device does: joining a class, and saying who is playing."""

from typing import Annotated

from pydantic import BaseModel, Field

from pawlour.app.access import Visitor
from pawlour.app.classes.classroom import PASSWORD_LENGTH, PASSWORD_PICTURES
from pawlour.app.classes.tablets import needs_password
from pawlour.app.household.profiles import Profile
from pawlour.app.http import Response
from pawlour.app.pages.rendering import Page
from pawlour.app.routes.invitations import need_server
from pawlour.app.routes.rooms import TypedCode
from pawlour.app.routing import Routes, the_class
from pawlour.app.services import Services
from pawlour.i18n import _

routes = Routes(at=the_class)


class SignIn(BaseModel):
    pupil: str
    password: Annotated[list[str], Field(max_length=PASSWORD_LENGTH)] = []


@routes.page("/class")
async def who_is_playing(app: Services, visitor: Visitor) -> Page:
    if visitor.tablet is None:
        return await joining_page(app)
    classroom = await app.tablets.class_of(visitor)
    return Page(
        "class/who.html",
        title=_("Who is playing?"),
        pupils=await app.tablets.pupils_at(visitor),
        pictures=PASSWORD_PICTURES if needs_password(classroom, visitor) else (),
        password_length=PASSWORD_LENGTH,
        list_version=await app.tablets.list_version(visitor),
    )


@routes.page("/class/join")
@routes.page("/class/join/{code}")
@routes.page("/class/card")
async def joining_page(app: Services, code: str = "") -> Page:
    """A card's secret is after the #, which no server or proxy logs."""
    need_server(app)
    return Page("class/join.html", title=_("Join a class"), code=code)


@routes.add("POST", "/api/class/join", status=204)
async def join_as_tablet(app: Services, visitor: Visitor, body: TypedCode) -> None:
    """From now on any pupil of that class can sign in at this device."""
    await app.tablets.join(body.code, visitor)


@routes.add("POST", "/api/class/card", status=204)
async def show_card(app: Services, visitor: Visitor, body: TypedCode) -> Response:
    """Signs in the pupil whose card holds this."""
    return _in_her_language(await app.tablets.show_card(body.code, visitor))


@routes.add("GET", "/api/class/pupils")
async def list_pupils(app: Services, visitor: Visitor) -> list[Profile]:
    """Those who can sign in at this device."""
    return await app.tablets.pupils_at(visitor)


@routes.add("PUT", "/api/class/pupil", status=204)
async def sign_in(app: Services, visitor: Visitor, body: SignIn) -> Response:
    """What is played at this device is hers from now on."""
    return _in_her_language(await app.tablets.sign_in(body.pupil, body.password, visitor))


@routes.add("DELETE", "/api/class/pupil", status=204)
async def sign_out(app: Services, visitor: Visitor) -> None:
    """Her round or game at this device ends."""
    await app.tablets.sign_out(visitor)


@routes.add("DELETE", "/api/class/card", status=204)
async def leave_class(app: Services, visitor: Visitor) -> None:
    """A device that a card let in forgets its class."""
    await app.tablets.leave(visitor)


def _in_her_language(pupil: Profile) -> Response:
    return Response(status=204, language=pupil.language)
