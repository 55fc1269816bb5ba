# Compiled by mypyc.
"""What a game's instinct thinks of plans on a guess."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import Board, RulesOfThumb
from pawlour.engine.instinct import Glance, Instinct
from pawlour.engine.ints import IntList, empty

_WORK_A_HUNCH: Final = 30  # About what one costs, in moves of a playout.


def describe_situation(
    thumb: RulesOfThumb, guess: Board, seat: i64, first_thought: IntList, facts: IntList
) -> None:
    """The first thought belongs to it, since a plan's worth depends on what it passes up."""
    facts.clear()
    thumb.describe_table(guess, seat, facts)
    thumb.describe_plan(guess, seat, first_thought, facts)


def describe_plan(
    thumb: RulesOfThumb, guess: Board, seat: i64, plan: IntList, is_first: bool, facts: IntList
) -> None:
    facts.clear()
    facts.push(i64(is_first))
    thumb.describe_plan(guess, seat, plan, facts)


@final
class Hunches:
    def __init__(
        self, thumb: RulesOfThumb, instinct: Instinct, seen: Board, seat: i64, first: IntList
    ) -> None:
        self.work: i64 = 0
        self._thumb = thumb
        self._glance = Glance(instinct)
        self._guess = seen
        self._seat = seat
        self._first = first
        self._facts = empty(256)

    def assume(self, guess: Board) -> None:
        self._guess = guess
        self.work += _WORK_A_HUNCH
        describe_situation(self._thumb, guess, self._seat, self._first, self._facts)
        self._glance.take_in(self._facts)

    def about(self, plan: IntList) -> float:
        self.work += _WORK_A_HUNCH
        describe_plan(self._thumb, self._guess, self._seat, plan, plan is self._first, self._facts)
        return self._glance.worth(self._facts)
