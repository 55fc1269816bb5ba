"""What a lesson does to a class's table: seating its pupils, beginning, and pausing."""

from pawlour.table.protocol import commands
from pawlour.table.room import pupils
from pawlour.table.room.hosting import Hosting
from pawlour.table.room.players import NOBODY_KNOWN, Known
from pawlour.table.table import Table

# A game is dealt again for a latecomer, if its people have made no more moves than this.
FIRST_MOVES = 2


def has_just_begun(table: Table) -> bool:
    """Everyone who began it is still there."""
    is_whole = not any(seat.stand_in for seat in table.room.seats)
    return is_whole and table.flow is not None and len(table.flow.recorded.commands) <= FIRST_MOVES


def sit(table: Table, browser: str, pupil: str, known: Known) -> None:
    """If she had no seat in a game that has begun, it is dealt again."""
    was_playing = table.room.status == "playing"
    pupils.sit(table.room, browser, pupil, known)
    table.change_room()
    table.publisher.refresh()
    if was_playing:
        begin(table)


def stand_up(table: Table, browser: str, pupil: str) -> None:
    room, hers = table.room, pupils.seat_of(table.room, pupil)
    own = room.seats_of(table.device_of(browser))
    if room.status == "lobby" and len(own) > 1 and any(room.seats[n] is hers for n in own):
        pupils.stand_up(room, pupil)
        table.change_room()


def begin(table: Table) -> None:
    room = table.room
    if room.status == "lobby":
        if table.flow:
            table.flow.halt()
        pupils.add_company(room)
        start = commands.Proceed(id="begin", type="start")
        Hosting(room, room.host, table.presence, table.dealer.chance, NOBODY_KNOWN).proceed(start)
        table.deal()


def hold(table: Table, *, held: bool) -> None:
    """A teacher's pause."""
    room = table.room
    if room.held == held:
        return
    room.held, room.paused = held, held and room.status == "playing"
    table.change_room()
    table.publisher.refresh()
    for screen in table.screens:
        screen.lifted = None
    if table.flow and held:
        table.flow.halt()
