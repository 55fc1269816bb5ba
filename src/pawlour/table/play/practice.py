"""Practice at a table: the game's own `practice` part deals, and learns from each answer."""

from dataclasses import replace
from random import Random

from pawlour.engine.events import seen_by
from pawlour.engine.game import Game
from pawlour.engine.ints import empty
from pawlour.engine.parts.practice import Answer
from pawlour.engine.state import State
from pawlour.table.room.learner import Learner
from pawlour.table.room.model import Room

# Anyone who takes longer has left the table.
_LONGEST_ANSWER_MS = 120_000


class PracticeDealer:
    def __init__(self, room: Room, game: Game, chance: Random) -> None:
        self.unsaved: list[Answer] = []
        self.interrupted = False
        self._room = room
        self._game = game
        self._chance = chance
        self._part = game.spec.need(game.spec.practice)
        self._timed: tuple[str, int] | None = None

    @property
    def _learner(self) -> Learner:
        assert self._room.practice
        return self._room.practice

    def deal(self) -> State:
        state = State(self._game, self._game.blank_board(), empty(64), ())
        self._part.deal(state.board, self._learner.misses, self._chance)
        return state

    def note_time(self, command: str, reaction_ms: float | None) -> None:
        """The learner's own device says how long she took. Nobody else is affected."""
        if reaction_ms is not None and 0 <= reaction_ms <= _LONGEST_ANSWER_MS:
            self._timed = command, round(reaction_ms)

    def play(self, state: State, seat: int, move: str, command: str | None) -> None:
        """`command` is None for a move that the clock makes."""
        learner, since = self._learner, state.history_length
        self._part.prepare(state.board, learner.misses, self._chance)
        state.play(seat, move)
        timed = None if self.interrupted else self._timed
        ms = timed[1] if timed and timed[0] == command else None
        self.interrupted = False
        for answer in self._part.answers(self._game.options, seen_by(state.history(since), seat)):
            # Running out of time once is a miss. Again and again, it is an empty chair.
            if command or not learner.timed_out:
                self._part.learn(learner.misses, answer)
                self.unsaved.append(replace(answer, ms=ms))
            learner.timed_out = command is None
