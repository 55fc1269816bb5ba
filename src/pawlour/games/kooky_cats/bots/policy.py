# Compiled by mypyc.
"""How bots play Kooky Cats without search."""

from math import exp
from typing import Final, cast, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, bit, filled, has, lowest, real
from pawlour.engine.parts.bots import LONGEST_PLAYOUT, Policy
from pawlour.engine.parts.opponent_model import Trait
from pawlour.engine.parts.value_net import ValueNet
from pawlour.games.kooky_cats.bots.ask_values import (
    room_for,
)
from pawlour.games.kooky_cats.bots.expert_policy import NO_IDEA, expert_reply, expert_turn
from pawlour.games.kooky_cats.bots.expert_weights import FittedWeights, Weights, stored_weights
from pawlour.games.kooky_cats.bots.features import describe_move, describe_table
from pawlour.games.kooky_cats.bots.habits import (
    TRAITS,
    USUAL_HABITS,
    distrust_tells,
    habitual_move,
    is_medium,
)
from pawlour.games.kooky_cats.bots.inference.lapses import seen_to_forget
from pawlour.games.kooky_cats.bots.medium_policy import best_move
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import category_of, first_of, pair
from pawlour.games.kooky_cats.rules.pieces import (
    MOST_PLAYERS,
    SET_SIZE,
    STANDING_A_POINT,
    categories_held,
    categories_of_four,
    count,
    holds_reply_special,
)

# How often, in a hundred turns, `easy` ...
_REMEMBERS: Final = 33
_PLAYS_A_SPECIAL: Final = 50
_MISCOUNTS: Final = 50  # A pile or a hand, as one card fewer than it is.


_FITTED: Final = stored_weights()
_ALL_MEDIUM: Final = filled(MOST_PLAYERS, 0)
_AGAINST_MEDIUM: Final = _FITTED.against(_ALL_MEDIUM, 2)


