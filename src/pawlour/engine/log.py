# Compiled by mypyc.
"""Events as the rules note them down: one integer each, with its audience."""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.ints import IntList, empty

MAX_SEATS: Final = 6
NOBODY: Final = -1
SPECTATOR: Final = -1

# An audience is a set of viewers: bit 0 is the spectator, and the seats follow.
EVERYONE: Final = 127

# The engine's own kind of event. A game numbers its kinds from 1 to 31.
ENDED: Final = 0


def only(viewer: i64) -> i64:
    return 1 << (viewer + 1)


def all_but(viewer: i64) -> i64:
    return EVERYONE ^ only(viewer)


def pack(audience: i64, kind: i64, seat: i64, a: i64, b: i64, c: i64) -> i64:
    """`a` and `b` are 0 to 255, and `c` is below 2**31. The kind says what they mean."""
    return audience | kind << 7 | seat << 12 | a << 15 | b << 23 | c << 31


def unpack(event: i64) -> tuple[int, int, int, int, int]:
    """The kind, seat, a, b and c."""
    return (
        (event >> 7) & 31,
        (event >> 12) & 7,
        (event >> 15) & 255,
        (event >> 23) & 255,
        event >> 31,
    )


def audience_of(event: i64) -> i64:
    return event & EVERYONE


def heard_by(log: IntList, viewer: i64) -> IntList:
    heard = empty(log.size)
    ear = only(viewer)
    for index in range(log.size):
        if log.at(index) & ear:
            heard.push(log.at(index))
    return heard
