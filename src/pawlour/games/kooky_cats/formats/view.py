# Compiled by mypyc.
"""What a viewer of Kooky Cats is shown."""

from pawlour.engine.event_log import NOBODY
from pawlour.engine.events import Json
from pawlour.engine.ints import has, members_of
from pawlour.engine.spec import Timing
from pawlour.games.kooky_cats.options import KookyOptions
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.pieces import CARD_NAMES, CATEGORIES, cards_in


def hand_names(hand: int) -> list[str]:
    return [CARD_NAMES[card] for card in cards_in(hand)]


def category_names(categories: int) -> list[str]:
    return [CATEGORIES[category] for category in members_of(categories)]


def face_up(board: KookyBoard) -> Json:
    """The keys that a view and a position share."""
    sets: list[list[Json]] = [[] for _seat in range(board.players)]
    for category in board.laid_order.to_list():
        owner = board.owner_of(category)
        if owner != NOBODY:
            sets[owner].append(
                {
                    "category": CATEGORIES[category],
                    "catfish": has(board.sets_with_catfish, category),
                    "token": has(board.sets_with_token, category),
                }
            )
    request = {"to": board.asked, "category": CATEGORIES[board.wanted]}
    shown: Json = {
        "sets": sets,
        "discard": [CARD_NAMES[card] for card in board.discard.to_list()],
        "cream": None if board.cream == NOBODY else board.cream,
        "napping": members_of(board.napping),
        "turn": board.turn,
        "special_played": board.special_played,
        "request": None if board.asked == NOBODY else request,
        "idle_turns": board.idle_turns,
    }
    if board.setup.help.size:
        shown["second_asks"] = [board.second_asks_left(seat) for seat in range(board.players)]
        shown["asked_again"] = board.asked_again
    return shown


def write_view(seen: KookyBoard, seat: int | None) -> Json:
    return {
        "hand": None if seat is None else hand_names(seen.hands.at(seat)),
        "tokens": None if seat is None else category_names(seen.tokens.at(seat)),
        "hand_sizes": seen.hand_sizes.to_list(),
        "token_counts": seen.token_counts.to_list(),
        "stock_size": seen.stock.size,
        **face_up(seen),
        "ending": seen.awaiting_end,
    }


def memory(seen: KookyBoard) -> Json:
    """For each seat, the cats that it surely holds and the Cat-egories that it surely lacks."""
    known = seen.known
    seats = range(seen.players)
    in_play = members_of(seen.setup.all_categories & ~seen.ever_laid)
    return {
        "holds": [hand_names(known.held.at(seat)) for seat in seats],
        "lacks": [
            [CATEGORIES[category] for category in in_play if known.surely_lacks(seat, category)]
            for seat in seats
        ],
    }


def timing(options: KookyOptions, view: Json) -> Timing:
    return Timing() if view["request"] is None else Timing("reply", move="answer")
