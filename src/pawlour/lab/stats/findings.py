"""Findings in plain words. Each is a claim that its interval supports, with all others at once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal

from pawlour.engine.parts.metrics import Metric
from pawlour.lab.plan.audiences import AUDIENCES
from pawlour.lab.plan.goals import EVEN_GAP, goal_against
from pawlour.lab.plan.metrics import SEAT_GAP
from pawlour.lab.stats.duels import Duel
from pawlour.lab.stats.estimates import Estimate
from pawlour.lab.stats.figures import Figure

Kind = Literal["flaw", "change", "note"]
KINDS: tuple[Kind, ...] = ("flaw", "change", "note")

_ALWAYS_NOTED = ("turns", "minutes", "skill", "deal-luck", "influence", "bot")
_UNEVEN_SEATS = "Where a player sits changes her chance of winning."

Holding = Literal["holds", "does-not", "cannot-tell"]
_HOLDINGS: dict[Holding, str] = {
    "holds": "Holds for",
    "does-not": "Does not hold for",
    "cannot-tell": "Cannot tell for",
}
_NEARLY_EVEN = EVEN_GAP / 2


@dataclass(frozen=True)
class Finding:
    kind: Kind
    variant: str
    metric: str
    text: str
    advice: str  # Why it matters. It recommends nothing: only a simulated fix does.
    estimate: Estimate
    severity: float
    goal: str = ""  # A flaw's, for `balance`.
    holds_for: Mapping[str, Holding] = field(default_factory=dict)  # By the audience's key.

    @property
    def holds_text(self) -> str:
        """Such as "Holds for good players. Does not hold for beginners."."""
        sentences = []
        for holding, opening in _HOLDINGS.items():
            who = [AUDIENCES[key].words for key, its in self.holds_for.items() if its == holding]
            joint = " and " if holding == "holds" else " or "
            sentences += [f"{opening} {joint.join(who)}."] * bool(who)
        return " ".join(sentences)


@dataclass(frozen=True)
class Claim:
    """Becomes a finding if its interval lies wholly outside `unless`, or that is None."""

    kind: Kind
    variant: str
    metric: str
    estimate: Estimate
    say: Callable[[float], str]  # Given the error rate of its interval.
    unless: tuple[float, float] | None = None
    weight: float = 0.0
    advice: str = ""
    topic: str = ""  # Of several findings on one topic, only the worst is told.
    goal: str = ""
    by_audience: Mapping[str, Estimate | None] = field(default_factory=dict)

    def holding(self, estimate: Estimate | None) -> Holding:
        """Whether other players' estimate is past the same end of `unless`."""
        if estimate is None or self.unless is None:
            return "cannot-tell"
        low, high = estimate.interval()
        if self.estimate.value > self.unless[1]:
            least, most = low - self.unless[1], high - self.unless[1]
        else:
            least, most = self.unless[0] - high, self.unless[0] - low
        if least > 0:
            return "holds"
        return "does-not" if most <= (_NEARLY_EVEN if self.topic else 0) else "cannot-tell"


def findings_from(claims: Sequence[Claim], error_rate: float) -> list[Finding]:
    """Worst first. `error_rate` is each claim's own."""
    found: list[tuple[tuple[str, str, bool], Finding]] = []
    for claim in claims:
        excess = 0.0
        if claim.unless is not None:
            low, high = claim.estimate.interval(error_rate)
            excess = max(low - claim.unless[1], claim.unless[0] - high)
            if not excess > 0:
                continue
        finding = Finding(
            claim.kind,
            claim.variant,
            claim.metric,
            claim.say(error_rate),
            claim.advice,
            claim.estimate,
            excess * claim.weight,
            claim.goal,
            {audience: claim.holding(each) for audience, each in claim.by_audience.items()},
        )
        found.append(
            ((claim.variant, claim.topic or claim.metric, claim.kind == "change"), finding)
        )
    found.sort(key=lambda each: (KINDS.index(each[1].kind), -each[1].severity))
    worst: dict[tuple[str, str, bool], Finding] = {}
    for topic, finding in found:
        worst.setdefault(topic, finding)
    return list(worst.values())


