"""Cats Back Home's cards and moves as text, and its events as JSON."""

from collections.abc import Mapping, Sequence

from pawlour.engine.events import Json
from pawlour.engine.ints import bit, members_of
from pawlour.games.cats_back_home.formats import first_prototype_notation as first
from pawlour.games.cats_back_home.options import HomeOptions
from pawlour.games.cats_back_home.rules import codes, pieces
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.first_prototype import pieces as first_pieces
from pawlour.games.cats_back_home.rules.first_prototype.board import CatsBoard
from pawlour.games.cats_back_home.rules.knowledge import Knowledge
from pawlour.games.cats_back_home.rules.legal_moves import openings
from pawlour.games.cats_back_home.rules.map import NOWHERE, SQUARES, WAYS
from pawlour.games.cats_back_home.rules.pieces import FACE_DOWN, facing_after, square_after

SQUARE_CODES = {name: square for square, name in enumerate(SQUARES)}
WAY_CODES = {name: way for way, name in enumerate(WAYS)}
CARD_CODES = {
    **{f"small-{name}": pieces.SMALL_KITTEN + way for name, way in WAY_CODES.items()},
    "box": pieces.BOX,
    "universal": pieces.UNIVERSAL,
    **{f"big-{name}": pieces.BIG_KITTEN + way for name, way in WAY_CODES.items()},
    "big": pieces.TURNING_BIG,
    **{name: pieces.FOOTPRINT + way for name, way in WAY_CODES.items()},
    "u-turn": pieces.U_TURN,
}
CARD_NAMES = {card: name for name, card in CARD_CODES.items()}

WALKS = ("small", "big", "universal")
MOVE_TEXTS = [
    *(f"{verb} {square} {way}" for verb in WALKS for square in SQUARES for way in WAYS),
    *(f"box {square}" for square in SQUARES),
    "u-turn",
    "end",
]


def card_names(bunch: int, deck: int) -> list[str]:
    return [CARD_NAMES[card] for card in pieces.spread(bunch, deck).to_list()]


def way_name(way: int) -> str | None:
    return None if way == NOWHERE else WAYS[way]


def kitten(cell: int, facing: int) -> Json:
    return {"cell": SQUARES[cell], "facing": way_name(facing)}


def describe(options: HomeOptions, kind: int, seat: int, numbers: list[int]) -> Json:
    a, b, c = numbers
    match kind:
        case codes.DEALT:
            return {"type": "dealt"}
        case codes.HELPED:
            return {"type": "helped", "seat": seat, "steps": a}
        case codes.TURN:
            return {"type": "turn", "seat": seat, "round": c}
        case codes.CAME_HOME:
            return {"type": "came-home", "seat": seat}
        case codes.PUNISHED:
            return {"type": "punished", "seat": seat}
        case codes.ROLLED:
            return {"type": "rolled", "seat": seat, "roll": a}
        case codes.DREW | codes.DREW_FACE_DOWN | codes.RETURNED | codes.RESHUFFLED:
            return _about_a_deck(options, kind, seat, a, b, c)
    return _on_the_map(kind, seat, a, b, c) if options.has_map else first.laid(seat, a)


def _about_a_deck(options: HomeOptions, kind: int, seat: int, deck: int, b: int, c: int) -> Json:
    name = (pieces.DECKS if options.has_map else first_pieces.DECKS)[deck]
    names = CARD_NAMES if options.has_map else first.CARD_NAMES[deck]
    if kind == codes.RESHUFFLED:
        return {"type": "reshuffled", "deck": name}
    if kind == codes.RETURNED:
        return {"type": "returned", "deck": name, "card": names[b], "count": c}
    drawn = [names[card] for card in codes.cards_drawn(c, b)] if kind == codes.DREW else None
    return {"type": "drew", "seat": seat, "deck": name, "count": b, "cards": drawn}


