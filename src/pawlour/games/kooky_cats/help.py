"""Help in Kooky Cats: second asks, and then a point to start with for each further step."""

from math import ceil
from pathlib import Path

from pawlour.engine.ints import int_list
from pawlour.engine.parts.help import Help, Perk, points_perk, scaled
from pawlour.games.kooky_cats.options import KookyOptions
from pawlour.games.kooky_cats.rules.pieces import CATEGORY_COUNT, Setup
from pawlour.i18n import ngettext

_MOST = 20
_ASK_STEPS = 2
_ASKS_A_STEP = 8


def _length(options: KookyOptions, players: int) -> float:
    def at_stake(rules: KookyOptions) -> int:
        return rules.categories + rules.token_bonus * (rules.tokens_each or 0)

    return at_stake(options) / at_stake(KookyOptions.parse({}).filled(players))


def points(options: KookyOptions, players: int, steps: int) -> int:
    return scaled(steps - _ASK_STEPS, _length(options, players))


def _second_asks(options: KookyOptions, steps: int) -> int:
    return ceil(_ASKS_A_STEP * min(steps, _ASK_STEPS) * options.categories / CATEGORY_COUNT)


def perks(options: KookyOptions, players: int, steps: int) -> list[Perk]:
    asks = _second_asks(options, steps)
    again = ngettext(
        "Asks again after a miss, in {count} turn",
        "Asks again after a miss, in {count} turns",
        asks,
    )
    given = [
        Perk(again.format(count=asks), "kooky-cats/question", asks),
        points_perk(points(options, players, steps)),
    ]
    return [perk for perk in given if perk.count]


def setup_with_help(options: KookyOptions, players: int) -> Setup:
    setup = options.setup(players)
    setup.help = int_list(list(options.help))
    for seat, steps in enumerate(options.help):
        setup.second_asks.put(seat, _second_asks(options, steps))
        setup.starting_points.put(seat, points(options, players, steps))
    return setup


HELP = Help(
    fitted=Path(__file__).with_name("help.json"),
    most=lambda options, players: _MOST,
    perks=perks,
    ways={"usual": {}},
    way=lambda options: "usual",
    length=_length,
)