def claims_about(variant: str, figures: Mapping[str, Figure]) -> Iterator[Claim]:
    for key, (metric, estimate) in figures.items():
        flaw: tuple[Kind, str, str, Estimate] = "flaw", variant, key, estimate
        goal = goal_against(metric)
        # A gap that meets the goal of even seats is no flaw, however surely it is there.
        if metric.chart == "seats" and metric.even and _gap(figures) > EVEN_GAP:
            if metric.even == 0.5 and estimate.value < 0.5:
                continue  # The other seat says it all.
            say, even = _saying(metric, estimate), metric.even
            topic = "best seat" if estimate.value > even else "worst seat"
            yield Claim(*flaw, say, (even, even), 1 / even, _UNEVEN_SEATS, topic, goal)
        if worry := metric.worry:
            fine = (worry.limit, inf) if worry.below else (-inf, worry.limit)
            say = _saying(metric, estimate, worried=True)
            yield Claim(*flaw, say, fine, worry.weight, worry.why, goal=goal)
        if key.partition(".")[0] in _ALWAYS_NOTED or metric.noted:
            yield Claim("note", variant, key, estimate, _saying(metric, estimate))


def _gap(figures: Mapping[str, Figure]) -> float:
    return figures[SEAT_GAP.key].estimate.value


def among_audiences(
    claims: Iterator[Claim],
    ours: Mapping[str, Mapping[str, Figure]],
    baseline: Mapping[str, Mapping[str, Figure]] | None = None,
) -> Iterator[Claim]:
    """The claims, with each audience's own estimate: less the baseline's, if one is given."""
    estimates = {
        audience: {key: each.estimate for key, each in figures.items()}
        if baseline is None
        else differences(figures, baseline.get(audience, {}))
        for audience, figures in ours.items()
    }
    for claim in claims:
        theirs = {audience: each.get(claim.metric) for audience, each in estimates.items()}
        yield replace(claim, by_audience=theirs) if claim.unless else claim


def _saying(metric: Metric, estimate: Estimate, worried: bool = False) -> Callable[[float], str]:
    def say(error_rate: float) -> str:
        value, span = estimate.words(error_rate)
        text = f"{metric.sentence.format(value)} ({span})"
        if metric.even is not None:
            text += f"; even is {spell_limit(metric, metric.even)}"
        if worried and metric.worry:
            side = "under" if metric.worry.below else "over"
            text += f"; we flag {side} {spell_limit(metric, metric.worry.limit)}"
        return text + "."

    return say


def spell_limit(metric: Metric, limit: float) -> str:
    if metric.unit == "number":
        return f"{limit:g}"
    return f"{100 * limit:.3g}" + ("%" if metric.unit in ("share", "part") else " points")


def differences(ours: Mapping[str, Figure], theirs: Mapping[str, Figure]) -> dict[str, Estimate]:
    return {
        key: estimate.minus(theirs[key].estimate)
        for key, (metric, estimate) in ours.items()
        if metric.sentence and key in theirs
    }


def claims_of_change(
    variant: str, ours: Mapping[str, Figure], baseline: str, theirs: Mapping[str, Figure]
) -> Iterator[Claim]:
    for key, difference in differences(ours, theirs).items():
        before = theirs[key].estimate
        say = _saying_change(ours[key], baseline, before, difference)
        weight = 1 / (abs(before.value) + 1) if before.unit == "number" else 2.0
        yield Claim("change", variant, key, difference, say, (0.0, 0.0), weight)


def _saying_change(
    after: Figure, baseline: str, before: Estimate, difference: Estimate
) -> Callable[[float], str]:
    return lambda error_rate: (
        f"{after.metric.sentence.format(after.estimate.words()[0])}, against "
        f"{before.words()[0]} in “{baseline}”: {difference.told(error_rate, signed=True)}."
    )


def claims_about_duel(variant: str, duel: Duel) -> Iterator[Claim]:
    opening, pair = f"In the model, {duel.weaker}", f"{duel.weaker} v {duel.stronger}"

    def wins(mode: str, estimate: Estimate) -> Claim:
        def say(error_rate: float) -> str:
            value, span = estimate.words(error_rate)
            return f"{opening} wins {value} of {mode} games against {duel.stronger} ({span})."

        return Claim("note", variant, f"{mode}: {pair}", estimate, say)

    if even := duel.even_seconds:

        def say(error_rate: float) -> str:
            value, span = even.words(error_rate)
            return (
                f"{opening} is even with {duel.stronger} at {duel.race} "
                f"given a head start of {value} s ({span})."
            )

        yield Claim("note", variant, f"head start: {pair}", even, say)
    yield from (wins(mode, estimate) for mode, estimate in duel.by_mode.items())
