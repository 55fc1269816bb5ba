"""A class's grid, from the store. Nothing is kept between two openings."""

from collections.abc import Sequence

from pawlour.app.classes.progress.advice import advise
from pawlour.app.classes.progress.grid import MOST_RECENT, Grid, grid_of
from pawlour.app.classes.progress.levels import MOST_FOR_A_LEVEL
from pawlour.app.host import Host
from pawlour.app.household.profiles import Profile
from pawlour.app.skills import skill_name
from pawlour.engine.parts.practice import Answer
from pawlour.engine.spec import AnySpec


async def read_grid(host: Host, spec: AnySpec, pupils: Sequence[Profile]) -> Grid:
    practice = spec.need(spec.practice)
    skills = [skill_name(spec.name, ladder.name) for ladder in practice.ladders]
    logs = []
    for pupil in pupils:
        results = await host.store.latest_answers(pupil.id, MOST_RECENT, skills, MOST_FOR_A_LEVEL)
        own = [Answer(r.success, r.facts, r.ms, r.at) for r in results if r.game == spec.name]
        logs.append((pupil, own))
    grid = await host.aside(grid_of, practice, logs)
    grid.advice = advise(practice, grid)
    return grid
