# Compiled by mypyc.
"""Where cards fit on the map, and which of them a hand can pay for.

A *choice* is a move as the kitten sees it: a kind of card, the way in to its square, and the way
of its footprint. There are 53, so a set of them is one number, and the legal moves but for `end`
are `openings(...) & affordable(...)`.
"""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.ints import IntList, bit, empty, filled, lowest, without_lowest
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.map import NOWHERE, OFF_MAP, SQUARE_COUNT, beyond, opposite
from pawlour.games.cats_back_home.rules.pieces import (
    BIG_KITTEN,
    BOX,
    FOOTPRINT,
    TURNING_BIG,
    U_TURN,
    UNIVERSAL,
    as_ways,
    big_kinds,
    count,
    kinds_held,
)

SMALL_CHOICE: Final = 0  # + 4 * way in + way, for all three
BIG_CHOICE: Final = 16
UNIVERSAL_CHOICE: Final = 32
BOX_CHOICE: Final = 48  # + way in
U_TURN_CHOICE: Final = 52
_CHOICE_COUNT: Final = 53

ANY_SMALL: Final = 0xFFFF << SMALL_CHOICE
ANY_BIG: Final = 0xFFFF << BIG_CHOICE
ANY_UNIVERSAL: Final = 0xFFFF << UNIVERSAL_CHOICE
ANY_BOX: Final = 0xF << BOX_CHOICE
ANY_KITTEN_CARD: Final = ANY_SMALL | ANY_BIG | ANY_UNIVERSAL | ANY_BOX
_ANY_WAY_IN: Final = 0x1111

# What stands against a choice, on a map with no boxes.
NOTHING: Final = 0
NOT_NEXT_SQUARE: Final = 1
NOT_ITS_OWN_WAY: Final = 2
REVERSES: Final = 3
HANGS_OFF_MAP: Final = 4
POINTS_OFF_MAP: Final = 5
FACES_NOWHERE: Final = 6


def obstacle(choice: i64, cell: i64, facing: i64, may_reverse: bool, stepping: bool) -> i64:
    if choice == U_TURN_CHOICE:
        if facing == NOWHERE:
            return FACES_NOWHERE
        return NOTHING if stepping or beyond(cell, opposite(facing)) != OFF_MAP else POINTS_OFF_MAP
    if beyond(cell, way_in_of(choice)) == OFF_MAP:
        return HANGS_OFF_MAP
    if choice >= BOX_CHOICE:
        return NOTHING
    if stepping:
        return _obstacle_to_stepping(choice, cell, facing, may_reverse)
    return _obstacle_to_facing(choice, cell, facing, may_reverse)


def _obstacle_to_facing(choice: i64, cell: i64, facing: i64, may_reverse: bool) -> i64:
    way_in, way = way_in_of(choice), way_of(choice)
    if facing != NOWHERE and way_in != facing:
        return NOT_NEXT_SQUARE
    if choice >= UNIVERSAL_CHOICE:
        return NOTHING
    if way == opposite(way_in) and not may_reverse:
        return REVERSES
    last = last_square(choice, cell)
    if last == OFF_MAP:
        return HANGS_OFF_MAP
    return POINTS_OFF_MAP if beyond(last, way) == OFF_MAP else NOTHING


def _obstacle_to_stepping(choice: i64, cell: i64, facing: i64, may_reverse: bool) -> i64:
    way_in = way_in_of(choice)
    if choice < UNIVERSAL_CHOICE and way_of(choice) != way_in:
        return NOT_ITS_OWN_WAY
    if facing == opposite(way_in) and not may_reverse:
        return REVERSES
    return HANGS_OFF_MAP if last_square(choice, cell) == OFF_MAP else NOTHING


def way_in_of(choice: i64) -> i64:
    return choice & 3 if choice >= BOX_CHOICE else (choice >> 2) & 3


def way_of(choice: i64) -> i64:
    return choice & 3


def last_square(choice: i64, cell: i64) -> i64:
    """The square that the card lies on; of a big card's two, the second."""
    square = beyond(cell, way_in_of(choice))
    return beyond(square, way_of(choice)) if BIG_CHOICE <= choice < UNIVERSAL_CHOICE else square


def openings(cell: i64, facing: i64, may_reverse: bool, stepping: bool, closed: i64) -> i64:
    """The choices that fit on the map, when no card may lie on the `closed` squares."""
    fitting = _OPENINGS[_situation(cell, facing, may_reverse, stepping)]
    return fitting & ~_touching(closed, cell)


def _touching(squares: i64, cell: i64) -> i64:
    return _COVERING[cell << SQUARE_COUNT | squares]


