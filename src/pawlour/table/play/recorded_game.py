"""One game in a room: its state, and the steps that have yet to be stored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pawlour.engine.event_log import SPECTATOR
from pawlour.engine.game import Game
from pawlour.engine.spec import Timing
from pawlour.engine.state import Observation, State
from pawlour.records.record import Step, encode_step
from pawlour.table.play.practice import PracticeDealer


class StoredStep(NamedTuple):
    number: int
    # Names the command that made it, so that a resent one is known after a restart.
    command: str | None
    data: bytes


class RecordedGame:
    def __init__(self, game: Game, state: State) -> None:
        self.game = game
        self.steps = 0
        self.commands: set[str] = set()
        self.unsaved: list[StoredStep] = []
        self.practice: PracticeDealer | None = None
        # Before each move that can be taken back: the position, and the history's length.
        self._undo: list[tuple[dict[str, Any], int]] = []
        self._views: dict[int | None, dict[str, Any]] = {}
        self._histories: dict[int, list[dict[str, Any]]] = {}
        self._set_state(state)

    @classmethod
    def dealt(cls, game: Game, state: State) -> "RecordedGame":
        recorded = cls(game, state)
        recorded._add_step(None, 0)
        return recorded

    @classmethod
    def resumed(
        cls, game: Game, stored: Sequence[StoredStep], practice: PracticeDealer | None = None
    ) -> "RecordedGame":
        history: list[dict[str, Any]] = []
        undo: list[tuple[dict[str, Any], int]] = []
        position: dict[str, Any] = {}
        for number, row in enumerate(stored):
            if row.number != number:
                raise ValueError(f"step {number} is missing")
            step = Step.model_validate_json(row.data)
            if step.rewind is not None:
                undo.pop()
                del history[step.rewind :]
            elif step.undoable:
                undo.append((position, len(history)))
            else:
                undo.clear()
            history += step.events
            position = step.position
        # Practice deals cards that no box has.
        recorded = cls(game, game.resume(position, history, check_rules=practice is None))
        recorded.practice = practice
        recorded.steps, recorded._undo = len(stored), undo
        recorded.commands = {row.command for row in stored if row.command}
        return recorded

    def play(self, seat: int, move: str, command: str | None = None) -> None:
        state = self.state
        since, shuffles = state.history_length, state.shuffles
        before = state.position() if self.game.spec.take_back and command else None
        if self.practice:
            self.practice.play(state, seat, move, command)
        else:
            state.play(seat, move)
        self._set_state(state)
        facts: dict[str, object] = {"seat": seat, "move": move}
        if before is not None and state.shuffles == shuffles and self.actors == [seat]:
            self._undo.append((before, since))
            facts["undoable"] = True
        else:
            self._undo.clear()
        self._add_step(command, since, **facts)

    def can_take_back(self, seat: int) -> bool:
        return bool(self._undo) and self.actors == [seat]

    def take_back(self, seat: int, command: str) -> None:
        position, length = self._undo.pop()
        self._set_state(self.game.resume(position, self.state.history()[:length]))
        self._add_step(command, length, seat=seat, rewind=length)

    def observe(self, seat: int | None) -> Observation:
        return self.state.observe(seat)

    def view(self, seat: int | None) -> dict[str, Any]:
        if seat not in self._views:
            # As an observation's, without the cost of copying all that the seat has heard.
            seen = self.state.board.seen_by(SPECTATOR if seat is None else seat)
            self._views[seat] = self.game.write_view(seen, seat)
        return self._views[seat]

    def history(self, start: int) -> list[dict[str, Any]]:
        if start not in self._histories:
            self._histories[start] = self.state.history(start)
        return self._histories[start]

    def drop_json(self) -> None:
        """Views and history are kept from a move until it is told. Thousands of tables may wait."""
        self._views.clear()
        self._histories.clear()

    def moves(self, seat: int) -> list[str]:
        return self.state.moves(seat)

    @property
    def seconds(self) -> float:
        """How long the clock runs in a study or race."""
        return (self.timing.seconds or 0.0) if self.timing else 0.0

    def _set_state(self, state: State) -> None:
        self.state = state
        self.actors = state.actors
        self.drop_json()
        self.timing: Timing | None = (
            self.game.timing(self.view(self.actors[0])) if self.actors else None
        )
        self.kind: str = self.timing.kind if self.timing else "over"

    def _add_step(self, command: str | None, since: int, **facts: object) -> None:
        data = encode_step(self.state, self.history(since), **facts)
        self.unsaved.append(StoredStep(self.steps, command, data))
        self.steps += 1
        if command:
            self.commands.add(command)
