"""Kooky Cats' moves as text and its events as JSON."""

from itertools import pairwise

from pawlour.engine.events import Json
from pawlour.games.kooky_cats.options import KookyOptions
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.knowledge import Knowledge
from pawlour.games.kooky_cats.rules.pieces import (
    CARD_NAMES,
    CATEGORIES,
    FACE_DOWN,
    MOST_PLAYERS,
    SET_SIZE,
)

CARD_CODES = {name: card for card, name in enumerate(CARD_NAMES)}

_SEATS = range(MOST_PLAYERS)
MOVE_TEXTS = [
    *(f"ask {seat} {category}" for seat in _SEATS for category in CATEGORIES),
    *("answer", "tongue", "backcat", "draw", "pass", "end"),
    *(f"lay {category}" for category in CATEGORIES),
    *(f"catnap {seat}" for seat in _SEATS),
    *(f"catfish {category}" for category in CATEGORIES),
    *(f"dog {seat} {category}" for seat in _SEATS for category in CATEGORIES),
    *(f"swap {freed} {category}" for freed in CATEGORIES for category in CATEGORIES),
]

_ABOUT_A_SEAT = {
    codes.TURN: "turn",
    codes.PASSED: "passed",
    codes.NAPPED: "napped",
    codes.GOT_CREAM: "cream",
    codes.SECOND_ASK: "second-ask",
}
_BETWEEN_SEATS = {
    codes.ASKED: "asked",
    codes.GAVE: "gave",
    codes.SCRATCHED: "scratched",
    codes.HELD_TONGUE: "tongue",
    codes.ASKED_BACK: "backcat",
    codes.SENT_DOG: "dog",
    codes.SWAPPED: "swapped",
}


def describe(options: KookyOptions, kind: int, seat: int, numbers: list[int]) -> Json:
    a, b, c = numbers
    if kind in _ABOUT_A_SEAT:
        return {"type": _ABOUT_A_SEAT[kind], "seat": seat}
    if kind in _BETWEEN_SEATS:
        event = {"type": _BETWEEN_SEATS[kind], "seat": seat, "to": a, "category": CATEGORIES[b]}
        return event | {"count": c} if kind == codes.GAVE else event
    if kind == codes.DREW:
        return {"type": "drew", "seat": seat, "card": None if a == FACE_DOWN else CARD_NAMES[a]}
    if kind == codes.LAID:
        laid = {"category": CATEGORIES[b], "catfish": bool(a), "token": bool(c)}
        return {"type": "laid", "seat": seat, **laid}
    if kind == codes.GAVE_NAP:
        return {"type": "catnap", "seat": seat, "to": a}
    if kind == codes.HELPED:
        return {"type": "helped", "seat": seat, "steps": a}
    return {"type": "dealt", "cards": a, "tokens": b}


def recall(board: KookyBoard, events: list[Json]) -> None:
    known = board.known
    known.learn_from(Knowledge())
    events = _each_draw_once(events)
    padded: list[Json] = [{"type": None}, *events, {"type": None}]
    for previous, event, following in zip(padded, events, padded[2:], strict=False):
        seat = event.get("seat", 0)
        if not {seat, event.get("to", 0)} <= set(range(board.players)):
            raise ValueError("an event names a seat that is not there")
        if event.get("count", 1) not in range(1, SET_SIZE):
            raise ValueError(f"nobody can hand over {event['count']} cats")
        category = CATEGORIES.index(event["category"]) if "category" in event else 0
        match event["type"]:
            case "asked":
                known.asked(seat, category)
            case "scratched":
                known.scratched(seat, category)
            case "gave":
                known.handed_over(seat, event["to"], category, event["count"])
            case "swapped":
                known.swapped(seat, category)
            case "catnap" | "tongue" | "dog" | "backcat":
                known.spent(seat, CARD_CODES[event["type"]])
            case "laid":
                if event["catfish"] and previous["type"] != "swapped":
                    known.spent(seat, CARD_CODES["catfish"])
                known.laid(seat, category, SET_SIZE - event["catfish"], event["token"])
            case "drew" if following["type"] == "laid" and not board.setup.lays_at_will:
                known.drew_the_fourth(seat, CATEGORIES.index(following["category"]))
            case "drew":
                known.drew(seat)
    if board.asked >= 0 and not known.surely_holds(board.turn, board.wanted):
        known.asked(board.turn, board.wanted)  # A game begun from a position lacks the event.
    for seat, hand in enumerate(board.hands.to_list()):
        if not known.allows(seat, hand) or board.tokens.at(seat) & known.tokens_played:
            raise ValueError(f"seat {seat} holds what it was seen not to")


def _each_draw_once(events: list[Json]) -> list[Json]:
    """A draw is told to its seat and then to the rest. A sample's history has only one of them."""
    return [
        event
        for previous, event in pairwise([{}, *events])
        if not (event["type"] == "drew" and previous.get("card") and not event["card"])
        or previous["seat"] != event["seat"]
    ]
