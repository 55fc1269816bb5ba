"""Practice at a table: the game's own `practice` part deals, at the learner's level."""

from dataclasses import replace
from random import Random

from pawlour.engine.events import Json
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
        self._ladder = self._part.ladder_for(game.options)
        self._timed: tuple[str, int] | None = None

    @property
    def _learner(self) -> Learner:
        assert self._room.practice
        return self._room.practice

    def deal(self) -> State:
        state = State(self._game, self._game.blank_board(), empty(64), ())
        learner = self._learner
        learner.had = learner.prizes.stickers, learner.prizes.medals
        learner.step = learner.skill.next_step(self._ladder, self._chance)
        self._part.deal(state, learner.step, self._chance)
        return state

    def note_time(self, command: str, reaction_ms: float | None) -> None:
        """The learner's own device says how long she took. Nobody else is affected."""
        if reaction_ms is not None and 0 <= reaction_ms <= _LONGEST_ANSWER_MS:
            self._timed = command, round(reaction_ms)

    def play(self, state: State, seat: int, move: str, command: str | None) -> None:
        """`command` is None for a move that the clock makes."""
        if state.refusal(seat, move):
            raise state.illegal(seat, move)
        learner = self._learner
        timed = None if self.interrupted else self._timed
        ms = timed[1] if timed and timed[0] == command else None
        self.interrupted = False
        step = self._ladder.ordinary if learner.step is None else learner.step
        if answer := self._part.judge(state, move):
            # Running out of time once is a miss. Again and again, it may be an empty chair, which
            # says nothing of her. In case she is there after all, the cards get easier.
            if command or not learner.timed_out:
                facts = {"kind": self._ladder.kinds[step], "round": self._room.record}
                self._learn(replace(answer, facts=answer.facts | facts, ms=ms))
                step = learner.skill.next_step(self._ladder, self._chance)
            else:
                step //= 2
            learner.step, learner.timed_out = step, command is None
        self._part.play(state, move, step, self._chance)

    def retell(self, told: Json) -> Json:
        return self._part.retell(told)

    def earned(self) -> Json:
        """For the end of a round."""
        prizes, (stickers, medals) = self._learner.prizes, self._learner.had
        return prizes.shown(self._part.stickers) | {
            "new_stickers": prizes.stickers - stickers,
            "new_medals": prizes.medals - medals,
        }

    def _learn(self, answer: Answer) -> None:
        self._learner.skill.learn(self._ladder, answer)
        self._learner.prizes.add(self._ladder, answer)
        self.unsaved.append(answer)
