import pytest

import pawlour
from tests.games.kooky_cats.staging import hand, laid, play, refused, stage


@pytest.mark.parametrize(
    ("players", "cards", "tokens"), [(2, 7, 3), (3, 7, 3), (4, 5, 3), (5, 5, 2), (6, 5, 2)]
)
def test_the_deal_goes_by_the_number_of_players(players, cards, tokens):
    dealt = pawlour.load("kooky-cats", players=players).new(seed=3).position()
    assert [len(held) for held in dealt["hands"]] == [cards] * players
    assert [len(held) for held in dealt["tokens"]] == [tokens] * players
    assert len(dealt["stock"]) == 55 - cards * players
    assert dealt["turn"] == 0


def test_you_may_ask_any_opponent_for_a_cat_that_you_hold_or_draw():
    state = stage("cool tongue", "fat", "alley")
    assert sorted(state.moves(0)) == ["ask 1 cool", "ask 2 cool", "draw"]
    assert state.moves(1) == []
    refused(state, "ask 1 fat", "cats that you hold")
    refused(state, "ask 0 cool", "not yourself")
    refused(state, "ask 1 tongue", "cannot be asked for")
    refused(state, "ask 3 cool", "no seat '3'")
    refused(state, "ask 1 col", "Did you mean 'cool'")
    refused(state, "ask 1", "ask SEAT CATEGORY")


def test_drawing_takes_the_top_card_and_ends_the_turn():
    state = stage("cool", "fat", stock="space alley")
    assert play(state, "draw")["turn"] == 1
    assert hand(state, 0) == "cool space"


def test_replying_is_a_move_even_with_one_choice():
    state = stage("cool", "fat")
    play(state, "ask 1 cool")
    assert (state.actors, state.moves(1), state.moves(0)) == ([1], ["answer"], [])
    refused(state, "draw", "reply first")


def test_a_hit_hands_over_all_such_cats_and_gives_another_turn():
    state = stage("cool", "cool cool fat")
    assert play(state, "ask 1 cool", "answer")["turn"] == 0
    assert (hand(state, 0), hand(state, 1)) == ("cool cool cool", "fat")


def test_the_turn_after_a_hit_has_its_own_special():
    state = stage("cool catnap catnap", "cool fat", "alley")
    play(state, "catnap 1")
    refused(state, "catnap 2", "only one special")
    play(state, "ask 1 cool", "answer")
    assert "catnap 2" in state.moves(0)


def test_getting_scratched_ends_the_turn_even_if_you_draw_what_you_asked_for():
    state = stage("cool", "fat", stock="cool")
    assert play(state, "ask 1 cool", "answer")["turn"] == 1
    assert hand(state, 0) == "cool cool"


def test_with_an_empty_stock_and_a_cat_you_must_ask_and_a_miss_draws_nothing():
    state = stage("cool cool", "fat fat", rest="gone")
    assert state.moves(0) == ["ask 1 cool"]
    refused(state, "draw", "stock is empty")
    refused(state, "pass", "no cat")
    after = play(state, "ask 1 cool", "answer")
    assert (hand(state, 0), after["turn"], after["stock"]) == ("cool cool", 1, [])


def test_you_pass_only_with_an_empty_stock_and_no_cat():
    refused(stage("tongue", "fat"), "pass", "stock is empty")
    state = stage("tongue", "fat fat", rest="gone")
    assert state.moves(0) == ["pass"]
    assert play(state, "pass")["turn"] == 1


def test_a_set_is_laid_the_moment_it_is_complete_and_scores_one():
    state = stage("cool cool cool fat", "alley", stock="cool")
    assert play(state, "draw")["sets"] == [[laid("cool")], []]
    assert (state.scores, hand(state, 0)) == ([1, 0], "fat")


@pytest.mark.parametrize(("options", "points"), [({}, 3), ({"token_bonus": 9}, 10)])
def test_your_own_token_goes_on_your_set_for_the_bonus(options, points):
    state = stage(
        "cool cool cool fat", "alley", stock="cool", tokens=[["cool"], []], options=options
    )
    after = play(state, "draw")
    assert (after["tokens"], after["sets"][0]) == ([[], []], [laid("cool", token=True)])
    assert state.scores == [points, 0]


def test_an_opponents_token_stays_secret_and_scores_nothing():
    state = stage("cool cool cool fat", "alley", stock="cool", tokens=[[], ["cool"]])
    assert play(state, "draw")["tokens"] == [[], ["cool"]]
    assert state.scores == [1, 0]


def test_sets_in_the_deal_are_laid_from_seat_0_on():
    game = pawlour.load("kooky-cats", players=2, hand_size=25)
    dealt = [game.new(seed=seed).position() for seed in range(40)]
    assert {each["cream"] for each in dealt if all(each["sets"])} == {0}
    assert {each["cream"] for each in dealt if each["sets"][1] and not each["sets"][0]} == {1}


def test_only_the_drawer_is_told_the_card():
    state = stage("cool", "fat", stock="space")
    play(state, "draw")
    told = [state.observe(seat).events[0]["card"] for seat in (0, 1, None)]
    assert told == ["space", None, None]


def test_the_memory_aid_shows_what_requests_proved_until_a_draw_puts_it_in_doubt():
    state = stage("cool alley", "cool fat", "space", stock="copy grumpy sleepy")
    play(state, "ask 1 cool", "answer", "ask 2 alley", "answer")
    assert state.observe(None).memory == {
        "holds": [["alley", "cool", "cool"], [], []],
        "lacks": [[], ["cool"], ["alley"]],
    }
    play(state, "draw")
    assert state.observe(None).memory["lacks"] == [[], [], ["alley"]]
