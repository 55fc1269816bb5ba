"""What a report says first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pawlour.lab.plan.audiences import AUDIENCES
from pawlour.lab.report.analysis import Analysis, Result
from pawlour.lab.report.comparing import GRADES, Comparison, compare, doubts
from pawlour.lab.stats.findings import Finding
from pawlour.lab.words import counted


@dataclass(frozen=True)
class Headline:
    # A comparison's grade. With none: flawed, sound or too-few-games. Or else several, or diary.
    grade: str
    heading: str
    reason: str


def comparison_of(report: Analysis, result: Result) -> Comparison | None:
    if result.baseline is None:
        return None
    return compare(result.figures, result.baseline.figures, report.error_rate)


def for_other_players(report: Analysis, result: Result) -> Iterator[tuple[str, Comparison]]:
    """The same comparison, among those whom the game is not for."""
    theirs = result.baseline.by_audience if result.baseline else {}
    for audience, figures in result.by_audience.items():
        if audience != report.job.audience and audience in theirs:
            yield AUDIENCES[audience].words, compare(figures, theirs[audience], report.error_rate)


def flaws_of(report: Analysis, result: Result) -> list[Finding]:
    return [each for each in report.of_kind("flaw") if each.variant == result.arm.name]


def headline_of(report: Analysis) -> Headline:
    if report.verdicts:
        seen = sum(each.seen == "yes" for each in report.verdicts)
        heading = f"The bots see {seen} of the designer's {len(report.verdicts)} findings"
        return Headline("diary", heading, "Each is tried before and after her change.")
    compared = [found for each in report.results if (found := comparison_of(report, each))]
    if len(compared) == 1:
        return Headline(compared[0].grade, compared[0].heading, compared[0].reason)
    if compared:
        grades = Counter(each.grade for each in compared)
        tally = "; ".join(f"{GRADES[grade]}: {times}" for grade, times in grades.most_common())
        return Headline("several", f"{len(compared)} changes compared", f"{tally}.")
    return _alone(report)


def _alone(report: Analysis) -> Headline:
    unsure = sum(doubts(each.figures, report.error_rate) for each in report.results)
    more = f"More games could still show a flaw in {counted(unsure, 'measure')}."
    if flaws := len(report.of_kind("flaw")):
        reason = more if unsure else "All else that the lab looks at is within its limits."
        return Headline("flawed", f"{counted(flaws, 'flaw')} found", reason)
    if unsure:
        return Headline("too-few-games", GRADES["too-few-games"], f"No clear flaw. {more}")
    return Headline("sound", "No flaw found", "All that the lab looks at is within its limits.")
