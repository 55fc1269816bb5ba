import pytest

import pawlour
from tests.games.cats_back_home.staging import load, play, stage


def turn_of(state, level="medium"):
    bot, made = pawlour.bot(level, seed=0), []
    while state.actors == [0]:
        made.append(bot.choose(state.observe(0)))
        play(state, made[-1])
    return made


def test_medium_finds_a_win_that_needs_a_u_turn_and_the_right_footprint_for_a_universal():
    state = stage("small-left universal box up left u-turn", boxes=[("a1", 1), ("b2", 1)])
    assert turn_of(state)[:2] == ["u-turn", "universal c1 up"]
    assert state.winners == [0]


def test_medium_lays_a_box_in_the_kittens_way_rather_than_be_punished():
    assert turn_of(stage("box big big left", "small-up big up")) == ["box a1", "end"]


def test_medium_saves_its_box_when_another_card_wards_off_the_punishment():
    assert turn_of(stage("box big big big up up", "big " * 6)) == ["big a1 up", "end"]


def test_medium_keeps_a_u_turn_that_gains_nothing():
    assert turn_of(stage("big u-turn")) == ["end"]


def test_medium_can_plan_with_a_hand_that_has_too_many_chains_to_try():
    counts = {"small_kittens": 120, "universals": 12, "footprints": 120, "u_turns": 12}
    state = load(hand_small=60, hand_footprints=60, **counts).new(seed=0)
    assert pawlour.bot("medium").choose(state.observe(0)) in state.moves(0)[:-1]


def test_in_the_first_prototype_medium_lays_its_hardest_card_and_saves_the_rest():
    first = {"edition": "prototype-1"}
    state = stage("cats-u cats-ur cats-urdl up right down", options=first)
    assert [move.split()[0] for move in turn_of(state)] == ["cats-ur", "end"]
    state = stage("cats-ur cats-dl cats-u up right down left left", options=first)
    turn_of(state)
    assert state.winners == [0]


def test_easy_sometimes_misses_a_card_that_fits():
    seen = stage("small-up big up").observe(0)
    chosen = [pawlour.bot("easy", seed=seed).choose(seen) for seed in range(100)]
    assert 10 < chosen.count("end") < 40


@pytest.mark.parametrize("edition", ["final", "prototype-4", "prototype-1"])
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("medium", "easy")])
def test_each_level_beats_the_one_below(edition, better, worse):
    result = pawlour.simulate(load(edition=edition), [better, worse], games=600, seed=0)
    assert result.wins[0] > 0.54
