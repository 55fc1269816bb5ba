# Compiled by mypyc.
"""The numbers of Catowl's moves, phases, events and endings, and which move is right."""

from typing import Final

from mypy_extensions import i64

from pawlour.games.catowl.rules.pieces import (
    FIRST_ATTRIBUTE,
    attribute_had_by,
    how_many,
    is_magic,
    totem_missing_from,
    totem_with,
)

# Moves.
READY: Final = 0
SAY: Final = 0  # + a face of either die
SNATCH: Final = 13  # + totem
PASS: Final = 16

PHASES: Final = ("study", "answer", "race")
STUDY: Final = 0
ANSWER: Final = 1
RACE: Final = 2

# Events. `notation.describe` names their fields.
OPENED: Final = 1
HIDDEN: Final = 2
ROLLED: Final = 3
ANSWERED: Final = 4
FINED: Final = 5
SETTLED: Final = 6
SECOND_TRY: Final = 7
HELPED: Final = 8

END_REASONS: Final = ("stack-empty", "card-limit")
STACK_EMPTY: Final = 1
CARD_LIMIT: Final = 2


def right_move(card: i64, roll: i64, races: bool) -> i64:
    if is_magic(card):
        return SNATCH + totem_missing_from(card)
    if roll >= FIRST_ATTRIBUTE:
        return SAY + how_many(card, roll - FIRST_ATTRIBUTE)
    attribute = attribute_had_by(card, roll)
    return SNATCH + totem_with(attribute) if races else SAY + FIRST_ATTRIBUTE + attribute


def by_seat(seat: i64, thing: i64) -> i64:
    """A move or a card together with the seat whose it is."""
    return thing << 3 | seat


def seat_of(owned: i64) -> i64:
    return owned & 7


def thing_of(owned: i64) -> i64:
    return owned >> 3
