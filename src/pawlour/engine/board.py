# Compiled by mypyc.
"""What a game implements for the inner loop, where moves and cards are small integers."""

from typing import Any

from mypy_extensions import i64

from pawlour.engine.chance import NO_CHANCE, Chance, Rng
from pawlour.engine.event_log import ENDED, EVERYONE, heading
from pawlour.engine.ints import IntList, bit, has, lowest, nth_member, real, size_of
from pawlour.engine.pickling import rebuilt


class Board:
    """A game in progress, and its rules. It trusts its caller: `State` does the checking.

    A subclass takes one argument, its `setup` (the options as plain numbers), and starts blank.
    Its attributes are numbers, `IntList`s, or objects that can be made with no argument, so that
    it pickles. `Final` ones are quicker, since compiled code need not count references to them.
    """

    def __init__(self, players: i64) -> None:
        self.players = players
        self.turn: i64 = 0
        self.end_code: i64 = 0  # 0 in play; then the number, from 1, of the end reason.
        self.chance: Chance = NO_CHANCE
        self.log: IntList | None = None  # Search and simulation keep none.

    def __reduce__(self) -> tuple[Any, ...]:
        this: Any = self
        return rebuilt, (type(self), (this.setup,), this.__getstate__())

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
        return (seat + 1) * i64(seat + 1 < self.players)  # No branch for the processor to guess.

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
        """Shuffle the face-down piles. The coach and the training of a value net call it."""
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
        """Note an event. Its kind says what the numbers mean."""
        if self.log is not None:
            self._note(heading(audience, kind, seat, 3), a, b, c)

    def emit_all(self, audience: i64, kind: i64, seat: i64, numbers: IntList) -> None:
        """Like `emit`, with as many numbers as it takes. Zeros fill them up to three."""
        if self.log is not None:
            count = max(numbers.size, 3)
            self.log.push(heading(audience, kind, seat, count))
            for index in range(count):
                self.log.push(numbers.at(index) if index < numbers.size else 0)

    def tell_of_help(self, kind: i64, steps: IntList) -> None:
        """An event for each seat that has any."""
        for seat in range(steps.size):
            if steps.at(seat):
                self.emit(EVERYONE, kind, seat, steps.at(seat))

    def _note(self, head: i64, a: i64, b: i64, c: i64) -> None:
        assert self.log is not None
        self.log.push_four(head, a, b, c)

    def finish(self, end_code: i64) -> None:
        self.end_code = end_code
        if self.log is not None:
            self.emit(EVERYONE, ENDED, 0, end_code, self.leaders())
