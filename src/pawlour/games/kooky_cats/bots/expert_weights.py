# Compiled by mypyc.
"""The numbers in the expert's rules of thumb, which change with the habits of its rivals."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pawlour.engine.ints import IntList
from pawlour.games.kooky_cats.bots.habits import FORGETS, LEANINGS, tables_leaning

WEIGHTS_FILE: Final = Path(str(files("pawlour.games.kooky_cats.bots") / "expert_weights.json"))
# At a table that forgets more than this, hiding cats gains nothing, and `medium` gambles better.
_FORGETS_TOO_MUCH: Final = 0.42


@final
class Weights:
    """For one table."""

    def __init__(self, groups: dict[str, vec[float]], gambles_plainly: bool) -> None:
        self.gambles_plainly = gambles_plainly
        self.tongue = groups["tongue"]
        self.backcat = groups["backcat"]
        self.catnap = groups["catnap"]
        self.dog = groups["dog"]
        self.catfish = groups["catfish"]
        self.whole_set = groups["whole_set"]
        self.known_cats = groups["known_cats"]
        self.shown_gamble = groups["shown_gamble"]
        self.new_gamble = groups["new_gamble"]


@final
class FittedWeights:
    """Each group has a row of weights against `medium`, and then what each leaning adds."""

    def __init__(self, groups: dict[str, list[list[float]]]) -> None:
        self._groups = {
            name: vec[float]([weight for row in rows for weight in row])
            for name, rows in groups.items()
        }

    def against(self, table: IntList, players: i64) -> Weights:
        leanings = vec[float]([tables_leaning(table, players, each) for each in range(LEANINGS)])
        groups = {name: _blend(rows, leanings) for name, rows in self._groups.items()}
        return Weights(groups, leanings[FORGETS] > _FORGETS_TOO_MUCH)


def _blend(rows: vec[float], leanings: vec[float]) -> vec[float]:
    width: i64 = len(rows) // (1 + LEANINGS)
    blend = rows[:width]
    for which in range(i64(LEANINGS)):
        for place in range(width):
            blend[place] += leanings[which] * rows[(1 + which) * width + place]
    return blend


def stored_weights() -> FittedWeights:
    return FittedWeights(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
