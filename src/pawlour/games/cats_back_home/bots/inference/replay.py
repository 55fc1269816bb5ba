# Compiled by mypyc.
"""Goes through the notes again, to find how the map stood at each move of the others' turns."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, either, empty, filled, int_list
from pawlour.games.cats_back_home.bots.habits import FORCED, IDLE, PLANNED, UNPLANNED
from pawlour.games.cats_back_home.bots.planner import PLAYOUT_EFFORT, Planner
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.knowledge import (
    BEGAN_TURN,
    DREW,
    MOVED,
    PLAYED,
    about,
    deck_in,
    seat_in,
    what_in,
)
from pawlour.games.cats_back_home.rules.pieces import (
    BIG,
    DECK_COUNT,
    FOOTPRINTS,
    SMALL,
    U_TURN,
    Setup,
    backs_of,
    cards,
    deck_of,
    size,
)

_VERDICTS: Final = 2048  # A power of two.
_MOST_BEHIND: Final = 3  # Kitten cards more than were dealt.


def _card_codes() -> IntList:
    """Random numbers whose sum tells one hand from another."""
    made, rng = empty(U_TURN + 1), Rng()
    for _card in range(U_TURN + 1):
        made.push(rng.word() << 16 ^ rng.word())
    return made


_CARD_CODES: Final = _card_codes()


@final
class PastTurn:
    """Another player's turn, and a guess at the hand that it was played from."""

    def __init__(self, seat: i64, time: i64) -> None:
        self.seat = seat
        self.time = time  # Of the last note before its first move.
        self.work: i64 = 0
        self._boards: list[HomeBoard] = []
        self._moves = empty(4)
        self._spent = empty(4 * DECK_COUNT)  # Before each move, as three bunches.
        self._hand = filled(DECK_COUNT, 0)
        self._code: i64 = 0
        self._verdicts = filled(_VERDICTS, -1)  # Planning is slow, and the same hands come back.

    def add(self, board: HomeBoard, move: i64, spent: IntList) -> None:
        self._boards.append(board.copy())
        self._moves.push(move)
        for deck in range(i64(DECK_COUNT)):
            self._spent.push(spent.at(deck))

    def hold(self, card: i64, how_many: i64) -> None:
        self._hand.add(deck_of(card), how_many * cards(card, 1))
        self._code += how_many * _CARD_CODES.at(card)

    def is_odd(self) -> bool:
        """Whether `medium` would have played this hand otherwise."""
        return self.verdict() > PLANNED

    def verdict(self) -> i64:
        place = self._code & (_VERDICTS - 1)
        if self._verdicts.at(place) >> 2 != self._code:
            self._verdicts.put(place, self._code << 2 | self._judge())
        return self._verdicts.at(place) & 3

    def _judge(self) -> i64:
        is_idle = self._moves.at(0) == codes.END
        for index in range(self._moves.size):
            board = self._boards[index]
            for deck in range(i64(DECK_COUNT)):
                left = self._hand.at(deck) - self._spent.at(DECK_COUNT * index + deck)
                board.hands.put(DECK_COUNT * self.seat + deck, left)
            if is_idle and not board.legal_choices():
                return FORCED
            planner = Planner(board, PLAYOUT_EFFORT)
            planned = planner.move()
            self.work += planner.points
            if planned != self._moves.at(index):
                return either(is_idle, IDLE, UNPLANNED)
        return PLANNED


def past_turns(seen: HomeBoard, viewer: i64, first_note: i64) -> list[PastTurn]:
    """Those that began at that note or later, and are over. The notes must go back to the deal."""
    replay, notes = _Replay(seen.setup), seen.known.notes
    for index in range(notes.size):
        noted = notes.at(index)
        what, seat = what_in(noted), seat_in(noted)
        if what == BEGAN_TURN:
            is_read = seat != viewer and index >= first_note and replay.is_in_the_running(seat)
            replay.begin_turn(seat, PastTurn(seat, index + 1) if is_read else None)
        elif what == MOVED:
            if not replay.move(seat, about(noted)):
                return []  # A saved game was edited.
        elif what == PLAYED:
            replay.spend(seat, about(noted))
        elif what == DREW:
            replay.draw(seat, deck_in(noted), index + 1)
    return replay.turns


@final
class _Replay:
    """The rules move the kitten and the boxes, for players who are lent every card."""

    def __init__(self, setup: Setup) -> None:
        self.turns: list[PastTurn] = []
        self._turn: PastTurn | None = None
        self._board = HomeBoard(setup)
        self._board.stop_remembering()
        self._board.chance = Rng()
        self._legal = empty(64)
        self._spent = filled(DECK_COUNT, 0)
        self._backs = empty(DECK_COUNT * setup.players)
        for seat in range(setup.players):
            for deck in range(i64(DECK_COUNT)):
                self._backs.push(backs_of(setup.dealt(seat, deck)))
        self._every_card = int_list(setup.decks.to_list() * setup.players)

    def is_in_the_running(self, seat: i64) -> bool:
        """A very large hand is slow to plan for, and far from winning."""
        first = DECK_COUNT * seat
        kittens = size(self._backs.at(first + SMALL) + self._backs.at(first + BIG))
        dealt = self._board.setup.hand_sizes
        return kittens <= dealt.at(SMALL) + dealt.at(BIG) + _MOST_BEHIND

    def begin_turn(self, seat: i64, turn: PastTurn | None) -> None:
        self._record(codes.END)
        if self._turn is not None:
            self.turns.append(self._turn)
        self._turn, self._spent = turn, filled(DECK_COUNT, 0)
        self._board.round += i64(seat < self._board.turn)
        self._board.start_turn(seat)

    def move(self, seat: i64, move: i64) -> bool:
        """False if the rules forbid it."""
        self._record(move)
        self._board.hands.become(self._every_card)
        self._board.list_moves(seat, self._legal)
        if seat != self._board.turn or self._legal.find(move) < 0:
            return False
        self._board.apply(seat, move)
        return True

    def spend(self, seat: i64, card: i64) -> None:
        self._spent.add(deck_of(card), cards(card, 1))
        self._backs.add(DECK_COUNT * seat + deck_of(card), -backs_of(1))

    def draw(self, seat: i64, deck: i64, time: i64) -> None:
        self._backs.add(DECK_COUNT * seat + deck, backs_of(1))
        if self._turn is not None and deck == FOOTPRINTS:  # The others are a punishment, after.
            self._turn.time = time

    def _record(self, move: i64) -> None:
        if self._turn is not None:
            self._board.hands.become(self._backs)
            self._turn.add(self._board, move, self._spent)
