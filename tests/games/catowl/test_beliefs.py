import random
from collections import Counter
from itertools import permutations

import pytest

import pawlour
from tests.games.catowl.staging import (
    ATTRIBUTES,
    SIX_GAMES,
    cards_of,
    count,
    dealt_cards,
    right_move,
    right_moves,
    stage,
)


def samples(state, how_many=200):
    seen = state.observe(0)
    return [seen.sample(seed).position() for seed in range(how_many)]


def seen_under_the_stack(events):
    """The known bottom of the stack, top first, from the events alone."""
    won, under = {}, []
    for event in events:
        if event["type"] == "opened" and under and under[0] == event["card"]:
            under.pop(0)
        elif event["type"] == "settled":
            pile = under if event["winner"] is None else won.setdefault(event["winner"], [])
            pile.append(event["card"])
        elif event["type"] == "fined":
            card = won[event["seat"]].pop()
            under += [card] * (event["to"] == "stack")
    return under


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
@pytest.mark.parametrize("options", [{}, {"deck": "fresh", "fines": "out"}, {"cards": 8}])
def test_samples_fit_all_that_was_seen_before_and_after_a_resume(mode, variant, options):
    game = pawlour.load("catowl", players=2, mode=mode, variant=variant, max_cards=40, **options)
    state, choices = game.new(seed=1), random.Random(1)
    while not state.is_over:
        truth = state.position()
        watched = game.resume(truth, state.history()) if choices.random() < 0.2 else state
        sample = watched.observe(1).sample(choices.getrandbits(30)).position()
        under = seen_under_the_stack(state.observe(1).events)
        assert sample | {"stack": None} == truth | {"stack": None}
        assert sample["stack"][len(truth["stack"]) - len(under) :] == under
        assert game.from_position(sample).position() == sample
        seat = choices.choice(state.actors)
        state.play(seat, choices.choice([right_move(state), choices.choice(state.moves(seat))]))


def test_every_order_of_the_unseen_cards_is_as_likely():
    state = pawlour.load("catowl", players=1).new(seed=2)
    state.play(0, "pass")
    while len(state.position()["stack"]) > 4:
        state.play(0, right_move(state))
    *unseen, under = state.position()["stack"]
    stacks = Counter(repr(sample["stack"]) for sample in samples(state, 600))
    assert set(stacks) == {repr([*order, under]) for order in permutations(unseen)}
    assert min(stacks.values()) > 70


def test_in_a_short_game_any_unseen_card_of_the_deck_may_be_in_the_stack():
    state = pawlour.load("catowl", mode="snatch", cards=6).new(seed=0)
    tops = {tuple(sample["stack"][0]) for sample in samples(state, 300)}
    assert tops == set(map(tuple, dealt_cards(mode="snatch"))) - {tuple(state.position()["card"])}


def test_a_sampled_fresh_deck_is_balanced_and_may_hold_the_true_cards():
    state = pawlour.load("catowl", players=1, deck="fresh").new(seed=5)
    for _ in range(4):
        state.play(0, right_move(state))
    sampled = samples(state)
    for cards in map(cards_of, sampled):
        answers = Counter((each, count(card, each)) for card in cards for each in ATTRIBUTES)
        assert set(answers.values()) == {4}
    found = {tuple(card) for sample in sampled for card in sample["stack"]}
    assert found >= set(map(tuple, state.position()["stack"]))
    assert len(found) > 300


def test_a_card_that_was_hidden_before_anyone_watched_is_not_known():
    assert len({tuple(sample["card"]) for sample in samples(stage("remember", 1, 5))}) == 24


def test_a_card_studied_in_a_staged_game_is_remembered_through_a_resume():
    state = stage("remember", 1, None)
    state.play(0, "ready")
    resumed = state.game.resume(state.position(), state.history())
    assert all(sample["card"] == state.position()["card"] for sample in samples(resumed, 5))


@pytest.mark.parametrize("deck", ["standard", "fresh"])
def test_wrong_snatches_narrow_down_an_unknown_card(deck):
    wrong = [[1, "snatch orange-cat"], [2, "snatch blue-spotted"]]
    state = stage("snatch", 2, 5, answers=wrong, options={"deck": deck})
    cards = {tuple(sample["card"]) for sample in samples(state, 60)}
    assert len(cards) > 5
    assert all(right_moves(card, 5, "snatch") == ["snatch striped-owl"] for card in cards)


def test_the_last_unknown_card_of_an_unbalanced_fresh_deck_still_fits_the_snatches():
    def calls_for_the_owl(card):
        return right_moves(card, 5, "snatch") == ["snatch striped-owl"]

    everything = {tuple(c) for seed in range(9) for c in dealt_cards(seed=seed, deck="fresh")}
    card, *won = [list(each) for each in sorted(everything) if calls_for_the_owl(each)][:24]
    won += [each for each in dealt_cards(mode="snatch") if len(each) == 1]
    wrong = [[1, "snatch orange-cat"], [2, "snatch blue-spotted"]]
    game = pawlour.load("catowl", players=3, mode="snatch", variant=2, deck="fresh")
    race = {"phase": "race", "roll": 5, "answers": wrong, "opened": 30}
    cards = {"card": card, "stack": [], "won": [won, [], []]}
    for sample in samples(game.from_position(game.new(seed=0).position() | race | cards), 30):
        assert game.from_position(sample).position()["won"] == [won, [], []]
