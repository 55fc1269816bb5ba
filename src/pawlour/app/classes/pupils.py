"""A class's pupils. Each is a profile that the class owns, with a cat that is hers alone there."""

import asyncio
import time
import unicodedata
from typing import Annotated

from pydantic import Field

from pawlour.app.classes.classroom import Classroom
from pawlour.app.classes.directory import Classes
from pawlour.app.household.profiles import PlayerName, Profile, ProfileChange, Profiles
from pawlour.app.limits import Rate
from pawlour.app.rates import Buckets
from pawlour.app.store import ProfileRow, Store
from pawlour.engine.json_models import Model
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.records.names import likeness
from pawlour.records.players import AVATARS
from pawlour.table.room.model import new_id

MOST_PUPILS = AVATARS
MOST_WITH_LEAVERS = 500
_READINGS = Rate(200, 1)  # A list is read again at each pause in its typing.


class ListedPupil(Model):
    name: PlayerName
    id: str | None = None  # None is a newcomer.


ClassList = Annotated[list[ListedPupil], Field(max_length=MOST_WITH_LEAVERS)]


class Pupils:
    def __init__(self, store: Store, classes: Classes, profiles: Profiles) -> None:
        self._store = store
        self._classes = classes
        self._profiles = profiles
        self.list_readings = Buckets(_READINGS)
        # Two changes at once could give one cat twice.
        self._changing = asyncio.Lock()

    async def present(self, classroom: Classroom) -> list[Profile]:
        """By name."""
        return [each for each in await self.everyone(classroom) if each.id not in classroom.left]

    async def everyone(self, classroom: Classroom) -> list[Profile]:
        """By name, with those who have left."""
        rows = await self._store.profiles_of(classroom.id)
        return sorted(map(Profile.of, rows), key=lambda each: _alphabetical(each.name))

    async def find(self, classroom: Classroom, pupil_id: str) -> Profile:
        """She may have left."""
        return Profile.of(await self._row(classroom, pupil_id))

    async def set_list(self, class_id: str, wanted: ClassList) -> None:
        """Whoever is not on it has left, and keeps her progress."""
        check_size(wanted)
        async with self._changing:
            classroom = await self._classes.load(class_id)
            rows = {row.id: row for row in await self._store.profiles_of(class_id)}
            ids = [each.id for each in wanted if each.id]
            if len(set(ids)) < len(ids):
                raise Refusal("bad-message", _("Two names on the list are the same pupil."))
            if not rows.keys() >= set(ids):
                raise _no_such_pupil()
            await self._need_space(len(rows), len(wanted) - len(ids))
            # Those who stay keep their cats. One who comes back has hers again if it is free.
            cats = {each: rows[each].avatar for each in ids if each not in classroom.left}
            for each in wanted:
                row = rows[each.id] if each.id else None
                taken = set(cats.values())
                if row is None or (row.id not in cats and row.avatar in taken):
                    spoken_for = [other.avatar for other in rows.values()]
                    avatar = min(
                        set(range(AVATARS)) - taken, key=lambda cat: (cat in spoken_for, cat)
                    )
                else:
                    avatar = row.avatar
                cats[await self._save(class_id, row, each.name, avatar)] = avatar
            left = [each for each in rows if each not in ids]
            await self._classes.change(class_id, lambda stored: setattr(stored, "left", left))

    async def change(self, classroom: Classroom, pupil_id: str, change: ProfileChange) -> Profile:
        async with self._changing:
            row = await self._row(classroom, pupil_id)
            others = [each for each in await self.present(classroom) if each.id != pupil_id]
            if any(each.avatar == change.avatar for each in others):
                raise Refusal("not-now", _("Someone else has that cat."))
            return await self._profiles.apply(row, change)

    async def delete(self, classroom: Classroom, pupil_id: str) -> None:
        await self._profiles.delete(await self.find(classroom, pupil_id))

        def forget(stored: Classroom) -> None:
            stored.left = [each for each in stored.left if each != pupil_id]

        await self._classes.change(classroom.id, forget)

    async def _row(self, classroom: Classroom, pupil_id: str) -> ProfileRow:
        row = await self._store.profile(pupil_id)
        if row is None or row.owner != classroom.id:
            raise _no_such_pupil()
        return row

    async def _save(self, class_id: str, row: ProfileRow | None, name: str, avatar: int) -> str:
        if row is None:
            own_id = new_id()
            row = ProfileRow(own_id, class_id, name, avatar, None, own_id, time.time())
            while not await self._store.add_profile(row, await self._store.profiles_of(class_id)):
                pass
        elif (row.name, row.avatar) != (name, avatar):
            await self._profiles.apply(row, ProfileChange(name=name, avatar=avatar))
        return row.id

    async def _need_space(self, own: int, more: int) -> None:
        if own + more > MOST_WITH_LEAVERS:
            message = _("A class can keep {most} pupils, with those who have left. Delete some.")
            raise Refusal("limit", message.format(most=MOST_WITH_LEAVERS))
        await self._profiles.need_space_in_all(more)


def check_size(wanted: ClassList) -> None:
    if len(wanted) > MOST_PUPILS:
        message = _(
            "There are cats for {most} pupils in a class, and this list has {count}. "
            "Make two classes of it."
        )
        raise Refusal("limit", message.format(most=MOST_PUPILS, count=len(wanted)))


def _alphabetical(name: str) -> str:
    """Álvaro comes before Amelia."""
    return "".join(
        c for c in unicodedata.normalize("NFD", likeness(name)) if not unicodedata.combining(c)
    )


def _no_such_pupil() -> Refusal:
    return Refusal("not-found", _("This class has no such pupil."))
