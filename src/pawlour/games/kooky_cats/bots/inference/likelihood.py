# Compiled by mypyc.
"""A choice that a player made, and how likely it was with each hand and each set of habits."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pawlour.engine.ints import bit, filled, has
from pawlour.engine.parts.opponent_model import CHANCE_OF_A_SLIP
from pawlour.games.kooky_cats.bots.ask_values import worth_a_tongue, worths_if_held
from pawlour.games.kooky_cats.bots.habits import (
    AIM,
    ANYONE,
    CARE,
    DRAWING,
    MEMORY,
    MOST_ROOM,
    PILES,
    biggest_piles,
    chance_among,
    chance_of_a_special,
    favourites,
    there_for_the_asking,
)
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.pieces import (
    BACKCAT,
    CATNAP,
    SET_SIZE,
    TONGUE,
    cards,
    categories_held,
    count,
)

# A *holding* is one, two or three of a card. A set of them has three bits for each card.
_ONE_OF_EACH: Final = 0o11111111111111111
_ANY_HAND: Final = 1 << 60
# A *case* is how many cats of the choice's own Cat-egory were held, and whether its token was.
_CASES: Final = 2 * SET_SIZE

# The kinds of choice.
_REQUEST: Final = 0
_DRAW: Final = 1
_ANSWER: Final = 2
_SPECIAL: Final = 3

_ANY_WHIM: Final = CHANCE_OF_A_SLIP / 2  # No choice is less likely.
_WASTES_A_SPECIAL: Final = 0.2  # As a share of how often she plays one that `medium` would.


def any_of(card: i64) -> i64:
    return cards(card, 7)


def _holdings(hand: i64) -> i64:
    odd, pairs = hand & _ONE_OF_EACH, (hand >> 1) & _ONE_OF_EACH
    threes = odd & pairs
    return (odd ^ threes) | (pairs ^ threes) << 1 | threes << 2 | _ANY_HAND


@final
class Choice:
    def __init__(self, kind: i64, category: i64) -> None:
        self.kind = kind
        self.category = category
        self.could_nap = False  # If the player had a Catnap.
        self.shows_a_cat = False  # It was the first that the table knew of one.
        self.slots: i64 = 0  # How many cards the player had been dealt and had drawn,
        self.traded: i64 = 0  # and what it had gained and lost in public, as a hand.
        # For each case, the holdings that tell against it: without their token, and with it.
        self._against = filled(2 * _CASES, 0)
        # How the table stood, for a request or a draw.
        self._unlaid: i64 = 0
        self._known: i64 = 0
        self._could_draw = False
        # The chance that she asked whom she did: as `medium`, from memory, and with each aim.
        self.mediums_aim = 1.0
        self._remembered = 0.0
        self._aims = vec[float]([1.0] * (ANYONE + 1))

    def set_at(self, board: KookyBoard, seat: i64) -> None:
        self._unlaid = ~board.ever_laid
        self._known = there_for_the_asking(board, seat)
        self._could_draw = board.stock.size > 0

    def put_to(self, board: KookyBoard, seat: i64, asked: i64) -> None:
        category = self.category
        anyone = chance_among(favourites(board, seat, category, ANYONE), asked)
        for aim in range(i64(ANYONE + 1)):
            keen = AIM.chance(AIM.at(aim))
            favoured = chance_among(favourites(board, seat, category, aim), asked)
            self._aims[aim] = keen * favoured + (1 - keen) * anyone
        if has(self._known, category):
            self._remembered = chance_among(bit(board.known.chief_holder(category, seat)), asked)
            self.mediums_aim = self._remembered
        else:
            self.mediums_aim = chance_among(favourites(board, seat, category, MOST_ROOM), asked)

    def chance(self, hand: i64, tokens: i64, habits: i64) -> float:
        """That a player with these habits would have chosen so."""
        is_odd, special = self.is_odd(hand, tokens), chance_of_a_special(habits)
        if self.kind == _ANSWER:
            return _ANY_WHIM + (1 - special if is_odd else 1.0)
        if self.kind == _SPECIAL:
            wastes = _WASTES_A_SPECIAL * (1 - CARE.chance(habits))
            return _ANY_WHIM + special * (wastes if is_odd else 1.0)
        care = CARE.chance(habits)
        chance = 0.0 if is_odd else care * self.mediums_aim
        if care < 1:
            chance += (1 - care) * self._casual_chance(hand, habits)
        if self.could_nap and count(hand, CATNAP):
            chance *= 1 - special
        return _ANY_WHIM + chance

    def _casual_chance(self, hand: i64, habits: i64) -> float:
        """Of `casual_request` making it."""
        held = categories_held(hand) & self._unlaid
        if not held:
            return 1.0
        sure, draws = held & self._known, DRAWING.chance(habits) if self._could_draw else 0.0
        remembers = MEMORY.chance(habits) if sure else 0.0
        if self.kind == _DRAW:
            return (1 - remembers) * draws
        piles = PILES.chance(habits)
        wanted = piles * chance_among(biggest_piles(hand, held), self.category)
        wanted += (1 - piles) * chance_among(held, self.category)
        gamble = (1 - remembers) * (1 - draws) * wanted * self._aims[AIM.level(habits)]
        return gamble + remembers * self._remembered * chance_among(sure, self.category)

    def is_odd(self, hand: i64, tokens: i64) -> bool:
        """Whether `medium` would have chosen otherwise. `tokens` has `any_of` each of theirs."""
        case = 2 * min(count(hand, self.category), SET_SIZE - 1) + (
            count(tokens, self.category) & 1
        )
        against = self._against.at(2 * case) & ~tokens | self._against.at(2 * case + 1) & tokens
        return _holdings(hand) & against != 0

    def rule_out(self, case: i64, holdings: i64, with_token: i64) -> None:
        self._against.put(2 * case + with_token, self._against.at(2 * case + with_token) | holdings)

    def rule_out_always(self, holdings: i64) -> None:
        for case in range(i64(_CASES)):
            self.rule_out(case, holdings, 0)


def request(board: KookyBoard, seat: i64, category: i64) -> Choice:
    choice, worths = Choice(_REQUEST, category), _all_worths(board, seat)
    choice.set_at(board, seat)
    choice.shows_a_cat = not board.known.surely_holds(seat, category)
    for case in range(i64(2), i64(_CASES)):
        worth = worths[category][case - 2]
        if board.stock.size and worth <= 0:
            choice.rule_out(case, _ANY_HAND, 0)
        _rule_out_better(choice, case, worth, category, worths)
    return choice


def draw(board: KookyBoard, seat: i64) -> Choice:
    choice, worths = Choice(_DRAW, 0), _all_worths(board, seat)
    choice.set_at(board, seat)
    for case in range(i64(_CASES)):
        _rule_out_better(choice, case, 0.0, -1, worths)
    return choice


def reply(board: KookyBoard, category: i64, held_tongue: bool) -> Choice:
    """To hand the cats over, or to play the Tongue, when the asker is not safe from specials."""
    choice = Choice(_SPECIAL if held_tongue else _ANSWER, category)
    choice.rule_out_always(any_of(BACKCAT))
    for case in range(i64(_CASES)):
        worth_it = worth_a_tongue(case >> 1, (case & 1) * board.setup.token_bonus)
        if worth_it != held_tongue:
            choice.rule_out(case, _ANY_HAND if held_tongue else any_of(TONGUE), 0)
    return choice


def special() -> Choice:
    """To play a Catnap or a Back'cat, as `medium` does whenever it can."""
    return Choice(_SPECIAL, 0)


def _all_worths(board: KookyBoard, seat: i64) -> list[list[float]]:
    return [worths_if_held(board, seat, category) for category in range(board.setup.categories)]


def _rule_out_better(
    choice: Choice, case: i64, worth: float, chosen: i64, worths: list[list[float]]
) -> None:
    for with_token in range(i64(2)):
        better: i64 = 0
        for category in range(i64(len(worths))):
            row = worths[category]
            for fewer in range(i64(SET_SIZE - 1)):
                other = row[2 * fewer + with_token]
                if category != chosen and (other > worth or (other == worth and category < chosen)):
                    better |= cards(category, 1 << fewer)
        choice.rule_out(case, better, with_token)
