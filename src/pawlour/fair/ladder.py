"""What steps of help give, under a game's rules."""

from pawlour.engine.arguments import whole_number
from pawlour.engine.parts.help import Perk
from pawlour.engine.ruleset import Ruleset


def most_help(game: Ruleset) -> int:
    """The most steps that a seat can have: 0 if these rules offer none."""
    return game.spec.help.most(game.options, game.players) if game.spec.help else 0


def perks(game: Ruleset, steps: int) -> list[Perk]:
    """What so many steps give, in the current language."""
    steps = _checked(game, steps)
    return game.spec.help.perks(game.options, game.players, steps) if game.spec.help else []


def head_start_ms(game: Ruleset, steps: int) -> int:
    """What so many steps take off a reaction in a race."""
    steps = _checked(game, steps)
    return game.spec.help.head_start_ms(game.options, steps) if game.spec.help else 0


def way_of(game: Ruleset) -> str:
    """What a rating is kept for: the game and its mode, such as `catowl/count-1`."""
    return f"{game.name}/{game.spec.help.way(game.options)}" if game.spec.help else game.name


def _checked(game: Ruleset, steps: int) -> int:
    return whole_number("steps", steps, most_help(game), least=0)
