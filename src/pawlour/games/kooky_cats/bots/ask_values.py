# Compiled by mypyc.
"""What `medium` thinks a request is worth. The expert expects the same of its opponents."""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.ints import has, lowest, real
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import pair
from pawlour.games.kooky_cats.rules.knowledge import room_in
from pawlour.games.kooky_cats.rules.pieces import SET_SIZE, categories_held, count

# What a request is worth, where drawing instead is 0 and finding a second cat is 1.
_SURE_THING: Final = 100.0
_THIRD_CAT: Final = 2.0
_FOURTH_CAT: Final = 5.0
_GAIN_A_BONUS_POINT: Final = 0.2
_RISK_OF_SHOWING: Final = 0.16  # Asking for a new Cat-egory tells the others whom to ask.
_RISK_A_BONUS_POINT: Final = 0.8
_USELESS: Final = -50.0
_LOSES_THE_GAME: Final = -60.0


def best_request(board: KookyBoard, seat: i64, tie: i64, read_tells: bool) -> i64:
    """The request that is worth most, or else a draw. Of equals, the first Cat-egory."""
    hand = board.hands.at(seat)
    wanted = categories_held(hand)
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
        asked = board.known.chief_holder(category, seat)
        mine, bonus = count(hand, category), bonus_for(board, seat, category)
        theirs = board.known.surely_holds(asked, category)
        worth = _worth_of_sure_thing(mine, theirs, bonus)
        if mine + theirs == SET_SIZE and goes_out_behind(board, seat, mine, 1 + bonus):
            worth = _LOSES_THE_GAME
        if worth > best_worth:
            best, best_worth = codes.ASK + pair(asked, category), worth
    while wanted and best_worth < _SURE_THING:
        category = lowest(wanted)
        wanted &= wanted - 1
        asked, miss = _likeliest(board, seat, category, tie, read_tells)
        mine, bonus = count(hand, category), bonus_for(board, seat, category)
        worth = _worth_of_gamble(board, seat, category, miss, mine, bonus)
        if worth > best_worth:
            best, best_worth = codes.ASK + pair(asked, category), worth
    return best


def worths_if_held(board: KookyBoard, seat: i64, category: i64) -> list[float]:
    """Of asking with one, two or three such cats, each without the token and then with it."""
    holder = board.known.chief_holder(category, seat)
    sure = holder >= 0 and not has(board.ever_laid, category)
    theirs: i64 = board.known.surely_holds(holder, category) if sure else 0
    miss = _likeliest(board, seat, category, 0, False)[1]
    return [
        _worth_of_sure_thing(mine, theirs, bonus)
        if sure
        else _worth_of_gamble(board, seat, category, miss, mine, bonus)
        for mine in range(1, SET_SIZE)
        for bonus in [0, board.setup.token_bonus]
    ]


def worth_of_asking(board: KookyBoard, seat: i64, category: i64) -> float:
    """For cats that nobody has shown."""
    mine, bonus = count(board.hands.at(seat), category), bonus_for(board, seat, category)
    miss = _likeliest(board, seat, category, 0, False)[1]
    return _worth_of_gamble(board, seat, category, miss, mine, bonus)


def worth_a_tongue(mine: i64, bonus: i64) -> bool:
    return mine > 0 and mine + bonus >= 2


def bonus_for(board: KookyBoard, seat: i64, category: i64) -> i64:
    return board.setup.token_bonus * i64(has(board.tokens.at(seat), category))


def unknown_cards(board: KookyBoard, seat: i64) -> i64:
    return board.hand_sizes.at(seat) - board.known.held_sizes.at(seat)


def room_for(board: KookyBoard, seat: i64, category: i64, read_tells: bool) -> i64:
    """How many of the seat's unknown cards could be such cats."""
    room = room_in(board.known.rooms_by(read_tells).at(seat), category)
    return min(unknown_cards(board, seat), room)


def goes_out_behind(board: KookyBoard, seat: i64, spent: i64, points: i64) -> bool:
    """Whether spending so many cards, to gain so many points, ends a game that another leads."""
    if board.hand_sizes.at(seat) != spent:
        return False
    return board.score(seat) + points < board.score(lowest(board.leaders()))


def _worth_of_sure_thing(mine: i64, theirs: i64, bonus: i64) -> float:
    return _SURE_THING + real(mine + theirs + bonus)


def _likeliest(
    board: KookyBoard, seat: i64, category: i64, tie: i64, read_tells: bool
) -> tuple[i64, float]:
    """Who has most room for cats that nobody has shown, and the chance that one is elsewhere."""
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
    return asked, 1 - real(most_room) / real(places) if most_room else 1.0


def _worth_of_gamble(
    board: KookyBoard, seat: i64, category: i64, miss: float, mine: i64, bonus: i64
) -> float:
    if miss == 1 or has(board.ever_laid, category):
        return _USELESS
    if mine == 1:
        chance, gain = 1 - miss * miss * miss, 1.0
    elif mine == 2:
        chance, gain = 1 - miss * miss, _THIRD_CAT
    else:
        chance, gain = 1 - miss, _FOURTH_CAT
    worth = chance * gain * (1 + _GAIN_A_BONUS_POINT * real(bonus))
    if not board.known.surely_holds(seat, category):
        worth -= (1 - chance) * _RISK_OF_SHOWING * (1 + _RISK_A_BONUS_POINT * real(bonus))
    return worth
