"""Making, finding and deleting profiles, and starting their practice. Each is one owner's."""

from contextlib import suppress

from pydantic import BaseModel

from pawlour.app import access
from pawlour.app.access import Visitor
from pawlour.app.rooms.directory import Rooms
from pawlour.app.store import ProfileRow, Store
from pawlour.engine.json_models import Model
from pawlour.engine.parts.practice import Answer
from pawlour.engine.refusal import Refusal
from pawlour.engine.spec import AnySpec
from pawlour.i18n import _
from pawlour.records.names import likeness
from pawlour.records.players import Avatar, Name
from pawlour.table.room.model import new_id

PROFILES_PER_OWNER = 60
PROFILES = 100_000
ANSWERS_KEPT = 10_000


class NewProfile(Model):
    name: Name
    avatar: Avatar = 0


class Profile(BaseModel):
    id: str
    name: str
    avatar: int


class Profiles:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms

    async def listed(self, visitor: Visitor) -> list[Profile]:
        return [Profile(**row._asdict()) for row in await self._store.profiles_of(visitor.owner)]

    async def find(self, profile_id: str, visitor: Visitor) -> Profile:
        row = await self._store.profile(profile_id)
        if row is None or not access.owns(visitor, row.owner):
            raise Refusal("not-found", _("This browser has no such profile."))
        return Profile(**row._asdict())

    async def create(self, wanted: NewProfile, visitor: Visitor) -> Profile:
        if not wanted.name:
            raise Refusal("bad-message", _("A profile needs a name."))
        row = ProfileRow(new_id(), visitor.owner, wanted.name, wanted.avatar)
        while True:
            seen = await self._store.profiles_of(visitor.owner)
            if likeness(row.name) in (likeness(each.name) for each in seen):
                message = _("There is already a profile called {name}.")
                raise Refusal("bad-message", message.format(name=row.name))
            if len(seen) >= PROFILES_PER_OWNER:
                message = _("A browser can keep {most} profiles. Delete some first.")
                raise Refusal("limit", message.format(most=PROFILES_PER_OWNER))
            if (await self._store.counts()).profiles >= PROFILES:
                raise Refusal("limit", _("This server has no space for another profile."))
            if await self._store.add_profile(row, seen):
                return Profile(**row._asdict())

    async def delete(self, profile: Profile) -> None:
        await self.replace_room(profile, None)
        await self._store.delete_profile(profile.id)

    async def answers(self, profile: Profile, spec: AnySpec) -> list[Answer]:
        """Oldest first."""
        return await self._store.answers(profile.id, spec.name, ANSWERS_KEPT)

    async def replace_room(self, profile: Profile, room_id: str | None) -> None:
        """A profile has one room at most, so that deleting it leaves its name nowhere."""
        if unwanted := await self._store.swap_practice_room(profile.id, room_id, ANSWERS_KEPT):
            with suppress(Refusal):  # The room may have just been deleted.
                await self._rooms.delete(unwanted)
