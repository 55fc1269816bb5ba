"""Catowl's moves as text and its events as JSON."""

from pawlour.engine.events import Json
from pawlour.games.catowl.options import CatowlOptions
from pawlour.games.catowl.rules import codes
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.pieces import (
    ANIMALS,
    ATTRIBUTES,
    FIRST_ATTRIBUTE,
    SIDES,
    TOTEMS,
    animals_on,
    attribute_had_by,
    how_many,
    is_magic,
)

FACES: list[int | str | None] = [None, *range(1, SIDES + 1), *ATTRIBUTES]
MOVE_TEXTS = [
    "ready",
    *(f"say {face}" for face in FACES[1:]),
    *(f"snatch {totem}" for totem in TOTEMS),
    "pass",
]
MOVE_CODES = {text: move for move, text in enumerate(MOVE_TEXTS)}


def animal_names(card: int) -> list[str]:
    return [ANIMALS[animal] for animal in animals_on(card)]


def describe(options: CatowlOptions, kind: int, seat: int, numbers: list[int]) -> Json:
    a, b, c = numbers
    match kind:
        case codes.OPENED:
            return {"type": "opened", "seat": seat, "card": animal_names(c), "fleeting": True}
        case codes.HIDDEN:
            return {"type": "hidden"}
        case codes.ROLLED:
            return {"type": "rolled", "roll": FACES[a]}
        case codes.ANSWERED:
            event = {"type": "answered", "seat": seat, "move": MOVE_TEXTS[a]}
            return event | {"right": bool(b)} if codes.SNATCH <= a < codes.PASS else event
        case codes.SECOND_TRY:
            return {"type": "second-try", "seat": seat}
        case codes.HELPED:
            return {"type": "helped", "seat": seat, "steps": a}
        case codes.FINED:
            return {"type": "fined", "seat": seat, "to": options.fines}
    return {"type": "settled", "winner": b - 1 if b else None, **solution(c, a, options.races)}


def solution(card: int, roll: int, races: bool) -> Json:
    """A question with its right move, and what there was to count."""
    counted: Json = {"attribute": None, "count": None}
    if not is_magic(card):
        rolled_attribute = roll >= FIRST_ATTRIBUTE
        attribute = roll - FIRST_ATTRIBUTE if rolled_attribute else attribute_had_by(card, roll)
        counted = {"attribute": ATTRIBUTES[attribute], "count": how_many(card, attribute)}
    answer = MOVE_TEXTS[codes.right_move(card, roll, races)]
    return {"card": animal_names(card), "roll": FACES[roll], "answer": answer, **counted}


def recall(board: CatowlBoard, events: list[Json]) -> None:
    for event in events:
        match event["type"]:
            case "hidden":
                board.known.saw_card = True
            case "settled" if event["winner"] is None:
                board.known.put_under += 1
            case "fined" if event["to"] == "stack":
                board.known.put_under += 1
