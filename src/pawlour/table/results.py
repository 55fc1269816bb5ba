"""What is kept of a player's progress: a log, from which all else is worked out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import merge
from typing import Literal

from pawlour.engine.events import Json

Activity = Literal["practice", "puzzle", "game"]


@dataclass(frozen=True)
class Result:
    """A card that she answered, a puzzle that she solved, or a game that she finished."""

    activity: Activity
    game: str
    success: bool
    facts: Json
    ms: int | None = None
    at: float = 0.0


def merged(own: Sequence[Result], brought: Sequence[Result]) -> list[Result]:
    """Both logs by time, each in its own order, with what they share only once."""
    unmatched = Counter(map(_identity, own))
    new = []
    for result in brought:
        unmatched[_identity(result)] -= 1
        if unmatched[_identity(result)] < 0:
            new.append(result)
    return interleaved(own, new)


def interleaved(one: Sequence[Result], other: Sequence[Result]) -> list[Result]:
    return list(merge(one, other, key=lambda result: result.at))


def split_round(log: Sequence[Result], round_id: str) -> tuple[list[Result], list[Result]]:
    """Those of other rounds, and those of this one."""
    inside = [result for result in log if result.facts.get("round") == round_id]
    return [result for result in log if result.facts.get("round") != round_id], inside


def _identity(result: Result) -> object:
    # Not its facts: a result that has been corrected since is still the same one.
    return result.activity, result.game, result.at
