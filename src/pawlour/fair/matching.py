"""Evening a table out, with help or with the choice of bots."""

from collections.abc import Sequence

from pawlour.engine.ruleset import Ruleset
from pawlour.fair.calibration import calibration
from pawlour.fair.ladder import most_help
from pawlour.fair.ratings import Rating, one_each

_OPPONENTS = ("easy", "medium", "expert")


def fair_help(game: Ruleset, ratings: Sequence[Rating]) -> list[int]:
    """The steps that bring each seat level with the strongest, as far as these rules can."""
    strengths = [each.strength for each in one_each(game, ratings)]
    rate, most = calibration(game).steps_a_strength, most_help(game)
    return [min(round((max(strengths) - own) * rate), most) for own in strengths]


def close_bots(game: Ruleset, rating: Rating) -> list[str]:
    """For each other seat, the level that is nearest to her."""
    bots, strength = calibration(game).bots, Rating(*rating).strength
    nearest = min(_OPPONENTS, key=lambda level: abs(bots[level] - strength))
    return [nearest] * (game.players - 1)
