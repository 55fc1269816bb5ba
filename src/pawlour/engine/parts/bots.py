# Compiled by mypyc.
"""What a game gives its bots: a way to guess at unseen cards, and a policy."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, empty, filled
from pawlour.engine.parts.opponent_model import Trait
from pawlour.engine.parts.value_net import ValueNet

LONGEST_PLAYOUT: Final = 1000  # Moves. A longer one is judged by how the seats then stand.
WORK_A_GUESS: Final = 100  # About what one costs, in moves of a playout.


class Guesser:
    """Deals one board after another for a search."""

    def __init__(self) -> None:
        self.work: i64 = 0  # So far, as `play_out` counts it.
        self.habits = empty(0)  # Each seat's in the latest guess, if it reads them.

    def guess(self, rng: Rng) -> Board:
        """A whole board, which the caller may copy but not change, and the next guess may reuse."""
        raise NotImplementedError


class Beliefs:
    """How a game deals the cards that a viewer cannot see."""

    def sample(self, seen: Board, viewer: i64, rng: Rng) -> Board:
        """A whole board, with no chance and no log, that the viewer cannot tell from `seen`."""
        raise NotImplementedError

    def guesser(self, seen: Board, viewer: i64, rng: Rng) -> Guesser:
        """Unlike `sample`, a guesser may also judge by how the others chose to play."""
        return _PlainGuesser(self, seen, viewer)


@final
class _PlainGuesser(Guesser):
    def __init__(self, beliefs: Beliefs, seen: Board, viewer: i64) -> None:
        super().__init__()
        self._beliefs = beliefs
        self._seen = seen
        self._viewer = viewer

    def guess(self, rng: Rng) -> Board:
        self.work += WORK_A_GUESS
        return self._beliefs.sample(self._seen, self._viewer, rng)


class Policy:
    """How a game is played without search, by rules of thumb.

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

    def traits(self) -> list[Trait]:
        """The habits that its value net is told of, and that `playout` follows."""
        return []

    def facing(self, habits: IntList) -> "Policy":
        """Like this, but its playouts and features follow these habits, even as they change."""
        return self

    def rewards_search(self) -> bool:
        """False for a game of skill with no strategy, whose expert plays by `expert`."""
        return True

    def expert(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        """The expert's first thought, which it plays unless its search finds better."""
        return self.medium(board, seat, moves, rng)

    def plans(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> list[IntList]:
        """What is worth searching, the first thought first. A plan is moves to make in a row."""
        first_thought = self.expert(board, seat, moves.copy(), rng)
        others = [move for move in moves.to_list() if move != first_thought]
        return [filled(1, move) for move in [first_thought, *others]]

    def plans_with(self, board: Board, move: i64, rng: Rng) -> list[IntList]:
        """Like `plans`, once the first move is chosen."""
        return [filled(1, move)]

    def value_net(self, board: Board) -> ValueNet | None:
        """What can judge plans here without playing them out, from the features below."""
        return None

    def net_reads_hands(self) -> bool:
        """If not, it needs no guesses: it picks the first thought, and playouts do the rest."""
        return True

    def describe_table(self, guess: Board, seat: i64, features: IntList) -> None:
        """Add features from -127 to 127. Unlike the rest, this may read every hand of a guess."""
        raise NotImplementedError

    def describe_plan(self, guess: Board, seat: i64, plan: IntList, features: IntList) -> None:
        raise NotImplementedError

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        """Play a guessed board to its end for all seats, and return the work that took.

        Work is a count, since that repeats exactly and a clock does not: of moves, and of any
        steps of planning that cost about as much.
        """
        for played in range(i64(LONGEST_PLAYOUT)):
            if board.end_code:
                return played
            seat = board.any_actor(rng)
            board.list_moves(seat, moves)
            forced = moves.size == 1
            board.apply(seat, moves.at(0) if forced else self.playout(board, seat, moves, rng))
        return LONGEST_PLAYOUT

    def outlook(self, board: Board, seat: i64) -> float:
        """How well a playout went for the seat, from 0 to 1."""
        return board.share_of_win(seat)

    def work_a_thought(self) -> i64:
        """What the compiled search does in about a fifth of a second."""
        return 200_000

    def reaction_ms(self, board: Board, level: i64, rng: Rng) -> i64:
        """How long a player takes in a race, from level 0 (random) to 3 (expert)."""
        return 0
