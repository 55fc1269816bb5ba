# Compiled by mypyc.
"""How bots play Kooky Cats without search. The weights did best in games of `medium` bots."""

from math import exp
from typing import Final, cast, final

from mypy_extensions import i64

from pawlour.engine.board import LONGEST_PLAYOUT, Board, RulesOfThumb
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, has, lowest, real
from pawlour.engine.log import NOBODY
from pawlour.games.kooky_cats import codes
from pawlour.games.kooky_cats.codes import category_of, first_of, pair
from pawlour.games.kooky_cats.cunning import (
    NO_IDEA,
    bonus_for,
    cunning_reply,
    cunning_turn,
    likely_room,
)
from pawlour.games.kooky_cats.knowledge import room_in
from pawlour.games.kooky_cats.pieces import (
    SET_SIZE,
    STANDING_A_POINT,
    categories_held,
    categories_of_four,
    count,
)
from pawlour.games.kooky_cats.rules import KookyBoard

# What a request is worth, where drawing instead is 0 and finding a second cat is 1.
_SURE_THING: Final = 100.0
_THIRD_CAT: Final = 2.0
_FOURTH_CAT: Final = 5.0
_GAIN_A_BONUS_POINT: Final = 0.2
_RISK_OF_SHOWING: Final = 0.16  # Asking for a new Cat-egory tells the others whom to ask.
_RISK_A_BONUS_POINT: Final = 0.8
_USELESS: Final = -50.0
_LOSES_THE_GAME: Final = -60.0

_DOG_WAITS_ABOVE: Final = 15  # With more cards in the stock, it waits for a set with a token.

# How often, in a hundred turns, `easy` ...
_REMEMBERS: Final = 25
_PLAYS_A_SPECIAL: Final = 50
_JUST_DRAWS: Final = 5


