"""What the benchmarks share: timing beside a peer, peak memory, and a verdict on each figure."""

import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

import pawlour

# Does a short burst of work, and returns how many units of it were done.
Work = Callable[[], int]

_ROUNDS = 7
_FLAT = 1.1
_PRINT_PEAK = (
    "import resource, sys\n"
    "peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss\n"
    "print(peak / (2**20 if sys.platform == 'darwin' else 2**10))"
)


class Speeds(NamedTuple):
    """Units of work a second of CPU time."""

    ours: float
    peers: float

    @property
    def ratio(self) -> float:
        return self.ours / self.peers


def speed(work: Work, seconds: float) -> float:
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def side_by_side(ours: Work, peers: Work, seconds: float = 1.0) -> Speeds:
    """Time both for about `seconds` each, in turns, so that other load slows them alike."""
    ours(), peers()  # Warm caches, and any compiler that the peer has.
    share = seconds / _ROUNDS
    rounds = [(speed(ours, share), speed(peers, share)) for _ in range(_ROUNDS)]
    return Speeds(*(median(column) for column in zip(*rounds, strict=True)))


def peak_mebibytes(code: str) -> float:
    """The most memory that a fresh Python process holds while it runs this code."""
    command = [sys.executable, "-c", f"{code}\n{_PRINT_PEAK}"]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return float(output.split()[-1])


class Report:
    """Prints each figure as it comes. Leaving the `with` block exits with 1 if any was missed."""

    def __init__(self) -> None:
        self.missed = 0

    def __enter__(self) -> "Report":
        if not pawlour.is_compiled():
            sys.exit("The benchmarks need the compiled rules: python setup.py build_ext --inplace")
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        if error_type is None and self.missed:
            sys.exit(f"{self.missed} missed.")

    def check(self, title: str, found: str, goal: str, met: bool) -> None:
        self.missed += not met
        print(f"{'ok    ' if met else 'MISSED'} {title}: {found}; goal {goal}", flush=True)

    def ratio(self, title: str, speeds: Speeds, goal: float | None, note: str = "") -> None:
        found = f"{speeds.ours:,.0f} against {speeds.peers:,.0f} a second, {speeds.ratio:.1f}x"
        found += f" ({note})" if note else ""
        if goal is None:
            print(f"       {title}: {found}", flush=True)
        else:
            self.check(title, found, f"{goal}x", speeds.ratio >= goal)

    def flat_memory(self, title: str, short_run: str, long_run: str) -> None:
        """Both runs are Python code. The long one may peak a tenth higher."""
        short, long = peak_mebibytes(short_run), peak_mebibytes(long_run)
        self.check(title, f"{short:.1f} MiB, then {long:.1f} MiB", "flat", long <= short * _FLAT)
