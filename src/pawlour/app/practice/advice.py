"""For each way of playing, one sentence on what a child can do and what comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from pawlour.app.practice.progress import Score
from pawlour.engine.parts.practice import Answer, Ladder, Practice, Topic
from pawlour.engine.parts.skill import Skill
from pawlour.i18n import _

_RECENT = 150
_FEWEST_ANSWERS = 10
_FEWEST_AS_PROOF = 5
_GOOD_PERCENT = 80
_WELL_BELOW = 2


class Advice(NamedTuple):
    topic: Topic
    sentence: str
    steps: int  # How many she has mastered,
    of: int  # of these.


def advise(practice: Practice, name: str, answers: Sequence[Answer]) -> list[Advice]:
    """For each way that she has tried, with the one that she played last first."""
    ways = zip(practice.ladders, next(iter(practice.topics().values())), strict=True)
    tried = [(ladder, topic, own) for ladder, topic in ways if (own := ladder.among(answers))]
    tried.sort(key=lambda way: -way[2][-1].at)
    return [_advice(practice, name, *way) for way in tried]


def _advice(
    practice: Practice, name: str, ladder: Ladder, topic: Topic, answers: Sequence[Answer]
) -> Advice:
    steps = 0 if len(answers) < _FEWEST_ANSWERS else _mastered(ladder, answers)
    if len(answers) < _FEWEST_ANSWERS:
        words = _("In “{game}”, this page says what {name} can do after {count} cards.")
    elif steps == 0:
        words = _("In “{game}”, {name} is just starting, and practises with {next}.")
    elif steps > ladder.top:
        words = _("In “{game}”, {name} can {ability}, which is the top: next comes another game.")
    else:
        words = _("In “{game}”, {name} can {ability}; the next step is {next}.")
    sentence = words.format(
        game=topic.label,
        name=name,
        count=_FEWEST_ANSWERS,
        ability=practice.ability(ladder, max(steps - 1, 0)),
        next=practice.novelty(ladder, min(steps, ladder.top)),
    )
    return Advice(topic, sentence, steps, len(ladder.kinds))


def _mastered(ladder: Ladder, answers: Sequence[Answer]) -> int:
    """How many steps. Her usual rating is a guess, so her answers there must bear it out."""
    usual = min(max(round(Skill.of(ladder, answers).usual), 0), ladder.top)
    recent = [(ladder.step_of(answer), answer) for answer in answers[-_RECENT:]]
    for step in range(usual, -1, -1):
        there = Score.of([answer for at, answer in recent if at == step])
        if there.asked >= _FEWEST_AS_PROOF:
            proven = (there.percent or 0) >= _GOOD_PERCENT
        else:  # She may have passed through it quickly.
            beyond = sum(answer.is_right for at, answer in recent if at >= step)
            proven = step <= usual - _WELL_BELOW and beyond >= _FEWEST_AS_PROOF
        if proven:
            return step + 1
    return 0
