"""All the rooms: making, finding, listing, joining and leaving them."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from pydantic import BaseModel, ValidationError

from pawlour.app import access
from pawlour.app.access import Visitor
from pawlour.app.guesses import Guesses
from pawlour.app.host import Host
from pawlour.app.rates import Buckets
from pawlour.app.rooms.known_players import household_of, look_up
from pawlour.app.rooms.live_room import LiveRoom
from pawlour.app.rooms.live_rooms import LiveRooms
from pawlour.app.store import RoomRow, StorageFailure
from pawlour.engine.refusal import Refusal, damaged_game
from pawlour.games import SPECS
from pawlour.games.by_name import need_loaded
from pawlour.i18n import N_, _
from pawlour.records.players import Player
from pawlour.table import members
from pawlour.table.protocol.commands import NewRoom
from pawlour.table.room.codes import new_code, read_code
from pawlour.table.room.creation import new_room
from pawlour.table.room.learner import Learner
from pawlour.table.room.model import Collecting, Room, Status
from pawlour.table.table import Table, no_such_room


class RoomAddress(BaseModel):
    id: str
    code: str
    url: str


class SeatSummary(Player):
    wins: int


class RoomSummary(RoomAddress):
    game: str
    title: str
    variant_name: str | None
    status: Status
    host: bool
    updated: float
    games: int
    seats: list[SeatSummary]
    profiles: list[str]  # Of this household's players there.
    collected: bool  # By the shared link through which it was made.


class Rooms(LiveRooms):
    """A method whose name ends in `_here` runs at the room's holder."""

    def __init__(self, host: Host, guesses: Guesses) -> None:
        super().__init__(host)
        self._guesses = guesses
        self._new_rooms = Buckets(host.limits.new_rooms)
        self._at = host.peers.at
        host.peers.offer(self._admit_here, self._key_here, self._pass_on_here)
        host.peers.offer(self._leave_here, self._leave_unless_last_here, self._delete_here)

    async def create(
        self,
        request: NewRoom,
        visitor: Visitor,
        learner: Learner | None = None,
        class_id: str | None = None,
        share: str | None = None,
    ) -> RoomAddress:
        # A whole school may be behind one address, and a pupil's new room replaces her last.
        if not visitor.is_local and class_id is None:
            self._new_rooms.take(visitor.address)
        is_full = (await self._store.counts()).rooms >= self.host.limits.rooms
        if is_full and not await self.clear_lobbies():
            raise Refusal("limit", _("This server has no space for another room."))
        while await self._store.room_with_code(code := new_code()):
            pass
        known = await look_up(self._store, (seat.profile for seat in request.seats or ()))
        room = new_room(request, visitor.browser, code, known)
        room.practice, room.locked = learner, learner is not None
        room.class_id = class_id
        room.collecting = Collecting(share=share) if share else None
        table = Table(room, self.host.dealer, self.join_urls(code))
        table.open(start=request.start)
        await self._make_space(class_id or visitor.owner)
        if self.host.peers.holds(room.held_as):
            live = self.in_memory[room.id] = LiveRoom(room.id, self, table)
            await live.change(lambda table: None)
        elif writes := table.take_writes():
            # The server that its first screen reaches will hold it, and need pass nothing on.
            await self._store.save_table(writes, 0)
        return self.address(room)

    async def join(self, typed: str, visitor: Visitor) -> RoomAddress:
        code, key = read_code(typed)
        room_id = await self._store.room_with_code(code)
        await self._guesses.count("room", visitor, is_right=room_id is not None and not key)
        if room_id is None:
            raise _no_such_code()
        address = await self._at(room_id, self._admit_here, room_id, visitor, key)
        if key:
            await self._guesses.forgive("room", visitor)
        return address

    async def _admit_here(self, room_id: str, visitor: Visitor, key: str | None) -> RoomAddress:
        def admit(table: Table) -> RoomAddress:
            if table.room.class_id:
                raise _no_such_code()
            if not key:
                members.admit(table, visitor.browser, operator=visitor.operator)
            elif not members.admit_by_key(table, visitor.browser, key):
                raise Refusal("not-found", _("That key does not fit. Check it, and try again."))
            return self.address(table.room)

        return await self.live(room_id).change(admit)

    async def key(self, room_id: str, visitor: Visitor) -> str:
        """What brings this browser's seats to another, if it is typed in place of the code."""
        await self.summary(room_id, visitor)
        return await self._at(room_id, self._key_here, room_id, visitor.browser)

    async def _key_here(self, room_id: str, browser: str) -> str:
        return await self.live(room_id).change(
            lambda it: it.room.code + members.key_of(it, browser)
        )

    async def remove(self, room_id: str, visitor: Visitor) -> None:
        """Deletes the host's room, or takes anyone else out of it."""
        household = await household_of(self._store, visitor.browser)
        row = await self._row(room_id, visitor, household)
        if (room := _read(row)) and room.class_id:
            return await self._leave(room, visitor.browser)
        if not access.may_delete_room(visitor, row.owner, room):
            try:
                leavers = visitor.browser, household
                return await self._at(room_id, self._leave_here, room_id, *leavers)
            except Refusal as refusal:
                if refusal.code != "damaged":
                    raise
        return await self.delete(room_id)

    async def _leave_here(self, room_id: str, browser: str, household: list[str]) -> None:
        def leave(table: Table) -> None:
            inside = [each for each in table.room.browsers() if each in household]
            for each in [browser] if browser in inside else inside:
                members.leave(table, each)

        await self.live(room_id).change(leave)

    async def pass_on(self, browser: str, heir: str) -> None:
        """All that a browser holds in rooms goes to another of its household."""
        for row in await self._store.rooms_joined([browser]):
            if (room := _read(row)) and room.class_id:
                continue
            try:
                await self._at(row.id, self._pass_on_here, row.id, browser, heir)
            except StorageFailure:
                raise
            except Refusal:  # It is damaged, or has just been deleted.
                continue

    async def _pass_on_here(self, room_id: str, browser: str, heir: str) -> None:
        await self.live(room_id).change(lambda table: members.pass_on(table, browser, heir))

    async def leave_all(self, browser: str, owner: str) -> None:
        """Takes a browser out of that class's rooms. A table that it shares goes on without it."""
        for row in await self._store.rooms_joined([browser]):
            if row.owner == owner:
                await (self._leave(room, browser) if (room := _read(row)) else self.delete(row.id))

    async def _leave(self, room: Room, browser: str) -> None:
        try:
            is_last = room.browsers() == [browser] or await self._at(
                room.id, self._leave_unless_last_here, room.id, browser
            )
        except StorageFailure:
            raise
        except Refusal:  # It is damaged, or has just been deleted.
            is_last = True
        if is_last:
            await self.delete(room.id)

    async def _leave_unless_last_here(self, room_id: str, browser: str) -> bool:
        def leave(table: Table) -> bool:
            is_last = table.room.browsers() == [browser]
            if not is_last and browser in table.room.browsers():
                members.leave(table, browser)
            return is_last

        return await self.live(room_id).change(leave)

    async def of_class(self, class_id: str) -> list[Room]:
        """As they are stored, oldest first."""
        stored = [await self._store.room(each) for each in await self._store.rooms_owned(class_id)]
        return [room for each in stored if each and (room := _read(each.row))]

    async def delete(self, room_id: str) -> None:
        await self._at(room_id, self._delete_here, room_id)

    async def _delete_here(self, room_id: str) -> None:
        deleting = partial(self._store.delete_room, room_id)
        await self.live(room_id).close(deleting, N_("The host has closed this room."))

    async def listed(self, visitor: Visitor, *, practice: bool = True) -> list[RoomSummary]:
        found, household = [], await household_of(self._store, visitor.browser)
        for row in await self._store.rooms_joined(household):
            # A damaged room must not hide the others.
            if (room := _read(row)) is None or room.class_id:
                continue
            if room.lesson is None and (practice or not room.practice):
                found.append(self._summary(room, row, household))
        return found

    async def summary(self, room_id: str, visitor: Visitor) -> RoomSummary:
        household = await household_of(self._store, visitor.browser)
        row = await self._row(room_id, visitor, household)
        if (room := _read(row)) is None:
            with suppress(ValidationError):
                need_loaded(Room.model_validate_json(row.data).game, "not-found")
            raise damaged_game()
        return self._summary(room, row, household)

    async def _row(self, room_id: str, visitor: Visitor, household: Collection[str]) -> RoomRow:
        stored = await self._store.room(room_id)
        if stored is None or not access.may_see_room(household, stored.members):
            raise no_such_room()
        if visitor.browser not in stored.members and (room := _read(stored.row)) and room.class_id:
            raise no_such_room()
        return stored.row

    async def _make_space(self, owner: str) -> None:
        """At an owner's limit, her oldest finished room goes. The records of its games stay."""
        own, most = await self._store.rooms_owned(owner), self.host.limits.rooms_per_owner
        if len(own) < most:
            return
        for room_id in own:
            stored = await self._store.room(room_id)
            room = _read(stored.row) if stored else None
            if room and (room.status in ("over", "ended") or room.lesson is not None):
                await self.delete(room_id)
                return
        message = _("A browser can keep {most} unfinished games. Delete some first.")
        raise Refusal("limit", message.format(most=most))

    def address(self, room: Room) -> RoomAddress:
        return RoomAddress(id=room.id, code=room.code, url=f"{self.host.base}/table/{room.id}")

    def _summary(self, room: Room, row: RoomRow, household: Collection[str]) -> RoomSummary:
        seats = [SeatSummary(**seat.player().model_dump(), wins=seat.wins) for seat in room.seats]
        return RoomSummary(
            **self.address(room).model_dump(),
            game=room.game,
            title=_(SPECS[room.game].title),
            variant_name=room.variant_name,
            status=room.status,
            host=room.devices[room.host].browser in household,
            updated=row.updated,
            games=room.games,
            collected=room.collecting is not None,
            seats=seats,
            profiles=[
                seat.profile
                for seat in room.seats
                if seat.profile and not seat.astray and seat.device is not None
                if room.devices[seat.device].browser in household
            ],
        )


def _no_such_code() -> Refusal:
    return Refusal("not-found", _("No room has that code. Check it, and try again."))


def _read(row: RoomRow) -> Room | None:
    """None if it is damaged."""
    with suppress(ValidationError):
        room = Room.model_validate_json(row.data)
        return room if room.game in SPECS else None
    return None
