# Compiled by mypyc.
"""What the notes alone prove about a player's memory, with no guess at her hand."""

from mypy_extensions import i64

from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import bit, filled, has
from pawlour.games.kooky_cats.rules import notes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.notes import card_in, detail_in, seat_in, what_in


def seen_to_forget(board: KookyBoard) -> i64:
    """The set of seats that drew or gambled while cats of theirs were there for the asking."""
    told, shown = board.known.notes, filled(board.players, 0)
    forgetful: i64 = 0
    laid: i64 = 0
    asker: i64 = NOBODY  # Until the request is met, or its draw is made.
    for index in range(told.size):
        noted = told.at(index)
        what, seat, card = what_in(noted), seat_in(noted), card_in(noted)
        if what == notes.ASKED or (what >= notes.DREW and seat != asker):
            known: i64 = 0
            for rival in range(board.players):
                if rival != seat:
                    known |= shown.at(rival) & ~laid
            if shown.at(seat) & known and not (what == notes.ASKED and has(known, card)):
                forgetful |= bit(seat)
        if what == notes.ASKED:
            shown.put(seat, shown.at(seat) | bit(card))
            asker = seat
        elif what == notes.HANDED_OVER:
            taker = detail_in(noted)
            shown.put(seat, shown.at(seat) & ~bit(card))
            shown.put(taker, shown.at(taker) | bit(card))
            if taker == asker:
                asker = NOBODY
        elif what == notes.LAID:
            laid |= bit(card)
        elif what >= notes.DREW:
            asker = NOBODY
    return forgetful
