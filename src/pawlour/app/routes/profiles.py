"""A household's players."""

from pydantic import BaseModel

from pawlour.app.access import Visitor
from pawlour.app.household.profiles import NewProfile, Profile, ProfileChange
from pawlour.app.http import Response
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.art.common import AVATAR_NAMES
from pawlour.i18n import _
from pawlour.records.names import CAT_NAMES

routes = Routes()


class ChosenPlayer(BaseModel):
    profile: str | None


class Cat(BaseModel):
    avatar: int
    name: str  # That of someone who gives none.
    looks: str


@routes.add("GET", "/api/cats")
async def list_cats() -> list[Cat]:
    """The cats that a player may choose from."""
    cats = enumerate(zip(CAT_NAMES, AVATAR_NAMES, strict=True))
    return [Cat(avatar=avatar, name=name, looks=_(looks)) for avatar, (name, looks) in cats]


@routes.add("GET", "/api/practice/profiles")
async def list_profiles(app: Services, visitor: Visitor) -> list[Profile]:
    """This household's players, oldest first."""
    return await app.profiles.listed(visitor)


@routes.add("POST", "/api/practice/profiles", status=201)
async def create_profile(app: Services, visitor: Visitor, body: NewProfile) -> Profile:
    """Makes a player that only this household can see."""
    return await app.profiles.create(body, visitor)


@routes.add("PATCH", "/api/practice/profiles/{profile_id}")
async def change_profile(
    app: Services, visitor: Visitor, profile_id: str, body: ProfileChange
) -> Profile:
    """Changes her name, cat or language."""
    return await app.profiles.change(profile_id, body, visitor)


@routes.add("DELETE", "/api/practice/profiles/{profile_id}", status=204)
async def delete_profile(app: Services, visitor: Visitor, profile_id: str) -> None:
    """Deletes the player, all her results and her room of practice."""
    await app.profiles.delete(await app.profiles.find(profile_id, visitor))


@routes.add("PUT", "/api/player", status=204)
async def choose_player(app: Services, visitor: Visitor, body: ChosenPlayer) -> Response:
    """Says who is playing on this device, which then speaks her language. Null is a guest."""
    profile = None if body.profile is None else await app.profiles.find(body.profile, visitor)
    await app.profiles.choose(profile, visitor)
    return Response(status=204, language=profile.language if profile else None)
