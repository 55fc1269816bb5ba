# Compiled by mypyc.
"""The rules of Cats Back Home, in every edition that has the map."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import EVERYONE, all_but, only
from pawlour.engine.ints import (
    IntList,
    bit,
    either,
    empty,
    filled,
    has,
    lowest,
    size_of,
    without_lowest,
)
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.knowledge import Knowledge
from pawlour.games.cats_back_home.rules.legal_moves import (
    affordable,
    has_a_kitten_card,
    move_of,
    nth_choice,
    openings,
)
from pawlour.games.cats_back_home.rules.map import CENTRE, NOWHERE, SQUARE_COUNT, opposite
from pawlour.games.cats_back_home.rules.pieces import (
    BIG,
    BOX,
    DECK_COUNT,
    FACE_DOWN,
    FOOTPRINT,
    FOOTPRINTS,
    SMALL,
    U_TURN,
    UNIVERSAL,
    Setup,
    backs_of,
    box_on,
    box_owner,
    box_square,
    cards,
    deck_of,
    facing_after,
    footprints_for,
    laid,
    laid_card,
    laid_square,
    laid_way,
    size,
    spread,
    square_after,
)


@final
class HomeBoard(Board):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.players)
        self.setup: Final = setup
        # Secret, but for their sizes. A hand is a bunch from each deck.
        self.hands: Final = filled(DECK_COUNT * setup.players, 0)
        self.small_deck: Final = empty(size(setup.decks.at(SMALL)))
        self.big_deck: Final = empty(size(setup.decks.at(BIG)))
        self.footprint_deck: Final = empty(size(setup.decks.at(FOOTPRINTS)))
        # Public.
        self.trail: Final = empty(24)
        self.swept = False  # Nothing was laid since the map was last cleared.
        self.bare: i64 = 0  # So many of the trail's first cards are known to be bare universals.
        self.boxes: Final = empty(4)  # Oldest first.
        self.boxed: i64 = 0  # The set of their squares,
        self.boxers: i64 = 0  # that of their owners,
        self.boxed_by: i64 = 0  # and each seat's set of squares, one after another.
        self.cell: i64 = CENTRE
        self.facing: i64 = NOWHERE
        self.round: i64 = 1
        self.played = False
        self.idle_turns: i64 = 0
        self.known: Final = Knowledge()

    def deck(self, deck: i64) -> IntList:
        if deck == FOOTPRINTS:
            return self.footprint_deck
        return self.small_deck if deck == SMALL else self.big_deck

    def held(self, seat: i64, deck: i64) -> i64:
        return self.hands.at(DECK_COUNT * seat + deck)

    def hand_in_turn(self) -> tuple[i64, i64, i64]:
        hands, first = self.hands, DECK_COUNT * self.turn
        return hands.at(first + SMALL), hands.at(first + BIG), hands.at(first + FOOTPRINTS)

    def gain(self, seat: i64, deck: i64, card: i64) -> None:
        self.hands.add(DECK_COUNT * seat + deck, cards(card, 1))

    def empty_hand(self, seat: i64) -> None:
        for deck in range(i64(DECK_COUNT)):
            self.hands.put(DECK_COUNT * seat + deck, 0)

    def kitten_cards(self, seat: i64) -> i64:
        return size(self.held(seat, SMALL)) + size(self.held(seat, BIG))

    def score(self, seat: i64) -> i64:
        return -self.kitten_cards(seat)

    def standing(self, seat: i64) -> i64:
        if self.setup.tie_break and self.end_code:
            return self.setup.standing(self.score(seat), seat, size(self.held(seat, FOOTPRINTS)))
        return self.score(seat)

    def deal(self) -> None:
        for deck in range(i64(DECK_COUNT)):
            self._deal_from(deck)
        self.known.saw_deal = True
        self.emit(EVERYONE, codes.DEALT, 0)
        self.tell_of_help(codes.HELPED, self.setup.help)
        self.start_turn(0)

    def _deal_from(self, deck: i64) -> None:
        pile = self.deck(deck)
        pile.become(spread(self.setup.decks.at(deck), deck))
        self.chance.shuffle(pile)
        for seat in range(self.players):
            for _card in range(self.setup.dealt(seat, deck)):
                self.gain(seat, deck, pile.pop())

    def reshuffle(self, rng: Rng) -> None:
        for deck in range(i64(DECK_COUNT)):
            rng.shuffle(self.deck(deck))

    def stop_remembering(self) -> None:
        self.known.stop()

    def stop_noting(self) -> None:
        self.known.stop()

    # What may be played

    def any_actor(self, rng: Rng) -> i64:
        return self.turn

    def may_reverse(self, played: bool) -> bool:
        return self.setup.reverses_between_turns and not played

    def closed_squares(self, played: bool) -> i64:
        if self.round == 1 and self.turn == 0 and (self.setup.bans_first_turn or not played):
            return self.boxed | bit(CENTRE)
        return self.boxed

    def openings_at(self, cell: i64, facing: i64, played: bool) -> i64:
        """The choices that would fit on the map, at a point of this turn."""
        closed = self.closed_squares(played)
        return openings(cell, facing, self.may_reverse(played), self.setup.stepping, closed)

    def legal_choices(self) -> i64:
        small, big, footprints = self.hand_in_turn()
        fitting = self.openings_at(self.cell, self.facing, self.played)
        return fitting & affordable(small, big, footprints)

    def may_end(self, legal: i64) -> bool:
        return not (self.setup.must_play and has_a_kitten_card(legal))

    def list_moves(self, seat: i64, moves: IntList) -> None:
        moves.clear()
        legal = self.legal_choices()
        may_end = self.may_end(legal)
        while legal:
            moves.push(move_of(lowest(legal), self.cell))
            legal = without_lowest(legal)
        if may_end:
            moves.push(codes.END)

    def random_move(self, seat: i64, moves: IntList, rng: Rng) -> i64:
        legal = self.legal_choices()
        plays = size_of(legal)
        place = rng.roughly_below(plays + i64(self.may_end(legal)))
        if place == plays:
            return codes.END
        return move_of(nth_choice(legal, place), self.cell)

    def move_at_random(self, moves: IntList, rng: Rng) -> None:
        self.apply(self.turn, self.random_move(self.turn, moves, rng))

    # What a move does

    def apply(self, seat: i64, move: i64) -> None:
        if move == codes.END:
            self._end_turn(seat)
            return
        if self.known.noting:
            self.known.moved(seat, move)
        if move == codes.TURN_ROUND:
            self._turn_round(seat)
        else:
            self._play_kitten_card(seat, move)

    def _play_kitten_card(self, seat: i64, move: i64) -> None:
        if move < codes.LAY_BOX:
            way = codes.way_of_walk(move)
            card = self.setup.walking_card(codes.kind_of_walk(move), way)
            self._walk(seat, card, codes.square_of_walk(move), way)
        else:
            self._lay_box(seat, move - codes.LAY_BOX)
        self.played = True
        if not self.kitten_cards(seat):
            self._come_home(seat)

    def _come_home(self, seat: i64) -> None:
        """Where the round is finished, this ends the turn, and the seat has no other."""
        if self.setup.finishes_round and seat + 1 < self.players:
            self.emit(EVERYONE, codes.CAME_HOME, seat)
            self._pass_on(seat)
        else:
            self.finish(codes.HOME)

    def _walk(self, seat: i64, card: i64, square: i64, way: i64) -> None:
        self._spend(seat, deck_of(card), card, 1)
        self._spend(seat, FOOTPRINTS, FOOTPRINT + way, footprints_for(card))
        self.trail.push(laid(card, square, way))
        self.swept = False
        self.cell = square_after(card, square, way)
        self.facing = facing_after(card, way)
        self.idle_turns = 0
        self.emit(EVERYONE, codes.LAID, seat, card, square, way)

    def _lay_box(self, seat: i64, square: i64) -> None:
        self._spend(seat, SMALL, BOX, 1)
        self.place_box(square, seat)
        self.emit(EVERYONE, codes.BOXED, seat, square)

    def place_box(self, square: i64, owner: i64) -> None:
        self.boxes.push(box_on(square, owner))
        self.boxed |= bit(square)
        self.boxers |= bit(owner)
        self.boxed_by |= _as_owned_by(owner, bit(square))

    def squares_boxed_by(self, owner: i64) -> i64:
        return (self.boxed_by >> SQUARE_COUNT * owner) & (bit(SQUARE_COUNT) - 1)

    def _turn_round(self, seat: i64) -> None:
        self._spend(seat, FOOTPRINTS, U_TURN, 1)
        self.facing = opposite(self.facing)
        self.emit(EVERYONE, codes.U_TURNED, seat, self.cell, self.facing)
        self._shuffle_back(FOOTPRINTS, U_TURN, 1)

    # Turns

    def _end_turn(self, seat: i64) -> None:
        if self.setup.must_play:
            self._admit_being_stuck(seat)
        if not self.played:
            self._punish(seat)
        self._pass_on(seat)

    def _pass_on(self, seat: i64) -> None:
        if not self.swept and self.setup.recycles and self._a_deck_is_low():
            self._clear_map()
        self.idle_turns += i64(self.footprint_deck.size == 0)
        ends_round = seat + 1 == self.players
        end_code = self._due_end_code(ends_round)
        if end_code:
            self.finish(end_code)
        else:
            self.round += i64(ends_round)
            self.start_turn(self.seat_after(seat))

    def _due_end_code(self, ends_round: bool) -> i64:
        if self.setup.finishes_round and anyone_is_home(self):
            return either(ends_round, codes.HOME, 0)
        if self.idle_turns >= self.setup.idle_limit:
            return codes.STALLED
        return either(self.round == self.setup.max_rounds and ends_round, codes.ROUND_LIMIT, 0)

    def _punish(self, seat: i64) -> None:
        """Whoever plays no kitten card draws a small one and a big one."""
        self.emit(EVERYONE, codes.PUNISHED, seat)
        if self.small_deck.size:
            self._draw(seat, SMALL, self.small_deck, 1)
        if self.big_deck.size:
            self._draw(seat, BIG, self.big_deck, 1)

    def _admit_being_stuck(self, seat: i64) -> None:
        """Whoever must play and ends a turn shows everyone that no card of theirs fits."""
        self.known.stuck(seat, self.openings_at(self.cell, self.facing, self.played))
        limits = codes.limits(self.closed_squares(self.played), self.may_reverse(self.played))
        self.emit(EVERYONE, codes.STUCK, seat, self.cell, self.facing, limits)

    def _a_deck_is_low(self) -> bool:
        return min(self.small_deck.size, min(self.big_deck.size, self.footprint_deck.size)) <= 1

    def _clear_map(self) -> None:
        """All but the kitten's own card go back into the decks. Universals stay, bare."""
        self.swept = True
        trail, staying, cleared = self.trail, self.bare, False
        if not trail.size:
            return
        kittens_own = trail.pop()
        for index in range(staying, trail.size):
            entry = trail.at(index)
            card, way = laid_card(entry), laid_way(entry)
            if way != NOWHERE:
                if not cleared:
                    self.emit(EVERYONE, codes.CLEARED, 0)
                    cleared = True
                self._shuffle_back(FOOTPRINTS, FOOTPRINT + way, footprints_for(card))
            if card == UNIVERSAL:
                trail.put(staying, laid(UNIVERSAL, laid_square(entry), NOWHERE))
                staying += 1
            else:
                self._shuffle_back(deck_of(card), card, 1)
        trail.size = self.bare = staying
        trail.push(kittens_own)

    def start_turn(self, seat: i64) -> None:
        self.turn = seat
        self.played = False
        if self.known.noting:
            self.known.began_turn(seat)
        self.emit(EVERYONE, codes.TURN, seat, 0, 0, self.round)
        if has(self.boxers, seat):
            self._take_boxes_away(seat)
        if self.round >= self.setup.first_draw_round:
            given = min(footprints_due(self, self.setup), self.footprint_deck.size)
            self._draw(seat, FOOTPRINTS, self.footprint_deck, given)

    def _take_boxes_away(self, owner: i64) -> None:
        self.boxers ^= bit(owner)
        self.boxed_by ^= _as_owned_by(owner, self.squares_boxed_by(owner))
        index: i64 = 0
        while index < self.boxes.size:
            if box_owner(self.boxes.at(index)) == owner:
                square = box_square(self.boxes.remove_at(index))
                self.boxed ^= bit(square)
                self.emit(EVERYONE, codes.UNBOXED, owner, square)
                self._shuffle_back(SMALL, BOX, 1)
            else:
                index += 1

    # Cards

    def _draw(self, seat: i64, deck: i64, pile: IntList, given: i64) -> None:
        if self.known.noting or self.log is not None:
            self._note_draw(seat, deck, pile, given)
        for _card in range(given):
            self.gain(seat, deck, pile.pop())

    def _note_draw(self, seat: i64, deck: i64, pile: IntList, given: i64) -> None:
        drawn: i64 = 0
        for depth in range(given):
            card = pile.at(pile.size - 1 - depth)
            drawn = codes.with_card(drawn, card)
            self.known.drew(seat, deck, card)
        tell_of_draw(self, deck, given, drawn)

    def _spend(self, seat: i64, deck: i64, card: i64, copies: i64) -> None:
        self.hands.add(DECK_COUNT * seat + deck, -cards(card, copies))
        if self.known.noting:
            for _copy in range(copies):
                self.known.played(seat, deck, card)

    def _shuffle_back(self, deck: i64, card: i64, copies: i64) -> None:
        pile = self.deck(deck)
        for _copy in range(copies):
            self.chance.shuffle_in(card, pile)
            if self.known.noting:
                self.known.returned(deck, card)
        self.emit(EVERYONE, codes.RETURNED, 0, deck, card, copies)

    # Copies

    def seen_by(self, viewer: i64) -> "HomeBoard":
        seen = HomeBoard(self.setup)
        seen._take_public(self)
        for deck in range(i64(DECK_COUNT)):
            for seat in range(self.players):
                bunch = self.held(seat, deck)
                shown = bunch if seat == viewer else backs_of(size(bunch))
                seen.hands.put(DECK_COUNT * seat + deck, shown)
            seen.deck(deck).fill(self.deck(deck).size, FACE_DOWN)
        seen.known.hide_from(viewer)
        return seen

    def copy(self) -> "HomeBoard":
        return self.copy_over(HomeBoard(self.setup))

    def copy_over(self, spare: Board) -> "HomeBoard":
        assert isinstance(spare, HomeBoard)
        spare._take_public(self)
        spare.hands.become(self.hands)
        spare.small_deck.become(self.small_deck)
        spare.big_deck.become(self.big_deck)
        spare.footprint_deck.become(self.footprint_deck)
        return spare

    def _take_public(self, other: "HomeBoard") -> None:
        self.turn, self.round, self.played = other.turn, other.round, other.played
        self.cell, self.facing = other.cell, other.facing
        self.end_code = other.end_code
        self.trail.become(other.trail)
        self.swept, self.bare = other.swept, other.bare
        self.boxes.become(other.boxes)
        self.boxed, self.boxers, self.boxed_by = other.boxed, other.boxers, other.boxed_by
        self.idle_turns = other.idle_turns
        self.known.learn_from(other.known)


def _as_owned_by(owner: i64, squares: i64) -> i64:
    return squares << SQUARE_COUNT * owner


def anyone_is_home(board: Board) -> bool:
    return any(board.score(seat) == 0 for seat in range(board.players))


def footprints_due(board: Board, setup: Setup) -> i64:
    if not setup.rolls:
        return setup.draw
    roll = 1 + board.chance.below(6)
    board.emit(EVERYONE, codes.ROLLED, board.turn, roll)
    return roll


def tell_of_draw(board: Board, deck: i64, given: i64, drawn: i64) -> None:
    if given:
        board.emit(only(board.turn), codes.DREW, board.turn, deck, given, drawn)
        board.emit(all_but(board.turn), codes.DREW_FACE_DOWN, board.turn, deck, given)
