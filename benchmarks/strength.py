"""How often each level of bot beats three of the level below: `python benchmarks/strength.py`.

Seats rotate, and 25% is even. A seed gives the same figures with any number of workers.
"""

import argparse
import os
import sys
import time
from itertools import pairwise
from typing import NamedTuple

from harness import Report

import pawlour
from pawlour.bots import LEVELS, Results

PLAYERS = 4
EVEN = 1 / PLAYERS


class Contest(NamedTuple):
    game: str
    options: dict[str, str]
    iterations: int | None = None
    experts_goal: float | None = None


CONTESTS = {
    "kooky-cats": Contest("kooky-cats", {}, 3000, 0.35),
    "cats-back-home": Contest("cats-back-home", {}, 40_000, 0.30),
    **{
        f"catowl-{mode}": Contest("catowl", {"mode": mode})
        for mode in ("count", "remember", "snatch")
    },
}


def cpu_seconds() -> float:
    return time.process_time() + os.times().children_user + os.times().children_system


def won(results: Results) -> str:
    low, high = results.intervals[0]
    return f"{results.wins[0]:.1%} ({low:.1%} to {high:.1%}) of {results.games:,} games"


def show_progress(results: Results) -> None:
    print(f"       so far {won(results)}", file=sys.stderr)


def play(name: str, lower: str, level: str, arguments: argparse.Namespace, report: Report) -> None:
    contest = CONTESTS[name]
    searches = level == "expert" and contest.iterations is not None
    iterations = (arguments.iterations or contest.iterations) if searches else None
    game = pawlour.load(contest.game, players=PLAYERS, **contest.options)
    bots = [pawlour.bot(level, iterations=iterations), *[lower] * (PLAYERS - 1)]
    start = cpu_seconds()
    progress = show_progress if searches else None
    results = pawlour.simulate(
        game, bots, arguments.games, arguments.seed, arguments.workers, progress
    )
    share, low = results.wins[0], results.intervals[0][0]

    title = f"{name}, {level}{f' at {iterations:,} iterations' if searches else ''} against {lower}"
    found = f"{won(results)}, in {cpu_seconds() - start:.0f} s of CPU"
    goal = contest.experts_goal if searches else None
    if goal is None:
        report.check(title, found, f"clearly over {EVEN:.0%}", low > EVEN)
    else:
        report.check(title, found, f"{goal:.0%}", low > EVEN and share >= goal)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CONTESTS, default=list(CONTESTS))
    parser.add_argument("--levels", nargs="+", choices=LEVELS[1:], default=LEVELS[1:])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--iterations", type=int, help="instead of each game's own")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    with Report() as report:
        for name in arguments.only:
            for lower, level in pairwise(LEVELS):
                if level in arguments.levels:
                    play(name, lower, level, arguments, report)
