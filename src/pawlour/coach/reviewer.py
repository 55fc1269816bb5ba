"""One review from start to end: which pieces to work out, and what to tell.

Each piece is a short job for a worker.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeVar

from pawlour.coach import choices, luck
from pawlour.coach.chances import chart_point, in_hundredths
from pawlour.coach.choices import Lead
from pawlour.coach.effort import FULL, Effort, spread
from pawlour.coach.luck import Draw
from pawlour.coach.report import GoodMove, Luck, Mistake, Moment, Point, Review
from pawlour.coach.styles import Styles, styles_of
from pawlour.coach.timeline import Timeline, timeline_of
from pawlour.engine.events import seen_by
from pawlour.engine.parts.coaching import Marks
from pawlour.i18n import speaking

Item = TypeVar("Item")
Result = TypeVar("Result")
Found = TypeVar("Found", Lead, Draw)

MOST_MOMENTS = 3


@dataclass(frozen=True)
class Plan:
    styles: Styles
    points: list[int]  # Stops to chart.
    choices: list[int]  # Stops to judge,
    all_choices: int  # of so many.
    draws: list[Draw]
    stops: dict[int, int]  # By their steps.
    turns: list[int]  # For each stop, the one at which its turn began.


class Reviewer:
    def __init__(
        self, run: Callable[..., Awaitable[Any]], file: bytes, language: str, effort: Effort
    ) -> None:
        """`run(function, *arguments)` calls the function in a worker."""
        self.done = 0.0
        self._run = run
        self._file = file
        self._language = language
        self._effort = effort
        self._styles: Styles = []

    async def review(self) -> Review:
        if marks := await self._piece(_marks):
            return Review(marks=marks)
        plan = await self._piece(_plan)
        self._styles = plan.styles
        moments = await self._tell(plan, await self._moments(plan))
        turning = {plan.stops[each.step] for each in moments}
        turning |= {plan.stops[each.step] - 1 for each in moments if each.kind == "luck"} - {-1}
        chart = await self._each(chart_point, sorted({*plan.points, *turning}), until=1)
        return Review(
            chart=[_agreeing(point, moments) for point in chart],
            moments=moments,
            choices=plan.all_choices,
            judged=len(plan.choices),
            rough=self._effort != FULL,
        )

    async def _moments(self, plan: Plan) -> list[Moment]:
        """All that could be told, each kind with its greatest first."""
        leads = [*chain(*await self._each(choices.sketch, plan.choices, until=0.2))]
        draws = await self._each(luck.sketch, plan.draws, until=0.3)
        most = self._effort.checks
        doubts = [lead for lead in leads if lead.better]
        checked = _greatest(doubts, most)
        bad = await self._each(choices.mistake, checked, until=0.45)
        # A turn that is still in doubt is not praised.
        cleared = {lead.stop for lead in checked} - {plan.stops[each.step] for each in bad}
        doubted = {plan.turns[lead.stop] for lead in doubts if lead.stop not in cleared}
        hopes = [lead for lead in leads if not (lead.better or plan.turns[lead.stop] in doubted)]
        good = await self._each(choices.good_move, _greatest(hopes, 2 * most), until=0.55)
        lucky = await self._each(luck.luck, _greatest(draws, most), until=0.65)
        helped = {lead.stop: lead.size for lead in hopes}  # With the cards as they really lay.
        good.sort(key=lambda each: -each.gain - helped[plan.stops[each.step]])
        bad.sort(key=lambda each: each.played.chance - each.better.chance)
        lucky.sort(key=lambda each: -abs(each.after - each.before))
        return [*good, *bad, *lucky]

    async def _tell(self, plan: Plan, moments: list[Moment]) -> list[Moment]:
        """Praise first. Then, as far as can be, somebody new and something new."""
        told: list[Moment] = []
        while moments and len(told) < MOST_MOMENTS:
            moment = min(moments, key=lambda each: _sameness(each, told))
            moments.remove(moment)
            stop = plan.stops[moment.step]
            if moment.kind == "mistake" and await self._piece(choices.followed_the_hint, stop):
                continue
            told.append(moment)
            moments = [each for each in moments if not _repeats(plan, moment, each)]
        return sorted(told, key=lambda each: (each.kind != "good", each.step))

    async def _piece(self, job: Callable[..., Result], *arguments: object) -> Result:
        result: Result = await self._run(
            _work, job, self._file, self._language, self._effort, *arguments
        )
        return result

    async def _each(
        self,
        job: Callable[[Timeline, Effort, Styles, Item], Result | None],
        items: Sequence[Item],
        until: float,
    ) -> list[Result]:
        """One at a time, so that reviews which are made at once take turns."""
        start, results = self.done, []
        for count, item in enumerate(items, 1):
            if (result := await self._piece(job, self._styles, item)) is not None:
                results.append(result)
            self.done = start + (until - start) * count / len(items)
        return results


def _work(job: Callable[..., Result], file: bytes, language: str, *arguments: object) -> Result:
    with speaking(language):
        return job(timeline_of(file), *arguments)


def _marks(timeline: Timeline, effort: Effort) -> Marks | None:
    """None for a game of strategy."""
    spec = timeline.game.spec
    if spec.right_answers is None:
        return None
    steps = [seen_by(stop.step.events, None) for stop in timeline.stops]
    return spec.right_answers.mark(steps, timeline.names, timeline.learners)


def _plan(timeline: Timeline, effort: Effort) -> Plan:
    stops, has_words = list(range(len(timeline.stops))), timeline.game.spec.reviewing is not None
    made = timeline.choices(timeline.learners)
    return Plan(
        styles_of(timeline, effort),
        spread(stops, effort.points),
        spread(made, effort.choices) if has_words else [],
        len(made),
        spread(luck.draws(timeline), effort.choices) if has_words else [],
        {timeline.stops[stop].number: stop for stop in stops},
        [timeline.start_of_turn(stop) for stop in stops],
    )


def _greatest(found: list[Found], most: int) -> list[Found]:
    """Each person's greatest comes before anyone's second."""
    found = sorted(found, key=lambda each: -each.size)
    places = [sum(each.seat == one.seat for each in found[:at]) for at, one in enumerate(found)]
    return [found[at] for at in sorted(range(len(found)), key=places.__getitem__)[:most]]


def _sameness(moment: Moment, told: list[Moment]) -> tuple[bool, int]:
    """A person hears of a good move before any other of hers, unless she has none."""
    is_new_praise = moment.kind == "good" and all(each.seat != moment.seat for each in told)
    return not is_new_praise, sum(
        2 * (e.kind == moment.kind) + (e.seat == moment.seat) for e in told
    )


def _repeats(plan: Plan, told: Moment, other: Moment) -> bool:
    """A person has one best move and one turn of luck, and one turn has one correction."""
    if told.seat != other.seat:
        return False
    if isinstance(told, GoodMove) and isinstance(other, Luck):
        # Short of a win, what the draw allowed may be more than the turn that was praised.
        return told.step == other.step and told.played.chance < 1
    if told.kind != other.kind:
        return False
    if isinstance(told, Mistake) and isinstance(other, Mistake):
        same_turn = plan.turns[plan.stops[told.step]] == plan.turns[plan.stops[other.step]]
        return same_turn or told.better.text == other.better.text
    return isinstance(told, GoodMove | Luck)


def _agreeing(point: Point, moments: list[Moment]) -> Point:
    """After a turn of luck, the chart takes its figure, which rests on more games."""
    for moment in moments:
        if isinstance(moment, Luck) and moment.step == point.step and 0 < moment.after < 1:
            rest = (1 - moment.after) / (1 - point.chances[moment.seat] or 1)
            chances = [rest * chance for chance in point.chances]
            chances[moment.seat] = moment.after
            point = Point(step=point.step, chances=in_hundredths(chances))
            moment.after = point.chances[moment.seat]
    return point
