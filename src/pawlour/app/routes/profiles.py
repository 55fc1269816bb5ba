"""A household's players."""

from pawlour.app.access import Visitor
from pawlour.app.household.profiles import NewProfile, Profile
from pawlour.app.routing import Routes
from pawlour.app.services import Services

routes = Routes()


@routes.add("GET", "/api/practice/profiles")
async def list_profiles(app: Services, visitor: Visitor) -> list[Profile]:
    """This browser's profiles, oldest first."""
    return await app.profiles.listed(visitor)


@routes.add("POST", "/api/practice/profiles", status=201)
async def create_profile(app: Services, visitor: Visitor, body: NewProfile) -> Profile:
    """Makes a profile that only this browser can use."""
    return await app.profiles.create(body, visitor)


@routes.add("DELETE", "/api/practice/profiles/{profile_id}", status=204)
async def delete_profile(app: Services, visitor: Visitor, profile_id: str) -> None:
    """Deletes the profile, its answers and its room."""
    await app.profiles.delete(await app.profiles.find(profile_id, visitor))
