from itertools import pairwise
from statistics import mean

import pytest

import pawlour
from pawlour.engine.chance import Rng
from pawlour.games.catowl.bots.child_model import Child
from tests.games.catowl.staging import SIX_GAMES, right_move, stage

LEVELS = ["random", "easy", "medium", "expert"]


def questions(how_many=400, **options):
    game = pawlour.load("catowl", players=2, **options)
    for seed in range(how_many):
        state = game.new(seed=seed)
        if state.moves(0) == ["ready"]:
            state.play(0, "ready")
        yield state


def accuracy(level, states):
    bot = pawlour.bot(level, seed=1)
    return mean(bot.choose(state.observe(0)) == right_move(state) for state in states)


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
def test_each_level_is_right_more_often_but_none_always(mode, variant):
    states = list(questions(mode=mode, variant=variant))
    shares = [accuracy(level, states) for level in LEVELS]
    assert all(lower + 0.04 < higher for lower, higher in pairwise(shares))
    assert 0.85 < shares[-1] < 1


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
@pytest.mark.parametrize("levels", list(pairwise(LEVELS)), ids="-".join)
def test_each_level_beats_the_one_below(mode, variant, levels):
    game = pawlour.load("catowl", players=2, mode=mode, variant=variant)
    assert pawlour.simulate(game, levels, games=100, seed=1).wins[1] > 0.6


def test_reaction_times_are_human_vary_and_fit_the_races_clock():
    seen = [state.observe(0) for state in questions(mode="snatch")]
    means = []
    for level in LEVELS[1:]:
        bot = pawlour.bot(level, seed=1)
        times = [bot.reaction_ms(observation) for observation in seen]
        assert 500 < min(times) < max(times) / 3 < 15_000 / 3
        means.append(mean(times))
    assert means == sorted(means, reverse=True)


def test_a_bot_remembers_the_hidden_card_after_a_resume():
    states = list(questions(100, mode="remember"))
    resumed = [state.game.resume(state.position(), state.history()) for state in states]
    assert accuracy("expert", resumed) == accuracy("expert", states) > 0.85


def test_a_bot_cannot_peek_at_a_card_that_it_never_saw():
    states = questions(200, mode="remember")
    assert accuracy("expert", [each.game.from_position(each.position()) for each in states]) < 0.3


def test_a_guess_is_never_an_answer_already_given_and_never_a_snatch():
    bot = pawlour.bot("medium", seed=1)
    seen = stage("remember", 2, "owl", answers=[[0, "say 1"], [1, "say 2"]]).observe(2)
    assert {bot.choose(seen) for _ in range(60)} == {"say 3", "say 4", "say 5", "say 6"}
    assert bot.choose(stage("snatch", 2, 5).observe(0)) == "pass"


def test_a_miscount_is_off_by_one():
    bot, seen = pawlour.bot("easy", seed=1), stage("count", 1, "spotted").observe(0)
    assert {bot.choose(seen) for _ in range(100)} == {"say 3", "say 4", "say 5"}


def test_a_longer_study_is_remembered_better():
    brief, long = (questions(mode="remember", study_seconds=each) for each in (2, 60))
    assert accuracy("easy", brief) + 0.2 < accuracy("easy", long)


def test_a_child_can_have_any_skill_from_0_to_1():
    board = stage("snatch", 1, 5).board
    times = [Child(skill).reaction_ms(board, Rng(1)) for skill in (0.0, 0.3, 0.8)]
    assert times[0] > times[1] > times[2]
    with pytest.raises(ValueError, match="from 0 to 1"):
        Child(1.5)


@pytest.mark.parametrize(
    ("variant", "roll", "said"),
    [(2, "orange", {"1", "2", "3"}), (1, 6, {"blue", "owl", "spotted"})],
)
def test_a_forgotten_card_is_guessed_from_a_hazy_memory_and_never_wildly(variant, roll, said):
    state = stage("remember", variant, roll)
    state.board.known.saw_card = True
    bot, seen = pawlour.bot("easy", seed=1), state.observe(0)
    assert {bot.choose(seen).removeprefix("say ") for _ in range(200)} == said


def test_a_wrong_snatch_is_the_totem_for_one_animal_more_or_fewer():
    bot, seen = pawlour.bot("easy", seed=1), stage("snatch", 1, 6).observe(0)
    # Six are blue and five are owls. The orange cat would be a count of one or two.
    assert {bot.choose(seen) for _ in range(200)} == {"snatch blue-spotted", "snatch striped-owl"}
