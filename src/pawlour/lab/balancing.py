"""Searching options for stated goals, and confirming the best on fresh deals."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from math import inf, prod
from typing import Any

from pawlour.engine.arguments import whole_number
from pawlour.engine.errors import BadOptions
from pawlour.engine.game import Game
from pawlour.games.variants import checked_name
from pawlour.lab.plan.goals import Goal, metrics_to_aim_for, parse_goal
from pawlour.lab.plan.job import MOST_GAMES, check_size, checked_seed, lineup, spelled, typed
from pawlour.lab.plan.trials import Arm, changed, trials_of
from pawlour.lab.playtest import Progress, play
from pawlour.lab.running.workers import Workforce
from pawlour.lab.stats.estimates import ERROR_RATE, Estimate
from pawlour.lab.stats.figures import Figure, figures_of

MOST_TRIALS = 2000
_FINALISTS = 4
_CONFIRMING = 5  # Times the games of a trial.
# Past any seed that a user can give.
_FINAL_SEEDS = 1 << 66
_CONFIRMING_SEEDS = 1 << 67
# Among variants that meet the goals, prefer those with room to spare, and then fewer changes.
_ROOM = 0.05
_COST_OF_A_CHANGE = 0.004


@dataclass(frozen=True)
class Outcome:
    goal: Goal
    before: Estimate | None
    after: Estimate | None
    verdict: str  # met, missed or unclear


@dataclass(frozen=True)
class Balanced:
    game: Game
    changes: dict[str, Any]
    tried: int
    games: int
    outcomes: list[Outcome]

    def summary(self) -> str:
        error_rate = ERROR_RATE / len(self.outcomes)
        lines = [
            f"The best of {self.tried} variants: {', '.join(spelled(self.changes)) or 'no change'}",
            f"Confirmed on {self.games:,} fresh deals:",
        ]
        for each in self.outcomes:
            line = f"- {each.goal.text}: {each.verdict}, "
            line += f"at {each.after.told(error_rate)}" if each.after else "as it never arose"
            if each.after and each.before:
                change = each.after.minus(each.before).told(error_rate, signed=True)
                line += f". It was {each.before.words()[0]}: {change}"
            lines.append(line + ".")
        unmet = [each.goal.text for each in self.outcomes if each.verdict != "met"]
        closing = f"Missed or unclear: {', '.join(unmet)}." if unmet else "Every goal is met."
        return "\n".join([*lines, closing])


class Search:
    """Checks all that it is given before any game is played."""

    def __init__(
        self,
        base: Game,
        goals: Sequence[str],
        vary: Mapping[str, Sequence[Any]],
        *,
        trials: int,
        games: int,
        bots: Sequence[str],
        seed: int,
        name: str | None = None,
    ) -> None:
        if not goals:
            raise BadOptions("Give at least one goal, such as --goal even-seats.", "goal")
        if not vary:
            raise BadOptions("Give at least one option to search, as --vary KEY=A..B.", "vary")
        arm = Arm("", base, lineup(bots, base.players))
        metrics = metrics_to_aim_for(arm)
        self._goals = [parse_goal(text, metrics) for text in goals]
        self._arm = replace(arm, skill=any(goal.metric.chart == "skill" for goal in self._goals))
        self._choices = dict(_choices(base, key, values) for key, values in vary.items())
        self._games = whole_number("games", games, MOST_GAMES // _CONFIRMING)
        self._seed = checked_seed(seed)
        self._name = checked_name(name or f"{base.variant_name or base.spec.title}, balanced"[:200])
        self._combinations = prod(map(len, self._choices.values()))
        self._trials = min(whole_number("trials", trials, MOST_TRIALS), self._combinations)
        self._steps = self._trials + 1 + (_FINALISTS + 2) * _CONFIRMING
        each = trials_of(self._arm, self._games, seed).values()
        check_size(self._steps * sum(trial.games * trial.cost for trial in each))
        if self._trials == self._combinations and len(self._refusals()) == self._trials:
            raise self._refusals()[0]

    def _every(self) -> list[dict[str, Any]]:
        return [
            dict(zip(self._choices, each, strict=True)) for each in product(*self._choices.values())
        ]

    def _refusals(self) -> list[BadOptions]:
        refusals = []
        for options in self._every():
            try:
                changed(self._arm.game, options)
            except BadOptions as error:
                refusals.append(error)
        return refusals

    def run(self, workforce: Workforce, progress: Progress = lambda done, total: None) -> Balanced:
        losses: dict[tuple[tuple[str, Any], ...], float] = {}
        steps = iter(range(1, self._steps + 1))

        def loss_of(options: Mapping[str, Any]) -> float:
            changes = tuple(self._changes(options).items())
            if changes not in losses:
                losses[changes] = self._loss(dict(changes), workforce, self._games, self._seed)
            progress(next(steps), self._steps)
            return losses[changes]

        progress(0, self._steps)
        loss_of({})
        if self._trials == self._combinations:
            for options in self._every():
                with suppress(BadOptions):
                    loss_of(options)
        else:
            self._explore(loss_of)
        # The lowest of many noisy losses is partly luck, so the best few play again for longer.
        finalists = [
            dict(changes) for changes in sorted(losses, key=losses.__getitem__)[:_FINALISTS]
        ]
        games = _CONFIRMING * self._games
        best = min(
            finalists,
            key=lambda each: self._loss(each, workforce, games, self._seed + _FINAL_SEEDS),
        )
        progress(self._steps - 2 * _CONFIRMING, self._steps)
        before, after = (
            self._measure(each, workforce, games, self._seed + _CONFIRMING_SEEDS)
            for each in ({}, best)
        )
        progress(self._steps, self._steps)
        base = self._arm.game
        game = Game(base.spec, base.players, base.changed_options | best, self._name)
        outcomes = [self._outcome(goal, before, after) for goal in self._goals]
        return Balanced(game, best, len(losses), games, outcomes)

    def _explore(self, loss_of: Callable[[Mapping[str, Any]], float]) -> None:
        import optuna

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=self._seed % 2**32))
        for _trial in range(self._trials):
            trial, options = study.ask(), {}
            for key, values in self._choices.items():
                if all(type(value) is int for value in values):
                    options[key] = values[trial.suggest_int(key, 0, len(values) - 1)]
                else:
                    options[key] = trial.suggest_categorical(key, values)
            try:
                study.tell(trial, loss_of(options))
            except BadOptions:  # These cannot be dealt together.
                study.tell(trial, inf)

    def _changes(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Those without which the game would be another."""
        base, changes = self._arm.game, dict(options)
        wanted = dict(changed(base, options).options)
        for key in options:
            fewer = {name: value for name, value in changes.items() if name != key}
            with suppress(BadOptions):
                if dict(changed(base, fewer).options) == wanted:
                    changes = fewer
        return changes

    def _measure(
        self, changes: Mapping[str, Any], workforce: Workforce, games: int, seed: int
    ) -> dict[str, Figure]:
        arm = replace(self._arm, game=changed(self._arm.game, changes))
        trials = trials_of(arm, games, seed)
        return figures_of(
            arm, dict(zip(trials, play(list(trials.values()), workforce), strict=True))
        )

    def _loss(
        self, changes: Mapping[str, Any], workforce: Workforce, games: int, seed: int
    ) -> float:
        figures = self._measure(changes, workforce, games, seed)
        loss = _COST_OF_A_CHANGE * len(changes)
        for goal in self._goals:
            figure = figures.get(goal.metric.key)
            loss += max(0.0, goal.miss(figure.estimate.value) + _ROOM) if figure else inf
        return loss

    def _outcome(self, goal: Goal, *both: Mapping[str, Figure]) -> Outcome:
        key = goal.metric.key
        before, after = (figures[key].estimate if key in figures else None for figures in both)
        verdict = "missed"
        if after:
            low, high = after.interval(ERROR_RATE / len(self._goals))
            if low <= goal.high and high >= goal.low:
                verdict = "met" if goal.low <= low and high <= goal.high else "unclear"
        return Outcome(goal, before, after, verdict)


def _choices(base: Game, key: str, values: Sequence[Any]) -> tuple[str, list[Any]]:
    options = base.spec.options
    tidied = [options.tidy({key: value}) for value in values]
    if not tidied:
        raise BadOptions(f"{key} has no values to search.", key)
    for each in tidied:
        options.parse(each)
    (name,) = tidied[0]
    plain = (typed(each[name]) if name == "help" else each[name] for each in tidied)
    distinct = list(dict.fromkeys(plain))
    return name, sorted(distinct) if all(type(each) is int for each in distinct) else distinct
