"""Playing one batch of a trial: all that a worker does."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from pawlour.bots.levels import BuiltInBot
from pawlour.bots.match import Entrant, Match, Watcher
from pawlour.bots.players import EASY, ThumbPlayer
from pawlour.engine.gauge import parts_won
from pawlour.lab.meter import Meter
from pawlour.lab.probes import InfluenceProbe, LuckProbe
from pawlour.lab.tally import Tally
from pawlour.lab.trials import EXPERT_ITERATIONS, Contestant, Trial, measures_of


class Cancelled(Exception):
    """The playtest was stopped before its end."""


def play_batch(trial: Trial, batch: int, numbers: range, cancelled: Callable[[], bool]) -> Tally:
    def unless_cancelled() -> Iterator[int]:
        for number in numbers:
            if cancelled():
                raise Cancelled
            yield number

    groups = groupby(unless_cancelled(), trial.group_of)
    if trial.kind == "watched":
        return _watch(trial, batch, groups)
    count = _counter(trial)
    sums = {
        group: [sum(column) for column in zip(*map(count, games), strict=True)]
        for group, games in groups
    }
    return Tally(frozenset([batch]), sums)


def match_of(trial: Trial, watcher: Watcher | None = None) -> Match:
    return Match(trial.game, entrants_of(trial), trial.seed, watcher)


def entrants_of(trial: Trial) -> list[Entrant]:
    return [_entrant(trial, each) for each in trial.lineup]


def _entrant(trial: Trial, contestant: Contestant) -> Entrant:
    if contestant.skill is None:
        iterations = EXPERT_ITERATIONS if contestant.level == "expert" else None
        return Entrant(BuiltInBot(contestant.level, 0, iterations).player(trial.game))
    people = measures_of(trial.game).people
    assert people is not None
    return Entrant(ThumbPlayer(people.thumb(contestant.skill), EASY), contestant.head_start_ms)


def _watch(trial: Trial, batch: int, groups: Iterable[tuple[int, Iterable[int]]]) -> Tally:
    meter = Meter(measures_of(trial.game).gauge())
    match = match_of(trial, meter)
    tally = Tally(frozenset([batch]), lengths=Counter())
    for group, numbers in groups:
        for number in numbers:
            ending = match.play_game(number).ending
            tally.lengths[meter.turns] += 1
            tally.first_of_length.setdefault(meter.turns, number)
            tally.first_of_ending.setdefault(ending, number)
        tally.groups[group] = meter.take_counts()
    return tally


def _counter(trial: Trial) -> Callable[[int], list[int]]:
    """Plays the game of that number and gives its counts, of which the first is 1."""
    if trial.kind == "luck":
        return LuckProbe(trial, entrants_of(trial)).count
    if trial.kind == "influence":
        return InfluenceProbe(trial, entrants_of(trial)).count
    match, players = match_of(trial), trial.game.players
    return lambda number: [1, parts_won(match.play_game(number), number % players)]
