"""A whole state of Kooky Cats as JSON, written and checked."""

from collections import Counter
from typing import Literal

from pydantic import Field

from pawlour.engine.events import Json
from pawlour.engine.ints import bit, int_list
from pawlour.engine.positions import (
    Position,
    Shape,
    code_of,
    require,
    require_at_most,
    require_one_each,
    require_seat,
)
from pawlour.games.kooky_cats.formats.notation import CARD_CODES
from pawlour.games.kooky_cats.formats.view import category_names, face_up, hand_names
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.codes import END_REASONS
from pawlour.games.kooky_cats.rules.pieces import (
    CARD_NAMES,
    CATEGORIES,
    SET_SIZE,
    cards,
    categories_of_four,
    count,
)

_MOST_ALIKE = 7  # What a hand's number can hold.


class _Set(Shape):
    category: str
    catfish: bool
    token: bool


class _Request(Shape):
    to: int
    category: str


class _Position(Position):
    hands: list[list[str]]
    tokens: list[list[str]]
    sets: list[list[_Set]]
    stock: list[str]
    discard: list[str]
    cream: int | None
    napping: list[int]
    turn: int
    special_played: bool
    request: _Request | None
    idle_turns: int = Field(ge=0, le=1_000_000)
    over: bool
    ending: bool = False
    second_asks: list[int] | None = None
    asked_again: bool = False
    end_reason: Literal["empty-hand", "all-sets", "stalled"] | None = None


def write_position(board: KookyBoard) -> Json:
    position = {
        "hands": [hand_names(hand) for hand in board.hands.to_list()],
        "tokens": [category_names(tokens) for tokens in board.tokens.to_list()],
        "stock": [CARD_NAMES[card] for card in reversed(board.stock.to_list())],
        **face_up(board),
    }
    if board.setup.lays_at_will:
        position["ending"] = board.awaiting_end
        if board.end_code and board.end_code != board.due_end_code():
            # The sets left in hand were laid for scoring, which hides why the game ended.
            position["end_reason"] = END_REASONS[board.end_code - 1]
    return position


def read_position(data: Json, board: KookyBoard, check_rules: bool) -> None:
    position = _Position.read(data, check_rules)
    for key in ("hands", "tokens", "sets"):
        require_one_each(key, data[key], board.players)
    categories = {name: CARD_CODES[name] for name in CATEGORIES[: board.setup.categories]}
    _read_cards(position, board, categories)
    _read_sets(position, board, categories)
    _read_tokens(position, board, categories)
    _read_turn(position, board)
    _read_second_asks(position, board)
    _read_request(position, board, categories)
    _read_ending(position, board)


def _read_cards(position: _Position, board: KookyBoard, categories: dict[str, int]) -> None:
    hands = [[code_of("hands", name, CARD_CODES) for name in hand] for hand in position.hands]
    board.stock.become(
        int_list([code_of("stock", name, CARD_CODES) for name in position.stock[::-1]])
    )
    board.discard.become(
        int_list([code_of("discard", name, CARD_CODES) for name in position.discard])
    )
    found = [*position.stock, *position.discard, *["catnap"] * len(position.napping)]
    for hand, sets in zip(position.hands, position.sets, strict=True):
        found += hand
        for laid in sets:
            code_of("sets", laid.category, categories)
            found += [laid.category] * 3 + ["catfish" if laid.catfish else laid.category]
    position.require_cards(found, Counter(hand_names(board.setup.deck)))
    for hand in position.hands:
        require_at_most("hands", hand, _MOST_ALIKE)
    board.hands.become(int_list([sum(cards(card, 1) for card in hand) for hand in hands]))
    board.hand_sizes.become(int_list([len(hand) for hand in hands]))


def _read_sets(position: _Position, board: KookyBoard, categories: dict[str, int]) -> None:
    for seat, sets in enumerate(position.sets):
        for laid in sets:
            category = categories[laid.category]
            board.sets.add(seat, bit(category))
            board.laid_order.push(category)
            board.ever_laid |= bit(category)
            board.sets_with_catfish |= laid.catfish << category
            board.sets_with_token |= laid.token << category
    for name, category in categories.items():
        if position.discard.count(name) >= SET_SIZE - 1:  # The Dog took this set.
            if not board.ever_laid & bit(category):
                board.laid_order.push(category)
            board.ever_laid |= bit(category)
    for seat, hand in enumerate(board.hands.to_list()):
        unlaid = category_names(categories_of_four(hand))
        position.require_rule(
            board.setup.lays_at_will or not unlaid,
            f"'hands' leaves four of {unlaid} with seat {seat}, but a set is laid once complete",
        )


def _read_tokens(position: _Position, board: KookyBoard, categories: dict[str, int]) -> None:
    taken = board.sets_with_token
    for seat, tokens in enumerate(position.tokens):
        board.token_counts.put(seat, len(tokens))
        for name in tokens:
            token = bit(code_of("tokens", name, categories))
            require(not taken & token, f"'tokens' has a second token of {name!r}")
            taken |= token
            board.tokens.add(seat, token)


def _read_turn(position: _Position, board: KookyBoard) -> None:
    require_seat("turn", position.turn, board.players)
    board.turn = position.turn
    if position.cream is not None:
        position.require_rule(
            board.setup.has_cream, "'cream' names a seat, but the option cream is 'off'"
        )
        require_seat("cream", position.cream, board.players)
        board.cream = position.cream
    for seat in position.napping:
        require_seat("napping", seat, board.players)
        position.require_rule(not board.napping & bit(seat), f"'napping' names seat {seat} twice")
        position.require_rule(
            seat != position.turn, f"'napping' names seat {seat}, whose turn it is"
        )
        board.napping |= bit(seat)
    position.require_rule(
        board.setup.lays_at_will or not position.ending,
        "'ending' is true, but the option lay_down is 'automatic'",
    )
    board.awaiting_end = position.ending
    board.special_played = position.special_played
    board.idle_turns = position.idle_turns


def _read_second_asks(position: _Position, board: KookyBoard) -> None:
    given = board.setup.second_asks.to_list()[: board.players]
    for seat, used in enumerate(position.used_up("second_asks", position.second_asks, given)):
        board.use_second_asks(seat, used)
    position.require_rule(
        board.second_asks_left(board.turn) < given[board.turn] or not position.asked_again,
        f"'asked_again' is true, but seat {board.turn} has used no second ask",
    )
    board.asked_again = position.asked_again


def _read_request(position: _Position, board: KookyBoard, categories: dict[str, int]) -> None:
    request = position.request
    if request is None:
        return
    require_seat("request", request.to, board.players)
    position.require_rule(request.to != position.turn, "'request' is to the seat that made it")
    position.require_rule(
        not position.ending and not position.over, "'request' is open after the turn's end"
    )
    board.asked = request.to
    board.wanted = code_of("request", request.category, categories)
    position.require_rule(
        count(board.hands.at(board.turn), board.wanted),
        f"'request' is for {request.category!r}, which the asker does not hold",
    )
    board.known.asked(board.turn, board.wanted)


def _read_ending(position: _Position, board: KookyBoard) -> None:
    end_code = board.due_end_code()
    if not position.over:
        position.require_rule(
            not end_code, f"'over' is false, but the game has ended ({END_REASONS[end_code - 1]})"
        )
        position.require_rule(
            position.end_reason is None, "'end_reason' is given, but 'over' is false"
        )
        return
    position.require_rule(end_code, "'over' is true, but no rule ends the game")
    stated = END_REASONS.index(position.end_reason) + 1 if position.end_reason else 0
    board.end_game(stated or end_code or 1)
