"""How much more often `expert` wins than `medium` does, each in one seat against one style."""

from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

import pawlour
from pawlour.bots.levels import BuiltInBot
from pawlour.bots.simulator import Entrant, Simulator
from pawlour.engine.chance import Rng

from . import cats_back_home, kooky_cats

POPULATIONS = {"kooky-cats": kooky_cats, "cats-back-home": cats_back_home}
PLAYERS = 4
_REPLAYS = 6  # Of each of `medium`'s games, with other luck: they cost little, and steady it.
_Z_95 = 1.96


class Shares(NamedTuple):
    """Of the wins on one deal, over all its seats."""

    expert: float
    medium: float


def play_deal(name: str, style: str, iterations: int | None, seed: int, deal: int) -> Shares:
    game, population = pawlour.load(name, players=PLAYERS), POPULATIONS[name]
    rival = (population.PRACTICE | population.HELD_OUT)[style](game.spec.policy)
    start = game.blank_board()
    start.chance = Rng(seed, -1 - deal)  # Apart from the simulator's own streams.
    start.deal()

    def share(bot: BuiltInBot, replays: int) -> float:
        seats = [bot.player(game), *[rival] * (PLAYERS - 1)]
        simulator, first = Simulator(game, [*map(Entrant, seats)], seed), deal * PLAYERS * _REPLAYS
        numbers = range(first, first + PLAYERS * replays)
        return fmean(simulator.play_on(start, n).share_of_win(n % PLAYERS) for n in numbers)

    expert = BuiltInBot("expert", iterations=iterations)
    return Shares(share(expert, 1), share(BuiltInBot("medium"), _REPLAYS))


def margin(deals: list[Shares]) -> tuple[float, float]:
    """And how far its 95% interval reaches each way. A deal's games count as one."""
    gaps = [deal.expert - deal.medium for deal in deals]
    return fmean(gaps), _Z_95 * sqrt(variance(gaps) / len(gaps))


def summary(deals: list[Shares]) -> str:
    expert, medium = map(fmean, zip(*deals, strict=True))
    points, reach = (100 * each for each in margin(deals))
    return f"expert {expert:.1%}, medium {medium:.1%}: {points:+.1f} ± {reach:.1f} points"
