"""Filling in what a teacher's plan leaves out: its game, and who sits with whom."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from pawlour.app.classes.lesson import Activity, Plan
from pawlour.app.household.profiles import Profile, Profiles
from pawlour.app.practice.rounds import practice_of
from pawlour.app.rooms.known_players import look_up
from pawlour.app.store import Store
from pawlour.engine.errors import quoted
from pawlour.engine.parts.practice import Ladder
from pawlour.engine.parts.skill import Skill
from pawlour.engine.refusal import Refusal
from pawlour.engine.spec import AnySpec
from pawlour.games import SPECS
from pawlour.games.by_name import load_game, spec_of
from pawlour.i18n import _
from pawlour.table.room.fairness import rating_of
from pawlour.table.room.model import Seat

ROUND_A_TABLET = 4
_RECENT_ANSWERS = 200  # Enough to find her level.


def games_for(activity: Activity) -> list[AnySpec]:
    """The default is first: for tables, the game that they know from practice."""
    if activity == "tables":
        return sorted(SPECS.values(), key=lambda spec: spec.practice is None)
    return [spec for spec in SPECS.values() if getattr(spec, activity)]


def spec_for(plan: Plan) -> AnySpec:
    spec = spec_of(plan.game) if plan.game else games_for(plan.activity)[0]
    if plan.activity != "tables":
        spec.need(getattr(spec, plan.activity))
    return spec


def ladder_of(spec: AnySpec, way: str | None) -> Ladder:
    """With no name, the first, which is the simplest."""
    for ladder in spec.need(spec.practice).ladders:
        if way in (None, ladder.name):
            return ladder
    raise Refusal("bad-message", _("There is no way to play called {way}.").format(way=quoted(way)))


def options_for(plan: Plan) -> dict[str, Any]:
    spec = spec_for(plan)
    return dict(ladder_of(spec, plan.way).options) if spec.practice or plan.way else {}


async def completed(plan: Plan, pupils: list[Profile], store: Store, profiles: Profiles) -> Plan:
    spec, options = spec_for(plan), options_for(plan)
    way = ladder_of(spec, plan.way).name if options else None
    plan = plan.model_copy(update={"game": spec.name, "way": way})
    if plan.activity != "tables":
        plan.grouping, plan.groups = "level", []
    elif plan.grouping == "hand":
        _check_groups(plan.groups, pupils, spec)
    else:
        levels = {pupil.id: await _level(plan, pupil, store, profiles) for pupil in pupils}
        ranked = sorted(levels, key=levels.__getitem__)
        plan.groups = grouped(ranked, _size(spec), mixed=plan.grouping == "mixed")
    return plan


def grouped(ranked: Sequence[str], most: int, *, mixed: bool) -> list[list[str]]:
    """The fewest groups, as even as can be: of neighbours in rank, or each from top to bottom."""
    count = ceil(len(ranked) / most)
    groups: list[list[str]] = [[] for _group in range(count)]
    for place, pupil in enumerate(ranked):
        lap, along = divmod(place, count)
        to_and_fro = count - 1 - along if lap % 2 else along
        groups[to_and_fro if mixed else place * count // len(ranked)].append(pupil)
    return groups


def with_everyone(plan: Plan, pupils: Sequence[Profile]) -> list[list[str]]:
    """Its groups. Whoever is in none, such as a newcomer, joins the smallest."""
    groups, most = [list(group) for group in plan.groups if group], _size(spec_for(plan))
    for pupil in pupils:
        if not any(pupil.id in group for group in groups):
            if all(len(group) >= most for group in groups):
                groups.append([])
            min(groups, key=len).append(pupil.id)
    return groups


def _size(spec: AnySpec) -> int:
    return min(ROUND_A_TABLET, spec.max_players)


def _check_groups(groups: list[list[str]], pupils: list[Profile], spec: AnySpec) -> None:
    named = [pupil for group in groups for pupil in group]
    if not {pupil.id for pupil in pupils}.issuperset(named):
        raise Refusal("not-found", _("This class has no such pupil."))
    if len(set(named)) < len(named):
        raise Refusal("bad-message", _("A pupil can be in only one group."))
    if any(len(group) > spec.max_players for group in groups):
        message = _("This game has room for {most} players.")
        raise Refusal("limit", message.format(most=spec.max_players))


async def _level(plan: Plan, pupil: Profile, store: Store, profiles: Profiles) -> list[float]:
    """Her practice of this game, then her games of it, then any practice, to break ties."""
    spec = spec_for(plan)
    practised, practice = practice_of(spec.name if spec.practice else None)
    answers = await profiles.answers(pupil, practised)

    def skill(ladder: Ladder) -> float:
        return Skill.of(ladder, ladder.among(answers)[-_RECENT_ANSWERS:]).usual

    player = (await look_up(store, [pupil.id]))[pupil.id]
    seat = Seat(name="", device=0, ratings=dict(player.ratings) if player else {})
    rating = rating_of(seat, load_game(spec.name, _size(spec), options_for(plan)))
    own = skill(ladder_of(spec, plan.way)) if spec.practice else 0.0
    return [own, rating[0], max(map(skill, practice.ladders))]
