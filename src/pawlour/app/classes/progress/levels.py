"""A pupil's level on a ladder, and whether it is well below her class's."""

from collections import Counter
from collections.abc import Sequence
from statistics import quantiles

from pawlour.app.classes.progress.chance import excess
from pawlour.engine.parts.practice import Answer, Ladder
from pawlour.engine.parts.skill import chance_of_right

FEWEST_FOR_A_LEVEL = 20
MOST_FOR_A_LEVEL = 60
_FEWEST_TO_COMPARE = 8  # Pupils.
_WELL_BELOW = 2  # Steps under the lower quartile.


def level_of(ladder: Ladder, answers: Sequence[Answer]) -> int:
    """How many steps she has climbed: on the next, she would get about three in four."""
    steps, missed = _tally(ladder, answers)
    for level in range(len(ladder.kinds)):
        if _expected(ladder, steps, level + 0.5) < missed:
            return level
    return len(ladder.kinds)


def floor_of(levels: Sequence[int]) -> float | None:
    """The level under which a pupil is well below this class."""
    return quantiles(levels)[0] - _WELL_BELOW if len(levels) >= _FEWEST_TO_COMPARE else None


def shortfall(ladder: Ladder, answers: Sequence[Answer], level: float) -> float:
    """The `excess` of her misses over those of a child at that level."""
    steps, missed = _tally(ladder, answers)
    return excess(len(answers), missed, _expected(ladder, steps, level))


def _tally(ladder: Ladder, answers: Sequence[Answer]) -> tuple[Counter[int], int]:
    return Counter(map(ladder.step_of, answers)), sum(not each.is_right for each in answers)


def _expected(ladder: Ladder, steps: Counter[int], level: float) -> float:
    return sum(many * (1 - chance_of_right(ladder, level - step)) for step, many in steps.items())
