"""Many games between bots, on one core or several."""

import pickle
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import sqrt

from pawlour.bots.levels import Bot, BuiltInBot
from pawlour.bots.lineups import as_bots, entrant_for
from pawlour.bots.simulator import Simulator
from pawlour.bots.user_bots import UserBot
from pawlour.engine.arguments import AnyPath, seed_or_none, whole_number
from pawlour.engine.errors import BadOptions, quoted
from pawlour.engine.game import Game
from pawlour.engine.parts.counters import WHOLE_WIN
from pawlour.games import load

MOST_GAMES = 1_000_000_000
MOST_WORKERS = 1024
_BATCHES_A_WORKER = 10
_Z_95 = 1.96


@dataclass(frozen=True)
class Results:
    """How a simulation went. Lists are in the order in which the bots were given."""

    bots: list[str]
    games: int
    seed: int
    wins: list[float]  # Each bot's share of the games, with ties split.
    moves: int

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """Wilson's 95% interval for each share."""
        pull = _Z_95**2 / self.games
        bounds = []
        for share in self.wins:
            middle = (share + pull / 2) / (1 + pull)
            reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
            bounds.append((max(0.0, middle - reach), min(1.0, middle + reach)))
        return bounds


def simulate(
    game: Game | AnyPath,
    bots: Iterable[str | Bot],
    games: int = 1000,
    seed: int | None = None,
    workers: int = 1,
    progress: Callable[[Results], object] | None = None,
) -> Results:
    """Play bots against each other, one for each seat, moving them one seat on after each game.

    A bot is a name, a `pawlour.bot`, or any object with `choose(observation)`. Named bots take
    their randomness from `seed`, and give the same results with any number of workers.
    `progress` is given the results so far, now and then.
    """
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise BadOptions(f"bots is a list with one for each seat, not {quoted(bots)}.", "bots")
    lineup = as_bots(bots)
    if not isinstance(game, Game):
        game = load(game, players=len(lineup))
    if len(lineup) != game.players:
        message = f"{game.players} players need {game.players} bots, not {len(lineup)}."
        raise BadOptions(message, "bots")
    games = whole_number("games", games, MOST_GAMES)
    workers = min(whole_number("workers", workers, MOST_WORKERS), games)
    seed = seed_or_none(seed)
    seed = secrets.randbits(63) if seed is None else seed
    if workers > 1:
        _require_picklable(lineup)

    names = [each.name for each in lineup]
    batches = _batches(games, workers * _BATCHES_A_WORKER)
    totals = [0] * (len(lineup) + 1)
    with _mapper(workers) as map_batches:
        results_of_batches = map_batches(partial(_play_batch, game, lineup, seed), batches)
        for batch, counts in zip(batches, results_of_batches, strict=True):
            *wins, moves = totals = [sum(pair) for pair in zip(totals, counts, strict=True)]
            shares = [won / (WHOLE_WIN * batch.stop) for won in wins]
            results = Results(names, batch.stop, seed, shares, moves)
            if progress is not None:
                progress(results)
    return results


@contextmanager
def _mapper(workers: int) -> Iterator[Callable[..., Iterator[list[int]]]]:
    if workers == 1:
        yield map
        return
    from pawlour.workers import WorkerPool, is_stopping

    # The system's own way to start them, which on Linux also takes a bot defined in a notebook.
    with WorkerPool(workers, start_method=None) as pool:
        yield lambda play, batches: pool.map(partial(play, is_stopping=is_stopping), batches)


def _require_picklable(lineup: Sequence[BuiltInBot | UserBot]) -> None:
    for each in lineup:
        try:
            pickle.dumps(each)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            message = f"{each.name} cannot be sent to a worker ({error}). Use workers=1."
            raise BadOptions(message, "workers") from None


def _batches(games: int, most: int) -> list[range]:
    count = min(games, most)
    return [range(*ends) for ends in pairwise(games * part // count for part in range(count + 1))]


def _play_batch(
    game: Game,
    lineup: Sequence[BuiltInBot | UserBot],
    seed: int,
    numbers: range,
    is_stopping: Callable[[], bool] = lambda: False,
) -> list[int]:
    """Each bot's wins, then the moves made."""
    simulator = Simulator(game, [entrant_for(each, game) for each in lineup], seed)
    for number in numbers:  # Looping here, not in compiled code, lets Ctrl-C through.
        if is_stopping():
            break
        simulator.play(number, 1)
    return [*simulator.wins.to_list(), simulator.moves]
