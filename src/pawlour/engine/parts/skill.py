"""Elo ratings for one learner on one ladder, and for each of its kinds of question.

Ratings are in steps: a learner gets three in four right of a kind that is rated as she is. The
numbers here were chosen by hand, and `benchmarks/practice.py` shows what they do.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import exp
from random import Random
from statistics import median_low

from pawlour.engine.parts.practice import Answer, Ladder

TARGET = 0.75
SLOPE = 0.35  # Log odds a step, or 61 of Elo's points.
_SPREAD = 0.8  # How far from her rating the kinds that she is dealt lie.
_TIME_WORTH = 0.06  # A right answer scores up to this much over 1 if quick, or under if slow.

# Elo's K. It shrinks with each of her first misses, since they show that her level is near.
_FIRST_GAIN = 4.5
_SETTLED_GAIN = 1.2
# A run that is this long suggests that she is not where we thought, and K grows with it.
_RUN_OF_RIGHTS = 4
_RUN_OF_MISSES = 1
_MOST_GAIN = 8.0
_LONGEST_LEAP = 3.0  # Past the kind that she got right.

_KIND_GAIN = 0.15
_KIND_FADING = 0.98  # So that what someone else did on her turn wears off.
_KIND_LEEWAY = 1.0

# Her usual level is the middle one of her ratings at the last few checkpoints.
_CHECKPOINT_EVERY = 10
_CHECKPOINTS = 15
_USUAL_LEEWAY = 2.5


@dataclass
class Skill:
    """All of it follows from her own answers, in order."""

    rating: float = 0.0
    # By step, how much harder the kind has proved for her than its place on the ladder says.
    harder: dict[int, float] = field(default_factory=dict)
    answered: int = 0
    missed: int = 0
    run: int = 0  # Of right answers, or below zero of misses. It is never shown.
    checkpoints: list[float] = field(default_factory=list)

    @classmethod
    def of(cls, ladder: Ladder, answers: Iterable[Answer]) -> "Skill":
        skill = cls()
        for answer in answers:
            skill.learn(ladder, answer)
        return skill

    @property
    def usual(self) -> float:
        """Her level, but for a bad day or someone else's turn."""
        return median_low(self.checkpoints) if len(self.checkpoints) > 2 else self.rating

    def rating_of(self, step: int) -> float:
        return step + self.harder.get(step, 0.0)

    def next_step(self, ladder: Ladder, chance: Random) -> int:
        steps = range(len(ladder.kinds))
        gaps = ((self.rating_of(step) - self.rating) / _SPREAD for step in steps)
        return chance.choices(steps, [exp(-gap * gap / 2) for gap in gaps])[0]

    def learn(self, ladder: Ladder, answer: Answer) -> None:
        step, right, before = ladder.step_of(answer), answer.is_right, self.rating
        kind, guess = self.rating_of(step), ladder.guess
        expected = chance_of_right(ladder, before - kind)
        # Far above her, where right answers are mostly guesses, neither result says much.
        telling = min(1.0, (1 - guess / expected) / (1 - guess / TARGET))
        surprise = telling * (_score(answer, ladder.par_ms[step]) - expected)

        self.run = max(self.run, 0) + 1 if right else min(self.run, 0) - 1
        rating = before + self._gain() * surprise
        if right:
            rating = max(before, min(rating, kind + _LONGEST_LEAP))
        rating = self._homeward(rating)
        self.rating = max(-1.0, min(rating, ladder.top + 1.0))
        harder = _KIND_FADING * (kind - step) - _KIND_GAIN * surprise
        self.harder[step] = max(-_KIND_LEEWAY, min(harder, _KIND_LEEWAY))

        self.answered += 1
        self.missed += not right
        if self.answered % _CHECKPOINT_EVERY == 0:
            self.checkpoints = [*self.checkpoints, self.rating][-_CHECKPOINTS:]

    def _homeward(self, rating: float) -> float:
        """Far from her usual level, the first sign that she is herself again takes her back."""
        if self.run < 0:
            return min(rating, self.usual + _USUAL_LEEWAY)
        if self.run >= _RUN_OF_RIGHTS:
            return max(rating, (rating + self.usual) / 2)
        return rating

    def _gain(self) -> float:
        gain = max(_SETTLED_GAIN, _FIRST_GAIN / (1 + self.missed / 3))
        overlong = max(self.run - _RUN_OF_RIGHTS, -self.run - _RUN_OF_MISSES, 0)
        return min(gain * (1 + overlong / 2), _MOST_GAIN)


def chance_of_right(ladder: Ladder, lead: float) -> float:
    """For a learner who is rated so many steps above the question."""
    odds = (TARGET - ladder.guess) / (1 - TARGET) * exp(SLOPE * lead)
    return (odds + ladder.guess) / (odds + 1)


def _score(answer: Answer, par_ms: int) -> float:
    if not answer.is_right or answer.ms is None:
        return float(answer.is_right)
    return 1 + _TIME_WORTH * max(-1.0, min(1 - answer.ms / par_ms, 1.0))
