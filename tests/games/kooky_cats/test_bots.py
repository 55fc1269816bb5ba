from collections import Counter

import pytest

import pawlour
from pawlour.bots import appraise
from pawlour.engine.chance import Rng
from pawlour.engine.ints import empty
from tests.games.kooky_cats.staging import laid, play, stage


def choices(level, state, times=20, **settings):
    bot, seen = pawlour.bot(level, seed=0, **settings), state.observe(state.actors[0])
    return Counter(bot.choose(seen) for _ in range(times))


def medium(state):
    (move,) = choices("medium", state)
    return move


def after_a_request_for_cool():
    state = stage("cool fat", "space", "cool copy alley", "fancy", stock="sleepy grumpy")
    play(state, "ask 1 cool", "answer", "draw")
    return state


def test_medium_asks_whoever_is_known_to_hold_its_cats():
    assert medium(after_a_request_for_cool()) == "ask 0 cool"


def test_easy_often_forgets_who_asked_but_not_always():
    assert 40 < choices("easy", after_a_request_for_cool(), 200)["ask 0 cool"] < 100


def test_medium_does_not_ask_again_of_someone_who_had_none():
    state = stage("cool", "space fat copy alley", "fancy grumpy", stock="catfish sleepy sporty")
    play(state, "ask 1 cool", "answer", "draw", "draw")
    assert medium(state) == "ask 2 cool"


def test_medium_asks_for_what_it_has_shown_rather_than_show_more():
    state = stage("cool fat", "space", "fancy grumpy copy", stock="alley sleepy sporty")
    play(state, "ask 1 fat", "answer", "draw", "draw")
    assert medium(state) == "ask 2 fat"


def test_medium_holds_its_tongue_only_over_cats_worth_keeping():
    for hand, reply in (("fat", "answer"), ("cool", "answer"), ("cool cool", "tongue")):
        state = stage("cool", f"{hand} tongue alley")
        play(state, "ask 1 cool")
        assert medium(state) == reply


def test_medium_plays_backcat_and_catfish_when_it_can():
    state = stage("cool", "cool backcat tongue")
    play(state, "ask 1 cool")
    assert medium(state) == "backcat"
    assert medium(stage("cool cool cool catfish fat", "alley")) == "catfish cool"


def test_medium_keeps_the_dog_for_a_set_with_a_token():
    plain = stage("dog cool", "alley", sets=[[], [laid("fat")]])
    assert not any(move.startswith("dog") for move in choices("medium", plain))
    rich = stage("dog cool", "alley", sets=[[], [laid("fat"), laid("copy", token=True)]])
    assert medium(rich) == "dog 1 copy"


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_bot_goes_out_only_if_that_wins(level):
    settings = {"iterations": 200} if level == "expert" else {}
    for sets, goes_out in (([], True), ([laid("fat"), laid("copy")], False)):
        state = stage("cool cool cool catfish", "alley space", sets=[[], sets])
        assert (set(choices(level, state, 2, **settings)) == {"catfish cool"}) == goes_out


def test_the_search_finds_a_win_that_the_rules_of_policy_miss():
    state = stage("dog", "alley cool", "copy space", sets=[[laid("fat")], [laid("fancy")], []])
    assert medium(state) == "draw"
    assert choices("expert", state, 3, iterations=200) == {"dog 1 fancy": 3}

    best, other = appraise(state.observe(0), iterations=150).moves
    assert (best.move, best.chances, best.loss, best.margin) == ("dog 1 fancy", [1, 0, 0], 0, 0)
    assert other.loss == pytest.approx(1 - other.chances[0])
    assert 0 < other.margin < other.loss


def test_a_random_move_is_any_legal_move_equally_often():
    sets = [[], [laid("fat")], []]
    state = stage("cool cool cool space catfish dog catnap", "alley", "copy", sets=sets)
    rng, scratch, texts = Rng(0), empty(32), state.game.move_texts
    made = Counter(texts[state.board.random_move(0, scratch, rng)] for _ in range(4500))
    assert sorted(made) == sorted(state.moves(0))
    assert len(made) == 9
    assert all(420 < times < 580 for times in made.values())


def first_thought(state):
    seat = state.actors[0]
    seen = state.observe(seat)
    move = state.game.spec.policy.expert(seen.seen, seat, seen.move_codes(), Rng(0))
    return state.game.move_texts[move]


def test_the_expert_keeps_a_backcat_that_would_win_only_one_cat_early_on():
    for hand, reply in (("cool fat", "answer"), ("cool cool cool", "backcat")):
        state = stage("cool alley", f"{hand} backcat space", "copy")
        play(state, "ask 1 cool")
        assert medium(state) == "backcat"
        assert first_thought(state) == reply


def test_the_experts_first_thought_sees_a_win_by_its_last_card():
    state = stage("dog", "alley cool", "copy space", sets=[[laid("fat")], [laid("fancy")], []])
    assert first_thought(state) == "dog 1 fancy"


def test_easy_that_forgets_asks_for_a_big_pile_from_a_full_hand_and_may_miscount_by_one():
    state = stage("cool cool cool fat fat space", "alley", "fancy " * 3, "copy copy sleepy sporty")
    chosen = choices("easy", state, 400)
    assert set(chosen) == {"ask 3 cool", "ask 3 fat", "ask 2 cool", "ask 2 fat"}
    assert chosen["ask 3 cool"] > 250


def test_easy_sometimes_misses_its_special():
    state = stage("cool fat", "cool backcat space")
    play(state, "ask 1 cool")
    chosen = choices("easy", state, 200)
    assert chosen["answer"] > 60 and chosen["backcat"] > 60
