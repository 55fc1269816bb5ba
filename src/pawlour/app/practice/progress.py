"""What a child's answers add up to, by topic and over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from statistics import median

from pawlour.engine.parts.practice import Answer, Topic

_FEWEST_IN_A_POINT = 5
_MOST_POINTS = 20


@dataclass(frozen=True)
class Score:
    asked: int
    right: int
    # The middle time of the right answers: a quick guess is not speed.
    seconds: float | None

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Score":
        right = [answer for answer in answers if answer.is_right]
        times = [answer.ms / 1000 for answer in right if answer.ms is not None]
        return cls(len(answers), len(right), median(times) if times else None)

    @property
    def percent(self) -> int | None:
        return round(100 * self.right / self.asked) if self.asked else None


@dataclass(frozen=True)
class Point:
    place: float  # From 0, at the first answer, to 1.
    at: float
    score: Score


def over_time(ways: Sequence[Topic], answers: Sequence[Answer]) -> dict[Topic, list[Point]]:
    """For each way that was played, its answers in equal runs. Days off leave no gap."""
    lines = {}
    for way in ways:
        own = set(map(id, way.among(answers)))
        places = [place for place, answer in enumerate(answers) if id(answer) in own]
        if places:
            runs = min(max(len(places) // _FEWEST_IN_A_POINT, 1), _MOST_POINTS)
            ends = pairwise(ceil(len(places) * run / runs) for run in range(runs + 1))
            lines[way] = [_point(answers, places[start:end]) for start, end in ends]
    return lines


def _point(answers: Sequence[Answer], places: list[int]) -> Point:
    middle = places[len(places) // 2]
    score = Score.of([answers[place] for place in places])
    return Point((middle + 0.5) / len(answers), answers[middle].at, score)
