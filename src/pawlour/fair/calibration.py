"""The numbers that `scripts/fit-help` measures in games between bots."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pawlour.engine.board import Board
from pawlour.engine.ruleset import Ruleset


class Table(NamedTuple):
    """One `easy` among `medium`s, at one player count."""

    need: float  # The steps with which it wins its share.
    slope: float  # What a step adds to its result around there.
    lean: float  # How far ahead its results then are, for each step. Wins and margins can differ.
    noise: float  # The standard deviation of one player's result.


class Calibration(NamedTuple):
    bots: dict[str, float]  # Each level's strength.
    duel: Table
    table: Table  # For this game's player count, and its length.

    @property
    def steps_a_strength(self) -> float:
        """A strength is in steps between two players. At a larger table it takes more or fewer."""
        return self.table.need / self.duel.need


_UNMEASURED = Table(1.0, 1.0, 0.0, 1.0)


def result_of(game: Ruleset, board: Board, seat: int) -> float:
    """What a rating learns from: the score, and more for winning."""
    points_a_win = game.spec.help.points_a_win(game.options) if game.spec.help else 1
    return int(board.score(seat)) + points_a_win * board.share_of_win(seat)


def calibration(game: Ruleset) -> Calibration:
    part = game.spec.help
    if part is None:
        bots = {"random": -2.0, "easy": -1.0, "medium": 0.0, "expert": 1.0}
        return Calibration(bots, _UNMEASURED, _UNMEASURED)
    fitted = _read(part.fitted)[part.way(game.options)]
    tables = fitted["tables"]
    need, slope, lean, noise = tables[str(max(game.players, 2))]
    length = part.length(game.options, game.players)
    table = Table(need, slope * length, lean * length, noise * length**0.5)
    return Calibration(fitted["bots"], Table(*tables["2"]), table)


@cache
def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))
