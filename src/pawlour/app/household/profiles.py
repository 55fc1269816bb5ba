"""A household's players. A profile is what is kept of one, and is one owner's."""

import time
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel

from pawlour.app import access
from pawlour.app.access import Visitor
from pawlour.app.host import Host
from pawlour.app.rooms.directory import Rooms
from pawlour.app.settings import PLAYER, Settings
from pawlour.app.store import ProfileRow
from pawlour.engine.json_models import Model
from pawlour.engine.parts.practice import Answer
from pawlour.engine.refusal import Refusal
from pawlour.engine.spec import AnySpec
from pawlour.i18n import LANGUAGES, _
from pawlour.records.players import AVATARS, Avatar, Name
from pawlour.table.results import Activity, Result
from pawlour.table.room.model import new_id
from pawlour.table.room.players import no_such_player

PROFILES_PER_OWNER = 60


def known_language(language: str) -> str:
    if language not in LANGUAGES:
        message = _("Choose one of these languages: {languages}.")
        raise ValueError(message.format(languages=", ".join(LANGUAGES)))
    return language


def _not_blank(name: str) -> str:
    if not name:
        raise ValueError(_("A player needs a name."))
    return name


Language = Annotated[str, AfterValidator(known_language)]
PlayerName = Annotated[Name, AfterValidator(_not_blank)]


class ProfileChange(Model):
    name: PlayerName | None = None
    avatar: Avatar | None = None
    language: Language | None = None


class NewProfile(ProfileChange):
    name: PlayerName


class Profile(BaseModel):
    id: str
    name: str
    avatar: int
    language: str | None  # None goes by the device's.

    @classmethod
    def of(cls, row: ProfileRow) -> "Profile":
        return cls(**row._asdict())


class Who(NamedTuple):
    players: list[Profile]
    current: Profile | None  # None for a guest.


class Profiles:
    def __init__(self, host: Host, rooms: Rooms, settings: Settings) -> None:
        self._store = host.store
        self._most = host.limits.players
        self._rooms = rooms
        self._settings = settings

    async def listed(self, visitor: Visitor) -> list[Profile]:
        return [Profile.of(row) for row in await self._store.profiles_of(visitor.owner)]

    async def find(self, profile_id: str, visitor: Visitor) -> Profile:
        return Profile.of(await self._row(profile_id, visitor))

    async def who(self, visitor: Visitor) -> Who:
        if visitor.tablet and visitor.tablet.pupil:
            row = await self._store.profile(visitor.tablet.pupil)
            return Who([], Profile.of(row) if row else None)
        players = await self.listed(visitor)
        chosen = (await self._settings.of(visitor.browser)).get(PLAYER) if players else None
        return Who(players, next((each for each in players if each.id == chosen), None))

    async def choose(self, profile: Profile | None, visitor: Visitor) -> None:
        await self._settings.keep(visitor, PLAYER, profile.id if profile else None)

    async def create(self, wanted: NewProfile, visitor: Visitor) -> Profile:
        avatar = wanted.avatar
        if avatar is None:
            taken = [each.avatar for each in await self.listed(visitor)]
            avatar = min(range(AVATARS), key=taken.count)
        own_id = new_id()
        looks = wanted.name, avatar, wanted.language
        row = ProfileRow(own_id, visitor.owner, *looks, own_id, time.time())
        return Profile.of(await self.add(row, visitor))

    async def add(self, row: ProfileRow, visitor: Visitor) -> ProfileRow:
        """Gives the household's player of that origin, who may have been there already."""
        while True:
            seen = await self._store.profiles_of(row.owner)
            if known := next((each for each in seen if each.origin == row.origin), None):
                return known
            await self.need_space(len(seen), 1)
            await self._store.note_device(visitor.browser)
            if await self._store.add_profile(row, seen):
                return row

    async def need_space(self, own: int, more: int) -> None:
        if more and own + more > PROFILES_PER_OWNER:
            message = _("A household can have {most} players. Delete some first.")
            raise Refusal("limit", message.format(most=PROFILES_PER_OWNER))
        await self.need_space_in_all(more)

    async def need_space_in_all(self, more: int) -> None:
        if more and (await self._store.counts()).profiles + more > self._most:
            raise Refusal("limit", _("This server has no space for another player."))

    async def change(self, profile_id: str, change: ProfileChange, visitor: Visitor) -> Profile:
        return await self.apply(await self._row(profile_id, visitor), change)

    async def apply(self, row: ProfileRow, change: ProfileChange) -> Profile:
        # Later than the last change even if the clock is behind, or an import would undo it.
        updated = max(time.time(), row.updated + 1)
        row = row._replace(**change.model_dump(exclude_none=True), updated=updated)
        await self._store.change_profile(row)
        return Profile.of(row)

    async def delete(self, profile: Profile) -> None:
        await self.replace_room(profile, None)
        await self._store.delete_profile(profile.id)

    async def results(self, profile: Profile, activity: Activity, game: str) -> list[Result]:
        """Oldest first."""
        return [one for one in await self._store.results(profile.id, activity) if one.game == game]

    async def add_result(self, profile: Profile, result: Result) -> None:
        await self._store.add_result(profile.id, result)

    async def answers(self, profile: Profile, spec: AnySpec) -> list[Answer]:
        """Oldest first."""
        results = await self.results(profile, "practice", spec.name)
        return [Answer(one.success, one.facts, one.ms, one.at) for one in results]

    async def replace_room(self, profile: Profile, room_id: str | None) -> None:
        """A profile has one room of practice at most, which goes when it does."""
        if unwanted := await self._store.swap_practice_room(profile.id, room_id):
            with suppress(Refusal):  # The room may have just been deleted.
                await self._rooms.delete(unwanted)

    async def _row(self, profile_id: str, visitor: Visitor) -> ProfileRow:
        row = await self._store.profile(profile_id)
        if row is None or not access.owns(visitor, row.owner):
            raise no_such_player()
        return row
