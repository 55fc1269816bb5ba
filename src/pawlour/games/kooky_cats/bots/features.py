# Compiled by mypyc.
"""What the expert's value net is told of a guessed table, and of a move there.

Other seats are described by their part in the move, so one value net serves any number of players.
Any change here needs `scripts/train kooky-cats`.
"""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, has, lowest, size_of
from pawlour.games.kooky_cats.bots.ask_values import (
    bonus_for,
    room_for,
    unknown_cards,
    worth_a_tongue,
)
from pawlour.games.kooky_cats.bots.habits import (
    FORGETS,
    KEEPS_SPECIALS,
    LEANINGS,
    leaning,
    tables_leaning,
)
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import category_of, first_of
from pawlour.games.kooky_cats.rules.pieces import (
    BACKCAT,
    CARD_KINDS,
    CATFISH,
    CATNAP,
    DOG,
    SET_SIZE,
    TONGUE,
    categories_held,
    categories_of_three,
    count,
)

# The kinds of move that are told apart. Any other only ends the turn.
_ASK: Final = 0
_ANSWER: Final = 1
_TONGUE: Final = 2
_BACKCAT: Final = 3
_NAP: Final = 4
_DOG: Final = 5
_SET: Final = 6
_WAIT: Final = 7

_NO_CATEGORY: Final = -1
_SEAT_FACTS: Final = 17
_CATEGORY_FACTS: Final = 32
_CLEAR_LEAD: Final = 6
_STEPS_A_LEANING: Final = 16


