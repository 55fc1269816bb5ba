"""The name under which a store files an answer, so that each skill's latest are quick to find."""

from pawlour.games import SPECS
from pawlour.table.results import Result


def skill_name(game: str, ladder: str) -> str:
    return f"{game}/{ladder}"


def skill_of(result: Result) -> str | None:
    spec = SPECS.get(result.game) if result.activity == "practice" else None
    for ladder in spec.practice.ladders if spec and spec.practice else ():
        if all(result.facts.get(name) == value for name, value in ladder.options):
            return skill_name(result.game, ladder.name)
    return None
