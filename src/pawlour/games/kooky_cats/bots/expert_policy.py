# Compiled by mypyc.
"""The expert's own rules of thumb in Kooky Cats, which it also follows in its playouts.

Against good players it bides its time: while the stock is deep it hides its cats, lets others
gather them, and keeps its specials. Each worth is in points of winning chance, against leaving the
move unmade. Each `w` is a least-squares fit to paired playouts, which `scripts/fit-expert` makes.
"""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, lowest, real
from pawlour.games.kooky_cats.bots.ask_values import bonus_for, room_for, worth_of_asking
from pawlour.games.kooky_cats.bots.expert_weights import Weights
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import category_of, first_of, pair
from pawlour.games.kooky_cats.rules.pieces import (
    BACKCAT,
    CATFISH,
    SET_SIZE,
    STANDING_A_POINT,
    TONGUE,
    categories_held,
    count,
)

NO_IDEA: Final = -1

_DECISIVE: Final = 1000.0
_DEEP_STOCK: Final = 35
_LAST_DRAWS: Final = 4
_CLEAR_LEAD: Final = 3 * STANDING_A_POINT
_USUAL_BONUS: Final = 2


def worth_of(weights: Weights, board: KookyBoard, seat: i64, move: i64) -> float:
    """Of a reply against answering, of a gamble against drawing, else against the best gamble."""
    if board.asked != NOBODY:
        tongue, backcat = _reply_worths(weights, board, seat)
        return tongue if move == codes.HOLD_TONGUE else backcat
    if move >= codes.GIVE_NAP:
        return _special(weights, board, seat, move)
    if board.known.surely_holds(first_of(move), category_of(move)):
        return _sure_thing(weights, board, seat, first_of(move), category_of(move))
    return _gamble(weights, board, seat, first_of(move), category_of(move))


def expert_reply(weights: Weights, board: KookyBoard, seat: i64) -> i64:
    hand, category = board.hands.at(seat), board.wanted
    mine = count(hand, category)
    if not mine or board.request_is_protected() or not count(hand, TONGUE) + count(hand, BACKCAT):
        return codes.ANSWER
    tongue, backcat = _reply_worths(weights, board, seat)
    if count(hand, BACKCAT) and backcat > 0 and (backcat > tongue or not count(hand, TONGUE)):
        return codes.ASK_BACK
    return codes.HOLD_TONGUE if count(hand, TONGUE) and tongue > 0 else codes.ANSWER


def _reply_worths(weights: Weights, board: KookyBoard, seat: i64) -> tuple[float, float]:
    category = board.wanted
    mine = count(board.hands.at(seat), category)
    at_stake = mine + board.known.surely_holds(board.turn, category)
    token, depth, cream = _token(board, seat, category), _depth(board), _cream_is_free(board)
    extra, whole = real(at_stake - 2), _one_if(at_stake == SET_SIZE)
    last_cats = _one_if(board.hand_sizes.at(seat) == mine + 1)
    w = weights.tongue
    tongue = w[0] + w[1] * token + w[2] * extra + whole * (w[3] + w[4] * token)
    tongue += w[5] * depth + w[6] * cream + w[7] * last_cats
    w = weights.backcat
    backcat = w[0] + w[1] * token + w[2] * extra + whole * (w[3] + w[4] * token)
    backcat += w[5] * depth + w[6] * cream + w[7] * last_cats
    return tongue, backcat


def expert_turn(weights: Weights, board: KookyBoard, seat: i64, scratch: IntList) -> i64:
    """First any move that keeps the turn and is worth making now, and then the best gamble."""
    hand = board.hands.at(seat)
    best: i64 = NO_IDEA
    best_worth = 0.0
    if board.may_have_specials(hand):
        scratch.clear()
        board.list_specials(seat, scratch)
        for index in range(scratch.size):
            worth = _special(weights, board, seat, scratch.at(index))
            if worth > best_worth:
                best, best_worth = scratch.at(index), worth
    wanted = categories_held(hand) & ~board.ever_laid
    sure = wanted & categories_held(board.known.held_by_others(seat))
    wanted &= ~sure
    while sure:
        category = lowest(sure)
        sure &= sure - 1
        asked = board.known.chief_holder(category, seat)
        worth = _sure_thing(weights, board, seat, asked, category)
        if worth > best_worth:
            best, best_worth = codes.ASK + pair(asked, category), worth
    return best_gamble(weights, board, seat, wanted) if best == NO_IDEA else best


# Moves that keep the turn


