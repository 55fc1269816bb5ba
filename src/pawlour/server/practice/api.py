"""The HTTP routes of practice."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from pawlour.server.practice.export import write_csv
from pawlour.server.practice.profiles import NewPractice, NewProfile, Profile, Profiles
from pawlour.server.rooms import RoomAddress
from pawlour.server.services import Serving
from pawlour.server.visitor import Visiting

router = APIRouter(prefix="/api/practice", tags=["practice"])


async def _profiles(services: Serving, visitor: Visiting) -> Profiles:
    return Profiles(services, visitor)


OwnProfiles = Annotated[Profiles, Depends(_profiles)]


async def _profile(profile_id: str, profiles: OwnProfiles) -> Profile:
    return await profiles.find(profile_id)


OwnProfile = Annotated[Profile, Depends(_profile)]


@router.get("/profiles")
async def list_profiles(profiles: OwnProfiles) -> list[Profile]:
    """This browser's profiles, oldest first."""
    return await profiles.listed()


@router.post("/profiles", status_code=201)
async def create_profile(profile: NewProfile, profiles: OwnProfiles) -> Profile:
    """Makes a profile that only this browser can use."""
    return await profiles.create(profile)


@router.delete("/profiles/{profile_id}", status_code=204)
async def delete_profile(profile: OwnProfile, profiles: OwnProfiles) -> None:
    """Deletes the profile, its answers and its room."""
    await profiles.delete(profile)


@router.post("/profiles/{profile_id}/rooms", status_code=201)
async def start_practice(
    practice: NewPractice, profile: OwnProfile, profiles: OwnProfiles
) -> RoomAddress:
    """Starts a game for this profile alone, in place of its last room."""
    return await profiles.start(profile, practice)


@router.get("/profiles/{profile_id}/answers.csv", response_class=Response)
async def export_profile(profile: OwnProfile, profiles: OwnProfiles) -> Response:
    """The profile's answers, oldest first."""
    return await _export(profiles, [profile])


@router.get("/answers.csv", response_class=Response)
async def export_all(profiles: OwnProfiles) -> Response:
    """The answers of all this browser's profiles."""
    return await _export(profiles, await profiles.listed())


async def _export(profiles: Profiles, whose: list[Profile]) -> Response:
    rows = [(each.name, answer) for each in whose for answer in await profiles.answers(each)]
    headers = {
        "Content-Disposition": 'attachment; filename="catowl-practice.csv"',
        "Cache-Control": "no-store",
    }
    return Response(await asyncio.to_thread(write_csv, rows), 200, headers, "text/csv")
