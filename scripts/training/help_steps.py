"""Measures what help is worth in each game and mode, and writes it to the game's `help.json`."""

import argparse
import json
from statistics import fmean, linear_regression, pstdev
from typing import Any, NamedTuple

import pawlour
from pawlour.bots.levels import BuiltInBot
from pawlour.bots.simulator import Entrant, Simulator
from pawlour.fair import most_help
from pawlour.fair.calibration import Table, result_of
from pawlour.games import SPECS

SEED = 1
GAMES = 2400  # At each step.
SEARCHED_GAMES = 400
ITERATIONS = 200
LEAST_NEED = 0.1  # For a level that these games cannot tell from the next.
REACH = 3  # Steps to either side of the fair one, through which lines are fitted.


class Sample(NamedTuple):
    wins: float
    margin: float
    spread: float


def sample(game: pawlour.Game, weaker: str, stronger: str, steps: int) -> Sample:
    """How the weaker bot fares with so much help, against stronger ones in all other seats."""
    others = game.players - 1
    searches = stronger == "expert" and game.spec.policy.rewards_search()
    bots = [
        BuiltInBot(weaker),
        *[BuiltInBot(stronger, 0, ITERATIONS if searches else None)] * others,
    ]
    helped = game.with_help([steps] + [0] * others)
    simulator = Simulator(helped, [Entrant(bot.player(helped)) for bot in bots], SEED)
    wins, margins = [], []
    for number in range(SEARCHED_GAMES if searches else GAMES):
        board, seat = simulator.play_game(number), number % game.players
        results = [result_of(game, board, each) for each in range(game.players)]
        margins.append(results.pop(seat) - fmean(results))
        wins.append(board.share_of_win(seat))
    return Sample(fmean(wins), fmean(margins), pstdev(margins))


def table_of(game: pawlour.Game, weaker: str, stronger: str) -> Table:
    """Climbs the ladder until the weaker bot wins its share, and a little beyond."""
    share, samples = 1 / game.players, list[Sample]()
    while len(samples) <= most_help(game) and sum(each.wins >= share for each in samples) < REACH:
        samples.append(sample(game, weaker, stronger, len(samples)))
    near = range(len(samples))[-2 * REACH :]
    slope, start = linear_regression(near, [samples[steps].margin for steps in near])
    fair = next((steps for steps in near if samples[steps].wins >= share), None)
    if fair is None:  # All the help that there is falls short, so go on along the margins' line.
        need = max(-start / slope, near[-1])
    elif fair == 0:
        need = LEAST_NEED
    else:
        below, above = samples[fair - 1].wins, samples[fair].wins
        need = max(fair - (above - share) / (above - below), LEAST_NEED)
    noise = fmean(samples[steps].spread for steps in near) * (1 - share) ** 0.5
    return Table(need, slope, (start + slope * need) / need, noise)


def fit(name: str, options: dict[str, Any]) -> dict[str, Any]:
    tables = {
        players: table_of(pawlour.load(name, players, **options), "easy", "medium")
        for players in range(2, SPECS[name].max_players + 1)
    }
    duel = pawlour.load(name, 2, **options)
    easy = -tables[2].need
    bots = {
        "random": easy - table_of(duel, "random", "easy").need,
        "easy": easy,
        "medium": 0.0,
        "expert": table_of(duel, "medium", "expert").need,
    }
    return {
        "bots": {level: round(strength, 2) for level, strength in bots.items()},
        "tables": {count: [round(each, 2) for each in table] for count, table in tables.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser("scripts/fit-help", description=__doc__)
    parser.add_argument("games", nargs="*", default=list(SPECS), help="By default, all.")
    for name in parser.parse_args().games:
        part = SPECS[name].need(SPECS[name].help)
        lines = []
        for way, options in part.ways.items():
            lines.append(f"{json.dumps(way)}: {json.dumps(fit(name, dict(options)))}")
            print(name, lines[-1], flush=True)
        part.fitted.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
