# Compiled by mypyc.
"""What anyone who watched a game of Kooky Cats knows about the hands."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.ints import filled
from pawlour.engine.log import MAX_SEATS
from pawlour.games.kooky_cats.codes import pair
from pawlour.games.kooky_cats.pieces import CATEGORY_COUNT, cards, count

NEVER: Final = -1


@final
class Knowledge:
    """The rules tell it each public event as it happens; `notation.recall` does so afterwards."""

    def __init__(self) -> None:
        self.held = filled(MAX_SEATS, 0)  # For each seat, a hand of the cats it surely has.
        self.draws = filled(MAX_SEATS, 0)
        # For each seat and Cat-egory, its `draws` when it was last seen to have no such cat.
        self.lacked_at = filled(MAX_SEATS * CATEGORY_COUNT, NEVER)

    def learn_from(self, other: "Knowledge") -> None:
        self.held = other.held.copy()
        self.draws = other.draws.copy()
        self.lacked_at = other.lacked_at.copy()

    def surely_holds(self, seat: i64, category: i64) -> i64:
        return count(self.held.at(seat), category)

    def draws_since_lacking(self, seat: i64, category: i64) -> i64:
        """How many cards the seat has drawn since it had no such cat, or NEVER."""
        then = self.lacked_at.at(pair(seat, category))
        return NEVER if then == NEVER else self.draws.at(seat) - then

    def holds_one(self, seat: i64, category: i64) -> None:
        if not self.surely_holds(seat, category):
            self.held.add(seat, cards(category, 1))

    def holds_none(self, seat: i64, category: i64) -> None:
        self.held.add(seat, -cards(category, self.surely_holds(seat, category)))
        self.lacked_at.put(pair(seat, category), self.draws.at(seat))

    def handed_over(self, giver: i64, taker: i64, category: i64, how_many: i64) -> None:
        # Whoever is handed cats had one: the asker to ask, the asked to play Back'cat.
        self.holds_one(taker, category)
        self.held.add(taker, cards(category, how_many))
        self.holds_none(giver, category)

    def drew(self, seat: i64) -> None:
        self.draws.add(seat, 1)
