"""The lab's speed and memory. Times are by the clock, so run it on an idle machine."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import Report

import pawlour
from pawlour import lab
from pawlour.games import SPECS

GAMES = 100_000
_RUN = (
    "import pawlour, pawlour.lab as lab\n"
    "lab.run(lab.plan_job([pawlour.load('cats-back-home')], games={}), workers=1).to_html()"
)


def playtest_seconds(*arguments: object) -> float:
    """The whole command, from starting Python to the written report."""
    with tempfile.TemporaryDirectory() as folder:
        files = ["--report", Path(folder, "report.html"), "--json", Path(folder, "report.json")]
        command = [sys.executable, "-m", "pawlour", "playtest", *map(str, [*arguments, *files])]
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start


def defaults(report: Report) -> None:
    for name in SPECS:
        seconds = playtest_seconds(name, "--workers", 2)
        report.check(f"Default playtest of {name}", f"{seconds:.1f} s", "15 s", seconds <= 15)


def run_seconds(games: int, workers: int) -> float:
    """From starting the workers to the finished analysis."""
    job = lab.plan_job([pawlour.load("cats-back-home")], games=games)
    start = time.perf_counter()
    lab.run(job, workers=workers)
    return time.perf_counter() - start


def scale(report: Report) -> None:
    seconds = playtest_seconds("cats-back-home", "--games", GAMES, "--workers", 2)
    report.check(f"{GAMES:,} games of cats-back-home", f"{seconds:.1f} s", "60 s", seconds < 60)


def workers(report: Report) -> None:
    run_seconds(100, 1)  # Loads the libraries.
    one, two = (run_seconds(3 * GAMES, count) for count in (1, 2))
    found = f"{two:.1f} s against {one:.1f} s, {one / two:.2f}x"
    report.check(f"Two workers against one, {3 * GAMES:,} games", found, "1.8x", one / two >= 1.8)


def memory(report: Report) -> None:
    short, long = (_RUN.format(games) for games in (GAMES // 10, GAMES))
    report.flat_memory(f"Memory for {GAMES // 10:,} games, then {GAMES:,}", short, long)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (defaults, scale, workers, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    with Report() as report:
        for part in [parts[only]] if only else parts.values():
            part(report)
