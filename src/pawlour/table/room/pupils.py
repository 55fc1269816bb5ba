"""A class's table. The app seats its pupils, since no device may say who sits there."""

from pawlour.games import SPECS
from pawlour.table.protocol.commands import NewSeat
from pawlour.table.room import admission, players, seating
from pawlour.table.room.model import Device, Room, Seat
from pawlour.table.room.players import Known


def named_in(room: Room) -> set[str]:
    """Everyone of whom it holds anything."""
    return {*players.profiles_in(room), *([room.practice.profile] if room.practice else [])}


def seat_of(room: Room, pupil: str) -> Seat | None:
    return next((seat for seat in room.seats if seat.profile == pupil), None)


def sit(room: Room, browser: str, pupil: str, known: Known) -> None:
    """If she has a seat already, it comes to this browser."""
    if seat_of(room, pupil) is None:
        seating.need_space(room, sum(seat.is_person for seat in room.seats))
    if (device := room.device_of(browser)) is None:
        device = room.take_number()
        room.devices[device] = Device(browser=browser)
    if seat := seat_of(room, pupil):
        seat.device, seat.stand_in = device, None
    else:
        room.status = "lobby"
        room.seats = [seat for seat in room.seats if seat.is_person]
        seating.add_seat(room, NewSeat(profile=pupil), device)
        _dress(room, known)
    _tidy(room)


def stand_up(room: Room, pupil: str) -> None:
    room.seats = [seat for seat in room.seats if seat.profile != pupil]
    _tidy(room)


def leave(room: Room, device: int) -> None:
    """Someone at another device must have a seat. The table is then hers."""
    admission.leave(room, device)
    room.seats = [seat for seat in room.seats if not seat.is_open]
    _tidy(room)


def add_company(room: Room) -> None:
    """Nobody plays alone because her group is away."""
    while len(room.seats) < max(SPECS[room.game].min_players, 2):
        seating.add_seat(room, NewSeat(bot="easy"), room.host)


def stand_in_for(room: Room, devices: set[int]) -> bool:
    """So that nobody waits for a tablet that has gone to sleep. True if that is news."""
    seats = [seat for seat in room.seats if seat.device in devices and not seat.played_by]
    for seat in seats:
        seat.stand_in = "easy"
    return bool(seats)


def _dress(room: Room, known: Known) -> None:
    for seat in room.seats:
        if player := known.get(seat.profile or ""):
            seat.ratings |= player.ratings
            seating.dress(room, seat, player.name, player.avatar)


def _tidy(room: Room) -> None:
    """Only devices with a seat stay."""
    seated = [seat.device for seat in room.seats if seat.device is not None]
    room.devices = {number: room.devices[number] for number in seated}
    if room.host not in seated:
        room.host = seated[0]
