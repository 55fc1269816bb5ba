"""A new room, from what was asked for."""

from pawlour.games.by_name import spec_of
from pawlour.table.protocol.commands import NewRoom, NewSeat
from pawlour.table.room import fairness, players, seating
from pawlour.table.room.model import Device, Room, new_id
from pawlour.table.room.players import NOBODY_KNOWN, Known

_DEFAULT_SEATS = [NewSeat(), NewSeat(bot="easy"), NewSeat(bot="easy")]


def new_room(request: NewRoom, browser: str, code: str, known: Known = NOBODY_KNOWN) -> Room:
    room = Room(
        id=new_id(),
        code=code,
        game=spec_of(request.game).name,
        settings=request.settings,
        devices={0: Device(browser=browser)},
    )
    seats = _DEFAULT_SEATS if request.seats is None else request.seats
    if request.tutorial:
        room.lesson = 0
        learner = seats[0] if seats else NewSeat()
        seats = [learner.model_copy(update={"bot": None, "open": False})]
    for seat in seats:
        players.need_free(room, room.host, seat.profile, known)
        seating.add_seat(room, seat, room.host)
    players.refresh(room, known)
    if not request.tutorial:
        seating.set_game(room, room.game, request.options, request.variant_name)
        fairness.settle(room)
    return room