def has_a_kitten_card(choices: i64) -> bool:
    return choices & ANY_KITTEN_CARD != 0


def affordable(small: i64, big: i64, footprints: i64) -> i64:
    """The choices that a hand, given as its three bunches, has the cards for."""
    smalls, steps = kinds_held(small, 1), kinds_held(footprints, 1)
    return (
        _small_kittens_with_a_matching_footprint(smalls, steps)
        | _big_kittens_with_two_matching_footprints(big, footprints)
        | _universals_with_any_footprint(smalls, steps)
    ) * _ANY_WAY_IN | _boxes_and_u_turns(smalls, steps)


# These multiply by 0 or 1, which is quicker than a branch that the processor cannot foresee.


def _small_kittens_with_a_matching_footprint(smalls: i64, steps: i64) -> i64:
    return as_ways(smalls & steps) << SMALL_CHOICE


def _big_kittens_with_two_matching_footprints(big: i64, footprints: i64) -> i64:
    return as_ways(big_kinds(big) & kinds_held(footprints, 2)) << BIG_CHOICE


def _universals_with_any_footprint(smalls: i64, steps: i64) -> i64:
    return as_ways(steps) * count(smalls, UNIVERSAL) << UNIVERSAL_CHOICE


def _boxes_and_u_turns(smalls: i64, steps: i64) -> i64:
    return ANY_BOX * count(smalls, BOX) | count(steps, U_TURN) << U_TURN_CHOICE


def spending(card: i64) -> i64:
    """The choices of a kitten card that would use up this card."""
    if card == U_TURN:
        return 0
    if card >= FOOTPRINT:
        return 0x111111111111 << (card - FOOTPRINT)
    if card >= BIG_KITTEN:
        return ANY_BIG if card == TURNING_BIG else _ANY_WAY_IN << (BIG_CHOICE + card - BIG_KITTEN)
    if card >= BOX:
        return ANY_BOX if card == BOX else ANY_UNIVERSAL
    return _ANY_WAY_IN << card


def nth_choice(choices: i64, place: i64) -> i64:
    """The choice that has `place` lower ones. The first few are dropped without a branch."""
    for dropped in range(i64(4)):
        choices &= choices - i64(dropped < place)
    for _dropped in range(4, place):
        choices = without_lowest(choices)
    return lowest(choices)


def move_of(choice: i64, cell: i64) -> i64:
    return _MOVES[_CHOICE_COUNT * cell + choice]


# The map is small, so all of the above is worked out once.


def _situation(cell: i64, facing: i64, may_reverse: bool, stepping: bool) -> i64:
    return cell << 5 | facing << 2 | i64(may_reverse) << 1 | i64(stepping)


def _find_openings() -> IntList:
    table = filled(SQUARE_COUNT << 5, 0)
    for cell in range(i64(SQUARE_COUNT)):
        for facing in range(i64(NOWHERE + 1)):
            for may_reverse in [False, True]:
                for stepping in [False, True]:
                    for choice in range(i64(_CHOICE_COUNT)):
                        if obstacle(choice, cell, facing, may_reverse, stepping) == NOTHING:
                            table.add(_situation(cell, facing, may_reverse, stepping), bit(choice))
    return table


def _find_covering() -> IntList:
    """For each cell of the kitten and set of squares, the choices whose card would touch it."""
    table = empty(SQUARE_COUNT << SQUARE_COUNT)
    for cell in range(i64(SQUARE_COUNT)):
        table.push(0)
        for square in range(i64(SQUARE_COUNT)):
            covering: i64 = 0
            for choice in range(i64(U_TURN_CHOICE)):
                first = beyond(cell, way_in_of(choice))
                if first != OFF_MAP and (first == square or last_square(choice, cell) == square):
                    covering |= bit(choice)
            for lower_squares in range(bit(square)):
                table.push(covering | table.at(cell << SQUARE_COUNT | lower_squares))
    return table


def _find_moves() -> IntList:
    table = empty(SQUARE_COUNT * _CHOICE_COUNT)
    for cell in range(i64(SQUARE_COUNT)):
        for choice in range(i64(BOX_CHOICE)):
            square = beyond(cell, way_in_of(choice))
            table.push((choice >> 4) * codes.LAY_BIG + 4 * square + way_of(choice))
        for way_in in range(i64(4)):
            table.push(codes.LAY_BOX + beyond(cell, way_in))
        table.push(codes.TURN_ROUND)
    return table


_MOVES: Final = _find_moves().items
_OPENINGS: Final = _find_openings().items
_COVERING: Final = _find_covering().items
