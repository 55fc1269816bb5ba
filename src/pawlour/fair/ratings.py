"""How strong each player is, learnt from results by a Kalman filter."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from pawlour.bots.levels import BuiltInBot
from pawlour.engine.errors import BadOptions, PawlourError
from pawlour.engine.ruleset import Ruleset
from pawlour.engine.state import State
from pawlour.fair.calibration import calibration, result_of

# How much a person may change from one game to the next, as a part of one game's luck. It keeps a
# long history from weighing more than about the last six games.
_DRIFT = 0.2


class Rating(NamedTuple):
    strength: float  # In steps of help between two players, from `medium` at 0.
    doubt: float  # Its standard deviation. With none, as for a bot, it never changes.


def bot_rating(game: Ruleset, level: str) -> Rating:
    return Rating(calibration(game).bots[BuiltInBot(level).name], 0.0)


def first_rating(game: Ruleset, little: bool) -> Rating:
    """A little one is taken for `easy` and a grown-up for `medium`, but loosely."""
    bots, duel, _table = calibration(game)
    doubt = hypot(duel.need, duel.noise / duel.slope)
    return Rating(bots["easy" if little else "medium"], round(doubt, 3))


def one_each(game: Ruleset, ratings: Sequence[Sequence[float]]) -> list[Rating]:
    """They may have come back from JSON as lists."""
    if len(ratings) != game.players:
        message = f"{game.players} players need {game.players} ratings, not {len(ratings)}."
        raise BadOptions(message, "ratings")
    return [Rating(*each) for each in ratings]


def rated(game: Ruleset, ratings: Sequence[Rating], state: State) -> list[Rating]:
    """Each seat's rating after a finished game, allowing for the help that it had."""
    before = one_each(game, ratings)
    if not state.is_over:
        raise PawlourError("Only a finished game can be rated.")
    if game.players == 1:
        return before
    fit = calibration(game)
    table, worth = fit.table, fit.table.slope * fit.steps_a_strength
    luck = table.noise / worth
    surprises = []
    for seat, (steps, own) in enumerate(zip(game.help, before, strict=True)):
        unhelped = result_of(game, state.board, seat) - steps * (table.slope + table.lean)
        surprises.append(unhelped / worth - own.strength)
    # Only differences between seats tell anything, so what all have in common is taken out.
    weights = [1 / (own.doubt**2 + luck**2) for own in before]
    total = sum(weights)
    common = sum(weight * each for weight, each in zip(weights, surprises, strict=True)) / total
    after = []
    for own, weight, surprise in zip(before, weights, surprises, strict=True):
        gain = own.doubt**2 * weight
        doubt = own.doubt * sqrt(1 - gain * (1 - weight / total))
        doubt = hypot(doubt, _DRIFT * luck) if own.doubt else 0.0
        after.append(Rating(round(own.strength + gain * (surprise - common), 3), round(doubt, 3)))
    return after
