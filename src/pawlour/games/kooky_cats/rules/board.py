# Compiled by mypyc.
"""The rules of Kooky Cats."""

from typing import cast, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import EVERYONE, NOBODY, all_but, only
from pawlour.engine.ints import IntList, bit, empty, has, lowest, nth_member, size_of
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.codes import category_of, first_of, pair
from pawlour.games.kooky_cats.rules.pieces import (
    BACKCAT,
    CARD_KINDS,
    CATFISH,
    CATNAP,
    DOG,
    FACE_DOWN,
    SET_SIZE,
    STANDING_A_POINT,
    TONGUE,
    cards,
    categories_held,
    categories_of_four,
    categories_of_three,
    count,
    holds_reply_special,
    holds_turn_special,
)
from pawlour.games.kooky_cats.rules.state import KookyState


@final
class KookyBoard(KookyState):
    def deal(self) -> None:
        self._deal_cards()
        self._deal_tokens()
        self.emit(EVERYONE, codes.DEALT, 0, self.setup.hand_size, self.setup.tokens_each)
        self.tell_of_help(codes.HELPED, self.setup.help)
        if not self.setup.lays_at_will:
            for seat in range(self.players):
                self._lay_complete_sets(seat, True)
        self.emit(EVERYONE, codes.TURN, 0)
        self._check_end()

    def _deal_cards(self) -> None:
        for card in range(i64(CARD_KINDS)):
            for _copy in range(count(self.setup.deck, card)):
                self.stock.push(card)
        self.chance.shuffle(self.stock)
        for seat in range(self.players):
            for _card in range(self.setup.hand_size):
                self._gain(seat, self.stock.pop(), 1)

    def _deal_tokens(self) -> None:
        bag = empty(self.setup.categories)
        for category in range(self.setup.categories):
            bag.push(category)
        for seat in range(self.players):
            self.token_counts.put(seat, self.setup.tokens_each)
            for _token in range(self.setup.tokens_each):
                self.tokens.add(seat, bit(bag.remove_at(self.chance.below(bag.size))))

    # What may be played

    def actors(self) -> i64:
        return bit(self.actor())

    def any_actor(self, rng: Rng) -> i64:
        return self.actor()

    def actor(self) -> i64:
        return self.turn if self.asked == NOBODY else self.asked

    def list_moves(self, seat: i64, moves: IntList) -> None:
        askable = self._list_all_but_requests(seat, moves)
        while askable:
            category = lowest(askable)
            askable &= askable - 1
            for place in range(self.players - 1):
                moves.push(codes.ASK + pair(_nth_opponent(seat, place), category))

    def random_move(self, seat: i64, moves: IntList, rng: Rng) -> i64:
        if self.asked != NOBODY and not holds_reply_special(self.hands.at(seat)):
            return codes.ANSWER
        askable = self._list_all_but_requests(seat, moves)
        number = rng.below(moves.size + size_of(askable) * (self.players - 1))
        return moves.at(number) if number < moves.size else self.any_request(seat, askable, rng)

    def move_at_random(self, moves: IntList, rng: Rng) -> None:
        seat = self.actor()
        self.apply(seat, self.random_move(seat, moves, rng))

    def any_request(self, seat: i64, askable: i64, rng: Rng) -> i64:
        opponent = _nth_opponent(seat, rng.below(self.players - 1))
        category = nth_member(askable, rng.below(size_of(askable)))
        return codes.ASK + pair(opponent, category)

    def _list_all_but_requests(self, seat: i64, moves: IntList) -> i64:
        """Returns the Cat-egories that the seat may ask any opponent for."""
        moves.clear()
        hand = self.hands.at(seat)
        if self.asked != NOBODY:
            self._list_replies(hand, moves)
            return 0
        if self.setup.lays_at_will:
            _list_each(codes.LAY, categories_of_four(hand), moves)
        if self.awaiting_end:
            moves.push(codes.END)
            return 0
        if self.may_have_specials(hand):
            self.list_specials(seat, moves)
        held = categories_held(hand)
        if self.stock.size:
            moves.push(codes.DRAW)
        elif not held:
            moves.push(codes.PASS)
        return held

    def _list_replies(self, hand: i64, moves: IntList) -> None:
        moves.push(codes.ANSWER)
        if self.request_is_protected():
            return
        if count(hand, TONGUE):
            moves.push(codes.HOLD_TONGUE)
        if count(hand, BACKCAT) and count(hand, self.wanted):
            moves.push(codes.ASK_BACK)

    def request_is_protected(self) -> bool:
        return self.turn == self.cream and self.setup.cream_blocks_replies

    def may_have_specials(self, hand: i64) -> bool:
        may_swap = self.sets_with_catfish & categories_held(hand) != 0
        return not self.special_played and (holds_turn_special(hand) or may_swap)

    def list_specials(self, seat: i64, moves: IntList) -> None:
        hand = self.hands.at(seat)
        if count(hand, CATNAP):
            _list_each(codes.GIVE_NAP, self._open_to_attack(seat) & ~self.napping, moves)
        if count(hand, DOG):
            targets = self._open_to_attack(seat)
            for opponent in range(self.players):
                if self.sets.at(opponent) and has(targets, opponent):
                    _list_each(codes.SEND_DOG + pair(opponent, 0), self.sets.at(opponent), moves)
        if count(hand, CATFISH):
            _list_each(codes.LAY_CATFISH, categories_of_three(hand), moves)
        if self.sets_with_catfish:
            freeable = self.sets_with_catfish & categories_held(hand)
            while freeable:
                swaps = codes.SWAP + pair(lowest(freeable), 0)
                _list_each(swaps, categories_of_three(hand), moves)
                freeable &= freeable - 1

    def _open_to_attack(self, attacker: i64) -> i64:
        opponents = (bit(self.players) - 1) ^ bit(attacker)
        return opponents if self.cream == NOBODY else opponents & ~bit(self.cream)

    # What a move does

    def apply(self, seat: i64, move: i64) -> None:
        if move < codes.ANSWER:
            self._ask(first_of(move), category_of(move))
            return  # The end is never checked between a request and its reply.
        if move <= codes.ASK_BACK:
            self._reply(seat, move)
        elif move == codes.DRAW:
            self._draw_and_end_turn(False)
        elif move == codes.PASS:
            self.emit(EVERYONE, codes.PASSED, seat)
            self._end_turn_or_wait(False)
        elif move == codes.END:
            self._end_turn(False)
        elif move < codes.GIVE_NAP:
            self._lay_set(seat, move - codes.LAY, SET_SIZE, True)
        else:
            self._play_special(seat, move)
        if self.spent_cards or self.idle_turns:  # Nothing else can end a game.
            self._check_end()

    def _ask(self, asked: i64, wanted: i64) -> None:
        self.asked = asked
        self.wanted = wanted
        if self.remembering:
            self.known.asked(self.turn, wanted)
        self.emit(EVERYONE, codes.ASKED, self.turn, asked, wanted)

    def _reply(self, asked: i64, move: i64) -> None:
        self.asked = NOBODY
        if move == codes.HOLD_TONGUE:
            self._discard(asked, TONGUE)
            self.emit(EVERYONE, codes.HELD_TONGUE, asked, self.turn, self.wanted)
            self._draw_and_end_turn(True)
        elif move == codes.ASK_BACK:
            self._discard(asked, BACKCAT)
            self.emit(EVERYONE, codes.ASKED_BACK, asked, self.turn, self.wanted)
            self._hand_over(self.turn, asked, self.wanted)
            self._draw_and_end_turn(True)
        elif count(self.hands.at(asked), self.wanted):
            self._hand_over(asked, self.turn, self.wanted)
            self._start_turn(self.turn)
        else:
            if self.remembering:
                self.known.scratched(asked, self.wanted)
            self.emit(EVERYONE, codes.SCRATCHED, asked, self.turn, self.wanted)
            self._miss()

    def _miss(self) -> None:
        if self.second_asks_left(self.turn) and not self.asked_again:
            self.use_second_asks(self.turn, 1)
            self.asked_again = True
            self.emit(EVERYONE, codes.SECOND_ASK, self.turn)
            self._start_turn(self.turn)
        else:
            self._draw_and_end_turn(False)

    def _hand_over(self, giver: i64, taker: i64, category: i64) -> None:
        how_many = count(self.hands.at(giver), category)
        self._lose(giver, category, how_many)
        self._gain(taker, category, how_many)
        if self.remembering:
            self.known.handed_over(giver, taker, category, how_many)
        self.emit(EVERYONE, codes.GAVE, giver, taker, category, how_many)
        if self._must_lay(taker, category):
            self._lay_set(taker, category, SET_SIZE, True)

    def _play_special(self, seat: i64, move: i64) -> None:
        self.special_played = True
        if move < codes.LAY_CATFISH:
            self._give_nap(seat, move - codes.GIVE_NAP)
        elif move < codes.SEND_DOG:
            self._spend(seat, CATFISH)
            self._lay_set(seat, move - codes.LAY_CATFISH, SET_SIZE - 1, True)
        elif move < codes.SWAP:
            target = move - codes.SEND_DOG
            self._send_dog(seat, first_of(target), category_of(target))
        else:
            self._swap(seat, first_of(move - codes.SWAP), category_of(move - codes.SWAP))

    def _give_nap(self, seat: i64, napper: i64) -> None:
        self._spend(seat, CATNAP)
        self.napping |= bit(napper)
        self.emit(EVERYONE, codes.GAVE_NAP, seat, napper)

    def _send_dog(self, seat: i64, owner: i64, category: i64) -> None:
        self._discard(seat, DOG)
        for _cat in range(SET_SIZE - 1):
            self.discard.push(category)
        self.discard.push(CATFISH if has(self.sets_with_catfish, category) else category)
        self.sets.add(owner, -bit(category))
        self.sets_with_catfish &= ~bit(category)
        self.sets_with_token &= ~bit(category)
        self.emit(EVERYONE, codes.SENT_DOG, seat, owner, category)

    def _swap(self, seat: i64, freed: i64, category: i64) -> None:
        self._lose(seat, freed, 1)
        self.sets_with_catfish ^= bit(freed)
        if self.remembering:
            self.known.swapped(seat, freed)
        self.emit(EVERYONE, codes.SWAPPED, seat, self.owner_of(freed), freed)
        self._lay_set(seat, category, SET_SIZE - 1, True)

    # Sets, tokens and the Cream

    def _must_lay(self, seat: i64, card: i64) -> bool:
        complete = card < CATNAP and count(self.hands.at(seat), card) == SET_SIZE
        return complete and not self.setup.lays_at_will

    def _lay_complete_sets(self, seat: i64, earns_cream: bool) -> None:
        while categories_of_four(self.hands.at(seat)):
            category = lowest(categories_of_four(self.hands.at(seat)))
            self._lay_set(seat, category, SET_SIZE, earns_cream)

    def _lay_set(self, seat: i64, category: i64, cats: i64, earns_cream: bool) -> None:
        self._lose(seat, category, cats)
        self.sets.add(seat, bit(category))
        self.laid_order.push(category)
        self.ever_laid |= bit(category)
        if cats < SET_SIZE:
            self.sets_with_catfish |= bit(category)
        token = self.tokens.at(seat) & bit(category)
        if token:
            self.tokens.add(seat, -token)
            self.token_counts.add(seat, -1)
            self.sets_with_token |= token
        if self.remembering:
            self.known.laid(seat, category, cats, token != 0)
        self.emit(EVERYONE, codes.LAID, seat, SET_SIZE - cats, category, token)
        if earns_cream and self._cream_is_to_be_had(seat):
            self.cream = seat
            self.emit(EVERYONE, codes.GOT_CREAM, seat)

    def _cream_is_to_be_had(self, seat: i64) -> bool:
        if self.cream == NOBODY:
            return self.setup.has_cream
        return self.setup.cream_passes and self.cream != seat

    def bonus_on(self, category: i64) -> i64:
        """What a token adds to this laid set."""
        return self.setup.token_bonus * i64(has(self.sets_with_token, category))

    def owner_of(self, category: i64) -> i64:
        for seat in range(self.players):
            if has(self.sets.at(seat), category):
                return seat
        return NOBODY

    # Turns

    def _draw_and_end_turn(self, hand_changed: bool) -> None:
        if self.stock.size:
            card = self.stock.pop()
            self._gain(self.turn, card, 1)
            self.emit(only(self.turn), codes.DREW, self.turn, card)
            self.emit(all_but(self.turn), codes.DREW, self.turn, FACE_DOWN)
            if self._must_lay(self.turn, card):
                if self.remembering:
                    self.known.drew_the_fourth(self.turn, card)
                self._lay_set(self.turn, card, SET_SIZE, True)
            elif self.remembering:
                self.known.drew(self.turn)
            hand_changed = True
        self._end_turn_or_wait(hand_changed)

    def _end_turn_or_wait(self, hand_changed: bool) -> None:
        if self.setup.lays_at_will:
            self.awaiting_end = True
        else:
            self._end_turn(hand_changed)

    def _end_turn(self, hand_changed: bool) -> None:
        if not hand_changed:
            self.idle_turns += 1
        self.awaiting_end = False
        self.asked_again = False
        seat = self.seat_after(self.turn)
        while has(self.napping, seat):
            self.napping ^= bit(seat)
            self.discard.push(CATNAP)
            self.emit(EVERYONE, codes.NAPPED, seat)
            seat = self.seat_after(seat)
        self._start_turn(seat)

    def _start_turn(self, seat: i64) -> None:
        self.turn = seat
        self.special_played = False
        self.emit(EVERYONE, codes.TURN, seat)

    # Hands

    def _gain(self, seat: i64, card: i64, how_many: i64) -> None:
        self.hands.add(seat, cards(card, how_many))
        self.hand_sizes.add(seat, how_many)
        self.idle_turns = 0

    def _lose(self, seat: i64, card: i64, how_many: i64) -> None:
        self.hands.add(seat, -cards(card, how_many))
        self.hand_sizes.add(seat, -how_many)
        self.spent_cards = True
        self.idle_turns = 0

    def _spend(self, seat: i64, special: i64) -> None:
        self._lose(seat, special, 1)
        if self.remembering:
            self.known.spent(seat, special)

    def _discard(self, seat: i64, special: i64) -> None:
        self._spend(seat, special)
        self.discard.push(special)

    # The end

    def due_end_code(self) -> i64:
        if self.hand_sizes.find(0) >= 0:
            return codes.EMPTY_HAND
        if self.ever_laid == self.setup.all_categories:
            return codes.ALL_SETS
        return codes.STALLED if self.idle_turns >= self.setup.idle_limit else 0

    def _check_end(self) -> None:
        self.spent_cards = False
        end_code = self.due_end_code()
        if end_code:
            self.end_game(end_code)

    def end_game(self, end_code: i64) -> None:
        idle_turns = self.idle_turns
        for seat in range(self.players):
            self._lay_complete_sets(seat, False)
        self.idle_turns = idle_turns  # Scoring the sets left in hand is no move.
        self.spent_cards = False
        self.finish(end_code)

    def score(self, seat: i64) -> i64:
        sets = self.sets.at(seat)
        bonus = self.setup.token_bonus * size_of(sets & self.sets_with_token)
        return size_of(sets) + bonus + self.setup.starting_points.at(seat)

    def standing(self, seat: i64) -> i64:
        return self.score(seat) * STANDING_A_POINT + size_of(self.sets.at(seat))

    def leaders(self) -> i64:
        leaders = super().leaders()
        if self.setup.later_seat_wins_ties and self.end_code:
            while leaders & (leaders - 1):
                leaders &= leaders - 1  # Drops the earliest.
        return leaders

    # Copies

    def seen_by(self, viewer: i64) -> "KookyBoard":
        seen = KookyBoard(self.setup)
        self.show_to(viewer, seen)
        return seen

    def copy(self) -> "KookyBoard":
        return self.copy_over(KookyBoard(self.setup))

    def copy_over(self, spare: Board) -> "KookyBoard":
        twin = cast(KookyBoard, spare)
        self.copy_to(twin)
        return twin


def _nth_opponent(seat: i64, place: i64) -> i64:
    return place + i64(place >= seat)


def _list_each(first_move: i64, choices: i64, moves: IntList) -> None:
    while choices:
        moves.push(first_move + lowest(choices))
        choices &= choices - 1
