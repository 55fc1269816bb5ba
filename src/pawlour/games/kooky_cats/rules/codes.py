# Compiled by mypyc.
"""The numbers of Kooky Cats' moves, events and endings."""

from typing import Final

from mypy_extensions import i64

from pawlour.games.kooky_cats.rules.pieces import CATEGORY_COUNT

# Moves. Each kind has a run of numbers that starts here, with one for each choice that it has.
ASK: Final = 0  # + pair(seat, category)
ANSWER: Final = ASK + 6 * 12
HOLD_TONGUE: Final = ANSWER + 1
ASK_BACK: Final = HOLD_TONGUE + 1
DRAW: Final = ASK_BACK + 1
PASS: Final = DRAW + 1
END: Final = PASS + 1
LAY: Final = END + 1  # + category
GIVE_NAP: Final = LAY + 12  # + seat
LAY_CATFISH: Final = GIVE_NAP + 6  # + category
SEND_DOG: Final = LAY_CATFISH + 12  # + pair(seat, category)
SWAP: Final = SEND_DOG + 6 * 12  # + pair(freed, category)


def pair(first: i64, category: i64) -> i64:
    return first * CATEGORY_COUNT + category


def first_of(paired: i64) -> i64:
    return paired // CATEGORY_COUNT


def category_of(paired: i64) -> i64:
    return paired % CATEGORY_COUNT


# Events. `notation.describe` names their fields.
DEALT: Final = 1
TURN: Final = 2
ASKED: Final = 3
GAVE: Final = 4
SCRATCHED: Final = 5
HELD_TONGUE: Final = 6
ASKED_BACK: Final = 7
DREW: Final = 8
PASSED: Final = 9
GAVE_NAP: Final = 10
NAPPED: Final = 11
SENT_DOG: Final = 12
SWAPPED: Final = 13
LAID: Final = 14
GOT_CREAM: Final = 15
HELPED: Final = 16
SECOND_ASK: Final = 17

END_REASONS: Final = ("empty-hand", "all-sets", "stalled")
EMPTY_HAND: Final = 1
ALL_SETS: Final = 2
STALLED: Final = 3
