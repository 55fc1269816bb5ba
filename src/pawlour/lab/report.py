"""A finished playtest: its figures and findings, as a summary, as JSON and as a page."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pawlour._version import VERSION
from pawlour.engine.measures import Diary
from pawlour.lab.diary import Verdict, tests_in, verdicts_on
from pawlour.lab.estimates import ERROR_RATE, Estimate
from pawlour.lab.extremes import Extreme, extremes_of
from pawlour.lab.figures import Figure, figures_of
from pawlour.lab.findings import (
    KINDS,
    Claim,
    Finding,
    claims_about,
    claims_about_duel,
    claims_of_change,
    differences,
    findings_from,
)
from pawlour.lab.job import Job
from pawlour.lab.people import Duel, duels_of
from pawlour.lab.tally import Tally
from pawlour.lab.trials import MAIN, Arm, measures_of

FORMAT = "pawlour-playtest"
FORMAT_VERSION = 1
HEADINGS = {"flaw": "Flaws, worst first", "change": "What changed", "note": "Also measured"}
_SUMMARY_LINES = 6


@dataclass(frozen=True)
class Result:
    """All that was measured of one arm."""

    arm: Arm
    figures: dict[str, Figure]
    lengths: dict[int, int]
    duels: list[Duel]
    baseline: "Result | None"

    @property
    def differences(self) -> dict[str, Estimate]:
        return differences(self.figures, self.baseline.figures) if self.baseline else {}


class Report:
    def __init__(self, job: Job, tallies: Mapping[tuple[int, str], Tally]) -> None:
        self.job = job
        self.results: list[Result] = []
        self.extremes: list[Extreme] = []
        trials = job.trials()
        for number, arm in enumerate(job.arms):
            own = {name: tally for (owner, name), tally in tallies.items() if owner == number}
            self.results.append(self._result(arm, own, job.baseline_of(number)))
            self.extremes += extremes_of(number, trials[number, MAIN], own[MAIN])
        self.diary: Diary | None = measures_of(job.arms[0].game).diary if job.diary else None
        claims = list(self._claims())
        self.tests = len(claims) + (tests_in(self.diary) if self.diary else 0)
        self.error_rate = ERROR_RATE / max(1, self.tests)  # Of each: Bonferroni's rule.
        self.findings = findings_from(claims, self.error_rate)
        self.verdicts: list[Verdict] = []
        if self.diary:
            versions = {result.arm.name: result.figures for result in self.results}
            self.verdicts = verdicts_on(self.diary, versions, self.error_rate)

    def _result(self, arm: Arm, tallies: Mapping[str, Tally], baseline: int | None) -> Result:
        people = measures_of(arm.game).people
        return Result(
            arm,
            figures_of(arm, tallies),
            dict(sorted(tallies[MAIN].lengths.items())),
            duels_of(people, tallies) if people and arm.people else [],
            None if baseline is None else self.results[baseline],
        )

    def _claims(self) -> Iterator[Claim]:
        for result in self.results[:1] if self.diary else self.results:
            name = result.arm.name
            yield from claims_about(name, result.figures)
            if base := result.baseline:
                yield from claims_of_change(name, result.figures, base.arm.name, base.figures)
            for duel in result.duels:
                yield from claims_about_duel(name, duel)

    @property
    def title(self) -> str:
        if len(self.results) == 1:
            return self.results[0].arm.name
        titles = dict.fromkeys(arm.game.spec.title for arm in self.job.arms)
        return f"{', '.join(titles)}: {len(self.results)} variants"

    @property
    def conditions(self) -> str:
        arms = self.job.arms
        players = " or ".join(str(count) for count in sorted({arm.game.players for arm in arms}))
        bots = ", ".join(dict.fromkeys(level for arm in arms for level in arm.bots))
        games = f"{self.job.games:,} games" + " of each" * (len(arms) > 1)
        return f"{games}; players: {players}; bots: {bots}; seed {self.job.seed}"

    @property
    def caveats(self) -> list[str]:
        people = [measures_of(arm.game).people for arm in self.job.arms if arm.people]
        return [each.caveat for each in [*people, self.diary] if each]

    @property
    def silences(self) -> dict[str, str]:
        """What to say under a heading that has no finding."""
        said = {"flaw": "These games show no flaw that the lab looks for."}
        if any(result.baseline for result in self.results):
            said["change"] = "These games show no difference between the variants."
        return said

    def of_kind(self, kind: str) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind == kind]

    def summary(self) -> str:
        lines = [self.title, self.conditions]
        for paragraph in self._diary_summary() if self.diary else self._findings_summary():
            lines += ["", *paragraph]
        sure = f"The intervals in brackets all hold together with {1 - ERROR_RATE:.0%} confidence."
        return "\n".join([*lines, "", sure, *self.caveats])

    def _findings_summary(self) -> Iterator[list[str]]:
        for kind in KINDS[:-1] if "change" in self.silences else KINDS:
            found = self.of_kind(kind)
            lines = [
                f"{each.variant}: {each.text}" if len(self.results) > 1 else each.text
                for each in found[:_SUMMARY_LINES]
            ]
            if len(found) > len(lines):
                lines.append(f"And {len(found) - len(lines)} more in the report.")
            if lines or kind in self.silences:
                yield [f"{HEADINGS[kind]}:", *(f"- {x}" for x in lines or [self.silences[kind]])]

    def _diary_summary(self) -> Iterator[list[str]]:
        for number, verdict in enumerate(self.verdicts, 1):
            entry = verdict.entry
            yield [
                f"{number}. {entry.finding}. Seen: {verdict.seen} ({verdict.test}). "
                f"Change: {entry.change}.",
                *(
                    f"- {each.metric.key}: {each.before.words()[0]} in {each.check.before}; "
                    f"{each.after.words()[0]} in {each.check.after}; "
                    f"{each.difference.told(self.error_rate, signed=True)}: {each.verdict}"
                    for each in verdict.outcomes
                ),
            ]

    def to_json(self) -> str:
        document = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "pawlour": VERSION,
            "games": self.job.games,
            "seed": self.job.seed,
            "deep": self.job.deep,
            "error_rate": ERROR_RATE,
            "tests": self.tests,
            "caveats": self.caveats,
            "findings": [self._finding_json(finding) for finding in self.findings],
            "diary": [self._verdict_json(verdict) for verdict in self.verdicts],
            "variants": [self._result_json(*each) for each in enumerate(self.results)],
        }
        return json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False) + "\n"

    def _finding_json(self, finding: Finding) -> dict[str, Any]:
        words = {
            key: getattr(finding, key) for key in ("kind", "variant", "metric", "text", "advice")
        }
        return words | finding.estimate.to_json(self.error_rate)

    def _verdict_json(self, verdict: Verdict) -> dict[str, Any]:
        checks = [
            {
                "metric": each.metric.key,
                "before": {"variant": each.check.before, **each.before.to_json()},
                "after": {"variant": each.check.after, **each.after.to_json()},
                "difference": each.difference.to_json(self.error_rate),
                "verdict": each.verdict,
            }
            for each in verdict.outcomes
        ]
        said = {"finding": verdict.entry.finding, "change": verdict.entry.change}
        return {**said, "seen": verdict.seen, "test": verdict.test, "checks": checks}

    def _result_json(self, number: int, result: Result) -> dict[str, Any]:
        arm = result.arm
        return {
            "name": arm.name,
            "game": arm.game.name,
            "rules_version": arm.game.spec.rules_version,
            "players": arm.game.players,
            "rules": arm.game.changed_options,
            "bots": arm.bots,
            "metrics": {key: each.estimate.to_json() for key, each in result.figures.items()},
            "games_by_turns": result.lengths,
            "baseline": result.baseline.arm.name if result.baseline else None,
            "differences": _each_json(result.differences),
            "duels": [_duel_json(duel) for duel in result.duels],
            "extremes": {each.kind: each.number for each in self.extremes if each.arm == number},
        }

    def to_html(self, link: Callable[[Extreme], str | None] = lambda extreme: None) -> str:
        """One page that fetches nothing and has no script. `link` gives a replay's address."""
        from pawlour.lab.page import render

        return render(self, link)


def _duel_json(duel: Duel) -> dict[str, Any]:
    return {
        "weaker": duel.weaker,
        "stronger": duel.stronger,
        "by_mode": _each_json(duel.by_mode),
        "by_head_start_ms": _each_json(duel.by_head_start_ms),
        "even_seconds": duel.even_seconds.to_json() if duel.even_seconds else None,
    }


def _each_json(estimates: Mapping[Any, Estimate]) -> dict[str, Any]:
    return {str(key): estimate.to_json() for key, estimate in estimates.items()}
