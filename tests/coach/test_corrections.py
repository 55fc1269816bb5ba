"""A correction's reason is true of the better move, and never fits both ways round."""

import random
from itertools import permutations

import pytest

import pawlour
from tests.coach.games import SMALL
from tests.coach.test_reasons import NAMES
from tests.games.cats_back_home import staging as home
from tests.games.kooky_cats.staging import laid, play, stage


def reason(state, better, played):
    choice = state.game.spec.reviewing.choice(state.observe(state.actors[0]), NAMES)
    remark = choice.correction(better.split(", "), played.split(", "))
    return remark and f"{remark.text} {remark.reason}"


def after_ben_asks_cy_for_cool_cats(hand):
    state = stage(hand, "cool copy", "copy curious", stock="fat fat", turn=1)
    play(state, "ask 2 cool", "answer", "draw")
    return state


@pytest.mark.parametrize(
    ("hand", "better", "played", "said"),
    [
        ("cool alley", "ask 1 cool", "ask 1 alley", "Asking Ben for Alley Cats was only a guess."),
        ("alley alley space", "ask 1 alley", "ask 1 space", "2 Alley Cats and only 1 Space Cat"),
        ("alley alley", "ask 1 alley", "draw", "If Ben has none, you still get to draw."),
        ("alley", "draw", "ask 1 alley", "Asking told everyone that you have Alley Cats."),
        ("alley catnap", "catnap 1", "draw", "You still get the rest of your turn."),
        ("cool cool cool catfish dog", "ask 1 cool", "catfish cool", "You keep the Catfish"),
    ],
)
def test_a_reason_in_kooky_cats_sets_one_move_against_the_other(hand, better, played, said):
    assert said in reason(after_ben_asks_cy_for_cool_cats(hand), better, played)


def test_nothing_is_said_where_she_could_know_of_no_difference_or_loses_no_turn():
    state = after_ben_asks_cy_for_cool_cats("cool alley catnap")
    assert reason(state, "ask 1 alley", "ask 2 alley") is None
    assert reason(state, "catnap 1", "ask 1 cool") is None
    assert reason(state, "ask 1 cool", "catnap 1") is None


def test_going_out_behind_is_named():
    state = stage("catnap", "cool copy", "copy", sets=[[], [laid("fat")], []], cream=1)
    assert "ends the game while somebody else is ahead" in reason(state, "draw", "catnap 2")


def test_a_correction_that_ends_the_turn_says_what_to_keep_and_why():
    state = home.stage("small-up box big up", "box big", kitten="b1 left")
    state.play(0, "small a1 up")
    assert reason(state, "end", "box b1, end").startswith(
        "Keep your box for later. You had laid a card already, so you did not need it yet."
    )


def test_a_correction_tells_the_whole_turn_and_counts_its_cards():
    state = home.stage("small-up small-right big up right", "box big", kitten="b1 left")
    assert reason(state, "small a1 up, small a2 right, end", "small a1 up, end").endswith(
        "Then play: Small kitten facing right. "
        "This way you end your turn with 1 kitten card, not 2."
    )
    assert "you took extra kittens" in reason(state, "small a1 up, end", "end")


def praise(state, move, *replies):
    seat = state.actors[0]
    seen = state.observe(seat)
    play(state, move, *replies)
    sequel = state.observe(seat).events[len(seen.events) :]
    remark = state.game.spec.reviewing.choice(seen, NAMES).praise([move], sequel)
    return remark and remark.reason


@pytest.mark.parametrize(
    ("bens", "reply", "is_praised"),
    [
        ("cool copy", "answer", True),
        ("fat copy", "answer", False),
        ("cool copy tongue", "tongue", False),
        ("cool copy backcat", "backcat", False),
    ],
)
def test_a_request_is_her_best_move_only_if_she_got_cats(bens, reply, is_praised):
    state = stage("cool cool cool alley", f"{bens} space space fancy", "copy curious")
    assert bool(praise(state, "ask 1 cool", reply)) == is_praised


@pytest.mark.parametrize(("rest", "is_nearest"), [("alley", True), ("alley alley", False)])
def test_a_set_is_called_her_nearest_only_if_no_other_is_as_near(rest, is_nearest):
    state = stage(f"cool cool {rest}", "cool copy", "copy curious")
    assert ("nearest" in praise(state, "ask 1 cool", "answer")) == is_nearest


def why_unlucky(state, mover, move):
    """Of the draw that the move gives seat 0."""
    heard = len(state.observe(0).events)
    state.play(mover, move)
    events = state.observe(0).events[heard:]
    return state.game.spec.reviewing.fortune(state, 0, events, NAMES).if_bad


def test_an_unlucky_draw_counts_every_card_that_would_have_made_a_set():
    hands = "cool cool cool copy copy copy", "alley alley alley curious curious curious"
    state = stage(*hands, stock="alley", options=SMALL)
    assert why_unlucky(state, 0, "draw") == (
        "Of the 4 cards left in the stock, 2 would have made you a set."
    )


@pytest.mark.parametrize(
    ("kitten_card", "why"),
    [
        ("small-up", "could have laid all your kitten cards: Footprint pointing up."),
        ("small-down", None),
    ],
)
def test_footprints_are_unlucky_only_if_another_would_have_helped(kitten_card, why):
    state = home.stage(kitten_card, "box big", kitten="b1 left", turn=1, top="right right")
    said = why_unlucky(state, 1, "end")
    assert said.endswith(why) if why else said is None


def a_turn(state, rng):
    seat, ahead, moves = state.actors[0], state.clone(), []
    while ahead.actors == [seat] and (state.game.spec.take_back or not moves):
        moves.append(rng.choice(ahead.moves(seat)))
        ahead.play(seat, moves[-1])
    return tuple(moves)


@pytest.mark.parametrize("name", ["kooky-cats", "cats-back-home"])
def test_no_reason_fits_both_moves_or_depends_on_unseen_cards(name):
    state, rng, given = pawlour.load(name, players=3).new(seed=2), random.Random(0), 0
    child, reviewing = pawlour.bot("easy", seed=2), state.game.spec.reviewing
    while not state.is_over:
        seen = state.observe(state.actors[0])
        twin = seen.sample(1).observe(seen.seat)
        choice, twins = (reviewing.choice(each, NAMES[:3]) for each in (seen, twin))
        for one, other in permutations(sorted({a_turn(state, rng) for _try in range(3)}), 2):
            remark, back = choice.correction(one, other), choice.correction(other, one)
            assert remark == twins.correction(one, other)
            assert not (remark and back and remark.reason == back.reason)
            given += bool(remark)
        state.play(seen.seat, child.choose(seen))
    assert given > 20
