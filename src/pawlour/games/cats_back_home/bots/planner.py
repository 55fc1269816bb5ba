# Compiled by mypyc.
"""Planning a whole turn on the map, from one's own hand and what is public."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.ints import bit, has, lowest, size_of, without_lowest
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.legal_moves import (
    ANY_BOX,
    BIG_CHOICE,
    BOX_CHOICE,
    U_TURN_CHOICE,
    affordable,
    last_square,
    move_of,
    openings,
    way_of,
)
from pawlour.games.cats_back_home.rules.map import beyond, opposite
from pawlour.games.cats_back_home.rules.pieces import (
    BIG,
    BOX,
    FOOTPRINT,
    SMALL,
    U_TURN,
    UNIVERSAL,
    big_kinds,
    cards,
    count,
    facing_after,
    footprints_for,
    kinds_held,
    size,
    ways_among,
)

MEDIUM_EFFORT: Final = 2000
PLAYOUT_EFFORT: Final = 400

_MOVE_BITS: Final = 7
_FIRST_MOVE: Final = 4 * _MOVE_BITS
_ALL_MOVES: Final = (1 << 5 * _MOVE_BITS) - 1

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

# No move adds more to a plan's worth than laying a small kitten does.
_MOST_A_MOVE: Final = -_SMALL - _FOOTPRINT - 1


@final
class Planner:
    """Plans for whoever's turn it is on a board, looking at `effort` points of a turn at most."""

    def __init__(self, board: HomeBoard, effort: i64) -> None:
        self.points: i64 = 0  # How many it has looked at in all.
        self._board: Final = board
        self._effort = effort
        self._most_hindrance: i64 = 0

    def move(self) -> i64:
        """The first of the best turn."""
        return _first_move(self._best_from_here())

    def play(self) -> i64:
        """Make all the moves that one plan holds, and return how many that was."""
        board, made = self._board, i64(0)
        seat, moves = board.turn, self._best_from_here() & _ALL_MOVES
        while moves and not board.end_code and board.turn == seat:
            board.apply(seat, _first_move(moves))
            moves = (moves << _MOVE_BITS) & _ALL_MOVES
            made += 1
        return made

    def _best_from_here(self) -> i64:
        board = self._board
        small, big, steps = board.hand_in_turn()
        self._most_hindrance = _most_hindrance(board)
        return self._best(
            board.cell, board.facing, board.played, small, big, steps, self._effort, -_WIN
        )

    def _best(
        self,
        cell: i64,
        facing: i64,
        played: bool,
        small: i64,
        big: i64,
        steps: i64,
        effort: i64,
        to_match: i64,
    ) -> i64:
        """Once a plan worth `to_match` is in hand, any that must fall short is not worked out."""
        self.points += 1
        board, kittens = self._board, size(small) + size(big)
        if not kittens:
            return _plan(_homecoming(board, cell, facing), codes.END)
        in_hand = _hand_worth(small, big, steps)
        if in_hand + _most_to_gain(small, big, steps, effort) + self._most_hindrance < to_match:
            return _plan(-_WIN, codes.END)
        legal = board.openings_at(cell, facing, played) & affordable(small, big, steps)
        boxes, walks = legal & ANY_BOX, legal & ~ANY_BOX
        if count(small, BOX) == kittens and size_of(boxes) >= kittens:
            return _plan(_WIN, move_of(lowest(boxes), cell))

        best = _plan(-_WIN, codes.END)
        could_end_best = in_hand + self._most_hindrance >= to_match
        if could_end_best and (board.may_end(legal) or not effort):
            best = _plan(_ending(board, cell, facing, played, in_hand), codes.END)
        if could_end_best and boxes:  # A box is laid last, where it can hinder only the others.
            kept = _hand_worth(small - cards(BOX, 1), big, steps)
            for way_in in range(i64(4)):
                if has(boxes, BOX_CHOICE + way_in):
                    hindered = _help_to_rivals(board, cell, facing, bit(beyond(cell, way_in)))
                    best = max(best, _plan(kept - hindered, move_of(BOX_CHOICE + way_in, cell)))
        if not walks or not effort:
            return best

        share = (effort - 1) // size_of(walks)
        while walks:
            choice = lowest(walks)
            walks = without_lowest(walks)
            bar = max(to_match, _worth_of(best)) + 1
            if choice == U_TURN_CHOICE:
                rest = steps - cards(U_TURN, 1)
                then = self._best(cell, opposite(facing), played, small, big, rest, share, bar)
            else:
                way = way_of(choice)
                card = board.setup.walking_card(choice // BIG_CHOICE, way)
                is_big = footprints_for(card) == 2
                then = self._best(
                    last_square(choice, cell),
                    facing_after(card, way),
                    True,
                    small if is_big else small - cards(card, 1),
                    big - cards(card, 1) if is_big else big,
                    steps - cards(FOOTPRINT + way, footprints_for(card)),
                    share,
                    bar,
                )
            best = max(best, _followed_by(move_of(choice, cell), then))
        return best


def worth_of_ending(board: HomeBoard) -> i64:
    """Of ending the turn now."""
    small, big, steps = board.hand_in_turn()
    return _ending(board, board.cell, board.facing, board.played, _hand_worth(small, big, steps))


def _plan(worth: i64, move: i64) -> i64:
    """A worth, by which plans compare, and below it the first five moves, each plus one."""
    return worth * (_ALL_MOVES + 1) + ((move + 1) << _FIRST_MOVE)


def _worth_of(plan: i64) -> i64:
    return plan >> (_FIRST_MOVE + _MOVE_BITS)


def _followed_by(move: i64, plan: i64) -> i64:
    """Each move costs a little, so that none is made for nothing."""
    return _plan(_worth_of(plan) - 1, move) + ((plan & _ALL_MOVES) >> _MOVE_BITS)


def _first_move(plan: i64) -> i64:
    return ((plan & _ALL_MOVES) >> _FIRST_MOVE) - 1


def _homecoming(board: HomeBoard, cell: i64, facing: i64) -> i64:
    """If later seats have a turn yet, the kitten is best left where they cannot follow."""
    if board.setup.finishes_round and board.turn + 1 < board.players:
        return _WIN - _help_to_rivals(board, cell, facing, 0)
    return _WIN


def _ending(board: HomeBoard, cell: i64, facing: i64, played: bool, in_hand: i64) -> i64:
    worth = in_hand - _help_to_rivals(board, cell, facing, 0)
    return worth if played else worth + _PUNISHMENT


def _hand_worth(small: i64, big: i64, steps: i64) -> i64:
    boxes, universals = count(small, BOX), count(small, UNIVERSAL)
    plain = size(small) - boxes - universals
    worth = _SMALL * plain + _BIG * size(big) + _BOX * boxes + _UNIVERSAL * universals
    worth += _ANY_ESCAPE * i64(boxes + universals > 0)
    worth += _FOOTPRINT * size(steps) + _U_TURN * count(steps, U_TURN)
    worth += _WAY_HELD * ways_among(kinds_held(steps, 1))
    worth += _MATCHED_SMALL * ways_among(kinds_held(small, 1) & kinds_held(steps, 1))
    return worth + _MATCHED_BIG * ways_among(big_kinds(big) & kinds_held(steps, 2))


def _most_to_gain(small: i64, big: i64, steps: i64, effort: i64) -> i64:
    """The most that the rest of a turn could add to a hand's worth. Each move takes some effort."""
    walkers = size(small) - count(small, BOX) + size(big)
    if walkers <= effort and walkers + size(big) <= size(steps):
        return 2 * _WIN
    return _MOST_A_MOVE * min(effort, min(walkers - count(small, UNIVERSAL), size(steps)))


def _danger(board: HomeBoard, rival: i64) -> i64:
    return _USUAL_DANGER + _DANGER_A_CARD * max(0, _NEARLY_HOME - board.kitten_cards(rival))


def _per_rival(board: HomeBoard, helped: i64) -> i64:
    return 2 * helped // (_USUAL_DANGER * (board.players - 1))


def _most_hindrance(board: HomeBoard) -> i64:
    """What it is worth to leave every rival blocked."""
    helped: i64 = 0
    for rival in range(board.players):
        if rival != board.turn:
            helped += _danger(board, rival) * _BLOCKED
    return -_per_rival(board, helped)


def _help_to_rivals(board: HomeBoard, cell: i64, facing: i64, new_box: i64) -> i64:
    """How much it is worth to the next players to find the kitten so."""
    setup = board.setup
    closed = board.boxed | new_box
    helped: i64 = 0
    rival = board.turn
    for _rival in range(board.players - 1):
        rival = board.seat_after(rival)
        if has(board.boxers, rival):
            closed &= ~board.squares_boxed_by(rival)
        fitting = openings(cell, facing, setup.reverses_between_turns, setup.stepping, closed)
        danger = _danger(board, rival)
        smalls, bigs = ways_open(fitting), ways_open(fitting >> BIG_CHOICE)
        if smalls or bigs:
            chances = _WAY_FOR_SMALL * smalls * min(size(board.held(rival, SMALL)), 2)
            chances += _WAY_FOR_BIG * bigs * min(size(board.held(rival, BIG)), 1)
            helped += danger * chances
            break
        helped += danger * _BLOCKED
    return _per_rival(board, helped)


def ways_open(choices: i64) -> i64:
    """How many ways a card of one kind may point, whichever way in it takes."""
    ways = (choices | choices >> 4 | choices >> 8 | choices >> 12) & 15
    return (0x4332322132212110 >> (4 * ways)) & 15  # A digit for each set of ways.
