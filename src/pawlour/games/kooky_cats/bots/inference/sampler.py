# Compiled by mypyc.
"""Guesses at the others' hands, tokens and habits that favour those that explain their choices.

A guess says which card lay in each slot, and so what each player held at each of its choices. The
next guess comes by Metropolis steps, each of which swaps two pieces or changes one habit.
"""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, bit, empty, filled, has, real
from pawlour.engine.parts.bots import WORK_A_GUESS, Guesser
from pawlour.engine.parts.opponent_model import Trait
from pawlour.games.kooky_cats.bots.habits import CARE, TRAITS, USUAL_HABITS, is_medium
from pawlour.games.kooky_cats.bots.inference.lapses import seen_to_forget
from pawlour.games.kooky_cats.bots.inference.likelihood import any_of
from pawlour.games.kooky_cats.bots.inference.replay import Past
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.pieces import CATNAP, SET_SIZE, cards, cards_in, count

# The first guess is blind, and would make anyone look careless. So for this many guesses a player
# who may be `medium` is taken to be.
_GUESSES_ON_TRUST: Final = 24
_UNSEEN: Final = 1 << 20  # The `latest` of a card that has not come to light.
_EMPTY: Final = -1


@final
class _Holder:
    """An opponent in a guess; or the stock and the tokens' bag, which made no choices."""

    def __init__(self, seat: i64, past: Past, hand: i64) -> None:
        self.seat = seat
        self.past = past
        self.hand = hand
        self.tokens = past.tokens_played
        self.barred_tokens: i64 = 0
        self.cards = filled(past.slots, _EMPTY)
        self.earliest = filled(past.slots, 0)
        self.latest = filled(past.slots, _UNSEEN)
        self.unseen = empty(past.slots)  # The slots of the cards that are still secret.
        self.habits: i64 = 0
        self.weight = 1.0

    def fill_slots(self, unseen: list[int]) -> None:
        for shown in self.past.shown:
            self.cards.put(shown.slot, shown.card)
            self.earliest.put(shown.slot, shown.earliest)
            self.latest.put(shown.slot, shown.latest)
        by_age = sorted([(self.past.earliest.at(card), card) for card in unseen])
        for slot in range(self.cards.size):
            if self.cards.at(slot) == _EMPTY:
                self.put(slot, by_age[self.unseen.size][1])
                self.unseen.push(slot)

    def put(self, slot: i64, card: i64) -> None:
        self.cards.put(slot, card)
        self.earliest.put(slot, self.past.earliest.at(card))

    def weigh(self) -> float:
        """How likely the holder's choices were, with these cards, tokens and habits."""
        weight = 1.0
        drawn: i64 = 0
        slot: i64 = 0
        for choice in self.past.choices:
            while slot < choice.slots:
                drawn += cards(self.cards.at(slot), 1)
                slot += 1
            hand = drawn + choice.traded
            weight *= choice.chance(hand, self.tokens, self.habits)
            if choice.shows_a_cat:  # Any of its copies could be the shown one: count them once.
                weight /= real(max(1, count(hand, choice.category)))
        return weight

    def rethink(self, trait: Trait, table: IntList, viewer: i64, rng: Rng) -> None:
        """Try another level of one habit."""
        self.habits = trait.redrawn(table, self.seat, viewer, rng)
        if self.habits != table.at(self.seat):
            weight = self.weigh()
            if rng.fraction() * self.weight < weight:
                self.weight = weight
                table.put(self.seat, self.habits)
            self.habits = table.at(self.seat)

    def reorder(self, rng: Rng) -> None:
        """Try two of its cards having come the other way round."""
        one, other = rng.below(self.cards.size), rng.below(self.cards.size)
        if self._may_move(one, other) and self._may_move(other, one):
            self.cards.swap(one, other)
            weight = self.weigh()
            if rng.fraction() * self.weight >= weight:
                self.cards.swap(one, other)
                return
            self.weight = weight
            self.earliest.swap(one, other)
            self.latest.swap(one, other)
            if (self.latest.at(one) == _UNSEEN) != (self.latest.at(other) == _UNSEEN):
                was, now = (other, one) if self.latest.at(one) == _UNSEEN else (one, other)
                self.unseen.put(self.unseen.find(was), now)

    def _may_move(self, slot: i64, to: i64) -> bool:
        return slot != to and self.earliest.at(slot) <= to and to < self.latest.at(slot)