def _on_the_map(kind: int, seat: int, a: int, b: int, c: int) -> Json:
    match kind:
        case codes.LAID:
            entry = {"card": CARD_NAMES[a], "cell": SQUARES[b], "footprint": WAYS[c]}
            after = kitten(square_after(a, b, c), facing_after(a, c))
            return {"type": "laid", "seat": seat, **entry, "kitten": after}
        case codes.BOXED:
            return {"type": "boxed", "seat": seat, "cell": SQUARES[a]}
        case codes.UNBOXED:
            return {"type": "unboxed", "seat": seat, "cell": SQUARES[a]}
        case codes.U_TURNED:
            return {"type": "u-turned", "seat": seat, "kitten": kitten(a, b)}
        case codes.STUCK:
            closed = [SQUARES[square] for square in members_of(c // 2)]
            limits = {"closed": closed, "may_reverse": bool(c % 2)}
            return {"type": "stuck", "seat": seat, "kitten": kitten(a, b), **limits}
    return {"type": "cleared"}


def recall(board: HomeBoard | CatsBoard, events: list[Json]) -> None:
    known = board.known
    known.learn_from(Knowledge())
    has_map = isinstance(board, HomeBoard)
    decks: Sequence[str] = pieces.DECKS if has_map else first_pieces.DECKS
    cards: Mapping[str, int] = CARD_CODES if has_map else first.CARD_CODES
    previous: Json = {}
    for event in events:
        seat = event.get("seat", 0)
        if seat not in range(board.players):
            raise ValueError(f"there is no seat {seat}")
        match event["type"]:
            case "dealt":
                known.saw_deal = True
            case "turn" if has_map:
                known.began_turn(seat)
            case "drew" if event["cards"]:
                for name in event["cards"]:
                    known.drew(seat, decks.index(event["deck"]), cards[name])
            case "drew" if not previous.get("cards"):  # Else it repeats the owner's event.
                for _card in range(_few(event["count"])):
                    known.drew(seat, decks.index(event["deck"]), FACE_DOWN)
            case "returned":
                for _copy in range(_few(event["count"])):
                    known.returned(decks.index(event["deck"]), cards[event["card"]])
            case "laid" | "boxed" | "u-turned":
                if has_map:
                    known.moved(seat, _move_in(event))
                for deck, name in _spent(event):
                    known.played(seat, decks.index(deck), cards[name])
            case "stuck" if isinstance(board, HomeBoard):
                known.stuck(seat, _openings(event, board.setup.stepping))
        previous = event


def _few(count: int) -> int:
    if count not in range(first_pieces.FOOTPRINTS_EACH_WAY + 1):
        raise ValueError(f"no event moves {count} cards")
    return count


def _move_in(event: Json) -> int:
    if event["type"] == "laid":
        text = f"{event['card'].partition('-')[0]} {event['cell']} {event['footprint']}"
    else:
        text = f"box {event['cell']}" if event["type"] == "boxed" else "u-turn"
    return MOVE_TEXTS.index(text)


def _spent(event: Json) -> list[tuple[str, str]]:
    """The deck and name of each card that a move took from its player's hand."""
    if event["type"] != "laid":
        return [("small", "box") if event["type"] == "boxed" else ("footprint", "u-turn")]
    card = event["card"]
    if "footprints" in event:
        return [("cats", card), *(("footprint", way) for way in event["footprints"])]
    footprints = [("footprint", event["footprint"])] * pieces.footprints_for(CARD_CODES[card])
    return [(pieces.DECKS[pieces.deck_of(CARD_CODES[card])], card), *footprints]


def _openings(stuck: Json, stepping: bool) -> int:
    cell, facing = stuck["kitten"]["cell"], stuck["kitten"]["facing"]
    closed = sum(bit(SQUARE_CODES[name]) for name in set(stuck["closed"]))
    way = WAY_CODES[facing] if facing else NOWHERE
    return openings(SQUARE_CODES[cell], way, stuck["may_reverse"], stepping, closed)
