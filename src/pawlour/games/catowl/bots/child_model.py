# Compiled by mypyc.
"""A model of someone who plays Catowl. Its numbers are our guesses, not measured on children."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList
from pawlour.games.catowl.rules import codes
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.pieces import FIRST_ATTRIBUTE, SIDES, how_many, is_magic

_SEARCH_STEPS: Final = 2  # Trying other attributes before counting the right one.
_MAGIC_STEPS: Final = 4
_USUAL_STUDY_SECONDS: Final = 8.0
_HAZE: Final = 2  # How far out the count of a forgotten card can be.


@final
class Child:
    """`skill` runs from 0, a four-year-old beginner, to 1, a practised adult.

    A question takes a step for each animal counted. Each step takes time, and may slip.
    """

    def __init__(self, skill: float = 0.0) -> None:
        if not 0.0 <= skill <= 1.0:
            raise ValueError(f"A skill is from 0 to 1, not {skill}.")
        self.skill = skill
        self.slip_chance = _between(0.08, 0.004, skill)
        self.forget_chance = _between(0.5, 0.04, skill)
        self.reach_ms = _between(1200.0, 450.0, skill)
        self.step_ms = _between(800.0, 180.0, skill)

    def choose(self, board: CatowlBoard, moves: IntList, rng: Rng) -> i64:
        if board.phase == codes.STUDY:
            return codes.READY
        if not board.known.saw_card or self._forgets(board, rng):
            return _guess(board, moves, rng)
        for _step in range(_steps(board)):
            if rng.fraction() < self.slip_chance:
                slip = _near_miss(board, rng)
                if slip != board.missed:  # She knows that one to be wrong, and counts on.
                    return slip
        return board.right_move()

    def reaction_ms(self, board: CatowlBoard, rng: Rng) -> i64:
        # The product of two even spreads leans to the slow side, as people's times do.
        wobble = (0.55 + 0.9 * rng.fraction()) * (0.55 + 0.9 * rng.fraction())
        thinking_ms = self.step_ms * float(_steps(board)) * wobble
        return i64(int(self.reach_ms + thinking_ms))

    def _forgets(self, board: CatowlBoard, rng: Rng) -> bool:
        if not board.card_is_hidden():
            return False
        haste = 2.0 / (1.0 + float(board.study_seconds()) / _USUAL_STUDY_SECONDS)
        return rng.fraction() < self.forget_chance * haste


def _between(beginner: float, adult: float, skill: float) -> float:
    return beginner + (adult - beginner) * skill


def _steps(board: CatowlBoard) -> i64:
    if not board.known.saw_card or is_magic(board.card):
        return _MAGIC_STEPS
    if board.roll >= FIRST_ATTRIBUTE:
        return how_many(board.card, board.roll - FIRST_ATTRIBUTE)
    return board.roll + _SEARCH_STEPS


def _guess(board: CatowlBoard, moves: IntList, rng: Rng) -> i64:
    """Keep out of a race. Else try something new, since an answer already given cannot win.

    A hazy memory still tells few from many.
    """
    if board.phase == codes.RACE:
        return codes.PASS
    moves.remove_at(moves.find(codes.PASS))
    for index in range(board.answers.size):
        given = moves.find(codes.thing_of(board.answers.at(index)))
        if given >= 0:
            moves.remove_at(given)
    if board.known.saw_card:
        for index in range(moves.size - 1, -1, -1):
            if moves.size > 1 and _out_by(board, moves.at(index)) > _HAZE:
                moves.remove_at(index)
    return rng.pick(moves)


def _out_by(board: CatowlBoard, answer: i64) -> i64:
    """How many animals lie between what was said and the truth."""
    said = answer - codes.SAY
    number, attribute = min(said, board.roll), max(said, board.roll) - FIRST_ATTRIBUTE
    gap = how_many(board.card, attribute) - number
    return max(gap, -gap)


def _near_miss(board: CatowlBoard, rng: Rng) -> i64:
    """The move of someone who counted one too many or too few, or two if the totem is the same."""
    right = board.right_move()
    if is_magic(board.card):  # She forgets its rule, and takes a totem that is like the animal.
        return codes.SNATCH + (right - codes.SNATCH + 1 + rng.below(2)) % 3
    if board.roll >= FIRST_ATTRIBUTE:
        return codes.SAY + _next_to(right - codes.SAY, rng)
    number, miss = board.roll, right
    while miss == right:
        number = _next_to(number, rng)
        miss = codes.right_move(board.card, number, board.setup.races)
    return miss


def _next_to(number: i64, rng: Rng) -> i64:
    if number == 1 or (number < SIDES and rng.below(2) == 0):
        return number + 1
    return number - 1
