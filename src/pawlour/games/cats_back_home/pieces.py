# Compiled by mypyc.
"""The cards of Cats Back Home as numbers, and a bunch of cards from one deck as one number."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.ints import IntList, empty
from pawlour.games.cats_back_home.garden import NOWHERE, beyond

DECKS: Final = ("small", "big", "footprint")
SMALL: Final = 0
BIG: Final = 1
FOOTPRINTS: Final = 2
DECK_COUNT: Final = 3

# Each deck has eight numbers for its cards, of which the first four point a way.
SMALL_KITTEN: Final = 0  # + way
BOX: Final = 4
UNIVERSAL: Final = 5
BIG_KITTEN: Final = 8  # + way
TURNING_BIG: Final = 12
FOOTPRINT: Final = 16  # + way
U_TURN: Final = 20
FACE_DOWN: Final = 63

# A bunch has a byte for each kind of card in its deck, and above those its size.
_KINDS: Final = 6
_SIZE: Final = 8 * _KINDS
_EACH_WAY: Final = 0x01010101


def deck_of(card: i64) -> i64:
    return card >> 3


def cards(card: i64, how_many: i64) -> i64:
    """A bunch of so many of one card. Bunches of one deck add and subtract."""
    return how_many << (8 * (card & 7)) | how_many << _SIZE


def count(bunch: i64, card: i64) -> i64:
    return (bunch >> (8 * (card & 7))) & 255


def size(bunch: i64) -> i64:
    return bunch >> _SIZE


def backs(bunch: i64) -> i64:
    """The bunch as other players see it: a size, and no cards."""
    return size(bunch) << _SIZE


def ways_held(bunch: i64, at_least: i64) -> i64:
    """The set of ways that so many of the bunch's cards point."""
    enough = (((bunch & 0xFFFFFFFF) + (128 - at_least) * _EACH_WAY) >> 7) & _EACH_WAY
    return ((enough * 0x01020408) >> 24) & 15  # Gathers the four bytes' flags.


def spread(bunch: i64, deck: i64) -> IntList:
    """Each card of a bunch, in order."""
    found = empty(size(bunch))
    for card in range(8 * deck, 8 * deck + _KINDS):
        for _copy in range(count(bunch, card)):
            found.push(card)
    return found


# An entry of the trail: a kitten card, its square, and the way of its footprint or NOWHERE.


def laid(card: i64, square: i64, way: i64) -> i64:
    return card | square << 5 | way << 9


def laid_card(entry: i64) -> i64:
    return entry & 31


def laid_square(entry: i64) -> i64:
    return (entry >> 5) & 15


def laid_way(entry: i64) -> i64:
    return entry >> 9


def footprints_for(card: i64) -> i64:
    return 2 if deck_of(card) == BIG else 1


def square_after(card: i64, square: i64, way: i64) -> i64:
    """Where the kitten stands once this card is laid."""
    return beyond(square, way) if deck_of(card) == BIG else square


def facing_after(card: i64, way: i64) -> i64:
    return NOWHERE if card == UNIVERSAL else way


@final
class Setup:
    """A game's options as plain numbers. `HomeOptions.setup` fills it in."""

    def __init__(self) -> None:
        self.players: i64 = 0
        self.decks = empty(DECK_COUNT)  # Each as a bunch.
        self.hand_sizes = empty(DECK_COUNT)
        self.draw: i64 = 0
        self.rolls = False
        self.first_draw_round: i64 = 0
        self.big_rotates = False
        self.cats_rotate = False
        self.recycles = False
        self.reverses_between_turns = False
        self.bans_first_turn = False
        self.must_play = False
        self.stepping = False
        self.idle_limit: i64 = 0
        self.max_rounds: i64 = 0

    def big_card(self, way: i64) -> i64:
        """The big card that fits this way."""
        return TURNING_BIG if self.big_rotates else BIG_KITTEN + way
