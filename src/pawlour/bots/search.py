# Compiled by mypyc.
"""The expert's search: a race between its plans, over many guesses at the unseen cards.

Each plan is tried on the same guesses. Where the game has a value net, that gives a guess at the
plan's worth, which is quick and steady but may be biased. Playouts, by rules of thumb that see only
their own seat's cards, are fair but noisy: as they add up, they correct that. A plan drops out
once it trails the best by more than luck explains.
"""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from pawlour.bots.plan_values import PlanValues
from pawlour.bots.players import EXPERT, BotPlayer
from pawlour.bots.playouts import Playouts
from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, real
from pawlour.engine.parts.bots import Beliefs, Guesser, Policy

# The first thought starts this many wins ahead, so that a short search seldom spoils it.
_HEAD_START: Final = 1.5
_NETS_HEAD_START: Final = 4.0  # A net's first thought is right more often.
_ESTIMATE_IN_PLAYOUTS: Final = (
    300.0  # After so many, a plan's playouts count as much as the net's values.
)
# Plans drop out between laps. A lap is long, since one guess is much like the next.
_LAPS: Final = 64
_FEWEST_GUESSES_A_LAP: Final = 16
# How many standard errors behind a plan drops out, at the search's start and at its end.
_FIRST_PATIENCE: Final = 3.0
_LAST_PATIENCE: Final = 0.3


@final
class _Runner:
    def __init__(self, plan: IntList) -> None:
        self.plan = plan
        self.net_values = 0.0
        self.surprises = 0.0  # How much better than the net's values the playouts went.
        self.last_estimate = 0.0
        self.last_surprise = 0.0


@final
class _Budget:
    def __init__(
        self,
        most_playouts: i64,
        most_work: i64,
        playouts: Playouts,
        guesser: Guesser,
        net_values: PlanValues | None,
    ) -> None:
        self._most_playouts = most_playouts
        self._most_work = most_work
        self._playouts = playouts
        self._guesser = guesser
        self._net_values = net_values

    def share_spent(self) -> float:
        work = self._playouts.work + self._guesser.work
        if self._net_values is not None:
            work += self._net_values.work
        of_playouts = real(self._playouts.count) / real(self._most_playouts)
        return max(of_playouts, real(work) / real(self._most_work))


@final
class _Race:
    def __init__(
        self,
        plans: list[IntList],
        head_start: float,
        at_stake: i64,
        playouts: Playouts,
        net_values: PlanValues | None,
    ) -> None:
        self._at_stake = at_stake  # How many of a plan's moves are being chosen.
        self._runners = [_Runner(plan) for plan in plans]
        self._runners[0].net_values = head_start
        self._guesses: i64 = 0
        self._playouts = playouts
        self._net_values = net_values
        self._trust = 0.0 if net_values is None else _ESTIMATE_IN_PLAYOUTS
        self._estimate_scatter = 0.0
        self._surprise_scatter = 0.0

    def run(self, guesser: Guesser, most_playouts: i64, most_work: i64, rng: Rng) -> None:
        budget = _Budget(most_playouts, most_work, self._playouts, guesser, self._net_values)
        lap_ends_at = 1 / _LAPS
        while budget.share_spent() < 1 and not self.is_settled():
            if self._try_each(guesser.guess(rng), budget):
                self._count_latest()
            spent = budget.share_spent()
            if self._guesses % _FEWEST_GUESSES_A_LAP == 0 and lap_ends_at <= spent < 1:
                self._drop_stragglers(_FIRST_PATIENCE + spent * (_LAST_PATIENCE - _FIRST_PATIENCE))
                lap_ends_at = spent + 1 / _LAPS

    def _try_each(self, guess: Board, budget: _Budget) -> bool:
        """False if the thinking runs out first."""
        self._playouts.assume(guess)
        net_values = self._net_values
        if net_values is not None:
            net_values.assume(guess)
        for runner in self._runners:
            if budget.share_spent() >= 1:
                return False
            runner.last_estimate = 0.0 if net_values is None else net_values.about(runner.plan)
            runner.last_surprise = self._playouts.outlook_after(runner.plan) - runner.last_estimate
        return True

    def _count_latest(self) -> None:
        self._guesses += 1
        for runner in self._runners:
            runner.net_values += runner.last_estimate
            runner.surprises += runner.last_surprise
        self._estimate_scatter += _variance([runner.last_estimate for runner in self._runners])
        self._surprise_scatter += _variance([runner.last_surprise for runner in self._runners])

    def _total(self, runner: _Runner) -> float:
        """In wins, over all the guesses."""
        return runner.net_values + runner.surprises * self._share_of_playouts()

    def _share_of_playouts(self) -> float:
        return real(self._guesses + 1) / (real(self._guesses + 1) + self._trust)

    def leader(self) -> _Runner:
        leader = self._runners[0]
        for runner in self._runners:
            if self._total(runner) > self._total(leader):
                leader = runner
        return leader

    def _drop_stragglers(self, patience: float) -> None:
        scatter = self._estimate_scatter + self._surprise_scatter * self._share_of_playouts()
        leader = self.leader()
        cut = self._total(leader) - patience * sqrt(2 * scatter)
        self._runners = [
            each for each in self._runners if each is leader or self._total(each) > cut
        ]

    def is_settled(self) -> bool:
        return _begin_alike([runner.plan for runner in self._runners], self._at_stake)