@final
class KookyThumb(RulesOfThumb):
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
        return _any_request(table, seat, rng)

    def medium(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return _best_move(cast(KookyBoard, board), seat, moves, rng.word(), False)

    def expert(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return _experts_move(cast(KookyBoard, board), seat, moves)

    def shortlist(self, board: Board, seat: i64, moves: IntList) -> None:
        """Leave out requests to those who are much less likely than another to have the cats."""
        table = cast(KookyBoard, board)
        if table.stock.size:
            for index in range(moves.size - 1, -1, -1):
                if moves.at(index) < codes.ANSWER and _is_long_shot(table, seat, moves.at(index)):
                    moves.remove_at(index)

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        table = cast(KookyBoard, board)
        luck = rng.word()
        for played in range(i64(LONGEST_PLAYOUT)):
            if table.ending:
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

    def moves_to_think(self) -> i64:
        return 1_200_000


def _is_long_shot(board: KookyBoard, seat: i64, request: i64) -> bool:
    asked, category = first_of(request), category_of(request)
    if has(board.ever_laid, category):
        return True
    if count(board.known.held_by_others(seat), category):
        return not board.known.surely_holds(asked, category)
    likeliest = _gamble(board, seat, category, 0, True)[0]
    return likely_room(board, asked, category) < max(1, likely_room(board, likeliest, category) - 1)


def _experts_move(board: KookyBoard, seat: i64, scratch: IntList) -> i64:
    if board.players == 2:  # Biding its time does not pay against one opponent.
        return _best_move(board, seat, scratch, 0, True)
    if board.asked != NOBODY:
        return cunning_reply(board, seat)
    plain = board.awaiting_end or categories_of_four(board.hands.at(seat)) != 0
    move = NO_IDEA if plain else cunning_turn(board, seat, scratch)
    return _best_move(board, seat, scratch, 0, True) if move == NO_IDEA else move


def _any_request(board: KookyBoard, seat: i64, rng: Rng) -> i64:
    held = categories_held(board.hands.at(seat))
    if not held or (board.stock.size and rng.below(100) < _JUST_DRAWS):
        return codes.DRAW if board.stock.size else codes.PASS
    return board.any_request(seat, held, rng)


def _best_move(board: KookyBoard, seat: i64, scratch: IntList, tie: i64, read_tells: bool) -> i64:
    """`tie` is random bits, which choose between opponents who look alike."""
    hand = board.hands.at(seat)
    if board.asked != NOBODY:
        return _best_reply(board, seat, scratch) if count(hand, board.wanted) else codes.ANSWER
    if board.setup.lays_at_will:
        if categories_of_four(hand):
            return codes.LAY + lowest(categories_of_four(hand))
        if board.awaiting_end:
            return codes.END
    if board.may_have_specials(hand):
        special = _best_special(board, seat, scratch)
        if special >= 0:
            return special
    return _best_request(board, seat, tie, read_tells)


def _best_reply(board: KookyBoard, seat: i64, replies: IntList) -> i64:
    board.list_moves(seat, replies)
    reply = replies.top()
    at_stake = count(board.hands.at(seat), board.wanted) + bonus_for(board, seat, board.wanted)
    return codes.ANSWER if reply == codes.HOLD_TONGUE and at_stake < 2 else reply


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
        if _goes_out_behind(board, seat, 1, 0):
            return 0
        return 1 + 5 * board.score(napper) + 2 * board.hand_sizes.at(napper)
    if codes.SEND_DOG <= move < codes.SWAP:
        target = move - codes.SEND_DOG
        bonus = board.setup.token_bonus if has(board.sets_with_token, category_of(target)) else 0
        tokens_count = board.setup.token_bonus > 0 and board.setup.tokens_each > 0
        if not bonus and tokens_count and board.stock.size > _DOG_WAITS_ABOVE:
            return 0
        if _goes_out_behind(board, seat, 1, 1 + bonus):
            return 0
        return 1000 + 100 * bonus + board.score(first_of(target))
    category = category_of(move - (codes.SWAP if move >= codes.SWAP else codes.LAY_CATFISH))
    bonus = bonus_for(board, seat, category)
    if count(board.known.held_by_others(seat), category):
        return 0  # The real fourth cat is there for the asking.
    if _goes_out_behind(board, seat, SET_SIZE, 1 + bonus):
        return 0
    return 10_000 + 2 * bonus + i64(move >= codes.SWAP)


def _best_request(board: KookyBoard, seat: i64, tie: i64, read_tells: bool) -> i64:
    """The request that is worth most, or else a draw."""
    wanted = categories_held(board.hands.at(seat))
    best: i64 = codes.PASS
    best_worth = 2 * _LOSES_THE_GAME
    if board.stock.size:
        best, best_worth = codes.DRAW, 0.0
        wanted &= ~board.ever_laid
    sure = wanted & categories_held(board.known.held_by_others(seat))
    while sure:
        category = lowest(sure)
        sure &= sure - 1
        wanted &= ~(1 << category)
        asked, worth = _sure_thing(board, seat, category)
        if worth > best_worth:
            best, best_worth = codes.ASK + pair(asked, category), worth
    while wanted and best_worth < _SURE_THING:
        category = lowest(wanted)
        wanted &= wanted - 1
        asked, worth = _gamble(board, seat, category, tie, read_tells)
        if worth > best_worth:
            best, best_worth = codes.ASK + pair(asked, category), worth
    return best


def _sure_thing(board: KookyBoard, seat: i64, category: i64) -> tuple[i64, float]:
    """Whom to ask for cats that someone is known to hold, and what that is worth."""
    asked = board.known.chief_holder(category, seat)
    most = board.known.surely_holds(asked, category)
    mine, bonus = count(board.hands.at(seat), category), bonus_for(board, seat, category)
    if mine + most == SET_SIZE and _goes_out_behind(board, seat, mine, 1 + bonus):
        return asked, _LOSES_THE_GAME
    return asked, _SURE_THING + real(mine + most + bonus)


def _gamble(
    board: KookyBoard, seat: i64, category: i64, tie: i64, read_tells: bool
) -> tuple[i64, float]:
    """Who has most room for cats that nobody has shown, and what asking is worth."""
    known = board.known
    rooms, hand_sizes, held_sizes = known.rooms_by(read_tells), board.hand_sizes, known.held_sizes
    places = board.stock.size
    best: i64 = -1  # The room, a tie-break and the seat in one number, for a loop with no jumps.
    opponent = seat
    for _each in range(board.players - 1):
        opponent = board.seat_after(opponent)
        unknown = hand_sizes.at(opponent) - held_sizes.at(opponent)
        room = min(unknown, room_in(rooms.at(opponent), category))
        places += room
        best = max(best, room << 8 | (tie >> (5 * opponent) & 31) << 3 | opponent)
    most_room, asked = best >> 8, best & 7
    if not most_room or has(board.ever_laid, category):
        return asked, _USELESS
    mine = count(board.hands.at(seat), category)
    elsewhere = 1 - real(most_room) / real(places)
    if mine == 1:
        chance, gain = 1 - elsewhere * elsewhere * elsewhere, 1.0
    elif mine == 2:
        chance, gain = 1 - elsewhere * elsewhere, _THIRD_CAT
    else:
        chance, gain = 1 - elsewhere, _FOURTH_CAT
    bonus = real(bonus_for(board, seat, category))
    worth = chance * gain * (1 + _GAIN_A_BONUS_POINT * bonus)
    if not known.surely_holds(seat, category):
        worth -= (1 - chance) * _RISK_OF_SHOWING * (1 + _RISK_A_BONUS_POINT * bonus)
    return asked, worth


def _goes_out_behind(board: KookyBoard, seat: i64, spent: i64, points: i64) -> bool:
    """Whether spending so many cards, to gain so many points, ends a game that another leads."""
    if board.hand_sizes.at(seat) != spent:
        return False
    return board.score(seat) + points < board.score(lowest(board.leaders()))
