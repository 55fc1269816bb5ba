"""A whole state of Catowl as JSON, written and checked."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from pawlour.engine.errors import quoted
from pawlour.engine.events import Json
from pawlour.engine.ints import bit, empty, has, int_list
from pawlour.engine.positions import (
    Position,
    code_of,
    require,
    require_one_each,
    require_seat,
)
from pawlour.games.catowl.formats.notation import FACES, MOVE_CODES, animal_names
from pawlour.games.catowl.formats.view import face_up
from pawlour.games.catowl.rules import codes
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.deck import MAGICAL, POSSIBLE, STANDARD
from pawlour.games.catowl.rules.pieces import (
    ANIMALS,
    ANIMALS_ON_A_CARD,
    FIRST_NUMBER,
    MOST_ANIMALS,
    ORDINARY_CARDS,
    SIDES,
    Setup,
    card_of,
    identity,
    is_magic,
    places_on,
)

_ANIMAL_CODES = {name: animal for animal, name in enumerate(ANIMALS)}
_POSSIBLE, _STANDARD, _MAGICAL = (
    frozenset(map(identity, cards.to_list())) for cards in (POSSIBLE, STANDARD, MAGICAL)
)

_USUAL_SIZES = "but a card has 7, or 1 if it is magic"

_Card = Annotated[list[str], Field(max_length=100)]
_Pile = Annotated[list[_Card], Field(max_length=100)]


class _Position(Position):
    stack: _Pile
    card: _Card | None
    roll: Any
    phase: Literal["study", "answer", "race"]
    answers: list[Any]
    won: list[_Pile]
    turn: int
    opened: int
    over: bool
    out: _Pile = Field(default_factory=list)
    tries: list[int] | None = None
    missed: str | None = None


def write_position(board: CatowlBoard) -> Json:
    won: list[list[list[str]]] = [[] for _seat in range(board.players)]
    for owned in board.won.to_list():
        won[codes.seat_of(owned)].append(animal_names(codes.thing_of(owned)))
    position = {
        "stack": [animal_names(card) for card in reversed(board.stack.to_list())],
        "card": None if board.end_code else animal_names(board.card),
        **face_up(board),
        "won": won,
    }
    if board.setup.fines_leave:
        position["out"] = [animal_names(card) for card in board.out.to_list()]
    return position


def read_position(data: Json, board: CatowlBoard, check_rules: bool) -> None:
    position = _Position.read(data, check_rules)
    require_one_each("won", position.won, board.players)
    require_seat("turn", position.turn, board.players)
    board.turn = position.turn
    _read_cards(position, board)
    _read_phase(position, board)
    _read_tries(position, board)
    _read_answers(position, board)
    _read_ending(position, board)


def _read_cards(position: _Position, board: CatowlBoard) -> None:
    setup = board.setup
    found: dict[int, int] = {}

    def take(key: str, names: list[str]) -> int:
        card = _card(key, tuple(names))
        if fault := _fault(card, setup, found):
            position.require_rule(False, f"{key!r} holds the card {names}, {fault}")
        found[identity(card)] = card
        return card

    require(position.over or position.card is not None, "'card' is null, but 'over' is false")
    position.require_rule(
        not position.over or position.card is None, "'card' is open, but 'over' is true"
    )
    position.require_rule(
        not position.out or (setup.fines_leave and setup.races),
        "'out' holds cards, but only Snatch! with the option fines 'out' puts any there",
    )
    if position.card is not None:
        board.card = take("card", position.card)
    board.stack = int_list([take("stack", names) for names in position.stack][::-1])
    board.out = int_list([take("out", names) for names in position.out])
    for seat, pile in enumerate(position.won):
        for names in pile:
            board.award(seat, take("won", names))
    position.require_rule(
        len(found) == setup.cards,
        f"the cards do not add up: there are {len(found)} instead of {setup.cards}",
    )
    ordinary = sum(not is_magic(card) for card in found.values())
    position.require_rule(
        ordinary <= ORDINARY_CARDS,
        f"there are {ordinary} ordinary cards, but a deck has only {ORDINARY_CARDS}",
    )


@lru_cache(maxsize=4096)  # A record repeats each card at every step.
def _card(key: str, names: tuple[str, ...]) -> int:
    animals = [code_of(key, name, _ANIMAL_CODES) for name in names]
    require(
        1 <= len(animals) <= MOST_ANIMALS,
        f"{key!r} holds a card of {len(animals)} animals, {_USUAL_SIZES}",
    )
    return card_of(animals)


def _fault(card: int, setup: Setup, found: dict[int, int]) -> str:
    which = identity(card)
    if which in found:
        return "which is there twice"
    if is_magic(card):
        if not setup.races:
            return "but magic cards are only in Snatch!"
        return "" if which in _MAGICAL else "but no totem answers that magic card"
    if places_on(card) != ANIMALS_ON_A_CARD:
        return f"a card of {places_on(card)} animals, {_USUAL_SIZES}"
    if which not in _POSSIBLE:
        return "whose six counts are not 1 to 6, once each"
    return "" if setup.fresh or which in _STANDARD else "which is not in the standard deck"


def _read_phase(position: _Position, board: CatowlBoard) -> None:
    setup, phase, roll = board.setup, position.phase, position.roll
    phases = [*["study"] * setup.hides, "race" if setup.races else "answer"]
    position.require_rule(phase in phases, f"'phase' is {phase!r}, but this game has only {phases}")
    board.phase = codes.PHASES.index(phase)
    board.known.saw_card = not board.card_is_hidden()
    if roll is None and (phase == "study" or position.over):
        return
    position.require_rule(
        phase != "study", f"'roll' is {quoted(roll)}, but the die is not rolled in 'study'"
    )
    die = "numbers 1 to 6" if setup.die == FIRST_NUMBER else "attributes"
    wrong = f"'roll' is {quoted(roll)}, but this game's die shows the {die}"
    require(type(roll) in (int, str) and roll in FACES, wrong)
    position.require_rule(roll in FACES[setup.die : setup.die + SIDES], wrong)
    board.roll = FACES.index(roll)


def _read_tries(position: _Position, board: CatowlBoard) -> None:
    given = board.setup.tries.to_list()[: board.players]
    for seat, used in enumerate(position.used_up("tries", position.tries, given)):
        board.use_tries(seat, used)
    if position.missed is not None:
        missed, moves = code_of("missed", position.missed, MOVE_CODES), empty(8)
        board.list_moves(board.turn, moves)
        has_tried = board.tries_left(board.turn) < board.setup.tries.at(board.turn)
        position.require_rule(
            has_tried
            and not position.over
            and moves.find(missed) >= 0
            and missed not in (codes.PASS, board.right_move()),
            f"'missed' is {position.missed!r}, which is no wrong answer that used up a try",
        )
        board.missed = missed


def _read_answers(position: _Position, board: CatowlBoard) -> None:
    position.require_rule(
        position.phase != "study" or not position.answers, "'answers' are given in 'study'"
    )
    moves = empty(8)
    for answer in position.answers:
        require(
            isinstance(answer, list | tuple) and [type(part) for part in answer] == [int, str],
            f"'answers' holds {quoted(answer)}, which is not a seat and its move",
        )
        seat, text = answer
        require_seat("answers", seat, board.players)
        position.require_rule(not has(board.moved, seat), f"'answers' names seat {seat} twice")
        move = code_of("answers", text, MOVE_CODES)
        board.list_moves(seat, moves)
        position.require_rule(
            moves.find(move) >= 0, f"'answers' holds {text!r}, which is no answer in this game"
        )
        if not position.over:
            position.require_rule(
                has(board.actors(), seat), f"'answers' has seat {seat} out of order"
            )
            position.require_rule(
                position.phase != "race" or move != board.right_move(),
                f"'answers' holds the right snatch {text!r}, which would have ended the race",
            )
        board.answers.push(codes.by_seat(seat, move))
        board.moved |= bit(seat)
    position.require_rule(
        position.over or board.answers.size < board.answers_due(),
        "'answers' are all in, so the card would have been settled",
    )


def _read_ending(position: _Position, board: CatowlBoard) -> None:
    most = board.setup.max_cards
    position.require_rule(
        1 <= position.opened <= most,
        f"'opened' is {quoted(position.opened)}, not 1 to {most} (the option max_cards)",
    )
    board.opened = position.opened
    if position.over:
        position.require_rule(board.due_end_code(), "'over' is true, but no rule ends the game")
        board.end_code = board.due_end_code() or 1
