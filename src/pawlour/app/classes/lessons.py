"""Running a class's lesson: starting, pausing and stopping it, and keeping its rooms in step."""

import asyncio
import time
from collections.abc import Callable
from math import ceil
from weakref import WeakValueDictionary

from pawlour.app.classes import lesson_card
from pawlour.app.classes.classroom import Classroom
from pawlour.app.classes.directory import Classes
from pawlour.app.classes.lesson import BigCard, Lesson, Plan
from pawlour.app.classes.lesson_plans import completed
from pawlour.app.classes.pupils import Pupils
from pawlour.app.codes import public_id
from pawlour.app.host import Host
from pawlour.app.household.profiles import Profiles
from pawlour.app.rooms.directory import Rooms
from pawlour.app.store import StorageFailure, TabletRow
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table import in_class
from pawlour.table.room.model import Room, new_id


class Lessons:
    def __init__(
        self, host: Host, rooms: Rooms, classes: Classes, pupils: Pupils, profiles: Profiles
    ) -> None:
        self._host = host
        self._rooms = rooms
        self._classes = classes
        self._pupils = pupils
        self._profiles = profiles
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        host.peers.offer(self._end_if_forgotten)

    def lock(self, class_id: str) -> asyncio.Lock:
        """Held while a class's rooms are made or changed, so that none slips past a pause."""
        return self._locks.setdefault(class_id, asyncio.Lock())

    async def of(self, classroom: Classroom) -> Lesson:
        """One that was left running ends here."""
        if not classroom.lesson.is_forgotten(time.time()):
            return classroom.lesson
        return await self._host.peers.at(classroom.id, self._end_if_forgotten, classroom.id)

    async def _end_if_forgotten(self, class_id: str) -> Lesson:
        async with self.lock(class_id):
            lesson = (await self._classes.load(class_id)).lesson
            if lesson.is_forgotten(time.time()):
                return await self._replace(class_id, None)
            return lesson

    async def completed(self, classroom: Classroom, plan: Plan) -> Plan:
        pupils = await self._pupils.present(classroom)
        return await completed(plan, pupils, self._host.store, self._profiles)

    async def start(self, classroom: Classroom, plan: Plan | None) -> None:
        """None only stops what is running."""
        plan = plan and await self.completed(classroom, plan)
        async with self.lock(classroom.id):
            await self._replace(classroom.id, plan)

    async def pause(self, classroom: Classroom, *, paused: bool) -> None:
        await self._hold(classroom, lambda lesson: setattr(lesson, "paused", paused))

    async def deal_card(self, classroom: Classroom, harder: int) -> None:
        def deal(lesson: Lesson) -> None:
            chance = self._host.dealer.chance
            lesson.card = lesson_card.deal(lesson.card, lesson.plan, harder, chance)

        await self._hold(classroom, deal)

    async def put_card_away(self, classroom: Classroom) -> None:
        await self._hold(classroom, lambda lesson: setattr(lesson, "card", None))

    async def reveal_card(self, classroom: Classroom, card_id: str) -> None:
        await self._change(classroom.id, lambda it: setattr(_card(it, card_id), "revealed", True))

    async def answer_card(self, tablet: TabletRow, card_id: str, move: str, in_use: int) -> None:
        """A tablet has an answer for each child who may be at it. One more replaces its oldest."""
        classroom = await self._classes.load(tablet.class_id)
        most = ceil(len(await self._pupils.present(classroom)) / max(in_use, 1)) or 1

        def answer(lesson: Lesson) -> None:
            card, own = _card(lesson, card_id), public_id(tablet.browser)
            if card.revealed or tablet.card:
                raise _no_such_card()
            if move not in card.moves:
                raise Refusal("illegal-move", _("That is not one of the answers."))
            card.answers[own] = [*card.answers.get(own, []), move][-most:]

        await self._change(classroom.id, answer)

    async def note_seen(self, class_id: str, pupil: str) -> None:
        await self._change(class_id, lambda it: setattr(it, "seen", sorted({*it.seen, pupil})))

    async def rooms_in_school(self, class_id: str) -> list[Room]:
        """Not those at a device that a card let in."""
        at_home = {one.browser for one in await self._host.store.tablets_of(class_id) if one.card}
        rooms = await self._rooms.of_class(class_id)
        return [room for room in rooms if at_home.isdisjoint(room.browsers())]

    async def _replace(self, class_id: str, plan: Plan | None) -> Lesson:
        def replace(stored: Classroom) -> None:
            by_hand = plan.groups if plan and plan.grouping == "hand" else stored.lesson.by_hand
            touched = time.time() if plan else None
            stored.lesson = Lesson(id=new_id(), plan=plan, by_hand=by_hand, touched=touched)

        lesson = (await self._classes.change(class_id, replace)).lesson
        for room in await self.rooms_in_school(class_id):
            await self._rooms.delete(room.id)
        return lesson

    async def _hold(self, classroom: Classroom, change: Callable[[Lesson], None]) -> None:
        await self.of(classroom)
        async with self.lock(classroom.id):
            held = (await self._change(classroom.id, change)).holds
            for room in await self.rooms_in_school(classroom.id):
                try:
                    await self._rooms.live(room.id).change(lambda it: in_class.hold(it, held=held))
                except StorageFailure:
                    raise
                except Refusal:  # It has just been closed.
                    continue

    async def _change(self, class_id: str, change: Callable[[Lesson], None]) -> Lesson:
        def touch(stored: Classroom) -> None:
            change(stored.lesson)
            stored.lesson.touched = time.time()

        return (await self._classes.change(class_id, touch)).lesson


def _card(lesson: Lesson, card_id: str) -> BigCard:
    if lesson.card is None or lesson.card.id != card_id:
        raise _no_such_card()
    return lesson.card


def _no_such_card() -> Refusal:
    return Refusal("stale", _("The game has moved on."))