@final
class Sampler(Guesser):
    def __init__(self, dealt: KookyBoard, pasts: list[Past], viewer: i64) -> None:
        """`dealt` is a first guess, which agrees with what is known for sure."""
        super().__init__()
        self.habits = filled(dealt.players, 0)
        self._board = dealt
        self._viewer = viewer
        self._guesses: i64 = 0
        forgetful = seen_to_forget(dealt)
        dealt.stop_noting()
        self._opponents: list[_Holder] = []
        # For each unseen card and token, who has it. The opponents' come first.
        self._card_holders: list[_Holder] = []
        self._card_places = empty(64)
        self._token_holders: list[_Holder] = []
        self._tokens = empty(12)
        for seat, past in enumerate(pasts):
            if seat != viewer:
                holder = _Holder(seat, past, dealt.hands.at(seat))
                holder.barred_tokens = dealt.known.laid_by.at(seat)
                if has(forgetful, seat) or any(not each.mediums_aim for each in past.choices):
                    holder.habits = USUAL_HABITS
                unseen = cards_in(holder.hand - dealt.known.held.at(seat))
                self._seat(holder, unseen, dealt.tokens.at(seat))
                self._opponents.append(holder)
                self.habits.put(seat, holder.habits)
        self._cards_in_hands = self._card_places.size
        self._tokens_in_hands = self._tokens.size
        self._stock = _Holder(-1, Past(dealt.stock.size), 0)
        self._seat(self._stock, dealt.stock.to_list(), _bag(dealt))

    def _seat(self, holder: _Holder, unseen: list[int], tokens: i64) -> None:
        holder.fill_slots(unseen)
        for place in range(holder.unseen.size):
            self._card_holders.append(holder)
            self._card_places.push(place)
        for category in range(self._board.setup.categories):
            if has(tokens, category):
                self._token_holders.append(holder)
                self._tokens.push(category)
                holder.tokens |= any_of(category)
        holder.weight = holder.weigh()

    def guess(self, rng: Rng) -> Board:
        board = self._board
        self._sweep(rng)
        self.work += WORK_A_GUESS
        self._guesses += 1
        for holder in self._opponents:
            if self._guesses > _GUESSES_ON_TRUST or not is_medium(holder.habits):
                holder.rethink(CARE, self.habits, self._viewer, rng)
            for _try in range(2):
                trait = TRAITS[1 + rng.below(len(TRAITS) - 1)]
                holder.rethink(trait, self.habits, self._viewer, rng)
            board.hands.put(holder.seat, holder.hand)
            board.tokens.put(holder.seat, 0)
        for place in range(self._tokens_in_hands):
            board.tokens.add(self._token_holders[place].seat, bit(self._tokens.at(place)))
        board.stock.become(self._stock.cards)
        board.reshuffle(rng)
        return board

    def _sweep(self, rng: Rng) -> None:
        for place in range(self._cards_in_hands):
            self._trade_cards(place, rng.below(self._card_places.size), rng)
        for place in range(self._tokens_in_hands):
            self._trade_tokens(place, rng.below(self._tokens.size), rng)
        for holder in self._opponents:
            for _slot in range(holder.cards.size):
                holder.reorder(rng)

    def _trade_cards(self, place: i64, other_place: i64, rng: Rng) -> None:
        one, other = self._card_holders[place], self._card_holders[other_place]
        slot = one.unseen.at(self._card_places.at(place))
        other_slot = other.unseen.at(self._card_places.at(other_place))
        given, taken = one.cards.at(slot), other.cards.at(other_slot)
        if one is other or not self._fits(one, slot, taken):
            return
        if other is not self._stock and not self._fits(other, other_slot, given):
            return
        one.put(slot, taken)
        other.put(other_slot, given)
        if _accepts(one, other, rng):
            one.hand += cards(taken, 1) - cards(given, 1)
            other.hand += cards(given, 1) - cards(taken, 1)
        else:
            one.put(slot, given)
            other.put(other_slot, taken)

    def _fits(self, holder: _Holder, slot: i64, card: i64) -> bool:
        makes_a_set = card < CATNAP and count(holder.hand, card) == SET_SIZE - 1
        unlaid = makes_a_set and not self._board.setup.lays_at_will
        return slot >= holder.past.earliest.at(card) and not unlaid

    def _trade_tokens(self, place: i64, other_place: i64, rng: Rng) -> None:
        one, other = self._token_holders[place], self._token_holders[other_place]
        given, taken = self._tokens.at(place), self._tokens.at(other_place)
        if one is other or has(one.barred_tokens, taken) or has(other.barred_tokens, given):
            return
        both = any_of(given) | any_of(taken)
        one.tokens ^= both
        other.tokens ^= both
        if _accepts(one, other, rng):
            self._tokens.swap(place, other_place)
        else:
            one.tokens ^= both
            other.tokens ^= both


def _accepts(one: _Holder, other: _Holder, rng: Rng) -> bool:
    weight, other_weight = one.weigh(), other.weigh()
    if rng.fraction() * one.weight * other.weight >= weight * other_weight:
        return False
    one.weight, other.weight = weight, other_weight
    return True


def _bag(board: KookyBoard) -> i64:
    """The tokens that were not dealt."""
    tokens = board.setup.all_categories & ~board.sets_with_token & ~board.known.tokens_played
    for seat in range(board.players):
        tokens &= ~board.tokens.at(seat)
    return tokens