def _special(weights: Weights, board: KookyBoard, seat: i64, move: i64) -> float:
    depth, cream, cards_left = _depth(board), _cream_is_free(board), board.hand_sizes.at(seat)
    if move < codes.LAY_CATFISH:
        if cards_left == 1:
            return _ending_now(board, seat, 0)
        w = weights.catnap
        return w[0] - w[1] * depth + w[2] * _lead(board, seat, move - codes.GIVE_NAP) + w[3] * cream
    if codes.SEND_DOG <= move < codes.SWAP:
        owner, category = first_of(move - codes.SEND_DOG), category_of(move - codes.SEND_DOG)
        bonus = board.bonus_on(category)
        if cards_left == 1:
            return _ending_with_the_dog(board, seat, owner, bonus)
        token, rival = real(bonus) / _USUAL_BONUS, _lead(board, seat, owner)
        w = weights.dog
        return w[0] - w[1] * depth + w[2] * rival + token * (w[3] - w[4] * depth + w[5] * rival)
    category = category_of(move - (codes.SWAP if move >= codes.SWAP else codes.LAY_CATFISH))
    if count(board.known.held_by_others(seat), category):
        return 0.0  # The real fourth cat is there for the asking.
    if cards_left == SET_SIZE:
        return _ending_now(board, seat, _set_for(board, seat, category))
    w = weights.catfish
    worth = w[0] - w[1] * depth + w[2] * cream + w[3] * _one_if(move >= codes.SWAP)
    return worth + _token(board, seat, category) * (w[4] - w[5] * depth)


def _sure_thing(weights: Weights, board: KookyBoard, seat: i64, asked: i64, category: i64) -> float:
    """Cats that make no set may be better left where they are, to grow."""
    mine, theirs = count(board.hands.at(seat), category), board.known.surely_holds(asked, category)
    whole, kept = mine + theirs == SET_SIZE, board.hand_sizes.at(seat) - mine
    if board.hand_sizes.at(asked) == theirs or (whole and not kept):
        return _ending_now(board, seat, _set_for(board, seat, category) * i64(whole))
    token, depth, cream = _token(board, seat, category), _depth(board), _cream_is_free(board)
    hidden, lead = _one_if(not board.known.surely_holds(seat, category)), _lead(board, seat, seat)
    if whole:
        w = weights.whole_set
        worth = w[0] - w[1] * hidden - w[2] * depth + w[3] * cream + token * (w[4] - w[5] * depth)
        return worth + w[6] * lead * _one_if(kept == 1)
    three = _one_if(mine + theirs == SET_SIZE - 1)
    there, elsewhere = _chances(board, seat, asked, category)
    w = weights.known_cats
    worth = (
        w[0] + w[1] * token - w[2] * depth + w[3] * cream + w[4] * lead + w[5] * (there + elsewhere)
    )
    worth += three * (w[6] + w[7] * _has_catfish(board, seat))
    worth += w[8] * _one_if(board.stock.size < _LAST_DRAWS)
    overlooked = _overlooked(board, seat, asked, category) * (w[9] + w[10] * token + w[11] * three)
    return worth + hidden * (w[12] - w[13] * depth - w[14] * token - overlooked)


def _overlooked(board: KookyBoard, seat: i64, holder: i64, category: i64) -> float:
    """How likely the holder is to ask someone else for these cats."""
    decoy: i64 = 0
    for other in range(board.players):
        if other != seat and other != holder:
            decoy = max(decoy, room_for(board, other, category, False))
    own = room_for(board, seat, category, False)
    return 1.0 if own < decoy else 0.5 * _one_if(own == decoy)


def _ending_now(board: KookyBoard, seat: i64, gain: i64) -> float:
    margin = board.standing(seat) + gain - _best_rival(board, seat)
    return _DECISIVE * real(margin) + 1  # A shared win will do.


def _ending_with_the_dog(board: KookyBoard, seat: i64, owner: i64, bonus: i64) -> float:
    for rival in range(board.players):
        loss = STANDING_A_POINT * (1 + bonus) + 1 if rival == owner else 0
        if board.standing(rival) - loss > board.standing(seat):
            return -_DECISIVE
    return _DECISIVE


# Gambles


def best_gamble(weights: Weights, board: KookyBoard, seat: i64, wanted: i64) -> i64:
    best: i64 = codes.DRAW if board.stock.size else NO_IDEA
    best_worth = 0.0 if board.stock.size else -_DECISIVE
    while wanted:
        category = lowest(wanted)
        wanted &= wanted - 1
        asked = likeliest(board, seat, category)
        if asked != NOBODY:
            if weights.gambles_plainly:
                worth = worth_of_asking(board, seat, category)
            else:
                worth = _gamble(weights, board, seat, asked, category)
            if worth > best_worth:
                best, best_worth = codes.ASK + pair(asked, category), worth
    return best


