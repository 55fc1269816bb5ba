"""Catowl has no strategy: its coach gives the right answer, and collects the missed cards."""

from collections.abc import Collection, Sequence
from typing import cast

from pawlour.engine.events import Json
from pawlour.engine.parts.coaching import Marks, Miss, Suggestion
from pawlour.engine.state import Observation
from pawlour.games.catowl.formats.notation import solution
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.pieces import FACE_DOWN, UNROLLED
from pawlour.games.catowl.terms import name_of, picture, question
from pawlour.games.catowl.text.wording import explanation
from pawlour.i18n import N_, _

_SLIPS = {
    "say": N_("{name} said: {answer}."),
    "snatch": N_("{name} snatched: {answer}."),
    "pass": N_("{name} gave no answer."),
}


def right_move(observation: Observation) -> str:
    solved = _solved(observation)
    return str(solved["answer"]) if solved else observation.moves[0]


def suggest(observation: Observation, move: str, names: Sequence[str]) -> Suggestion:
    verb, _space, answer = move.partition(" ")
    if not answer:
        return Suggestion(_("Pass.") if verb == "pass" else _("Look closely."), "common/icon-eye")
    shown = picture(f"die-{answer}" if verb == "say" else f"totem-{answer}")
    return Suggestion(_("Try this: {answer}.").format(answer=name_of(answer)), shown)


def reason(observation: Observation, move: str, names: Sequence[str]) -> str:
    solved = _solved(observation)
    return explanation(solved) if solved else _("Nobody can know the answer yet.")


def _solved(observation: Observation) -> Json | None:
    """The seat has seen the card, even if it is hidden now, unless the game began after that."""
    seen = cast(CatowlBoard, observation.seen)
    if seen.card == FACE_DOWN or seen.roll == UNROLLED:
        return None
    return solution(seen.card, seen.roll, seen.setup.races)


def mark(steps: Sequence[Sequence[Json]], names: Sequence[str], learners: Collection[int]) -> Marks:
    marks = Marks([0] * len(names), [0] * len(names), [])
    opened_at = 0
    answers: dict[int, str] = {}
    for step, event in ((step, event) for step, events in enumerate(steps) for event in events):
        if event["type"] == "opened":
            opened_at = step
        elif event["type"] == "answered":
            answers.setdefault(event["seat"], event["move"])  # Not a second try.
        elif event["type"] == "settled":
            slips = []
            for seat, move in answers.items():
                marks.tried[seat] += 1
                marks.right[seat] += move == event["answer"]
                if move != event["answer"] and seat in learners:
                    slips.append(_slip(names[seat], move))
            if slips:
                marks.misses.append(Miss(opened_at, _asked(event), _answer(event), slips, event))
            answers = {}
    return marks


def _asked(settled: Json) -> str:
    return _("Magic card") if settled["attribute"] is None else question(settled["roll"])


def _answer(settled: Json) -> str:
    verb, totem = settled["answer"].split()
    if verb == "say" or settled["attribute"] is None:
        return explanation(settled)
    return explanation(settled) + " " + _("So snatch: {totem}.").format(totem=name_of(totem))


def _slip(name: str, move: str) -> str:
    verb, _space, answer = move.partition(" ")
    return _(_SLIPS[verb]).format(name=name, answer=answer and name_of(answer))
