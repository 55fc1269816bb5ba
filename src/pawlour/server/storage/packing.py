"""A finished game's steps as one compressed value. Each repeats most of the one before."""

import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise

import orjson

from pawlour.engine.refusal import damaged_game
from pawlour.table.play.recorded_game import StoredStep


def pack(parts: Sequence[bytes]) -> bytes:
    return zlib.compress(b"".join([orjson.dumps(list(map(len, parts))), b"\n", *parts]))


def unpack(packed: bytes) -> list[bytes]:
    try:
        sizes, _newline, joined = zlib.decompress(packed).partition(b"\n")
    except (zlib.error, TypeError):
        raise damaged_game() from None
    ends = accumulate(orjson.loads(sizes), initial=0)
    return [joined[start:end] for start, end in pairwise(ends)]


def pack_steps(steps: Sequence[StoredStep]) -> dict[str, object]:
    """A row of `packed_steps`, but for its record."""
    is_whole = [step.number for step in steps] == list(range(len(steps)))
    labels = orjson.dumps([(step.number, step.command) for step in steps])
    data = pack([labels, *(step.data for step in steps)])
    return {"length": len(steps) if is_whole else None, "data": data}


def unpack_steps(packed: bytes) -> list[StoredStep]:
    labels, *parts = unpack(packed)
    return [
        StoredStep(number, command, data)
        for (number, command), data in zip(orjson.loads(labels), parts, strict=True)
    ]