def likeliest(board: KookyBoard, seat: i64, category: i64) -> i64:
    """Who has most room for such cats; of equals, whoever is doing best."""
    asked: i64 = NOBODY
    most: i64 = 0
    for opponent in range(board.players):
        room = room_for(board, opponent, category, True) * i64(opponent != seat)
        if room > most or (room and room == most and _is_ahead(board, opponent, asked)):
            asked, most = opponent, room
    return asked


def _has_scored(board: KookyBoard, seat: i64) -> bool:
    """Quicker than counting the score."""
    return board.sets.at(seat) | board.setup.starting_points.at(seat) != 0


def _is_ahead(board: KookyBoard, seat: i64, other: i64) -> bool:
    return _has_scored(board, seat) and board.standing(seat) > board.standing(other)


def _gamble(weights: Weights, board: KookyBoard, seat: i64, asked: i64, category: i64) -> float:
    mine = count(board.hands.at(seat), category)
    token, depth, extra = _token(board, seat, category), _depth(board), real(mine - 1)
    there, elsewhere = _chances(board, seat, asked, category)
    race = _cream_is_free(board) * real(mine)
    front = _best_rival(board, seat)
    lead, rival = _gap(board.standing(seat), front), _gap(board.standing(asked), front)
    if board.known.surely_holds(seat, category):
        w = weights.shown_gamble
        hit = w[0] - w[1] * depth + w[2] * elsewhere + token * (w[3] + w[4] * extra)
        hit += w[5] * race + w[6] * rival + w[7] * lead + w[8] * _one_if(mine == SET_SIZE - 1)
        hit += _one_if(mine == 2) * (w[9] + w[10] * _has_catfish(board, seat))
        one_card = _one_if(room_for(board, asked, category, True) == 1)
        return w[11] - w[12] * token - w[13] * one_card - w[14] * elsewhere + there * hit
    w = weights.new_gamble
    hit = w[0] - w[1] * depth + w[2] * elsewhere + w[3] * token
    hit += w[4] * race + w[5] * rival + w[6] * lead
    robbed = (1 - there) * elsewhere * (w[7] + w[8] * token + w[9] * extra)
    return (
        w[10]
        + w[11] * depth
        - w[12] * token
        + extra * (w[13] - w[14] * depth)
        + there * hit
        - robbed
    )


def _chances(board: KookyBoard, seat: i64, asked: i64, category: i64) -> tuple[float, float]:
    """Of a cat that nobody has shown being with the asked seat, and with another opponent."""
    shown = count(board.hands.at(seat) + board.known.held_by_others(seat), category)
    room = room_for(board, asked, category, True)
    other_room: i64 = 0
    for other in range(board.players):
        if other != seat and other != asked:
            other_room += room_for(board, other, category, True)
    a_place = 1 / real(max(1, board.stock.size + room + other_room))
    not_there, not_elsewhere = 1.0, 1.0
    for _cat in range(shown, SET_SIZE):
        not_there *= 1 - real(room) * a_place
        not_elsewhere *= 1 - real(other_room) * a_place
    return 1 - not_there, 1 - not_elsewhere


# What the worths are made of, each about 1 at its usual most


def _one_if(fact: bool) -> float:
    return 1.0 if fact else 0.0


def _depth(board: KookyBoard) -> float:
    return real(min(board.stock.size, _DEEP_STOCK)) / _DEEP_STOCK


def _token(board: KookyBoard, seat: i64, category: i64) -> float:
    return real(bonus_for(board, seat, category)) / _USUAL_BONUS


def _cream_is_free(board: KookyBoard) -> float:
    return _one_if(board.setup.has_cream and board.cream == NOBODY)


def _has_catfish(board: KookyBoard, seat: i64) -> float:
    hand = board.hands.at(seat)
    return _one_if(count(hand, CATFISH) + (board.sets_with_catfish & categories_held(hand)) != 0)


def _set_for(board: KookyBoard, seat: i64, category: i64) -> i64:
    """What laying this set adds to the seat's standing."""
    return STANDING_A_POINT * (1 + bonus_for(board, seat, category)) + 1


def _best_rival(board: KookyBoard, seat: i64) -> i64:
    best: i64 = 0
    for rival in range(board.players):
        if rival != seat and _has_scored(board, rival):
            best = max(best, board.standing(rival))
    return best


def _lead(board: KookyBoard, seat: i64, whose: i64) -> float:
    """How far someone stands above the seat's best rival."""
    return _gap(board.standing(whose), _best_rival(board, seat))


def _gap(standing: i64, front: i64) -> float:
    return real(max(-_CLEAR_LEAD, min(standing - front, _CLEAR_LEAD))) / _CLEAR_LEAD
