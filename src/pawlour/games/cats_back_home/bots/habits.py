# Compiled by mypyc.
"""The habits that the expert looks for in other players. Its numbers are our guesses."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, bit, size_of
from pawlour.engine.parts.opponent_model import CHANCE_OF_A_SLIP, Trait
from pawlour.games.cats_back_home.bots import child_model
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.legal_moves import (
    ANY_BIG,
    ANY_BOX,
    ANY_SMALL,
    ANY_UNIVERSAL,
    U_TURN_CHOICE,
    move_of,
    nth_choice,
)

# How often she plans as `medium` does. Else she sheds what she can, or at the last level is `easy`.
CARE: Final = Trait(0, [1.0, 0.6, 0.0, 0.0], [4, 2, 2, 1])
_CHILD: Final = 3

# What a past turn was, with a guessed hand.
FORCED: Final = 0  # Nothing fitted.
PLANNED: Final = 1  # As `medium` would have played it.
UNPLANNED: Final = 2
IDLE: Final = 3  # Punished, where `medium` would have played.
_VERDICTS: Final = 4

# The chance of such a turn, for each level of care.
_ROWS: Final = [
    [1.0, 1.0, CHANCE_OF_A_SLIP, CHANCE_OF_A_SLIP],
    [1.0, 0.7, 0.12, 0.01],
    [1.0, 0.4, 0.25, 0.005],
    [1.0, 0.3, 0.2, 0.12],
]
_CHANCES: Final = vec[float]([chance for row in _ROWS for chance in row])


def chance_of(verdict: i64, habits: i64) -> float:
    return _CHANCES[_VERDICTS * CARE.level(habits) + verdict]


def plans_this_turn(board: HomeBoard, habits: i64, luck: i64, rng: Rng) -> bool:
    """The same luck falls alike in the same turn of each playout, so that they differ less."""
    if not habits:
        return True
    rng.restart(luck ^ (board.round << 2 | board.turn))
    return CARE.shows(habits, rng)


def play_unplanned(board: HomeBoard, habits: i64, scratch: IntList, rng: Rng) -> i64:
    """Play the rest of the turn, and return how many moves that was."""
    seat, made = board.turn, i64(0)
    while board.turn == seat and not board.end_code:
        board.apply(seat, _unplanned_move(board, habits, scratch, rng))
        made += 1
    return made


def _unplanned_move(board: HomeBoard, habits: i64, scratch: IntList, rng: Rng) -> i64:
    if CARE.level(habits) == _CHILD:
        board.list_moves(board.turn, scratch)
        return child_model.move(board, scratch, rng)
    legal = board.legal_choices()
    wanted = legal & (ANY_SMALL | ANY_BIG)
    if not wanted:
        wanted = legal & (ANY_UNIVERSAL | ANY_BOX)
    if not wanted and not board.played:
        wanted = legal & bit(U_TURN_CHOICE)
    if not wanted:
        return codes.END
    return move_of(nth_choice(wanted, rng.below(size_of(wanted))), board.cell)
