"""Pawlour's server beside boardgame.io's: `python benchmarks/server.py`. Needs Linux and Node.

Each server has one core, and the load another. A table is four sockets. Pawlour plays Kooky Cats
and syncs every move to the disk; boardgame.io plays Go Fish and keeps it in memory.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from harness import Report

PEER = Path(__file__).parent / "server_peer"
SERVERS = ("pawlour", "boardgame.io")


class Load(NamedTuple):
    title: str
    tables: int
    seconds_between_moves: float


class Result(NamedTuple):
    moves_a_second: float
    p50_ms: float
    p99_ms: float
    mebibytes: float
    cpu_microseconds_a_move: float


LOADS = {
    "flat-out": Load("100 tables, moving as fast as they can", 100, 0),
    "500": Load("500 tables, each moving once a second", 500, 1),
    "4000": Load("4,000 tables, each moving every 8 seconds", 4000, 8),
}


@contextmanager
def pinned(command: list[str], core: int) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "NODE_ENV": "production"},
        preexec_fn=lambda: os.sched_setaffinity(0, {core}),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def next_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline() or sys.exit(f"{process.args!r} failed.")


def measure(name: str, load: Load, seconds: float, folder: Path) -> Result:
    cores = sorted(os.sched_getaffinity(0))
    flags = ["--no-browser", "--port", "0", "--database", str(folder / f"{load.tables}.db")]
    ours, theirs = [sys.executable, "-m", "pawlour", *flags], ["node", str(PEER / "go-fish.cjs")]
    with pinned(ours if name == "pawlour" else theirs, cores[0]) as server:
        port = re.findall(r"(\d+)(?:/|$)", next_line(server))[0]
        settings = [name, port, load.tables, load.seconds_between_moves, seconds]
        with pinned(["node", str(PEER / "load.cjs"), *map(str, settings)], cores[-1]) as players:
            watched = psutil.Process(server.pid)
            next_line(players)
            cpu_before = sum(watched.cpu_times()[:2])
            played = json.loads(next_line(players))
            cpu_seconds = sum(watched.cpu_times()[:2]) - cpu_before
            memory = watched.memory_info().rss
    return Result(
        played["moves"] / played["elapsed"],
        played["p50"],
        played["p99"],
        memory / 2**20,
        cpu_seconds / played["moves"] * 1e6,
    )


def compare(load: Load, seconds: float, parent: str) -> list[Result]:
    """Prints a table of both servers under this load."""
    print(f"\n{load.title}")
    headings = ("moves/s", "p50 ms", "p99 ms", "MiB", "CPU µs/move")
    print(f"{'':14}" + "".join(f"{heading:>13}" for heading in headings), flush=True)
    results = []
    for name in SERVERS:
        with tempfile.TemporaryDirectory(dir=parent) as folder:
            results.append(measure(name, load, seconds, Path(folder)))
        print(f"{name:14}" + "".join(f"{value:13,.1f}" for value in results[-1]), flush=True)
    ratios = (ours / theirs for ours, theirs in zip(*results, strict=True))
    print(f"{'ratio':14}" + "".join(f"{ratio:13.2f}" for ratio in ratios))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--load", action="append", choices=LOADS, help="default: all")
    parser.add_argument("--seconds", type=float, default=12)
    parser.add_argument("--folder", default=".", help="for the database: on a real disk")
    arguments = parser.parse_args()
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=PEER, check=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with Report() as report:
        for key in arguments.load or LOADS:
            ours, theirs = compare(LOADS[key], arguments.seconds, arguments.folder)
            if key == "flat-out":
                ratio = ours.moves_a_second / theirs.moves_a_second
                report.check("Moves a second", f"{ratio:.2f}x", "1x or more", ratio >= 1)
            elif key == "500":
                for title, ratio in (
                    ("p99", ours.p99_ms / theirs.p99_ms),
                    ("Memory", ours.mebibytes / theirs.mebibytes),
                ):
                    report.check(title, f"{ratio:.2f}x", "1x or less", ratio <= 1)


if __name__ == "__main__":
    main()
