"""What a puzzle starts with, as a line of text and as a board."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from pawlour.engine.chance import Rng
from pawlour.games.cats_back_home.formats.notation import (
    CARD_CODES,
    CARD_NAMES,
    SQUARE_CODES,
    WAY_CODES,
    way_name,
)
from pawlour.games.cats_back_home.options import HomeOptions
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.map import NOWHERE, SQUARES
from pawlour.games.cats_back_home.rules.pieces import (
    BIG,
    BOX,
    DECK_COUNT,
    TURNING_BIG,
    Setup,
    deck_of,
    spread,
)

PLAYERS = 2


@cache
def _setup() -> Setup:
    return HomeOptions.parse({}).fitted(PLAYERS).setup(PLAYERS)


def spare_cards(used: list[int]) -> list[int]:
    """The game's cards, but for these and the one that the other seat holds."""
    decks = _setup().decks
    spare = [card for deck in range(DECK_COUNT) for card in spread(decks.at(deck), deck).to_list()]
    for card in [*used, TURNING_BIG]:
        spare.remove(card)
    return spare


@dataclass(frozen=True)
class Layout:
    """Written as the kitten, the boxed squares and the hand: `b1 left/c3/small-up up`."""

    cell: int
    facing: int
    boxes: tuple[int, ...]
    hand: tuple[int, ...]

    @classmethod
    def read(cls, text: str) -> Self:
        (cell, *facing), boxes, hand = (part.split() for part in text.split("/"))
        return cls(
            SQUARE_CODES[cell],
            WAY_CODES[facing[0]] if facing else NOWHERE,
            tuple(SQUARE_CODES[square] for square in boxes),
            tuple(CARD_CODES[name] for name in hand),
        )

    def __str__(self) -> str:
        kitten = f"{SQUARES[self.cell]} {way_name(self.facing) or ''}".strip()
        boxes = " ".join(SQUARES[square] for square in sorted(self.boxes))
        return f"{kitten}/{boxes}/{' '.join(CARD_NAMES[card] for card in sorted(self.hand))}"

    def swapped(self, card: int, *others: int) -> Self:
        """With these other cards in place of one of that."""
        hand = [*self.hand, *others]
        hand.remove(card)
        return replace(self, hand=tuple(hand))

    def board(self) -> HomeBoard:
        """Seat 0 is in the middle of a turn. The decks are left empty, since nothing is drawn."""
        board = HomeBoard(_setup())
        board.chance = Rng()
        board.stop_noting()
        board.cell, board.facing = self.cell, self.facing
        board.round = 2  # Past the opening's ban on the centre.
        board.played = bool(self.boxes)
        for square in self.boxes:
            board.place_box(square, 0)
        for card in self.hand:
            board.gain(0, deck_of(card), card)
        board.gain(1, BIG, TURNING_BIG)  # Or that seat would have won.
        return board

    def whole_board(self) -> HomeBoard:
        """With every other card of the game in its deck."""
        board = self.board()
        for card in spare_cards([*self.hand, *[BOX] * len(self.boxes)]):
            board.deck(deck_of(card)).push(card)
        return board
