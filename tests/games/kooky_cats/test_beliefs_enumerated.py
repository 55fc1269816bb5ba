"""Samples against every deal of a tiny deck, each replayed through the rules."""

import random
from collections import Counter
from itertools import permutations

import pytest

from tests.games.kooky_cats.staging import laid, position

OWN = "alley cool cool copy copy copy"
UNSEEN = ["alley", "alley", "alley", "cool", "cool", "copy", "tongue"]
HAND_SIZE = 3
SAMPLES = 1000
OPTIONS = {"categories": 4, "catnaps": 0, "tongues": 1, "catfish": 0, "dogs": 0, "backcats": 0}


def every_deal():
    """Seat 0 holds OWN. Each order of the rest, in seat 1's hand and the stock, is as likely."""
    sets = [[laid("curious")], []]
    game, staged = position(OWN, "", sets=sets, options=OPTIONS)
    assert sorted(staged["stock"]) == sorted(UNSEEN)
    for order in sorted(set(permutations(UNSEEN))):
        hands = [staged["hands"][0], list(order[:HAND_SIZE])]
        yield game.from_position(staged | {"hands": hands, "stock": list(order[HAND_SIZE:])})


@pytest.fixture(scope="module")
def deals():
    return list(every_deal())


def replayed(deal, moves):
    state = deal.clone()
    for seat, move in moves:
        if move not in state.moves(seat):
            return None
        state.play(seat, move)
    return state


def hidden_hand(state):
    return " ".join(state.position()["hands"][1])


def compare(deals, truth, moves):
    """The exact chance of each hidden hand, and how often samples have it."""
    events = truth.observe(0).events
    worlds = [state for deal in deals if (state := replayed(deal, moves))]
    exact = Counter(hidden_hand(state) for state in worlds if state.observe(0).events == events)
    seen = truth.observe(0)
    sampled = Counter(hidden_hand(seen.sample(seed)) for seed in range(SAMPLES))
    return exact, sampled


def distance(exact, sampled):
    """The share of samples that would have to move for the two to agree."""
    gaps = (exact[hand] / exact.total() - sampled[hand] / SAMPLES for hand in exact | sampled)
    return sum(map(abs, gaps)) / 2


@pytest.mark.parametrize(
    "moves",
    [[], [(0, "ask 1 cool"), (1, "answer"), (1, "draw")], [(0, "ask 1 copy"), (1, "tongue")]],
    ids=["the deal", "a lack and a draw", "a tongue"],
)
def test_chances_are_exact_until_a_hidden_cat_is_shown(deals, moves):
    def shows_no_cat(state):
        return state and {"gave", "laid"}.isdisjoint(e["type"] for e in state.observe(0).events)

    truth = next(state for deal in deals if shows_no_cat(state := replayed(deal, moves)))
    exact, sampled = compare(deals, truth, moves)
    assert len(exact) > 1
    assert set(sampled) == set(exact)
    assert distance(exact, sampled) < 0.06


@pytest.mark.parametrize("seed", range(12))
def test_samples_hold_just_the_possible_hands_about_as_often_as_they_should(deals, seed):
    choices = random.Random(seed)
    truth, moves = choices.choice(deals).clone(), []
    while not truth.is_over and len(moves) < 2 + seed % 5:
        seat = truth.actors[0]
        moves.append((seat, choices.choice(truth.moves(seat))))
        truth.play(*moves[-1])
    exact, sampled = compare(deals, truth, moves)
    assert hidden_hand(truth) in sampled
    assert set(sampled) == set(exact)
    assert distance(exact, sampled) < 0.2
