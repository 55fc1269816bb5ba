# Compiled by mypyc.
"""How `medium` plays Kooky Cats. The weights did best in games of `medium` bots."""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, lowest
from pawlour.games.kooky_cats.bots.ask_values import (
    best_request,
    bonus_for,
    goes_out_behind,
    worth_a_tongue,
)
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import category_of, first_of
from pawlour.games.kooky_cats.rules.pieces import SET_SIZE, categories_of_four, count

_DOG_WAITS_ABOVE: Final = 15  # With more cards in the stock, it waits for a set with a token.


def best_move(board: KookyBoard, seat: i64, scratch: IntList, tie: i64, read_tells: bool) -> i64:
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
        special = best_special(board, seat, scratch)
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


def best_special(board: KookyBoard, seat: i64, specials: IntList) -> i64:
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