@final
class Searcher(BotPlayer):
    def __init__(
        self, beliefs: Beliefs, policy: Policy, most_playouts: i64, most_work: i64
    ) -> None:
        self.playouts_made: i64 = 0
        self._beliefs = beliefs
        self._policy = policy
        self._most_playouts = most_playouts
        self._most_work = most_work

    def reaction_ms(self, seen: Board, seat: i64, rng: Rng) -> i64:
        return self._policy.reaction_ms(seen, EXPERT, rng)

    def choose(self, seen: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return self._best(self._policy.plans(seen, seat, moves, rng), 1, seen, seat, rng).at(0)

    def plan_with(self, seen: Board, seat: i64, move: i64, rng: Rng) -> IntList:
        """The best plan that begins with this move."""
        plans = self._policy.plans_with(seen, move, rng)
        return self._best(plans, max(plan.size for plan in plans), seen, seat, rng)

    def _best(
        self, plans: list[IntList], at_stake: i64, seen: Board, seat: i64, rng: Rng
    ) -> IntList:
        policy, value_net = self._policy, self._policy.value_net(seen)
        head_start = _HEAD_START
        if value_net is not None and not policy.net_reads_hands():
            plans = PlanValues(policy, value_net, seen, seat, plans[0]).best_first(plans)
            head_start, value_net = _NETS_HEAD_START, None
        if _begin_alike(plans, at_stake) or len(plans) > self._most_playouts:
            return plans[0]
        guesser = self._beliefs.guesser(seen, seat, rng)
        policy = policy.facing(guesser.habits)
        playouts = Playouts(policy, seen, seat, rng)
        net_values = (
            None if value_net is None else PlanValues(policy, value_net, seen, seat, plans[0])
        )
        race = _Race(plans, head_start, at_stake, playouts, net_values)
        race.run(guesser, self._most_playouts, self._most_work, rng)
        self.playouts_made += playouts.count
        return race.leader().plan


def _begin_alike(plans: list[IntList], moves: i64) -> bool:
    """Such plans need not be told apart until a later move."""
    first = plans[0]
    for plan in plans:
        for index in range(min(moves, min(first.size, plan.size))):
            if plan.at(index) != first.at(index):
                return False
    return True


def _variance(values: list[float]) -> float:
    mean = 0.0
    for value in values:
        mean += value / len(values)
    squares = 0.0
    for value in values:
        squares += (value - mean) * (value - mean)
    return squares / (len(values) - 1)
