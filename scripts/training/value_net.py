"""Practise, fit the network, say how good it is, and write it into the game's folder."""

import argparse
import json
import os
from functools import partial
from pathlib import Path

import numpy as np

import pawlour
from pawlour.cli.outputs import Kind, Outputs
from pawlour.workers import WorkerPool
from training.fitting import Network, explained, fit
from training.practice import Examples, practise
from training.recipes import TABLES

_NETWORK = Kind(rb'\A\{"layers":')
_WIDTHS = [64, 24]
_HELD_OUT = 20  # One decision in so many.
_MEDIUM_TABLES = 0.1  # Beside those that come by chance.
_SECOND_PACE = 0.3  # So that a net keeps what it knew.


def _practise_part(name: str, decisions: int, medium_tables: float, part: int) -> Examples:
    tables = TABLES[name]
    game = pawlour.load(name, **tables[part % len(tables)])
    return practise(game, part, decisions, medium_tables)


def _gather(
    name: str, decisions: int, medium_tables: float, parts: range, workers: int
) -> Examples:
    found = []
    with WorkerPool(workers) as pool:
        practise_part = partial(_practise_part, name, decisions // len(parts), medium_tables)
        for examples in pool.map(practise_part, parts):
            found.append(examples)
            print(f"\rPractising: {len(found) / len(parts):.0%}", end="", flush=True)
    print()
    return Examples.joined(found)


def train(
    name: str, decisions: int, epochs: int, workers: int, output: Path, start: Path | None
) -> None:
    """A new net meets only `medium`. One that goes on from `start` meets all habits."""
    outputs = Outputs()
    outputs.add(output, _NETWORK)
    layers = json.loads(start.read_bytes())["layers"] if start else None
    medium_tables, pace = (_MEDIUM_TABLES, _SECOND_PACE) if start else (1.0, 1.0)
    tables = len(TABLES[name])
    parts = tables * max(1, decisions // (tables * 10_000))
    examples = _gather(name, decisions, medium_tables, range(parts), workers)
    held_out = _gather(
        name,
        max(tables, decisions // _HELD_OUT),
        medium_tables,
        range(parts, parts + tables),
        workers,
    )
    rng = np.random.default_rng(0)
    network = Network(examples[rng.integers(len(examples), size=100_000)], _WIDTHS, rng)
    if layers:
        network.start_from(layers)
    fit(network, examples, epochs, pace, rng)
    text = json.dumps({"layers": network.layers()}, separators=(",", ":")) + "\n"
    outputs.write([(output, text.encode())])
    share = explained(network, held_out)
    print(f"In new games it explains {share:.1%} of the variance between plans. Wrote {output}")


def _at_least(least: int, text: str) -> int:
    if not text.isdecimal() or int(text) < least:
        raise argparse.ArgumentTypeError(f"a whole number from {least:,} is needed, not {text!r}")
    return int(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("scripts/train", description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--decisions", type=partial(_at_least, 1000), default=2_000_000)
    parser.add_argument("--epochs", type=partial(_at_least, 1), default=12)
    parser.add_argument("--workers", type=partial(_at_least, 1), default=os.cpu_count() or 1)
    parser.add_argument("--output", type=Path, help="instead of the game's value_net.json")
    parser.add_argument(
        "--habits",
        action="store_true",
        help="go on from the game's net, against players of all habits",
    )
    given = parser.parse_args()
    spec = pawlour.load(given.game).spec
    if given.habits and not spec.policy.traits():
        parser.error(f"the net of {given.game} is told nothing of habits")
    shipped = spec.web.parent / "bots/value_net.json"
    start, output = shipped if given.habits else None, given.output or shipped
    try:
        train(given.game, given.decisions, given.epochs, given.workers, output, start)
    except pawlour.PawlourError as error:
        parser.error(str(error))