@final
class KookyPolicy(Policy):
    def __init__(
        self, value_net: ValueNet, habits: IntList = _ALL_MEDIUM, fitted: FittedWeights = _FITTED
    ) -> None:
        self._value_net = value_net
        self._habits = habits
        self._fitted = fitted
        self._weights = _AGAINST_MEDIUM
        self._weighed_for = filled(MOST_PLAYERS, -1)

    def easy(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        table = cast(KookyBoard, board)
        planned = best_move(table, seat, moves, rng.word(), False)
        if planned >= codes.ANSWER and planned != codes.DRAW:
            forgettable = planned >= codes.GIVE_NAP or codes.ANSWER < planned <= codes.ASK_BACK
            if not forgettable or rng.below(100) < _PLAYS_A_SPECIAL:
                return planned
            if table.asked != NOBODY:
                return codes.ANSWER
        elif rng.below(100) < _REMEMBERS:
            return planned
        return _request_at_a_glance(table, seat, rng)

    def medium(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return best_move(cast(KookyBoard, board), seat, moves, rng.word(), False)

    def expert(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        table = cast(KookyBoard, board)
        if self._habits is _ALL_MEDIUM:  # Nobody has guessed at them.
            # With no stock to draw from, one false tell could keep it asking in vain for ever.
            if table.stock.size and not seen_to_forget(table) & ~bit(seat):
                return _experts_move(_AGAINST_MEDIUM, table, seat, moves)
            usual = filled(table.players, USUAL_HABITS)
            usual.put(seat, 0)
            return self.facing(usual).expert(table, seat, moves, rng)
        table = table.copy()
        distrust_tells(table, self._habits)
        return _experts_move(self.weights(table), table, seat, moves)

    def playout(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return habitual_move(cast(KookyBoard, board), seat, self._habits.at(seat), moves, rng)

    def traits(self) -> list[Trait]:
        return TRAITS

    def facing(self, habits: IntList) -> Policy:
        return KookyPolicy(self._value_net, habits, self._fitted) if habits.size else self

    def weights(self, board: KookyBoard) -> Weights:
        for seat in range(board.players):
            if self._weighed_for.at(seat) != self._habits.at(seat):
                self._weighed_for.become(self._habits)
                self._weights = self._fitted.against(self._habits, board.players)
        return self._weights

    def plans(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> list[IntList]:
        table = cast(KookyBoard, board)
        if table.stock.size:  # Else a request that must miss is the only way to wait.
            for index in range(moves.size - 1, -1, -1):
                if moves.at(index) < codes.ANSWER and _is_futile(table, seat, moves.at(index)):
                    moves.remove_at(index)
        return super().plans(board, seat, moves, rng)

    def value_net(self, board: Board) -> ValueNet | None:
        return self._value_net

    def describe_table(self, guess: Board, seat: i64, features: IntList) -> None:
        describe_table(cast(KookyBoard, guess), self._habits, seat, features)

    def describe_plan(self, guess: Board, seat: i64, plan: IntList, features: IntList) -> None:
        describe_move(cast(KookyBoard, guess), self._habits, seat, plan.at(0), features)

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        table = cast(KookyBoard, board)
        luck, weights = rng.word(), self.weights(table)
        distrust_tells(table, self._habits)
        for played in range(i64(LONGEST_PLAYOUT)):
            if table.end_code:
                return played
            seat = table.actor()
            if seat == searcher:
                table.apply(seat, _experts_move(weights, table, seat, moves))
                continue
            # Luck falls alike at the same point of each playout, so that playouts differ less.
            point, habits = luck + table.stock.size + 64 * table.idle_turns, self._habits.at(seat)
            if is_medium(habits):
                move = best_move(table, seat, moves, (point * 0x21F0AAAD) >> 8, False)
            elif table.asked != NOBODY and not holds_reply_special(table.hands.at(seat)):
                move = codes.ANSWER
            else:
                rng.restart((point + (table.hand_sizes.at(seat) << 16)) & 0xFFFFFFFF)
                move = habitual_move(table, seat, habits, moves, rng)
            table.apply(seat, move)
        return LONGEST_PLAYOUT

    def outlook(self, board: Board, seat: i64) -> float:
        """Credit a near miss too: that tells moves apart in fewer playouts than wins alone."""
        own = board.standing(seat)
        odds = 0.0
        for each in range(board.players):
            odds += exp(real(board.standing(each) - own) / STANDING_A_POINT)
        return (board.share_of_win(seat) + 2 / odds) / 3

    def work_a_thought(self) -> i64:
        return 1_200_000


def _is_futile(board: KookyBoard, seat: i64, request: i64) -> bool:
    asked, category = first_of(request), category_of(request)
    if has(board.ever_laid, category):
        return True
    if board.known.surely_holds(asked, category):
        return False
    all_found = count(board.hands.at(seat) + board.known.held_by_others(seat), category) == SET_SIZE
    return all_found or not room_for(board, asked, category, False)


def _experts_move(weights: Weights, board: KookyBoard, seat: i64, scratch: IntList) -> i64:
    if board.players == 2:  # Biding its time does not pay against one opponent.
        return best_move(board, seat, scratch, 0, True)
    if board.asked != NOBODY:
        return expert_reply(weights, board, seat)
    plain = board.awaiting_end or categories_of_four(board.hands.at(seat)) != 0
    move = i64(NO_IDEA) if plain else expert_turn(weights, board, seat, scratch)
    return best_move(board, seat, scratch, 0, True) if move == NO_IDEA else move


def _request_at_a_glance(board: KookyBoard, seat: i64, rng: Rng) -> i64:
    """With all that was said forgotten: her biggest pile, from whoever has the most cards."""
    hand = board.hands.at(seat)
    held = categories_held(hand)
    if not held:
        return codes.DRAW if board.stock.size else codes.PASS
    pile: i64 = -1
    fullest: i64 = -1
    while held:
        pile = max(pile, _glance(count(hand, lowest(held)), lowest(held), rng))
        held &= held - 1
    for opponent in range(board.players):
        if opponent != seat:
            fullest = max(fullest, _glance(board.hand_sizes.at(opponent), opponent, rng))
    return codes.ASK + pair(fullest & 15, pile & 15)


def _glance(cards: i64, whose: i64, rng: Rng) -> i64:
    """How many they seem, a tie-break, and which pile or hand they are, in one number."""
    return (cards - i64(rng.below(100) < _MISCOUNTS)) << 12 | rng.below(256) << 4 | whose
