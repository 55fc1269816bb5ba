# Compiled by mypyc.
"""What a game implements for the inner loop, where moves and cards are small integers."""

from typing import Any

from mypy_extensions import i64

from pawlour.engine.chance import NO_CHANCE, Chance, Rng
from pawlour.engine.ints import IntList, bit
from pawlour.engine.log import ENDED, EVERYONE, pack


class Board:
    """A game in progress, and its rules. It trusts its caller: `State` does the checking.

    A subclass takes one argument, its `setup` (the options as plain numbers), and starts blank.
    Its attributes are numbers, `IntList`s, or objects that can be made with no argument, so that
    it pickles.
    """

    def __init__(self, players: i64) -> None:
        self.players = players
        self.turn: i64 = 0
        self.ending: i64 = 0  # 0 in play; then the number, from 1, of the end reason.
        self.chance: Chance = NO_CHANCE
        self.log: IntList | None = None  # Search and simulation keep none.

    def __reduce__(self) -> tuple[Any, ...]:
        this: Any = self
        return type(self), (this.setup,), this.__getstate__()

    def deal(self) -> None:
        """Set up a new game on a blank board."""
        raise NotImplementedError

    def actors(self) -> i64:
        """The set of seats that may move, while the game is on."""
        return bit(self.turn)

    def list_moves(self, seat: i64, moves: IntList) -> None:
        """Replace `moves` with those of an actor. They depend only on what it may see."""
        raise NotImplementedError

    def random_move(self, seat: i64, moves: IntList, rng: Rng) -> i64:
        """A legal move, each as likely. `moves` is scratch space."""
        self.list_moves(seat, moves)
        return rng.pick(moves)

    def apply(self, seat: i64, move: i64) -> None:
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        raise NotImplementedError

    def standing(self, seat: i64) -> i64:
        """What decides the winner: the score, with any tie-break folded in."""
        return self.score(seat)

    def copy(self) -> "Board":
        """The same position and public knowledge, with no chance and no log."""
        raise NotImplementedError

    def seen_by(self, viewer: i64) -> "Board":
        """A blank board, filled in with only what this seat or the SPECTATOR may know."""
        raise NotImplementedError

    def leaders(self) -> i64:
        """The set of seats that stand best: the winners, once the game is over."""
        best = self.standing(0)
        leaders = bit(0)
        for seat in range(1, self.players):
            standing = self.standing(seat)
            if standing > best:
                best, leaders = standing, bit(seat)
            elif standing == best:
                leaders |= bit(seat)
        return leaders

    def emit(self, audience: i64, kind: i64, seat: i64, a: i64 = 0, b: i64 = 0, c: i64 = 0) -> None:
        log = self.log
        if log is not None:
            log.push(pack(audience, kind, seat, a, b, c))

    def finish(self, ending: i64) -> None:
        self.ending = ending
        if self.log is not None:
            self.emit(EVERYONE, ENDED, 0, ending, self.leaders())


class Beliefs:
    """How a game deals the cards that a viewer cannot see."""

    def sample(self, seen: Board, viewer: i64, rng: Rng) -> Board:
        """A whole board, with no chance and no log, that the viewer cannot tell from `seen`."""
        raise NotImplementedError


class RulesOfThumb:
    """How a game is played without search.

    `moves` holds the seat's legal moves, and may be changed. Each method reads only what the seat
    may know, so that it chooses alike on `board` and on `board.seen_by(seat)`.
    """

    def easy(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        """Play like a young child, who forgets and slips."""
        raise NotImplementedError

    def medium(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        """Remember all that was public, and plan this turn."""
        raise NotImplementedError

    def playout(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        """Play well but quickly, inside a search."""
        return self.medium(board, seat, moves, rng)

    def rewards_search(self) -> bool:
        """False for a game of skill with no strategy, whose expert plays by `expert`."""
        return True

    def expert(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return self.medium(board, seat, moves, rng)

    def reaction_ms(self, board: Board, level: i64, rng: Rng) -> i64:
        """How long a player takes in a race, from level 0 (random) to 3 (expert)."""
        return 0
