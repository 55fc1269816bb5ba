"""What a table hands over to be stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pawlour.records.record import Header
from pawlour.table.play.recorded_game import StoredStep
from pawlour.table.results import Result
from pawlour.table.room.model import Room


class Earned(NamedTuple):
    """It is kept only if the browser that played is of the profile's own household or class."""

    browser: str
    profile: str
    result: Result


class Collected(NamedTuple):
    """One entry in the log of a game that is played through a shared link."""

    share: str
    game: str
    data: bytes
    begins: bool = False


@dataclass(slots=True)
class Writes:
    """What must be stored, all or nothing, before anyone is told."""

    room: Room
    room_changed: bool
    members_changed: bool
    # The record that is no longer the room's current one.
    replaced: str | None
    steps: Sequence[StoredStep]
    # Given when the room's record begins or ends.
    header: Header | None
    outcome: dict[str, Any] | None
    results: Sequence[Earned] = ()
    # Pairs of browsers: the second gets those of the room's replays that the first has.
    heirs: Sequence[tuple[str, str]] = ()
    collected: Sequence[Collected] = ()


class Unsaved:
    """Gathers a table's next `Writes`."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.stored_members = room.browsers()
        self._stored_record = room.record
        self._start_afresh()

    def take(self, steps: Sequence[StoredStep], collected: Sequence[Collected]) -> Writes:
        room = self._room
        members = room.browsers() if self.room_changed else self.stored_members
        writes = Writes(
            room,
            self.room_changed,
            members != self.stored_members,
            None if room.record == self._stored_record else self._stored_record,
            steps,
            self.header,
            self.outcome,
            self.earned,
            self.heirs,
            collected,
        )
        self.stored_members, self._stored_record = members, room.record
        self._start_afresh()
        return writes

    def _start_afresh(self) -> None:
        self.room_changed = False
        self.header: Header | None = None
        self.outcome: dict[str, Any] | None = None
        self.earned: list[Earned] = []
        self.heirs: list[tuple[str, str]] = []
