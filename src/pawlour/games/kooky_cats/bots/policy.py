# Compiled by mypyc.
"""How bots play Kooky Cats without search. The weights did best in games of `medium` bots."""

from math import exp
from typing import Final, cast, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, has, lowest, real
from pawlour.engine.parts.bots import LONGEST_PLAYOUT, Policy
from pawlour.engine.parts.value_net import ValueNet
from pawlour.games.kooky_cats.bots.ask_values import (
    best_request,
    bonus_for,
    goes_out_behind,
    room_for,
    worth_a_tongue,
)
from pawlour.games.kooky_cats.bots.expert_policy import NO_IDEA, expert_reply, expert_turn
from pawlour.games.kooky_cats.bots.features import describe_move, describe_table
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import category_of, first_of, pair
from pawlour.games.kooky_cats.rules.pieces import (
    SET_SIZE,
    STANDING_A_POINT,
    categories_held,
    categories_of_four,
    count,
)

_DOG_WAITS_ABOVE: Final = 15  # With more cards in the stock, it waits for a set with a token.

# How often, in a hundred turns, `easy` ...
_REMEMBERS: Final = 33
_PLAYS_A_SPECIAL: Final = 50
_MISCOUNTS: Final = 50  # A pile or a hand, as one card fewer than it is.


@final
class KookyPolicy(Policy):
    def __init__(self, value_net: ValueNet) -> None:
        self._value_net = value_net

    def easy(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        table = cast(KookyBoard, board)
        planned = _best_move(table, seat, moves, rng.word(), False)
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
        return _best_move(cast(KookyBoard, board), seat, moves, rng.word(), False)

    def expert(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return _experts_move(cast(KookyBoard, board), seat, moves)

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
        describe_table(cast(KookyBoard, guess), seat, features)

    def describe_plan(self, guess: Board, seat: i64, plan: IntList, features: IntList) -> None:
        describe_move(cast(KookyBoard, guess), seat, plan.at(0), features)

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        table = cast(KookyBoard, board)
        luck = rng.word()
        for played in range(i64(LONGEST_PLAYOUT)):
            if table.end_code:
                return played
            seat = table.actor()
            if seat == searcher:
                table.apply(seat, _experts_move(table, seat, moves))
                continue
            # Ties fall alike at the same point of each playout, so that playouts differ less.
            tie = ((luck + table.stock.size + 64 * table.idle_turns) * 0x21F0AAAD) >> 8
            table.apply(seat, _best_move(table, seat, moves, tie, False))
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


def _experts_move(board: KookyBoard, seat: i64, scratch: IntList) -> i64:
    if board.players == 2:  # Biding its time does not pay against one opponent.
        return _best_move(board, seat, scratch, 0, True)
    if board.asked != NOBODY:
        return expert_reply(board, seat)
    plain = board.awaiting_end or categories_of_four(board.hands.at(seat)) != 0
    move = i64(NO_IDEA) if plain else expert_turn(board, seat, scratch)
    return _best_move(board, seat, scratch, 0, True) if move == NO_IDEA else move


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


def _best_move(board: KookyBoard, seat: i64, scratch: IntList, tie: i64, read_tells: bool) -> i64:
    """`tie` is random bits, which choose between opponents who look alike."""
    hand = board.hands.at(seat)
    if board.asked != NOBODY:
        return _best_reply(board, seat, scratch) if count(hand, board.wanted) else i64(codes.ANSWER)
    if board.setup.lays_at_will:
        if categories_of_four(hand):
            return codes.LAY + lowest(categories_of_four(hand))
        if board.awaiting_end:
            return codes.END
    if board.may_have_specials(hand):
        special = _best_special(board, seat, scratch)
        if special >= 0:
            return special
    return best_request(board, seat, tie, read_tells)


def _best_reply(board: KookyBoard, seat: i64, replies: IntList) -> i64:
    board.list_moves(seat, replies)
    reply = replies.top()
    mine, bonus = count(board.hands.at(seat), board.wanted), bonus_for(board, seat, board.wanted)
    if reply == codes.HOLD_TONGUE and not worth_a_tongue(mine, bonus):
        return codes.ANSWER
    return reply


def _best_special(board: KookyBoard, seat: i64, specials: IntList) -> i64:
    """The special to play now, or -1 to keep them."""
    specials.clear()
    board.list_specials(seat, specials)
    best: i64 = -1
    best_worth: i64 = 0
    for index in range(specials.size):
        worth = _worth_of_special(board, seat, specials.at(index))
        if worth > best_worth:
            best, best_worth = specials.at(index), worth
    return best


def _worth_of_special(board: KookyBoard, seat: i64, move: i64) -> i64:
    """Sets come first, then the Dog, then a Catnap. Attacks go to whoever is doing best."""
    if move < codes.LAY_CATFISH:
        napper = move - codes.GIVE_NAP
        if goes_out_behind(board, seat, 1, 0):
            return 0
        return 1 + 5 * board.score(napper) + 2 * board.hand_sizes.at(napper)
    if codes.SEND_DOG <= move < codes.SWAP:
        target = move - codes.SEND_DOG
        bonus = board.bonus_on(category_of(target))
        tokens_count = board.setup.token_bonus > 0 and board.setup.tokens_each > 0
        if not bonus and tokens_count and board.stock.size > _DOG_WAITS_ABOVE:
            return 0
        if goes_out_behind(board, seat, 1, 1 + bonus):
            return 0
        return 1000 + 100 * bonus + board.score(first_of(target))
    category = category_of(move - (codes.SWAP if move >= codes.SWAP else codes.LAY_CATFISH))
    bonus = bonus_for(board, seat, category)
    if count(board.known.held_by_others(seat), category):
        return 0  # The real fourth cat is there for the asking.
    if goes_out_behind(board, seat, SET_SIZE, 1 + bonus):
        return 0
    return 10_000 + 2 * bonus + i64(move >= codes.SWAP)
