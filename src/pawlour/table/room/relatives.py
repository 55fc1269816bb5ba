"""A room's seats, as they pass between the browsers of one household."""

from collections.abc import Collection
from typing import NamedTuple

from pawlour.table.room import admission
from pawlour.table.room.model import Device, Room


class Relative(NamedTuple):
    browser: str
    household: Collection[str]
    player: str | None  # Whose cat was last tapped there.
    tv: bool


def admit(room: Room, relative: Relative, online: Collection[int]) -> bool:
    """It carries on for a device of its household that has left, or else watches. True if news."""
    devices = room.devices.items()
    own = {n for n, each in devices if each.browser in relative.household and not each.removed}
    played = list(own & room.holders())
    is_new = room.device_of(relative.browser) is None
    has_left = len(played) == 1 and played[0] not in online
    # One that came only to watch must not take a seat each time that it connects.
    if (
        has_left
        and (is_new or room.relieved == relative.browser)
        and _may_relieve(room, played[0], relative)
    ):
        room.relieved = room.devices[played[0]].browser
        _replace(room, played[0], relative.browser)
        return True
    if is_new and own:
        admission.admit(room, relative.browser, online, proven=room.host in own)
    return is_new and bool(own)


def _may_relieve(room: Room, device: int, relative: Relative) -> bool:
    """Not a sister, nor anyone who might be after an opponent's hand."""
    players = {room.seats[seat].profile for seat in room.seats_of(device)} - {None}
    is_hers = not players or relative.player in (None, *players)
    had_other_seats = any(browser in relative.household for browser in room.leavers)
    is_out = any(one.removed and one.browser == relative.browser for one in room.devices.values())
    is_itself = room.devices[device].browser == relative.browser
    return is_hers and not (had_other_seats or is_out or is_itself or relative.tv)


def pass_on(room: Room, old: int, browser: str) -> None:
    """From a device that leaves the household. A browser that has a hand already gets no second."""
    new = room.device_of(browser)
    if new is not None and (room.seats_of(new) or browser in room.leavers):
        room.host = new if room.host == old else room.host
        admission.leave(room, old)
    else:
        _replace(room, old, browser)


def _replace(room: Room, old: int, browser: str) -> None:
    if (new := room.device_of(browser)) is None:
        new = room.take_number()
        room.devices[new] = Device(browser=browser)
    room.devices[new].removed = False
    admission.replace(room, old, new)
