# Compiled by mypyc.
"""What a game implements for the inner loop, where moves and cards are small integers."""

from typing import Any, Final, final

from mypy_extensions import i64

from pawlour.engine.chance import NO_CHANCE, Chance, Rng
from pawlour.engine.instinct import Instinct
from pawlour.engine.ints import IntList, bit, either, filled, has, lowest, nth_member, real, size_of
from pawlour.engine.log import ENDED, EVERYONE, pack

LONGEST_PLAYOUT: Final = 1000  # Moves. A longer one is judged by how the seats then stand.
WORK_A_GUESS: Final = 100  # About what one costs, in moves of a playout.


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

    def any_actor(self, rng: Rng) -> i64:
        """The seat to move, or one of a race's at random."""
        actors = self.actors()
        if actors & (actors - 1):
            return nth_member(actors, rng.below(size_of(actors)))
        return lowest(actors)

    def seat_after(self, seat: i64) -> i64:
        return either(seat + 1 < self.players, seat + 1, 0)

    def list_moves(self, seat: i64, moves: IntList) -> None:
        """Replace `moves` with those of an actor. They depend only on what it may see."""
        raise NotImplementedError

    def random_move(self, seat: i64, moves: IntList, rng: Rng) -> i64:
        """A legal move, each as likely. `moves` is scratch space."""
        self.list_moves(seat, moves)
        return rng.pick(moves)

    def move_at_random(self, moves: IntList, rng: Rng) -> None:
        """A game may repeat this, so that the compiler can make one function of it."""
        seat = self.any_actor(rng)
        self.apply(seat, self.random_move(seat, moves, rng))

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

    def copy_over(self, spare: "Board") -> "Board":
        """Like `copy`, but free to reuse a board of the same game that is no longer needed."""
        return self.copy()

    def stop_remembering(self) -> None:
        """Nobody will read this board's public knowledge again, so it need not be kept up."""

    def stop_noting(self) -> None:
        """Nobody will guess at this board's hidden cards, so it need keep no notes of the past."""

    def reshuffle(self, rng: Rng) -> None:
        """Shuffle the face-down piles. Training an instinct calls it."""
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

    def share_of_win(self, seat: i64) -> float:
        leaders = self.leaders()
        return 1 / real(size_of(leaders)) if has(leaders, seat) else 0.0

    def emit(self, audience: i64, kind: i64, seat: i64, a: i64 = 0, b: i64 = 0, c: i64 = 0) -> None:
        if self.log is not None:
            self._note(pack(audience, kind, seat, a, b, c))

    def _note(self, event: i64) -> None:
        assert self.log is not None
        self.log.push(event)

    def finish(self, ending: i64) -> None:
        self.ending = ending
        if self.log is not None:
            self.emit(EVERYONE, ENDED, 0, ending, self.leaders())


class Guesser:
    """Deals one board after another for a search."""

    def __init__(self) -> None:
        self.work: i64 = 0  # So far, as `play_out` counts it.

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
        return _Sampler(self, seen, viewer)


@final
class _Sampler(Guesser):
    def __init__(self, beliefs: Beliefs, seen: Board, viewer: i64) -> None:
        super().__init__()
        self._beliefs = beliefs
        self._seen = seen
        self._viewer = viewer

    def guess(self, rng: Rng) -> Board:
        self.work += WORK_A_GUESS
        return self._beliefs.sample(self._seen, self._viewer, rng)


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

    def instinct(self, board: Board) -> Instinct | None:
        """What can judge plans here without playing them out, from the facts below."""
        return None

    def describe_table(self, guess: Board, seat: i64, facts: IntList) -> None:
        """Add facts from -127 to 127. Unlike a rule of thumb, this reads every hand of a guess."""
        raise NotImplementedError

    def describe_plan(self, guess: Board, seat: i64, plan: IntList, facts: IntList) -> None:
        raise NotImplementedError

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        """Play a guessed board to its end for all seats, and return the work that took.

        Work is a count, since that repeats exactly and a clock does not: of moves, and of any
        steps of planning that cost about as much.
        """
        for played in range(i64(LONGEST_PLAYOUT)):
            if board.ending:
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
