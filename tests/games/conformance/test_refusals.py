import random
import re

import pytest

import pawlour
from tests.games.conformance.cases import GAMES, random_move
from tests.games.conformance.claims import ANY_GAME, CLAIMS, Attempt

# Variants in which the rarer refusals come up.
RARE = [
    pawlour.load("catowl", players=2, help=[3, 3]),
    pawlour.load(
        "kooky-cats", players=3, lay_down="optional", cream_blocks="all", dogs=4, catfish=3
    ),
    pawlour.load("kooky-cats", players=4, categories=6, catnaps=4),
    pawlour.load("kooky-cats", players=2, lay_down="optional", categories=6, tongues=4, backcats=4),
    pawlour.load("cats-back-home", players=2, opening_ban="first-turn", hand_small=9, boxes=8),
    pawlour.load("cats-back-home", players=2, movement="stepping", hand_big=6, must_play=True),
    pawlour.load("cats-back-home", players=2, reverse_between_turns=True, hand_big=6),
    pawlour.load("cats-back-home", players=2, edition="prototype-4", hand_big=6),
    pawlour.load("cats-back-home", players=2, edition="prototype-1", cats_rotate=False),
]
MOST_MOVES = 150


def attempts(game, seed, states):
    """Each move that is refused, with its refusal, at the deal and here and there in one game."""
    state, choices, movers = game.new(seed=seed), random.Random(seed), []
    texts = [*game.move_texts, *wrongly_paired(game)]
    for number in range(MOST_MOVES):
        is_rare = number < 2 or state.is_over or state.observe(0).view.get("napping")
        if is_rare or choices.random() < states / MOST_MOVES:
            for seat in range(game.players):
                view, legal = state.observe(seat).view, state.moves(seat)
                for text in texts if legal else texts[:1]:
                    if refusal := state.refusal(seat, text):
                        verb, *given = text.split()
                        moved = seat in movers[-game.players :]
                        yield Attempt(seat, verb, given, view, game.options, legal, moved), refusal
        if state.is_over:
            return
        seat, move = random_move(state, choices)
        state.play(seat, move)
        movers.append(seat)


def wrongly_paired(game):
    if game.name == "kooky-cats":
        return ["ask 1 dog", "lay sporty"]
    return [f"{text.split()[0]} d" for text in game.move_texts if text.startswith("cats-")]


def check(name, rounds, states):
    claims = {re.compile(key): claim for key, claim in (ANY_GAME | CLAIMS[name]).items()}
    rare = [game for game in RARE if game.name == name]
    games = [game for game in GAMES if game.name == name] * rounds + rare * 12 * rounds
    matches = {}
    for seed, game in enumerate(games):
        for attempt, refusal in attempts(game, seed, states):
            if refusal not in matches:
                [matches[refusal]] = filter(None, (each.fullmatch(refusal) for each in claims))
            found = matches[refusal]
            assert claims[found.re](attempt, *found.groups()), (refusal, game, attempt)
    unmet = set(claims) - {found.re for found in matches.values()}
    assert not unmet, "no game came to these refusals"


@pytest.mark.slow_interpreted
@pytest.mark.parametrize("name", CLAIMS)
def test_each_refusal_says_something_true_of_its_position(name):
    check(name, rounds=1, states=4)


@pytest.mark.long
@pytest.mark.parametrize("name", CLAIMS)
def test_each_refusal_is_true_in_many_more_positions(name):
    check(name, rounds=3, states=20)


def test_a_big_kitten_on_the_first_turn_is_told_that_it_has_no_room():
    state = pawlour.load("cats-back-home").new(seed=1)
    bigs = [text for text in state.game.move_texts if text.startswith("big")]
    assert {state.refusal(0, text) for text in bigs} == {
        "A big kitten has no room while the kitten is on the centre square."
    }
