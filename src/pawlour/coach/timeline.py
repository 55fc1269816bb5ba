"""The moves of a record that stood, and what each seat knew after each."""

from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from pawlour.engine.events import Json, freeze, seen_by
from pawlour.engine.ints import empty
from pawlour.engine.state import Observation, State
from pawlour.records.record import Record, Step

_STATES_KEPT = 200


class Stop(NamedTuple):
    number: int  # In the record, which also has the moves that were taken back.
    step: Step
    heard: int  # The length of the history after it.


class Timeline:
    def __init__(self, record: Record) -> None:
        self.game = record.rules()
        self.names = record.names
        self.levels = [None if player.own_bot else player.bot for player in record.seats]
        people = [seat for seat, player in enumerate(record.seats) if not player.bot]
        self.learners = people or list(range(self.game.players))
        self.stops: list[Stop] = []
        self._history: list[Json] = []
        self.state = lru_cache(_STATES_KEPT)(self._resumed)
        self._moves: dict[int, list[str]] = {}
        for number, step in enumerate(record.steps):
            if step.rewind is None:
                self._history += step.events
                self.stops.append(Stop(number, step, len(self._history)))
            else:
                del self._history[step.rewind :]
                while self.stops[-1].heard > step.rewind:
                    self.stops.pop()
        self._frozen = freeze(self._history)

    def _resumed(self, stop: int) -> State:
        """To be looked at or copied, and not played on."""
        _number, step, heard = self.stops[stop]
        board = self.game.read_position(step.position)
        self.game.recall(board, self._history[:heard])
        return State(self.game, board, empty(0), self._frozen[:heard])

    def observe(self, stop: int, seat: int) -> Observation:
        return self.state(stop).observe(seat)

    def move_from(self, stop: int) -> tuple[int, str] | None:
        """The seat that moved next and its move, unless today's rules would refuse that."""
        seat, move = self.move_made(stop)
        return (seat, move) if move in self._moves_at(stop) else None

    def move_made(self, stop: int) -> tuple[int, str]:
        step = self.stops[stop + 1].step
        return step.seat or 0, step.move or ""

    def _moves_at(self, stop: int) -> list[str]:
        if stop not in self._moves:
            state = self.game.from_position(self.stops[stop].step.position)
            self._moves[stop] = state.moves(self.move_made(stop)[0])
        return self._moves[stop]

    def choices(self, seats: Collection[int]) -> list[int]:
        """The stops at which one of these seats chose between moves."""
        own = (stop for stop in range(len(self.stops) - 1) if self.move_made(stop)[0] in seats)
        return [stop for stop in own if self.move_from(stop) and len(self._moves_at(stop)) > 1]

    def turn_from(self, stop: int) -> tuple[str, ...]:
        """The move, with the rest of its turn in a game where that can be planned ahead."""
        moves = [self.move_made(stop)[1]]
        while self._goes_on(stop + len(moves)):
            moves.append(self.move_made(stop + len(moves))[1])
        return tuple(moves)

    def sequel(self, stop: int) -> list[Json]:
        """What the mover saw of her move, and of the others' until her next."""
        seat = self.move_made(stop)[0]
        first, *later = (each.step for each in self.stops[stop + 1 :])
        steps = [first, *takewhile(lambda step: step.seat != seat, later)]
        return [event for step in steps for event in seen_by(step.events, seat)]

    def start_of_turn(self, stop: int) -> int:
        while self._goes_on(stop):
            stop -= 1
        return stop

    def _goes_on(self, stop: int) -> bool:
        return (
            self.game.spec.take_back
            and 0 < stop < len(self.stops) - 1
            and self.move_made(stop)[0] == self.move_made(stop - 1)[0]
            and self.move_from(stop) is not None
        )


@lru_cache(maxsize=2)
def timeline_of(file: bytes) -> Timeline:
    """A worker is sent the same record for each piece of a review, and reads it once."""
    return Timeline(Record.model_validate_json(file))
