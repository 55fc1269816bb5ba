"""One sentence on what a child should practise next."""

from collections.abc import Sequence

from pawlour.i18n import N_, _
from pawlour.server.practice.profiles import Answer
from pawlour.server.practice.progress import LOOKS, MODES, NUMBERS, Score, Topic

_RECENT = 100
_FEWEST_ANSWERS = 10
_FEWEST_ON_A_TOPIC = 3
_GOOD_PERCENT = 80
# How far below the rest a topic must be, to be told from bad luck.
_CLEAR_GAP = 25

_PRACTISE = {
    "mode": N_("Practise “{topic}” some more: {name} got {right} of the last {asked} right."),
    "number": N_("Practise the number {topic}: {name} got {right} of the last {asked} right."),
    "blue": N_("Practise finding blue animals: {name} got {right} of the last {asked} right."),
    "orange": N_("Practise finding orange animals: {name} got {right} of the last {asked} right."),
    "spotted": N_("Practise finding spots: {name} got {right} of the last {asked} right."),
    "striped": N_("Practise finding stripes: {name} got {right} of the last {asked} right."),
    "cat": N_("Practise finding cats: {name} got {right} of the last {asked} right."),
    "owl": N_("Practise finding owls: {name} got {right} of the last {asked} right."),
    "magic": N_("Practise the magic cards: {name} got {right} of the last {asked} right."),
}


def advise(name: str, answers: Sequence[Answer]) -> tuple[str, Topic]:
    """The sentence, and the topic that it is about."""
    if len(answers) < _FEWEST_ANSWERS:
        message = _("Once {name} has answered {count} cards, this page says what to practise.")
        return message.format(name=name, count=_FEWEST_ANSWERS), MODES[0]
    recent = answers[-_RECENT:]
    weak = _weak(NUMBERS + LOOKS, recent)
    standing_out = [topic for topic in weak if _stands_out(topic, recent)]
    for topic in standing_out or _weak(MODES, recent):
        score = Score.of(topic.among(recent))
        message = _(_PRACTISE[topic.value if topic.kind == "attribute" else topic.kind])
        facts = {"right": score.right, "asked": score.asked}
        return message.format(topic=topic.label, name=name, **facts), topic
    for mode in MODES:
        if not mode.among(answers):
            message = _("{name} gets most cards right, and is ready to try “{topic}”")
            return message.format(name=name, topic=mode.label), mode
    slowest = max(NUMBERS, key=lambda topic: Score.of(topic.among(recent)).seconds or 0)
    message = _("{name} gets most cards right. For speed, practise the number {topic}.")
    return message.format(name=name, topic=slowest.label), slowest


def _weak(topics: list[Topic], answers: Sequence[Answer]) -> list[Topic]:
    """Weakest first. Of two equal shares, the one with more answers behind it is the surer."""
    missed = {}
    for topic in topics:
        score = Score.of(topic.among(answers))
        if score.asked >= _FEWEST_ON_A_TOPIC and (score.percent or 0) < _GOOD_PERCENT:
            missed[topic] = (score.asked - score.right) / (score.asked + _FEWEST_ON_A_TOPIC)
    return sorted(missed, key=lambda topic: -missed[topic])


def _stands_out(topic: Topic, answers: Sequence[Answer]) -> bool:
    own, whole = Score.of(topic.among(answers)), Score.of(answers)
    rest = Score(whole.asked - own.asked, whole.right - own.right, None)
    missed_again = own.asked - own.right > 1
    return missed_again and (
        not rest.asked or (rest.percent or 0) - (own.percent or 0) >= _CLEAR_GAP
    )
