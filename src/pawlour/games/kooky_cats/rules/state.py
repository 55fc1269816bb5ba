# Compiled by mypyc.
"""Where everything lies in a game of Kooky Cats, and who may see it."""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import NOBODY, SPECTATOR
from pawlour.engine.ints import empty, filled
from pawlour.games.kooky_cats.rules.knowledge import Knowledge
from pawlour.games.kooky_cats.rules.pieces import FACE_DOWN, Setup


class KookyState(Board):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.players)
        self.setup: Final = setup
        # Secret. Tokens are sets of Cat-egories.
        self.hands: Final = filled(setup.players, 0)
        self.tokens: Final = filled(setup.players, 0)
        self.stock: Final = empty(0)
        # Public.
        self.hand_sizes: Final = filled(setup.players, 0)
        self.token_counts: Final = filled(setup.players, 0)
        self.sets: Final = filled(setup.players, 0)
        self.laid_order: Final = empty(0)
        self.ever_laid: i64 = 0
        self.sets_with_catfish: i64 = 0
        self.sets_with_token: i64 = 0
        self.discard: Final = empty(0)
        self.cream: i64 = NOBODY
        self.napping: i64 = 0
        self.special_played = False
        self.asked: i64 = NOBODY
        self.wanted: i64 = 0
        self.awaiting_end = False
        self.asked_again = False  # This turn has had its second ask.
        self.second_asks_used: i64 = 0  # A byte for each seat.
        self.idle_turns: i64 = 0
        self.known: Final = Knowledge()
        self.remembering = True
        self.spent_cards = False  # Since the end was last checked.

    def second_asks_left(self, seat: i64) -> i64:
        return self.setup.second_asks.at(seat) - ((self.second_asks_used >> 8 * seat) & 255)

    def use_second_asks(self, seat: i64, how_many: i64) -> None:
        self.second_asks_used += how_many << 8 * seat

    def stop_remembering(self) -> None:
        self.remembering = False

    def stop_noting(self) -> None:
        self.known.stop_noting()

    def reshuffle(self, rng: Rng) -> None:
        rng.shuffle(self.stock)

    def show_to(self, viewer: i64, blank: "KookyState") -> None:
        self._copy_public(blank)
        blank.stock.fill(self.stock.size, FACE_DOWN)
        if viewer != SPECTATOR:
            blank.hands.put(viewer, self.hands.at(viewer))
            blank.tokens.put(viewer, self.tokens.at(viewer))

    def copy_to(self, twin: "KookyState") -> None:
        self._copy_public(twin)
        twin.hands.become(self.hands)
        twin.tokens.become(self.tokens)
        twin.stock.become(self.stock)

    def _copy_public(self, twin: "KookyState") -> None:
        twin.turn = self.turn
        twin.end_code = self.end_code
        twin.hand_sizes.become(self.hand_sizes)
        twin.token_counts.become(self.token_counts)
        twin.sets.become(self.sets)
        twin.laid_order.become(self.laid_order)
        twin.ever_laid = self.ever_laid
        twin.sets_with_catfish = self.sets_with_catfish
        twin.sets_with_token = self.sets_with_token
        twin.discard.become(self.discard)
        twin.cream = self.cream
        twin.napping = self.napping
        twin.special_played = self.special_played
        twin.asked = self.asked
        twin.wanted = self.wanted
        twin.awaiting_end = self.awaiting_end
        twin.asked_again = self.asked_again
        twin.second_asks_used = self.second_asks_used
        twin.idle_turns = self.idle_turns
        twin.known.learn_from(self.known)
        twin.remembering = self.remembering
