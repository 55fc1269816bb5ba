from random import Random

import pytest

from pawlour.app.practice.advice import advise
from pawlour.app.practice.progress import Score, over_time
from pawlour.engine.parts.practice import Answer
from pawlour.engine.parts.skill import Skill
from pawlour.games.catowl.practice.part import PRACTICE

GAMES = PRACTICE.topics()["By game"]


def answer(right, mode="count", variant=1, ms=1000, at=0, **more):
    return Answer(bool(right), {"mode": mode, "variant": variant, **more}, ms, at)


def practised(gets, ladder=PRACTICE.ladders[0], cards=120):
    """`gets` says which steps she gets right."""
    skill, chance, answers = Skill(), Random(0), []
    for at in range(cards):
        step = skill.next_step(ladder, chance)
        answers.append(answer(gets(step), **dict(ladder.options), at=at, kind=ladder.kinds[step]))
        skill.learn(ladder, answers[-1])
    return answers


def sentences(answers):
    return [each.sentence for each in advise(PRACTICE, "Zoë", answers)]


@pytest.mark.parametrize(
    ("answers", "advice"),
    [
        ([answer(False)] * 9, "what Zoë can do after 10 cards"),
        (practised(lambda step: False), "Zoë is just starting"),
        (
            practised(lambda step: step <= 4),
            "can count up to 3 on a card of 4 animals; the next step is numbers up to 4.",
        ),
        (practised(lambda step: step <= 11), "the next step is the full deck"),
        (practised(lambda step: True), "card of 11 animals, which is the top"),
        ([answer(True)] * 100, "can play with the full deck; the next step is cards of 8"),
    ],
)
def test_the_sentence_says_what_she_can_do_and_what_comes_next(answers, advice):
    [sentence] = sentences(answers)
    assert advice in sentence


def test_thirty_misses_at_which_ones_are_about_that_game_and_no_number():
    how_many = practised(lambda step: step <= 8)
    misses = [answer(False, variant=2, at=999, number=4, attribute="owl")] * 30
    assert sentences(how_many + misses) == [
        "In “Count! Which ones?”, Zoë is just starting, and practises with two or three animals of "
        "one kind.",
        *sentences(how_many),
    ]


@pytest.mark.parametrize("sibling_is_right", [False, True])
def test_a_siblings_round_does_not_change_the_sentence(sibling_is_right):
    own, kinds = practised(lambda step: step <= 4), PRACTICE.ladders[0].kinds
    steps = range(5, 15) if sibling_is_right else (4, 3, 2, 1, 0, 0, 0, 0, 0, 0)
    assert sentences(own + [answer(sibling_is_right, kind=kinds[n]) for n in steps]) == sentences(
        own
    )


def test_speed_is_the_middle_time_of_the_right_answers():
    times = [answer(True, ms=ms) for ms in (1000, 2000, 90_000, None)]
    score = Score.of([*times, answer(False, ms=10)])
    assert (score.percent, score.seconds) == (80, 2)


def test_each_game_has_its_line_and_a_long_history_has_few_points():
    answers = [answer(at >= 500, at=at) for at in range(1000)] + [answer(True, mode="snatch")]
    count, snatch = over_time(GAMES, answers).values()
    assert [point.score.percent for point in count] == [0] * 10 + [100] * 10
    assert sum(point.score.asked for point in count) == 1000
    assert 0 < count[0].place < count[-1].place < snatch[0].place < 1
