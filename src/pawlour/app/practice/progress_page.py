"""The page that shows a child's progress."""

from collections.abc import Mapping, Sequence
from math import ceil
from urllib.parse import urlencode

from babel.numbers import format_decimal, format_percent

from pawlour.app.household.profiles import Profile
from pawlour.app.pages.rendering import Page
from pawlour.app.practice.advice import advise
from pawlour.app.practice.progress import Score, over_time
from pawlour.engine.parts.practice import Answer, Topic
from pawlour.engine.spec import AnySpec
from pawlour.i18n import _, current_language


def progress_page(
    spec: AnySpec, profile: Profile, answers: list[Answer], query: Mapping[str, str], players: int
) -> Page:
    """Choosing a topic narrows the charts, and the other kinds' tables, to its answers."""
    practice = spec.need(spec.practice)
    groups = practice.topics()
    chosen = [t for topics in groups.values() for t in topics if query.get(t.kind) == t.value]

    def rows(topics: Sequence[Topic]) -> list[tuple[Topic, Score]]:
        others = _within([topic for topic in chosen if topic not in topics], answers)
        return [(topic, Score.of(topic.among(others))) for topic in topics]

    def toggled(topic: Topic) -> str:
        kept = [other for other in chosen if other.kind != topic.kind]
        asked = {each.kind: each.value for each in kept + [topic] * (topic not in chosen)}
        return "?" + urlencode({"game": spec.name, **asked})

    shown, language = _within(chosen, answers), current_language()
    ways = next(iter(groups.values()))
    lines = over_time(ways, shown)
    tables = {heading: rows(topics) for heading, topics in groups.items()}
    return Page(
        "progress.html",
        title=_("How {name} is doing").format(name=profile.name),
        spec=spec,
        ways=ways,
        profile=profile,
        advice=advise(practice, profile.name, answers),
        players=players,
        played=bool(answers),
        chosen=chosen,
        toggled=toggled,
        shown=shown,
        total=Score.of(shown),
        lines=lines,
        lines_top=_top([point.score for points in lines.values() for point in points]),
        tables=tables,
        tables_top=_top([score for rows in tables.values() for _topic, score in rows]),
        percent=lambda value: format_percent(value / 100, locale=language),
        seconds=lambda value: _("{seconds} s").format(
            seconds=format_decimal(value, "0.#", locale=language)
        ),
    )


def _within(topics: list[Topic], answers: list[Answer]) -> list[Answer]:
    for topic in topics:
        answers = topic.among(answers)
    return answers


def _top(scores: Sequence[Score]) -> int:
    """The seconds at which an axis ends: an even number, so that its middle is whole too."""
    return 2 * ceil(max([1, *(score.seconds or 0 for score in scores)]) / 2)
