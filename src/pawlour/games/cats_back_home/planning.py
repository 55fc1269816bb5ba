# Compiled by mypyc.
"""Planning a whole turn on the map, from one's own hand and what is public."""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.ints import bit, size_of
from pawlour.games.cats_back_home import codes
from pawlour.games.cats_back_home.choices import (
    ANY_BOX,
    BIG_CHOICE,
    U_TURN_CHOICE,
    UNIVERSAL_CHOICE,
    affordable,
    first_choice,
    how_many,
    last_square,
    move_of,
    openings,
    way_of,
)
from pawlour.games.cats_back_home.garden import opposite
from pawlour.games.cats_back_home.pieces import (
    BIG,
    BOX,
    FOOTPRINT,
    FOOTPRINTS,
    SMALL,
    SMALL_KITTEN,
    U_TURN,
    UNIVERSAL,
    cards,
    count,
    facing_after,
    footprints_for,
    size,
    ways_held,
)
from pawlour.games.cats_back_home.rules import HomeBoard

# What things are worth, tuned by self-play. A box or a universal is worth keeping, since it will
# nearly always fit in a turn that would otherwise be punished.
_WIN: Final = 1_000_000
_PUNISHMENT: Final = -250
_SMALL: Final = -100
_BIG: Final = -110
_UNIVERSAL: Final = 70
_BOX: Final = 55
_ANY_ESCAPE: Final = 70
_FOOTPRINT: Final = 35
_U_TURN: Final = 35  # On top of its worth as a card of that deck.
_WAY_HELD: Final = 25
_MATCHED_SMALL: Final = 75
_MATCHED_BIG: Final = 35

# What the kitten's place is worth to a rival, and how much more when that rival is nearly home.
_WAY_FOR_SMALL: Final = 11
_WAY_FOR_BIG: Final = 16
_BLOCKED: Final = -20
_USUAL_DANGER: Final = 8
_NEARLY_HOME: Final = 4
_DANGER_A_CARD: Final = 3


def planned_move(board: HomeBoard, seat: i64, effort: i64) -> i64:
    """The first move of the best turn found among at most `effort`."""
    small, big, steps = board.held(seat, SMALL), board.held(seat, BIG), board.held(seat, FOOTPRINTS)
    return _move(_best(board, board.cell, board.facing, board.played, small, big, steps, effort))


def _plan(worth: i64, move: i64) -> i64:
    """Plans compare by their worth."""
    return 128 * worth + move


def _worth(plan: i64) -> i64:
    return plan >> 7


def _move(plan: i64) -> i64:
    return plan & 127


def _best(
    board: HomeBoard,
    cell: i64,
    facing: i64,
    played: bool,
    small: i64,
    big: i64,
    steps: i64,
    effort: i64,
) -> i64:
    kittens = size(small) + size(big)
    if not kittens:
        return _plan(_WIN, codes.END)
    legal = board.openings_at(cell, facing, played) & affordable(small, big, steps)
    boxes, walks = legal & ANY_BOX, legal & ~ANY_BOX
    if count(small, BOX) == kittens and how_many(boxes) >= kittens:
        return _plan(_WIN, move_of(first_choice(boxes), cell))

    best = _plan(-_WIN, codes.END)
    if board.may_end(legal) or not effort:
        ending = _hand_worth(board, small, big, steps) - _help_to_rivals(board, cell, facing, 0)
        best = _plan(ending if played else ending + _PUNISHMENT, codes.END)
    while boxes:  # A box is laid last, where it can hinder only the others.
        choice = first_choice(boxes)
        boxes &= boxes - 1
        hindered = _help_to_rivals(board, cell, facing, bit(last_square(choice, cell)))
        kept = _hand_worth(board, small - cards(BOX, 1), big, steps)
        best = max(best, _plan(kept - hindered, move_of(choice, cell)))
    if not walks or not effort:
        return best

    share = (effort - 1) // how_many(walks)
    while walks:
        choice = first_choice(walks)
        walks &= walks - 1
        if choice == U_TURN_CHOICE:
            rest = steps - cards(U_TURN, 1)
            then = _best(board, cell, opposite(facing), played, small, big, rest, share)
        else:
            way, card = way_of(choice), _card_for(board, choice)
            is_big = footprints_for(card) == 2
            then = _best(
                board,
                last_square(choice, cell),
                facing_after(card, way),
                True,
                small if is_big else small - cards(card, 1),
                big - cards(card, 1) if is_big else big,
                steps - cards(FOOTPRINT + way, footprints_for(card)),
                share,
            )
        best = max(best, _plan(_worth(then) - 1, move_of(choice, cell)))
    return best


def _card_for(board: HomeBoard, choice: i64) -> i64:
    if choice < BIG_CHOICE:
        return SMALL_KITTEN + way_of(choice)
    return board.setup.big_card(way_of(choice)) if choice < UNIVERSAL_CHOICE else UNIVERSAL


def _hand_worth(board: HomeBoard, small: i64, big: i64, steps: i64) -> i64:
    boxes, universals = count(small, BOX), count(small, UNIVERSAL)
    plain = size(small) - boxes - universals
    worth = _SMALL * plain + _BIG * size(big) + _BOX * boxes + _UNIVERSAL * universals
    if boxes or universals:
        worth += _ANY_ESCAPE
    worth += _FOOTPRINT * size(steps) + _U_TURN * count(steps, U_TURN)
    worth += _WAY_HELD * size_of(ways_held(steps, 1))
    worth += _MATCHED_SMALL * size_of(ways_held(small, 1) & ways_held(steps, 1))
    if size(big):
        ways: i64 = 15 if board.setup.big_rotates else ways_held(big, 1)
        worth += _MATCHED_BIG * size_of(ways & ways_held(steps, 2))
    return worth


def _help_to_rivals(board: HomeBoard, cell: i64, facing: i64, new_box: i64) -> i64:
    """How much it is worth to the next players to find the kitten so."""
    setup = board.setup
    closed = board.boxed | new_box
    helped: i64 = 0
    rival = board.turn
    for _rival in range(board.players - 1):
        rival = rival + 1 if rival + 1 < board.players else 0
        closed &= ~board.squares_boxed_by(rival)
        fitting = openings(cell, facing, setup.reverses_between_turns, setup.stepping, closed)
        danger = _USUAL_DANGER + _DANGER_A_CARD * max(0, _NEARLY_HOME - board.kitten_cards(rival))
        smalls, bigs = _ways_among(fitting), _ways_among(fitting >> BIG_CHOICE)
        if smalls or bigs:
            chances = _WAY_FOR_SMALL * smalls * min(size(board.held(rival, SMALL)), 2)
            chances += _WAY_FOR_BIG * bigs * min(size(board.held(rival, BIG)), 1)
            helped += danger * chances
            break
        helped += danger * _BLOCKED
    return 2 * helped // (_USUAL_DANGER * (board.players - 1))


def _ways_among(choices: i64) -> i64:
    """How many ways a card of one kind may point, whichever way in it takes."""
    return size_of((choices | choices >> 4 | choices >> 8 | choices >> 12) & 15)
