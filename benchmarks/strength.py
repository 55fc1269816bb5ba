"""How strong the bots are: `python benchmarks/strength.py`.

`levels` plays each level against three of the level below. `held-out` plays `expert` and `medium`
against three of each style that no bot was fitted or tuned on, and `practice` against the others.
Seats rotate, and 25% is even. A seed gives the same figures with any number of workers.
"""

import argparse
import os
import sys
import time
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from harness import Report
from opponents.margins import PLAYERS, POPULATIONS, Shares, margin, play_deal, summary

import pawlour
from pawlour.bots import LEVELS, Results
from pawlour.workers import WorkerPool

EVEN = 1 / PLAYERS
PARTS = ("levels", "held-out", "practice")


class Contest(NamedTuple):
    game: str
    options: dict[str, str]
    iterations: int | None = None
    experts_goal: float | None = None
    margins_iterations: int = 0
    margins_goal: float = 0.0


CONTESTS = {
    "kooky-cats": Contest("kooky-cats", {}, 3000, 0.35, 3000, 0.10),
    "cats-back-home": Contest("cats-back-home", {}, 40_000, 0.30, 4000, 0.05),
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


def meet_styles(name: str, part: str, arguments: argparse.Namespace, report: Report) -> None:
    """The games are shared between the styles, and each style has deals of its own."""
    contest, population = CONTESTS[name], POPULATIONS[name]
    styles = population.HELD_OUT if part == "held-out" else population.PRACTICE
    iterations = arguments.iterations or contest.margins_iterations
    each = max(2, arguments.games // (PLAYERS * len(styles)))
    deals: list[Shares] = []
    start = cpu_seconds()
    with WorkerPool(arguments.workers, start_method=None) as pool:
        for style in styles:
            numbers = range(len(deals), len(deals) + each)
            deals += pool.map(partial(play_deal, name, style, iterations, arguments.seed), numbers)
            print(f"       {name}, {style}: {summary(deals[-each:])}", flush=True)
    title = f"{name}, expert at {iterations:,} iterations against the {part} styles"
    found = f"{summary(deals)} in {PLAYERS * len(deals):,} games"
    found += f" and {cpu_seconds() - start:.0f} s of CPU"
    goal = contest.margins_goal
    report.check(title, found, f"{100 * goal:+.0f}", margin(deals)[0] >= goal)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CONTESTS, default=list(CONTESTS))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS[:2])
    parser.add_argument("--levels", nargs="+", choices=LEVELS[1:], default=LEVELS[1:])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--iterations", type=int, help="instead of each game's own")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    with Report() as report:
        for name in arguments.only:
            for lower, level in pairwise(LEVELS):
                if "levels" in arguments.parts and level in arguments.levels:
                    play(name, lower, level, arguments, report)
            for part in PARTS[1:]:
                if part in arguments.parts and name in POPULATIONS:
                    meet_styles(name, part, arguments, report)
