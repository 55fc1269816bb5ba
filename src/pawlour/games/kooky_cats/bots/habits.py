# Compiled by mypyc.
"""The habits that the expert looks for in other players. Its numbers are our guesses.

A player makes `medium`'s request as often as she takes care, and else a casual one.
"""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.chance import Rng
from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, bit, has, nth_member, real, size_of
from pawlour.engine.parts.opponent_model import Trait
from pawlour.games.kooky_cats.bots.ask_values import best_request, room_for
from pawlour.games.kooky_cats.bots.medium_policy import best_move, best_special
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import pair
from pawlour.games.kooky_cats.rules.pieces import (
    categories_held,
    categories_of_four,
    categories_of_three,
)

# How often she takes care. At level 0 she is `medium`, and no other trait counts.
CARE: Final = Trait(0, [1.0, 0.97, 0.75, 0.4, 0.0], [8, 2, 2, 3, 5])
# How often she plays a special when `medium` would.
SPECIALS: Final = Trait(1, [0.97, 0.5, 0.04], [2, 1, 1])
# How often a casual player takes cats that are there for the asking,
MEMORY: Final = Trait(2, [0.95, 0.65, 0.35, 0.08], [1, 1, 1, 1])
# else draws,
DRAWING: Final = Trait(3, [0.01, 0.15, 0.4, 0.75], [5, 2, 1, 1])
# else asks for her biggest pile rather than any,
PILES: Final = Trait(4, [0.95, 0.55, 0.1], [1, 1, 1])
# and asks her favourite rather than anyone. Each level has its own: see `favourites`.
AIM: Final = Trait(5, [0.9, 0.8, 0.9, 0.0], [2, 2, 1, 3])
TRAITS: Final = [CARE, SPECIALS, MEMORY, DRAWING, PILES, AIM]

MOST_ROOM: Final = 0
_MOST_CARDS: Final = 1
_NEIGHBOUR: Final = 2
ANYONE: Final = 3

# For a player of whom all that is known is that she is not `medium`.
USUAL_HABITS: Final[i64] = CARE.at(3) + SPECIALS.at(1) + MEMORY.at(2) + PILES.at(1) + AIM.at(ANYONE)

# The ways in which habits lean, which is all that the fitted numbers are told of them.
LEANINGS: Final = 5
FORGETS: Final = 0
_GAMBLES: Final = 1
_DRAWS: Final = 2
_CHASES: Final = 3
KEEPS_SPECIALS: Final = 4

_FORGETFUL: Final = 0.04  # Whoever leans further that way gives no tell by passing over cats.


def is_medium(habits: i64) -> bool:
    return CARE.level(habits) == 0


def chance_of_a_special(habits: i64) -> float:
    return 1.0 if is_medium(habits) else SPECIALS.chance(habits)


def leaning(habits: i64, which: i64) -> float:
    """How far a player is from `medium` in one way, from 0 to 1."""
    casual = 1 - CARE.chance(habits)
    if which == FORGETS:
        return casual * (1 - MEMORY.chance(habits))
    if which == _GAMBLES:
        return casual * (1 - DRAWING.chance(habits))
    if which == _DRAWS:
        return casual * DRAWING.chance(habits)
    if which == _CHASES:
        return casual * (1 - DRAWING.chance(habits)) * PILES.chance(habits)
    return 1 - chance_of_a_special(habits)


def tables_leaning(table: IntList, players: i64, which: i64) -> float:
    """The mean of the viewer's rivals. Its own habits are 0."""
    total = 0.0
    for seat in range(players):
        total += leaning(table.at(seat), which)
    return total / real(players - 1)


def there_for_the_asking(board: KookyBoard, seat: i64) -> i64:
    return categories_held(board.known.held_by_others(seat)) & ~board.ever_laid


def biggest_piles(hand: i64, held: i64) -> i64:
    """Of these Cat-egories. Halving each count leaves those of two or more."""
    pairs = categories_held((hand >> 1) & 0o333333333333) & held
    if not pairs:
        return held
    threes = categories_of_three(hand) & held
    return threes if threes else pairs


def favourites(board: KookyBoard, seat: i64, category: i64, aim: i64) -> i64:
    """The set of rivals whom a player with this aim would soonest ask."""
    if aim == _NEIGHBOUR:
        return bit(board.seat_after(seat))
    best: i64 = 0
    most: i64 = 0
    for rival in range(board.players):
        if rival != seat:
            appeal: i64 = 0
            if aim == MOST_ROOM:
                appeal = room_for(board, rival, category, False)
            elif aim == _MOST_CARDS:
                appeal = board.hand_sizes.at(rival)
            if appeal > most:
                best, most = 0, appeal
            if appeal == most:
                best |= bit(rival)
    return best


def distrust_tells(board: KookyBoard, habits: IntList) -> None:
    """Whoever forgets may draw though she has cats that are there for the asking."""
    known = board.known
    for seat in range(board.players):
        if leaning(habits.at(seat), FORGETS) > _FORGETFUL:
            known.unreadable |= bit(seat)
            known.likely_rooms.put(seat, known.rooms.at(seat))


def habitual_move(board: KookyBoard, seat: i64, habits: i64, scratch: IntList, rng: Rng) -> i64:
    hand, thinks_of_specials = board.hands.at(seat), rng.fraction() < chance_of_a_special(habits)
    if board.asked != NOBODY and not thinks_of_specials:
        return codes.ANSWER
    if board.asked != NOBODY or board.awaiting_end or categories_of_four(hand):
        return best_move(board, seat, scratch, 0, False)
    takes_care = CARE.shows(habits, rng)
    if thinks_of_specials and board.may_have_specials(hand):
        special = best_special(board, seat, scratch)
        if special >= 0:
            return special
    move = i64(NOBODY) if takes_care else casual_request(board, seat, habits, rng)
    return best_request(board, seat, rng.word(), False) if move == NOBODY else move


def casual_request(board: KookyBoard, seat: i64, habits: i64, rng: Rng) -> i64:
    """Or NOBODY if she has nothing to ask for. `likelihood.py` has the chance of each."""
    hand = board.hands.at(seat)
    held = categories_held(hand) & ~board.ever_laid
    if not held:
        return NOBODY
    sure = held & there_for_the_asking(board, seat)
    if MEMORY.shows(habits, rng) and sure:
        category = _any_of(sure, rng)
        return codes.ASK + pair(board.known.chief_holder(category, seat), category)
    if DRAWING.shows(habits, rng) and board.stock.size:
        return codes.DRAW
    category = _any_of(biggest_piles(hand, held) if PILES.shows(habits, rng) else held, rng)
    aim = AIM.level(habits) if AIM.shows(habits, rng) else i64(ANYONE)
    return codes.ASK + pair(_any_of(favourites(board, seat, category, aim), rng), category)


def chance_among(members: i64, member: i64) -> float:
    return 1 / real(size_of(members)) if has(members, member) else 0.0


def _any_of(members: i64, rng: Rng) -> i64:
    return nth_member(members, rng.below(size_of(members)))
