"""Chances of winning, and the worth of each move, judged from one observation alone."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import sqrt

from pawlour.bots.levels import checked, thinking_limits, whole_number
from pawlour.bots.playouts import NO_PLAN, Playouts
from pawlour.engine.chance import seeded
from pawlour.engine.ints import filled, has, size_of
from pawlour.engine.state import Observation

_APPRAISING_STREAM = 4
_NO_MOVE = -1
Z_95 = 1.96
_RUN = 20  # One guess is much like the next, so their scatter is also measured in runs of so many.


@dataclass(frozen=True)
class MoveValue:
    move: str
    chances: list[float]  # Each seat's chance of winning after this move.
    loss: float  # How much less the mover's chance is than after the best move.
    margin: float  # The 95% interval of `loss` reaches this far each way.


@dataclass(frozen=True)
class Appraisal:
    chances: list[float]  # Each seat's chance of winning, if play goes on by rules of thumb.
    moves: list[MoveValue]  # The viewer's legal moves, best first.
    guesses: int  # How many deals of the unseen cards each figure rests on.


def appraise(
    observation: Observation,
    iterations: int | None = None,
    seed: int | None = 0,
    *,
    moves: Collection[str] | None = None,
    thoughts: float | None = None,
) -> Appraisal:
    """Play the game out about `iterations` times, shared evenly between the viewer's moves.

    `moves` narrows those to some of them. `thoughts` also limits the work, to so many times what
    the expert spends on a move.
    """
    game, viewer = checked(observation).game, observation.viewer
    if iterations is not None:
        iterations = whole_number("iterations", iterations)
    most_playouts, most_work = thinking_limits(game, iterations)
    if thoughts is not None:
        most_work = min(most_work, max(1, int(thoughts * thinking_limits(game, None)[1])))
    rng = seeded(seed, _APPRAISING_STREAM)
    guesser = game.spec.beliefs.guesser(observation.seen, viewer, rng)
    playouts = Playouts(game.spec.thumb, observation.seen, viewer, rng)
    legal = observation.move_codes().to_list()
    if moves is not None:
        legal = [move for move in legal if game.move_texts[move] in moves]
    plans = {_NO_MOVE: NO_PLAN, **{move: filled(1, move) for move in legal}}
    winners: dict[int, list[int]] = {move: [] for move in plans}
    at_start = guesser.work  # So that a guesser that was slow to start still makes guesses.
    while playouts.count < most_playouts and playouts.work + guesser.work - at_start < most_work:
        playouts.assume(guesser.guess(rng))
        for move, found in winners.items():
            found.append(playouts.after(plans[move]).leaders())

    chances = {
        move: [_mean_share(found, seat) for seat in range(game.players)]
        for move, found in winners.items()
    }
    legal.sort(key=lambda move: -chances[move][viewer])
    values = [
        MoveValue(
            game.move_texts[move],
            chances[move],
            chances[legal[0]][viewer] - chances[move][viewer],
            _margin(winners[legal[0]], winners[move], viewer),
        )
        for move in legal
    ]
    return Appraisal(chances[_NO_MOVE], values, len(winners[_NO_MOVE]))


def _share(winners: int, seat: int) -> float:
    return 1 / size_of(winners) if has(winners, seat) else 0.0


def _mean_share(found: list[int], seat: int) -> float:
    tally = Counter(found)
    return sum(_share(winners, seat) * times for winners, times in tally.items()) / len(found)


def _margin(first: list[int], second: list[int], seat: int) -> float:
    """Of the difference between two moves that were played out on the same guesses."""
    if first is second:
        return 0.0
    shares = {winners: _share(winners, seat) for winners in {*first, *second}}
    gaps = [shares[a] - shares[b] for a, b in zip(first, second, strict=True)]
    mean = sum(gaps) / len(gaps)
    runs = (gaps[start : start + _RUN] for start in range(0, len(gaps), _RUN))
    singly = sum((gap - mean) ** 2 for gap in gaps)
    in_runs = sum((sum(run) - mean * len(run)) ** 2 for run in runs)
    # One more win of scatter than was seen keeps a few like results from looking certain.
    return Z_95 * sqrt(1 + max(singly, in_runs)) / len(gaps)