def describe_table(board: KookyBoard, habits: IntList, seat: i64, features: IntList) -> None:
    hand, setup = board.hands.at(seat), board.setup
    features.push(board.players - 4)
    features.push(i64(board.players == 2))
    features.push(setup.token_bonus - 2)
    features.push(i64(setup.cream_passes))
    features.push(board.stock.size)
    features.push(max(0, 6 - board.stock.size))
    features.push(size_of(setup.all_categories & ~board.ever_laid))
    features.push(i64(setup.has_cream and board.cream == NOBODY))
    features.push(i64(board.special_played))
    features.push(size_of(board.sets_with_catfish & categories_held(hand)))
    features.push(size_of(board.tokens.at(seat) & ~board.ever_laid))
    features.push(size_of(board.tokens.at(seat) & ~board.ever_laid & categories_held(hand)))
    features.push(size_of(board.sets.at(seat) & board.sets_with_token))
    features.push(count(hand, CATNAP))
    _describe_seat(board, seat, seat, features)

    rivals_hands: i64 = 0
    fewest_cards: i64 = 8
    most_unknown: i64 = 0
    best: i64 = NOBODY
    best_prospects: i64 = -1
    all_prospects: i64 = 0
    for rival in range(board.players):
        if rival != seat:
            rivals_hands += board.hands.at(rival)
            fewest_cards = min(fewest_cards, board.hand_sizes.at(rival))
            most_unknown = max(most_unknown, unknown_cards(board, rival))
            prospects = _prospects(board, rival)
            all_prospects += prospects
            if prospects > best_prospects:
                best, best_prospects = rival, prospects
    features.push(8 - fewest_cards)
    features.push(most_unknown)
    features.push(min(all_prospects // (board.players - 1), 127))
    for special in range(i64(CATNAP), i64(CARD_KINDS)):
        features.push(count(rivals_hands, special))
    features.push(i64(board.discard.find(DOG) >= 0))
    _describe_seat(board, seat, best, features)
    for which in range(i64(LEANINGS)):
        features.push(_steps(tables_leaning(habits, board.players, which)))


def describe_move(
    board: KookyBoard, habits: IntList, seat: i64, move: i64, features: IntList
) -> None:
    kind, other, category = _parts_of(board, move)
    for each in range(i64(_WAIT)):
        features.push(i64(kind == each))
    if other == NOBODY:
        _skip(_SEAT_FACTS + 2, features)
    else:
        _describe_seat(board, seat, other, features)
        features.push(_steps(leaning(habits.at(other), FORGETS)))
        features.push(_steps(leaning(habits.at(other), KEEPS_SPECIALS)))
    if category == _NO_CATEGORY or kind == _DOG:
        _skip(_CATEGORY_FACTS, features)
    else:
        _describe_category(board, habits, seat, other, category, features)
    _describe_outcome(board, seat, kind, other, category, features)


def _parts_of(board: KookyBoard, move: i64) -> tuple[i64, i64, i64]:
    """The move's kind, and the other seat and the Cat-egory that it is about."""
    if move < codes.ANSWER:
        return _ASK, first_of(move), category_of(move)
    if move <= codes.ASK_BACK:
        return _ANSWER + move - codes.ANSWER, board.turn, board.wanted
    if move < codes.LAY:
        return _WAIT, NOBODY, _NO_CATEGORY
    if move < codes.GIVE_NAP:
        return _SET, NOBODY, move - codes.LAY
    if move < codes.LAY_CATFISH:
        return _NAP, move - codes.GIVE_NAP, _NO_CATEGORY
    if move < codes.SEND_DOG:
        return _SET, NOBODY, move - codes.LAY_CATFISH
    if move < codes.SWAP:
        return _DOG, first_of(move - codes.SEND_DOG), category_of(move - codes.SEND_DOG)
    return _SET, NOBODY, category_of(move - codes.SWAP)


def _describe_seat(board: KookyBoard, seat: i64, whose: i64, features: IntList) -> None:
    hand, known = board.hands.at(whose), board.known
    held = categories_held(hand) & ~board.ever_laid
    sure = held & categories_held(known.held_by_others(whose))
    wanted_by: i64 = 0
    for rival in range(board.players):
        if rival != whose and (whose == seat or rival == seat):
            wanted_by |= categories_held(board.hands.at(rival))
    exposed = wanted_by & categories_held(known.held.at(whose))
    features.push(_turns_until(board, seat, whose))
    features.push(i64(board.cream == whose))
    features.push(max(-_CLEAR_LEAD, min(_lead(board, whose, 0), _CLEAR_LEAD)))
    features.push(min(_prospects(board, whose), 127))
    features.push(board.hand_sizes.at(whose))
    features.push(max(0, SET_SIZE - board.hand_sizes.at(whose)))
    features.push(unknown_cards(board, whose))
    features.push(size_of(held & categories_of_three(hand)))
    features.push(size_of(sure))
    features.push(size_of(sure & board.tokens.at(whose)))
    features.push(size_of(held & categories_held(known.held.at(seat))))
    features.push(size_of(exposed))
    features.push(size_of(exposed & board.tokens.at(whose)))
    for special in range(i64(TONGUE), i64(CARD_KINDS)):
        features.push(count(hand, special))


def _describe_category(
    board: KookyBoard, habits: IntList, seat: i64, other: i64, category: i64, features: IntList
) -> None:
    """Who has these cats: the seat, the other party to its move, and the bystanders."""
    known, mine = board.known, count(board.hands.at(seat), category)
    features.push(i64(mine >= 2))
    features.push(i64(mine >= 3))
    features.push(i64(not known.surely_holds(seat, category)))
    features.push(mine - known.surely_holds(seat, category))
    features.push(bonus_for(board, seat, category))
    features.push(i64(has(board.ever_laid, category)))
    theirs: i64 = 0
    if other == NOBODY:
        _skip(6, features)
    else:
        theirs = count(board.hands.at(other), category)
        features.push(i64(theirs >= 1))
        features.push(max(0, theirs - 1))
        features.push(known.surely_holds(other, category))
        features.push(bonus_for(board, other, category))
        features.push(room_for(board, other, category, False))
        features.push(i64(not theirs and not room_for(board, other, category, False)))

    elsewhere: i64 = 0
    holders: i64 = 0
    shown: i64 = 0
    decoy: i64 = 0
    bonus: i64 = 0
    holders_bonus: i64 = 0
    first: i64 = NOBODY
    bystander = board.seat_after(seat)
    while bystander != seat:
        if bystander != other:
            cats = count(board.hands.at(bystander), category)
            elsewhere += cats
            shown += known.surely_holds(bystander, category)
            bonus += bonus_for(board, bystander, category)
            if cats:
                holders += 1
                holders_bonus += bonus_for(board, bystander, category)
                first = bystander if first == NOBODY else first
            else:
                decoy = max(decoy, room_for(board, bystander, category, False))
        bystander = board.seat_after(bystander)
    own_room = room_for(board, seat, category, False)
    in_stock = SET_SIZE - mine - theirs - elsewhere
    features.push(i64(holders >= 1))
    features.push(max(0, holders - 1))
    features.push(elsewhere - holders)
    features.push(shown)
    features.push(bonus)
    features.push(holders_bonus)
    features.push(in_stock)
    features.push(i64(not in_stock))
    features.push(own_room)
    features.push(decoy)
    features.push(i64(own_room > decoy) - i64(own_room < decoy))
    if first == NOBODY:
        _skip(9, features)
        return
    hand = board.hands.at(first)
    features.push(_turns_until(board, seat, first))
    features.push(i64(board.cream == first))
    features.push(max(-_CLEAR_LEAD, min(_lead(board, first, 0), _CLEAR_LEAD)))
    features.push(min(_prospects(board, first), 127))
    features.push(i64(board.hand_sizes.at(first) == count(hand, category)))
    features.push(count(hand, TONGUE))
    features.push(count(hand, BACKCAT))
    features.push(count(hand, CATFISH))
    features.push(_steps(leaning(habits.at(first), FORGETS)))


def _describe_outcome(
    board: KookyBoard, seat: i64, kind: i64, other: i64, category: i64, features: IntList
) -> None:
    """What comes of the move at once, if the reply to a request is `medium`'s."""
    cats: i64 = 0  # Won, or else lost.
    gain: i64 = 0  # In points.
    others_gain: i64 = 0
    left = board.hand_sizes.at(seat) - i64(_ANSWER < kind <= _DOG)
    others_left: i64 = 1
    blocked = False
    if kind <= _BACKCAT:
        mine, hand = count(board.hands.at(seat), category), board.hands.at(other)
        theirs, others_bonus = count(hand, category), bonus_for(board, other, category)
        if kind == _ASK and not board.request_is_protected() and theirs:
            if count(hand, BACKCAT):
                cats = -mine
            else:
                blocked = count(hand, TONGUE) > 0 and worth_a_tongue(theirs, others_bonus)
        if kind == _ANSWER:
            cats = -mine
        elif kind != _TONGUE and not cats and not blocked:
            cats = theirs
        left, others_left = left + cats, board.hand_sizes.at(other) - cats
        if cats > 0 and mine + theirs == SET_SIZE:
            gain, left = 1 + bonus_for(board, seat, category), left - SET_SIZE
        elif cats < 0 and mine + theirs == SET_SIZE:
            others_gain, others_left = 1 + others_bonus, others_left - SET_SIZE
    elif kind == _SET:
        gain, left = 1 + bonus_for(board, seat, category), left - SET_SIZE
    elif kind == _DOG:
        others_gain = -1 - board.bonus_on(category)
    last_set = size_of(board.setup.all_categories & ~board.ever_laid) == 1
    ends = left <= 0 or others_left <= 0 or (last_set and gain + others_gain > 0)
    lead = _lead(board, seat, gain)
    if other != NOBODY:
        lead = min(lead, board.score(seat) + gain - board.score(other) - others_gain)
    features.push(i64(cats > 0))
    features.push(max(0, cats))
    features.push(max(0, -cats))
    features.push(i64(blocked))
    features.push(i64(gain > 0))
    features.push(gain)
    features.push(others_gain)
    features.push(max(0, 3 - left))
    features.push(i64(ends and lead > 0))
    features.push(i64(ends and lead == 0))
    features.push(i64(ends and lead < 0))


def _prospects(board: KookyBoard, seat: i64) -> i64:
    """In quarter points: those scored, and a share of each set that the seat has cats of."""
    hand = board.hands.at(seat)
    quarters = SET_SIZE * board.score(seat)
    held = categories_held(hand) & ~board.ever_laid
    while held:
        category = lowest(held)
        held &= held - 1
        quarters += count(hand, category) * (1 + bonus_for(board, seat, category))
    return quarters


def _lead(board: KookyBoard, seat: i64, gain: i64) -> i64:
    best: i64 = 0
    for rival in range(board.players):
        if rival != seat:
            best = max(best, board.score(rival))
    return board.score(seat) + gain - best


def _turns_until(board: KookyBoard, seat: i64, whose: i64) -> i64:
    turns = whose - seat + board.players * i64(whose < seat)
    return turns + board.players * i64(has(board.napping, whose))


def _steps(share: float) -> i64:
    return int(_STEPS_A_LEANING * share + 0.5)


def _skip(how_many: i64, features: IntList) -> None:
    for _fact in range(how_many):
        features.push(0)
