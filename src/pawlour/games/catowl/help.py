"""Help in Catowl: first what suits the mode, and then points to start with."""

from math import ceil
from pathlib import Path
from typing import NamedTuple

from pawlour.engine.ints import int_list
from pawlour.engine.parts.help import Help, Perk, points_perk, scaled
from pawlour.games.catowl.options import CatowlOptions
from pawlour.games.catowl.rules.pieces import Setup
from pawlour.i18n import _, ngettext

_MOST = {"count": 24, "remember": 24, "snatch": 26}
_TRY_STEPS = 3
_LOOK_STEPS = 2
_SECONDS_A_STEP = 4
_RACE_STEPS = 16
_MS_A_STEP = 250
# No head start helps someone who forgets the card or miscounts, so points join in before its end.
_RACE_STEPS_WITHOUT_POINTS = 12
_RACE_POINTS_A_STEP = 2


class Given(NamedTuple):
    points: int
    tries: int = 0
    seconds: int = 0
    head_start_ms: int = 0


def _length(options: CatowlOptions) -> float:
    return options.cards_in_play / options.deck_size


def given(options: CatowlOptions, steps: int) -> Given:
    length = _length(options)
    if options.mode == "count":
        tries = ceil(min(steps, _TRY_STEPS) * length)
        return Given(scaled(steps - _TRY_STEPS, length), tries=tries)
    if options.mode == "remember":
        seconds = _SECONDS_A_STEP * min(steps, _LOOK_STEPS)
        return Given(scaled(steps - _LOOK_STEPS, length), seconds=seconds)
    points = scaled(_RACE_POINTS_A_STEP * (steps - _RACE_STEPS_WITHOUT_POINTS), length)
    return Given(points, head_start_ms=_MS_A_STEP * min(steps, _RACE_STEPS))


def perks(options: CatowlOptions, players: int, steps: int) -> list[Perk]:
    points, tries, seconds, head_start_ms = given(options, steps)
    try_again = ngettext(
        "Tries again after a wrong answer, {count} time",
        "Tries again after a wrong answer, {count} times",
        tries,
    )
    look = _("Cards on this player's turn are shown {seconds} seconds longer")
    race = _("Is {ms} milliseconds ahead in every race")
    each = [
        Perk(try_again.format(count=tries), "common/icon-undo", tries),
        Perk(look.format(seconds=seconds), "common/icon-eye", seconds),
        Perk(race.format(ms=head_start_ms), "common/icon-head-start", head_start_ms // _MS_A_STEP),
        points_perk(points),
    ]
    return [perk for perk in each if perk.count]


def setup_with_help(options: CatowlOptions, players: int) -> Setup:
    setup = options.setup(players)
    setup.help = int_list(list(options.help))
    for seat, steps in enumerate(options.help):
        own = given(options, steps)
        setup.starting_points.put(seat, own.points)
        setup.tries.put(seat, own.tries)
        setup.longer_looks.put(seat, own.seconds)
    return setup


HELP = Help(
    fitted=Path(__file__).with_name("help.json"),
    most=lambda options, players: _MOST[options.mode],
    perks=perks,
    ways={
        f"{mode}-{variant}": {"mode": mode, "variant": variant}
        for mode in _MOST
        for variant in (1, 2)
    },
    way=lambda options: f"{options.mode}-{options.variant}",
    length=lambda options, players: _length(options),
    head_start_ms=lambda options, steps: given(options, steps).head_start_ms,
)
