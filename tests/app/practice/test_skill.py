from random import Random
from statistics import fmean

import pytest

from pawlour.engine.parts.practice import Answer
from pawlour.engine.parts.prizes import Prizes
from pawlour.engine.parts.skill import Skill
from pawlour.games.catowl.practice.part import PRACTICE

LADDER = PRACTICE.ladders[0]
SEEDS = range(12)


def answer(right, step, ms=None):
    return Answer(right, {"kind": LADDER.kinds[step]}, ms)


def practise(skill, limit, cards, chance):
    """She is nearly sure up to one step, and guesses above it. Gives each step and result."""
    dealt = []
    for _ in range(cards):
        step = skill.next_step(LADDER, chance)
        right = chance.random() < (0.95 if step <= limit else LADDER.guess)
        skill.learn(LADDER, answer(right, step))
        dealt.append((step, right))
    return dealt


@pytest.mark.parametrize("limit", [2, 7, 13])
def test_she_finds_her_level_in_15_cards_and_gets_about_three_in_four(limit):
    runs = [practise(Skill(), limit, 100, Random(seed)) for seed in SEEDS]
    assert abs(fmean(step for run in runs for step, _ in run[15:20]) - limit) < 2
    assert 0.65 < fmean(right for run in runs for _, right in run[30:]) < 0.85


@pytest.mark.parametrize("siblings_limit", [0, 99])
def test_a_siblings_three_rounds_are_forgotten_within_two_of_her_own(siblings_limit):
    before, after = [], []
    for seed in SEEDS:
        skill, chance = Skill(), Random(seed)
        before += practise(skill, 8, 120, chance)[60:]
        usual = skill.usual
        practise(skill, siblings_limit, 30, chance)
        assert abs(skill.rating - usual) > 2 > abs(skill.usual - usual)
        after += practise(skill, 8, 30, chance)[15:]
    assert abs(fmean(step for step, _ in after) - fmean(step for step, _ in before)) < 1


def test_a_quick_right_answer_counts_for_more_than_a_slow_one_and_both_for_more_than_none():
    quick, untimed, slow = (
        Skill.of(LADDER, [answer(True, 0, ms)]).rating for ms in (500, None, 60_000)
    )
    assert quick > untimed > slow > Skill().rating


def test_a_kind_is_rated_by_her_answers_to_it():
    skill = Skill.of(LADDER, [answer(step != 2, step) for step in (1, 2, 3)] * 10)
    assert skill.rating_of(2) > 2.5
    assert skill.rating_of(3) < 3
    assert Skill().rating_of(2) == 2


@pytest.mark.parametrize(("share", "lowest", "highest"), [(1 / 6, -1, 3), (0.97, 11, 17)])
def test_answers_from_before_there_were_kinds_count_as_the_full_deck(share, lowest, highest):
    for seed in SEEDS:
        chance = Random(seed)
        old = [Answer(chance.random() < share, {}) for _ in range(200)]
        assert lowest <= Skill.of(LADDER, old).usual <= highest


def test_prizes_only_add_up_and_in_any_order_come_to_the_same():
    chance, prizes, seen = Random(0), Prizes(), [(0, 0)]
    answers = [answer(chance.random() < 0.5, chance.randrange(8)) for _ in range(100)]
    for each in answers:
        prizes.add(LADDER, each)
        assert prizes.stickers >= seen[-1][0]
        assert prizes.medals >= seen[-1][1]
        seen.append((prizes.stickers, prizes.medals))
    assert seen[-1] == (10, 3)
    assert Prizes.of(LADDER, answers[::-1]) == prizes
