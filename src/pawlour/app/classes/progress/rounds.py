"""A pupil's rounds, and giving one to the child who really played it."""

from collections.abc import Sequence
from typing import NamedTuple

from pawlour.app.household.profiles import Profile, Profiles
from pawlour.app.store import Store
from pawlour.engine.parts.practice import Answer, Ladder, Practice
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _


class Round(NamedTuple):
    id: str
    ladder: Ladder
    answers: list[Answer]


def rounds_of(practice: Practice, answers: Sequence[Answer]) -> list[Round]:
    """The latest first."""
    rounds: dict[str, Round] = {}
    for ladder in practice.ladders:
        for answer in ladder.among(answers):
            if isinstance(name := answer.facts.get("round"), str):
                rounds.setdefault(name, Round(name, ladder, [])).answers.append(answer)
    return sorted(rounds.values(), key=lambda each: -each.answers[-1].at)


def find_round(practice: Practice, answers: Sequence[Answer], round_id: str) -> Round:
    for found in rounds_of(
        practice, [one for one in answers if one.facts.get("round") == round_id]
    ):
        return found
    raise _no_such_round()


async def move_round(
    store: Store, profiles: Profiles, giver: Profile, heir: Profile, round_id: str
) -> None:
    if giver.id == heir.id:
        raise Refusal("bad-message", _("Choose another pupil."))
    if all(one.facts.get("round") != round_id for one in await store.results(giver.id, "practice")):
        raise _no_such_round()
    # First, so that the round cannot grow afterwards. Each room also holds a stale level.
    for pupil in (giver, heir):
        await profiles.replace_room(pupil, None)
    if not await store.move_round(giver.id, heir.id, round_id):
        raise _no_such_round()


def _no_such_round() -> Refusal:
    return Refusal("not-found", _("This pupil has no such round. It may have been moved."))
