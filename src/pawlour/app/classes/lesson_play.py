"""What a signed-in pupil plays: her round of practice, or her group's table.

Each request names the pupil whose page sent it, so that an old page cannot act for the next child.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from pydantic import BaseModel

from pawlour.app.access import Visitor
from pawlour.app.classes.classroom import Classroom
from pawlour.app.classes.lesson import Lesson, Plan
from pawlour.app.classes.lesson_plans import options_for, spec_for, with_everyone
from pawlour.app.classes.lessons import Lessons
from pawlour.app.classes.pupils import Pupils
from pawlour.app.classes.tablets import Tablets
from pawlour.app.household.profiles import Profile
from pawlour.app.practice.rounds import NewPractice, Rounds
from pawlour.app.rooms.directory import RoomAddress, Rooms
from pawlour.app.rooms.known_players import look_up
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table import in_class
from pawlour.table.protocol.commands import NewRoom
from pawlour.table.protocol.fields import Settings
from pawlour.table.room import pupils as at_table
from pawlour.table.room.model import Room


class Turn(NamedTuple):
    """A pupil at a device."""

    classroom: Classroom
    pupil: Profile
    lesson: Lesson  # At home, an empty one.


class Mate(BaseModel):
    id: str
    name: str
    avatar: int
    seated: bool
    here: bool  # Seated at this device.


class Gathering(BaseModel):
    """Her group, before its game."""

    mates: list[Mate]  # Empty if nobody at this device has a seat.
    url: str | None = None  # Of the table, once its game has begun.


class Play:
    def __init__(
        self, rooms: Rooms, rounds: Rounds, pupils: Pupils, tablets: Tablets, lessons: Lessons
    ) -> None:
        self._rooms = rooms
        self._rounds = rounds
        self._pupils = pupils
        self._tablets = tablets
        self._lessons = lessons

    async def lesson_at(self, visitor: Visitor) -> Lesson:
        classroom = await self._tablets.class_of(visitor)
        return Lesson() if _is_home(visitor) else await self._lessons.of(classroom)

    async def turn(self, pupil_id: str, visitor: Visitor) -> Turn:
        classroom = await self._tablets.class_of(visitor)
        if visitor.tablet is None or visitor.tablet.pupil != pupil_id:
            raise Refusal("stale", _("Tap your cat first."))
        pupil = await self._pupils.find(classroom, pupil_id)
        return Turn(classroom, pupil, Lesson() if _is_home(visitor) else classroom.lesson)

    async def need_turn(self, pupil_id: str, visitor: Visitor) -> Turn:
        """That she may play now."""
        turn = await self.turn(pupil_id, visitor)
        if turn.lesson.holds:
            raise Refusal("not-now", _("The game is paused."))
        return turn

    async def need_puzzler(self, pupil_id: str | None, visitor: Visitor) -> None:
        """A solution goes to whoever is signed in, so it must not come from another's page.

        A page that is no pupil's names "". A program may name nobody.
        """
        signed_in = visitor.tablet.pupil if visitor.tablet else None
        if pupil_id or signed_in:
            await self.need_turn((signed_in if pupil_id is None else pupil_id) or "", visitor)

    async def practise(self, pupil_id: str, wanted: NewPractice, visitor: Visitor) -> RoomAddress:
        """In a lesson its teacher has chosen the game, and an unfinished round goes on."""
        async with self._alone(pupil_id, visitor) as (classroom, pupil, lesson):
            if lesson.plan:
                plan = _need_plan(lesson, "practice")
                for room in await self._own_rooms(classroom, visitor):
                    if room.status == "playing" and pupil.id in at_table.named_in(room):
                        return self._rooms.address(room)
                aids = {aid.name: True for aid in spec_for(plan).aids}
                chosen = {"game": plan.game, "settings": wanted.settings, **options_for(plan)}
                wanted = NewPractice.model_validate(chosen | aids)
            return await self._rounds.start(pupil, wanted, visitor, classroom.id)

    async def sit(
        self, pupil_id: str, sitter_id: str, password: list[str], visitor: Visitor
    ) -> None:
        """She, or one of her group who proves who she is, sits down at this device."""
        if sitter_id != pupil_id:
            await self._tablets.prove(sitter_id, password, visitor)
        async with self._alone(pupil_id, visitor) as turn:
            plan, group = _need_plan(turn.lesson, "tables"), await self._group(turn)
            if sitter_id not in {each.id for each in group}:
                raise Refusal("not-allowed", _("That cat is in another group."))
            await self._lessons.note_seen(turn.classroom.id, sitter_id)
            known = await look_up(self._rooms.host.store, [sitter_id])
            room_id = await self._table_for(sitter_id, group, turn.classroom, visitor)
            if room_id is None:
                settings = Settings(fair=True, close_bots=True)
                request = NewRoom(
                    game=spec_for(plan).name,
                    options=options_for(plan),
                    seats=[],
                    settings=settings,
                    start=False,
                )
                room_id = (await self._rooms.create(request, visitor, None, turn.classroom.id)).id
            await self._rooms.live(room_id).change(
                lambda table: in_class.sit(table, visitor.browser, sitter_id, known)
            )

    async def stand_up(self, pupil_id: str, sitter_id: str, visitor: Visitor) -> None:
        """Undoes a tap on the wrong cat."""
        async with self._alone(pupil_id, visitor) as turn:
            for room in await self._own_rooms(turn.classroom, visitor):
                await self._rooms.live(room.id).change(
                    lambda table: in_class.stand_up(table, visitor.browser, sitter_id)
                )

    async def begin(self, pupil_id: str, visitor: Visitor) -> None:
        """With whoever has sat down."""
        async with self._alone(pupil_id, visitor) as turn:
            for room in await self._own_rooms(turn.classroom, visitor):
                await self._rooms.live(room.id).change(in_class.begin)

    async def gathering(self, pupil_id: str, visitor: Visitor) -> Gathering:
        turn = await self.turn(pupil_id, visitor)
        rooms = await self._rooms.of_class(turn.classroom.id)
        own = next((room for room in rooms if _is_at(room, visitor)), None)
        if own is None or own.practice:
            return Gathering(mates=[])
        busy = {pupil for room in rooms if room is not own for pupil in self._playing_in(room)}
        mates = []
        for mate in await self._group(turn):
            seat = at_table.seat_of(own, mate.id)
            here = seat is not None and seat.device == own.device_of(visitor.browser)
            if seat or mate.id not in busy:
                mates.append(Mate(**mate.model_dump(), seated=seat is not None, here=here))
        url = None if own.status == "lobby" else self._rooms.address(own).url
        return Gathering(mates=mates, url=url)

    @asynccontextmanager
    async def _alone(self, pupil_id: str, visitor: Visitor) -> AsyncIterator[Turn]:
        await self.lesson_at(visitor)
        async with self._lessons.lock((await self._tablets.class_of(visitor)).id):
            yield await self.need_turn(pupil_id, visitor)

    async def _own_rooms(self, classroom: Classroom, visitor: Visitor) -> list[Room]:
        return [room for room in await self._rooms.of_class(classroom.id) if _is_at(room, visitor)]

    async def _group(self, turn: Turn) -> list[Profile]:
        pupils = await self._pupils.present(turn.classroom)
        plan = turn.lesson.plan
        groups = with_everyone(plan, pupils) if plan else []
        own = next((group for group in groups if turn.pupil.id in group), [])
        return [pupil for pupil in pupils if pupil.id in own]

    async def _table_for(
        self, sitter: str, group: list[Profile], classroom: Classroom, visitor: Visitor
    ) -> str | None:
        """This device's; or one where a bot keeps her seat; or her group's, if it is not too late.

        With none of those she gets a new one, and waits for nobody.
        """
        rooms = [room for room in await self._rooms.of_class(classroom.id) if not room.practice]
        rooms = [room for room in rooms if room.status in ("lobby", "playing")]
        ids = {pupil.id for pupil in group}

        def takes_her(room: Room) -> bool:
            if seat := at_table.seat_of(room, sitter):
                is_free = room.status == "lobby" or seat.stand_in is not None
                return is_free or seat.device == room.device_of(visitor.browser)
            table = self._rooms.table_in_memory(room.id)
            is_early = room.status == "lobby" or (
                table is not None and in_class.has_just_begun(table)
            )
            has_space = sum(seat.is_person for seat in room.seats) < len(ids)
            return is_early and has_space and at_table.named_in(room) <= ids

        own = [room for room in rooms if _is_at(room, visitor)]
        fitting = [room for room in own or rooms if takes_her(room)]
        if own and not fitting:
            raise Refusal("not-now", _("The game has already started."))
        fitting.sort(key=lambda room: at_table.seat_of(room, sitter) is None)
        return fitting[0].id if fitting else None

    def _playing_in(self, room: Room) -> list[str | None]:
        table = self._rooms.table_in_memory(room.id)
        here = table.presence.here() if table and room.status == "playing" else set()
        return [seat.profile for seat in room.seats if seat.device in here]


def _is_home(visitor: Visitor) -> bool:
    return bool(visitor.tablet and visitor.tablet.card)


def _is_at(room: Room, visitor: Visitor) -> bool:
    return visitor.browser in room.browsers() and room.status in ("lobby", "playing")


def _need_plan(lesson: Lesson, activity: str) -> Plan:
    if lesson.plan is None or lesson.plan.activity != activity:
        raise Refusal("stale", _("The class is doing something else now."))
    return lesson.plan
