"""Whether a variant is better than the one that it is compared with. docs/lab.md has the rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from pawlour.engine.parts.metrics import Metric
from pawlour.lab.plan.goals import EVEN_GAP
from pawlour.lab.plan.metrics import SEAT_GAP
from pawlour.lab.stats.estimates import ERROR_RATE, Estimate
from pawlour.lab.stats.figures import Figure
from pawlour.lab.words import counted

Figures = Mapping[str, Figure]
Outcome = Literal["better", "worse", "moved", "same", "unclear"]
Grade = Literal["better", "worse", "mixed", "different", "unchanged", "too-few-games"]
Standing = Literal["flawed", "fine", "unsure"]

GRADES: dict[Grade, str] = {
    "better": "Better",
    "worse": "Worse",
    "mixed": "Better in some ways, worse in others",
    "different": "Different, but no better or worse",
    "unchanged": "Unchanged",
    "too-few-games": "Too few games to tell",
}
# A change within these is too slight to count: so many points, or such a part of a number.
_SLIGHT_POINTS = 0.03
_SLIGHT_PART = 0.1


@dataclass(frozen=True)
class Change:
    metric: Metric
    before: Estimate
    after: Estimate
    outcome: Outcome
    # Whether these games are enough to say how it bears on the verdict.
    settled: bool
    remark: str
    error_rate: float
    size: float  # In slight changes.

    @property
    def difference(self) -> Estimate:
        return self.after.minus(self.before)

    @property
    def direction(self) -> str:
        return "up" if self.difference.value > 0 else "down"

    @property
    def text(self) -> str:
        now, was = self.metric.sentence.format(self.after.words()[0]), self.before.words()[0]
        if self.outcome in ("same", "unclear"):
            return f"{now}. It was {was}."
        return f"{now}, {self.direction} from {was}."

    @property
    def evidence(self) -> str:
        return f"The change is {self.difference.told(self.error_rate, signed=True)}."


@dataclass(frozen=True)
class Comparison:
    changes: list[Change]  # The largest first.
    # Flaws of the variant, and of the other, that mean nothing in the other's rules.
    own_flaws: int
    other_flaws: int

    def of(self, *outcomes: Outcome) -> list[Change]:
        return [each for each in self.changes if each.outcome in outcomes]

    @property
    def length(self) -> str:
        change = next(each for each in self.changes if each.metric.key == "minutes")
        now, was = (f"{each.value:,.1f}" for each in (change.after, change.before))
        if now == was or change.outcome in ("same", "unclear"):
            return f"A game takes about {now} minutes, with no clear change."
        return f"A game takes about {now} minutes, {change.direction} from {was}."

    @property
    def unsettled(self) -> int:
        return sum(not each.settled for each in self.changes)

    @property
    def grade(self) -> Grade:
        better, worse = self.of("better"), self.of("worse")
        if better or worse:
            return "mixed" if better and worse else "better" if better else "worse"
        if self.unsettled:
            return "too-few-games"
        differs = self.of("moved") or self.own_flaws or self.other_flaws
        return "different" if differs else "unchanged"

    @property
    def heading(self) -> str:
        return GRADES[self.grade]

    @property
    def reason(self) -> str:
        better, worse = len(self.of("better")), len(self.of("worse"))
        said = [
            {
                "better": f"{counted(better, 'flaw')} got better, and none clearly worse.",
                "worse": f"{counted(worse, 'flaw')} got worse, and none clearly better.",
                "mixed": f"{counted(better, 'flaw')} got better, and {worse} got worse.",
                "different": "It plays differently, with no clear change in any flaw they share.",
                "unchanged": "No clear change. Enough games were played to show any that matters.",
                "too-few-games": "No clear change in any flaw.",
            }[self.grade]
        ]
        if self.unsettled and (better or worse):
            said.append(f"It would take more games to judge {counted(self.unsettled, 'other')}.")
        elif self.unsettled:
            said.append(f"Run more games to judge {counted(self.unsettled, 'measure')}.")
        for flaws, whose in (self.own_flaws, "this version"), (self.other_flaws, "the other"):
            if flaws:
                said.append(f"Not counted: {counted(flaws, 'flaw')} that only {whose} can have.")
        return " ".join(said)


def compare(ours: Figures, theirs: Figures, error_rate: float) -> Comparison:
    """`error_rate` is that of one claim among all the report's."""
    changes = [_change(key, ours, theirs, error_rate) for key in _compared(ours) if key in theirs]
    own, other = (
        sum(_standing(key, one, error_rate) == "flawed" for key in _judged(one) if key not in two)
        for one, two in ((ours, theirs), (theirs, ours))
    )
    return Comparison(sorted(changes, key=lambda each: -each.size), own, other)


