"""The page where a child picks her face, and the page that shows her progress."""

import asyncio
from collections.abc import Sequence
from math import ceil
from urllib.parse import urlencode

from babel.numbers import format_decimal, format_percent
from fastapi import APIRouter, Request, Response

from pawlour.art.common import AVATAR_NAMES
from pawlour.i18n import _, current_language
from pawlour.server.pages.rendering import PageRoute, render
from pawlour.server.practice.advice import advise
from pawlour.server.practice.api import OwnProfile, OwnProfiles
from pawlour.server.practice.profiles import Answer, Profile
from pawlour.server.practice.progress import LOOKS, MODES, NUMBERS, Score, Topic, over_time

router = APIRouter(prefix="/practice", route_class=PageRoute, include_in_schema=False)


@router.get("")
async def choose_profile(profiles: OwnProfiles) -> Response:
    return render(
        "practice.html",
        title=_("Catowl practice"),
        profiles=await profiles.listed(),
        avatars=[_(name) for name in AVATAR_NAMES],
    )


@router.get("/{profile_id}")
async def progress(request: Request, profile: OwnProfile, profiles: OwnProfiles) -> Response:
    query = request.query_params
    chosen = [topic for topic in MODES + NUMBERS + LOOKS if query.get(topic.kind) == topic.value]
    return await asyncio.to_thread(_progress, profile, await profiles.answers(profile), chosen)


def _progress(profile: Profile, answers: list[Answer], chosen: list[Topic]) -> Response:
    """Choosing a topic narrows the charts, and the other kinds' tables, to its answers."""

    def rows(topics: list[Topic]) -> list[tuple[Topic, Score]]:
        others = _within([topic for topic in chosen if topic not in topics], answers)
        return [(topic, Score.of(topic.among(others))) for topic in topics]

    def toggled(topic: Topic) -> str:
        kept = [other for other in chosen if other.kind != topic.kind]
        query = {each.kind: each.value for each in kept + [topic] * (topic not in chosen)}
        return f"/practice/{profile.id}?{urlencode(query)}"

    shown, language = _within(chosen, answers), current_language()
    lines = over_time(shown)
    tables = {_("By game"): rows(MODES), _("By number"): rows(NUMBERS), _("By look"): rows(LOOKS)}
    return render(
        "progress.html",
        title=_("How {name} is doing").format(name=profile.name),
        profile=profile,
        advice=advise(profile.name, answers),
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
