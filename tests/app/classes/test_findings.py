"""What the grid makes of simulated pupils. `benchmarks/classes.py` does so over many seeds."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.practice_children import CHILDREN
from pawlour.app.classes.progress.advice import advise
from pawlour.engine.parts.practice import Answer
from pawlour.games.catowl.practice.part import PRACTICE
from tests.app.classes.known_pupils import Pupil, findings, grid_for, known_class, practise

ABLE = CHILDREN["counts to 10"]
LOOKS = ("blue", "orange", "spotted", "striped", "cat", "owl")


def played(pupil, cards=300, games=("count-1",), seed=0):
    return practise(pupil, games, cards, Random(seed))


def found(*logs):
    return findings(grid_for(logs).model_dump())


def one_after_another(*logs):
    answers = [answer for log in logs for answer in log]
    return [replace(answer, at=60.0 * place) for place, answer in enumerate(answers)]


def test_the_planted_weaknesses_are_found_and_no_others():
    chance = Random(0)
    pupils, planted = known_class(chance)
    grid = grid_for([practise(pupil, ["count-1"], 300, chance) for pupil in pupils])
    assert findings(grid.model_dump()) == planted


@pytest.mark.parametrize("cause", ["number-5", "coat"])
def test_of_a_number_and_a_look_that_go_together_only_the_cause_is_blamed(cause):
    chance, answers = Random(0), []
    for _card in range(600):
        number = chance.randint(1, 6)
        together = chance.random() < 0.8
        others = [look for look in LOOKS if look != "striped"]
        look = ("striped" if number == 5 else chance.choice(others)) if together else None
        look = look or chance.choice(LOOKS)
        hard = number == 5 if cause == "number-5" else look == "striped"
        facts = {"mode": "count", "variant": 1, "number": number, "attribute": look}
        answers.append(Answer(chance.random() < (0.2 if hard else 0.85), facts))
    assert found(answers) == {("0", cause)}


def test_a_weakness_that_she_has_overcome_is_not_shown():
    before = played(Pupil(ABLE, "coat"))
    assert found(before) == {("0", "coat")}
    assert found(one_after_another(before, played(Pupil(ABLE), 100))) == set()


def test_growing_up_or_a_bad_spell_is_no_weakness():
    careless = Pupil(replace(ABLE, slips=0.15, guesses=0.3))
    assert found(one_after_another(played(careless), played(Pupil(ABLE)))) == set()


def test_what_a_whole_class_gets_wrong_is_found_and_leads_the_advice():
    logs = [played(Pupil(ABLE, "number-4"), 200, seed=seed) for seed in range(3)]
    grid = grid_for([played(Pupil(ABLE, "species"), 200), *logs])
    assert advise(PRACTICE, grid) == [
        "Work on counting out 4 with 1, 2 and 3.",
        "Work on telling cats from owls with 0.",
    ]


def test_it_says_when_it_cannot_tell():
    grid = grid_for([played(Pupil(ABLE, "colour"), 10), []])
    few, none = ({cell.state for cell in row.cells.values()} for row in grid.pupils)
    assert (few, none) == ({"few", "none"}, {"none"})
    assert all(cell.level is None for cell in grid.pupils[0].cells.values())
    assert "too few answers" in advise(PRACTICE, grid)[0]


def test_levels_follow_skill_and_a_guesser_can_do_nothing_yet():
    children = replace(ABLE, guesses=1.0), CHILDREN["counts to 4"], CHILDREN["never errs"]
    grid = grid_for([played(Pupil(child), 100) for child in children])
    low, middle, top = (row.cells["count-1"].level for row in grid.pupils)
    assert (low, top) == (0, 17)
    assert 4 < middle < 13
    assert "can" not in {cell.state for cell in grid.pupils[0].cells.values()}
    assert advise(PRACTICE, grid) == [
        "In “Count! How many?”, the next step for 0 is two or three animals of one kind."
    ]


def test_last_terms_answers_give_a_level_and_no_finding():
    old = played(Pupil(ABLE, "coat"))
    new = [replace(each, at=each.at + 100 * 86_400) for each in played(Pupil(ABLE), 20)]
    row = grid_for([old, new]).pupils[0]
    assert row.cells["count-1"].old
    assert row.cells["count-1"].level is not None
    assert row.cells["coat"].state == "none"