def doubts(figures: Figures, error_rate: float) -> int:
    """How many measures may be flaws or not, for all that these games show."""
    return sum(_standing(key, figures, error_rate) == "unsure" for key in _judged(figures))


def _compared(figures: Figures) -> Iterator[str]:
    """The gap speaks for all the seats, since what one loses another wins."""
    for key, (metric, _) in figures.items():
        if metric.sentence and metric.chart != "seats":
            yield key


def _judged(figures: Figures) -> list[str]:
    return [key for key in _compared(figures) if _limit(figures[key].metric)]


def _limit(metric: Metric) -> tuple[float, int] | None:
    """Where a flaw begins, and 1 if it lies above that or -1 if below."""
    if metric == SEAT_GAP:
        return EVEN_GAP, 1
    return (metric.worry.limit, -1 if metric.worry.below else 1) if metric.worry else None


def _standing(key: str, figures: Figures, error_rate: float) -> Standing:
    metric, estimate = figures[key]
    if not (bound := _limit(metric)):
        return "fine"
    limit, side = bound
    if metric == SEAT_GAP:  # Chance alone makes a gap, so a seat must surely be off its even share.
        seats = (each for each in figures.values() if each.metric.chart == "seats")
        spans = ((each.metric.even, *each.estimate.interval(error_rate)) for each in seats)
        is_uneven = any(even and not low <= even <= high for even, low, high in spans)
        flawed = is_uneven and estimate.value > limit
    else:
        flawed = all(side * (end - limit) > 0 for end in estimate.interval(error_rate))
    if flawed:
        return "flawed"
    return "fine" if all(side * (end - limit) <= 0 for end in estimate.interval()) else "unsure"


def _slight(metric: Metric, before: Estimate) -> float:
    if metric.unit == "number":
        return max(1e-9, _SLIGHT_PART * abs(before.value))
    # A flaw that begins at 1% can come and go within 3 points.
    limit = abs(metric.worry.limit) if metric.worry else 0
    return min(_SLIGHT_POINTS, limit or _SLIGHT_POINTS)


def _change(key: str, ours: Figures, theirs: Figures, error_rate: float) -> Change:
    """A claim of change holds with all the others at once. "Unchanged" needs every measure to pass
    its own test, so there a plain interval for each keeps the error rate."""
    (metric, after), before = ours[key], theirs[key].estimate
    difference, slight, bound = after.minus(before), _slight(metric, before), _limit(metric)
    was, now = (_standing(key, figures, error_rate) for figures in (theirs, ours))
    low, high = difference.interval(error_rate)
    is_clear, harmless = low > 0 or high < 0, was == now == "fine"
    is_slight = all(abs(end) < slight for end in difference.interval())

    def found(outcome: Outcome, settled: bool, remark: str) -> Change:
        rate = ERROR_RATE if outcome == "same" else error_rate
        size = abs(difference.value) / slight
        return Change(metric, before, after, outcome, settled, remark, rate, size)

    if is_slight:
        return found("same", True, "too slight to count" if is_clear else "no clear change")
    if not is_clear:
        return found("unclear", harmless and key != "turns", "no clear change")
    if bound and bound[1] * difference.value < 0 and was == "flawed":
        left = {"fine": "mended", "flawed": "better, but still a flaw", "unsure": "better"}
        return found("better", True, left[now])
    if bound and bound[1] * difference.value > 0 and now == "flawed":
        return found("worse", True, "a new flaw" if was == "fine" else "worse")
    if not harmless:
        return found("moved", False, "a change, but perhaps a flaw in neither")
    return found("moved", True, "a flaw in neither" if bound else "a matter of taste")
