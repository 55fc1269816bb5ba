"""Seats that are a household's players. The app looks them up, since a table reads nothing."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from pawlour.engine.events import Json
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table.room import seating
from pawlour.table.room.model import Room


class KnownPlayer(NamedTuple):
    name: str
    avatar: int
    browsers: Collection[str]  # Those of her household.
    ratings: Mapping[str, Json]  # The latest, for each way of playing.
    little: bool | None = None  # As Make it fair was last told.


# By profile. None is one that has been deleted.
Known = Mapping[str, KnownPlayer | None]
NOBODY_KNOWN: Known = {}


def profiles_in(room: Room) -> list[str]:
    waiting = [sitter for device in room.devices.values() for sitter in device.waiting]
    named = [seat.profile for seat in room.seats] + [sitter.profile for sitter in waiting]
    return [profile for profile in named if profile]


def need_free(room: Room, device: int, profile: str | None, known: Known) -> None:
    """That she may sit down at this device."""
    if profile is None:
        return
    player = known.get(profile)
    if player is None or room.devices[device].browser not in player.browsers:
        raise no_such_player()
    if profile in profiles_in(room):
        raise Refusal("stale", _("{name} is at this table already.").format(name=player.name))


def note_strays(room: Room, known: Known) -> None:
    for seat in room.seats:
        if seat.profile is not None and seat.profile in known:
            player = known[seat.profile]
            holder = None if seat.device is None else room.devices[seat.device].browser
            seat.astray = player is None or holder not in player.browsers


def refresh(room: Room, known: Known) -> None:
    """Between games. A seat that is still astray, or whose player is deleted, becomes a guest's."""
    note_strays(room, known)
    for seat in room.seats:
        if seat.astray:
            seat.profile, seat.astray = None, False
        elif player := known.get(seat.profile or ""):
            seat.ratings |= player.ratings
            seat.little = player.little if seat.little is None else seat.little
            seating.dress(room, seat, player.name, player.avatar)


def no_such_player() -> Refusal:
    return Refusal("not-found", _("This household has no such player."))
