# Compiled by mypyc.
"""The expert's search: a race between its moves, over many guesses at the unseen cards.

Each move is played out on the same guesses, by rules of thumb that see only their own seat's
cards. A move drops out once it trails the best by more than luck explains.
"""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from pawlour.bots.players import EXPERT, Player
from pawlour.bots.playouts import Playouts
from pawlour.engine.board import Beliefs, Board, RulesOfThumb
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, real

# The first thought starts this many wins ahead, so that a short search seldom spoils it.
_HEAD_START: Final = 1.5
_GUESSES_A_LAP: Final = 16
_MOVE_AND_REPLY: Final = 2
# How many standard errors behind a move drops out, at the search's start and at its end.
_FIRST_PATIENCE: Final = 2.5
_LAST_PATIENCE: Final = 0.3


@final
class _Runner:
    def __init__(self, move: i64, total: float) -> None:
        self.move = move
        self.total = total
        self.latest = 0.0


@final
class Searcher(Player):
    def __init__(
        self, beliefs: Beliefs, thumb: RulesOfThumb, most_playouts: i64, most_moves: i64
    ) -> None:
        self.playouts_made: i64 = 0
        self._beliefs = beliefs
        self._thumb = thumb
        self._most_playouts = most_playouts
        self._most_moves = most_moves

    def reaction_ms(self, seen: Board, seat: i64, rng: Rng) -> i64:
        return self._thumb.reaction_ms(seen, EXPERT, rng)

    def choose(self, seen: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        first_thought = self._thumb.expert(seen, seat, moves.copy(), rng)
        self._thumb.shortlist(seen, seat, moves)
        runners = [_Runner(first_thought, _HEAD_START)]
        for index in range(moves.size):
            if moves.at(index) != first_thought:
                runners.append(_Runner(moves.at(index), 0.0))
        if len(runners) == 1:
            return first_thought
        playouts = Playouts(self._beliefs, self._thumb, seen, seat, rng)
        best = self._race(runners, playouts, seat)
        self.playouts_made += playouts.count
        return best

    def _race(self, runners: list[_Runner], playouts: Playouts, seat: i64) -> i64:
        guesses: i64 = 0
        scatter = 0.0
        while len(runners) > 1 and self._try_each(runners, playouts, seat):
            guesses += 1
            scatter += _count_latest(runners)
            if guesses % _GUESSES_A_LAP == 0:
                spent = self._share_spent(playouts)
                patience = _FIRST_PATIENCE + spent * (_LAST_PATIENCE - _FIRST_PATIENCE)
                leader = _leader(runners)
                cut = leader.total - patience * sqrt(2 * scatter)
                runners = [runner for runner in runners if runner is leader or runner.total > cut]
        return _leader(runners).move

    def _try_each(self, runners: list[_Runner], playouts: Playouts, seat: i64) -> bool:
        """Play each move out on a new guess, unless the thinking runs out first."""
        playouts.guess_again()
        for runner in runners:
            if self._share_spent(playouts) >= 1:
                return False
            before = playouts.moves_made
            end = playouts.after(runner.move)
            # A win that comes at once is certain, however narrow.
            at_once = playouts.moves_made - before <= _MOVE_AND_REPLY
            runner.latest = end.share_of_win(seat) if at_once else self._thumb.outlook(end, seat)
        return True

    def _share_spent(self, playouts: Playouts) -> float:
        of_playouts = real(playouts.count) / real(self._most_playouts)
        return max(of_playouts, real(playouts.moves_made) / real(self._most_moves))


def _count_latest(runners: list[_Runner]) -> float:
    """Add the latest outlooks to the totals, and return their variance."""
    mean = 0.0
    for runner in runners:
        runner.total += runner.latest
        mean += runner.latest / len(runners)
    squares = 0.0
    for runner in runners:
        squares += (runner.latest - mean) * (runner.latest - mean)
    return squares / (len(runners) - 1)


def _leader(runners: list[_Runner]) -> _Runner:
    leader = runners[0]
    for runner in runners:
        if runner.total > leader.total:
            leader = runner
    return leader
