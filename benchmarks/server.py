"""Pawlour's server beside boardgame.io's: `python benchmarks/server.py`. Needs Linux and Node.

Each server has one core, and the load another. A table is four sockets. Pawlour plays Kooky Cats
and syncs every move to the disk; boardgame.io plays Go Fish and keeps it in memory.

Then two of Pawlour's share one PostgreSQL, which must be installed. That has no peer.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from harness import Report

PEER = Path(__file__).parent / "server_peer"
SERVERS = ("pawlour", "boardgame.io")
CORES = sorted(os.sched_getaffinity(0))


class Load(NamedTuple):
    title: str
    tables: int
    seconds_between_moves: float
    warm_up: float = 5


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
LIGHT = Load("50 tables, each moving once a second", 50, 1, warm_up=1)
POSTGRES = "postgres"


@contextmanager
def running(command: list[str], cores: Sequence[int]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "NODE_ENV": "production"},
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def pawlour_on(database: object) -> list[str]:
    flags = ["--no-browser", "--port", "0", "--database", str(database)]
    return [sys.executable, "-m", "pawlour", *flags]


def next_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline() or sys.exit(f"{process.args!r} failed.")


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    """With that of their children that have ended."""
    return sum(sum(each.cpu_times()[:4]) for each in processes if each.is_running())


def play(
    name: str, ports: str, load: Load, seconds: float, read: Callable[[], list[float]], *how: str
) -> tuple[dict[str, float], list[float], list[float]]:
    """What the players measured, and what `read` gave as they began and as they ended."""
    settings = [name, ports, load.tables, load.seconds_between_moves, seconds, load.warm_up, *how]
    with running(["node", str(PEER / "load.cjs"), *map(str, settings)], CORES[-1:]) as players:
        next_line(players)
        before = read()
        return json.loads(next_line(players)), before, read()


def port_of(server: subprocess.Popen[str]) -> str:
    return re.findall(r"(\d+)(?:/|$)", next_line(server))[0]


def measure(name: str, load: Load, seconds: float, folder: Path) -> Result:
    peer = ["node", str(PEER / "go-fish.cjs")]
    with running(pawlour_on(folder / "db") if name == "pawlour" else peer, CORES[:1]) as server:
        watched = psutil.Process(server.pid)

        def read() -> list[float]:
            return [cpu_seconds([watched]), watched.memory_info().rss]

        played, (cpu_before, _), (cpu, memory) = play(name, port_of(server), load, seconds, read)
    return Result(
        played["moves"] / played["elapsed"],
        played["p50"],
        played["p99"],
        memory / 2**20,
        (cpu - cpu_before) / played["moves"] * 1e6,
    )


def print_row(title: str, cells: Iterable[object], form: str = "") -> None:
    print(f"{title:14}" + "".join(f"{cell:>13{form}}" for cell in cells), flush=True)


def compare(load: Load, seconds: float, parent: str) -> Result:
    """Prints a table of both servers under this load, and gives the ratios."""
    print(f"\n{load.title}")
    print_row("", ("moves/s", "p50 ms", "p99 ms", "MiB", "CPU µs/move"))
    results = []
    for name in SERVERS:
        with tempfile.TemporaryDirectory(dir=parent) as folder:
            results.append(measure(name, load, seconds, Path(folder)))
        print_row(name, results[-1], ",.1f")
    ratios = Result(*(ours / theirs for ours, theirs in zip(*results, strict=True)))
    print_row("ratio", ratios, ".2f")
    return ratios


def check(report: Report, key: str, ratios: Result) -> None:
    if key == "flat-out":
        moves = ratios.moves_a_second
        report.check("Moves a second", f"{moves:.2f}x", "1.6x or more", moves >= 1.6)
    elif key == "500":
        report.check("p99", f"{ratios.p99_ms:.2f}x", "0.67x or less", ratios.p99_ms <= 16 / 24)
    if key != "flat-out":
        report.check("Memory", f"{ratios.mebibytes:.2f}x", "under 1x", ratios.mebibytes < 1)


def two_servers(seconds: float, parent: str) -> None:
    """First each table's sockets are all at its holder. Then two of the four are at the other."""
    sys.path.append(str(Path(__file__).parents[1]))
    from tests.server.programs import Postgres

    with Postgres(syncs=True, parent=Path(parent).resolve()) as postgres:
        command = pawlour_on(postgres.new_database())
        with running(command, CORES) as first, running(command, CORES) as second:
            ports = f"{port_of(first)},{port_of(second)}"
            servers = [psutil.Process(first.pid), psutil.Process(second.pid)]

            def read() -> list[float]:
                return [cpu_seconds(servers), cpu_seconds(postgres.processes())]

            def row(title: str, load: Load, *how: str) -> dict[str, float]:
                played, before, after = play("pawlour", ports, load, seconds, read, *how)
                apart = [late - early for early, late in zip(before, after, strict=True)]
                rates = [played["moves"] / each for each in (*apart, sum(apart))]
                speed = played["moves"] / played["elapsed"]
                print_row(title, (speed, played["p50"], played["p99"], *rates), ",.1f")
                return played

            for load in (LIGHT, LOADS["flat-out"]):
                print(f"\nTwo servers on PostgreSQL: {load.title}")
                print(f"{'':53}{'moves a CPU-second of':>39}")
                print_row("", ("moves/s", "p50 ms", "p99 ms", "the servers", "PostgreSQL", "all"))
                near = row("at the holder", load)["p50"]
                far = row("spread", load, "spread")["relayed_p50"]
                if load is LIGHT:
                    more = f"{far - near:.1f} ms more than at the holder"
                    print(f"       A move through the other server: p50 {far:.1f} ms, {more}")


def main() -> None:
    parts = [*LOADS, POSTGRES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--load", action="append", choices=parts, help="default: all")
    parser.add_argument("--seconds", type=float, default=12, help="of a load; half on PostgreSQL")
    parser.add_argument("--folder", default=".", help="for the database: on a real disk")
    arguments = parser.parse_args()
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=PEER, check=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with Report() as report:
        for key in arguments.load or parts:
            if key == POSTGRES:
                two_servers(arguments.seconds / 2, arguments.folder)
            else:
                check(report, key, compare(LOADS[key], arguments.seconds, arguments.folder))


if __name__ == "__main__":
    main()
