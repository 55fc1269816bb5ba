"""Kooky Cats positions from a few words: every card that is not named goes under the stock."""

from collections import Counter

import pytest

import pawlour


def laid(category, catfish=False, token=False):
    return {"category": category, "catfish": catfish, "token": token}


def position(*hands, stock="", rest="stock", options=None, **keys):
    """`rest="gone"` empties the stock: other cats are discarded, as if the Dog had taken them."""
    game = pawlour.load("kooky-cats", players=len(hands), **(options or {}))
    staged = {
        "game": "kooky-cats",
        "options": game.changed_options,
        "hands": [hand.split() for hand in hands],
        "tokens": [[] for _ in hands],
        "sets": [[] for _ in hands],
        "stock": stock.split(),
        "discard": [],
        "cream": None,
        "napping": [],
        "turn": 0,
        "special_played": False,
        "request": None,
        "idle_turns": 0,
        "over": False,
    } | keys
    left = cards_of(game.new(seed=0).position()) - cards_of(staged)
    staged["stock" if rest == "stock" else "discard"] += sorted(left.elements())
    return game, staged


def stage(*hands, **keys):
    game, staged = position(*hands, **keys)
    return game.from_position(staged)


def cards_of(staged):
    cards = Counter(staged["stock"] + staged["discard"] + ["catnap"] * len(staged["napping"]))
    for hand, sets in zip(staged["hands"], staged["sets"], strict=True):
        cards.update(hand)
        for each in sets:
            cards.update([each["category"]] * 3)
            cards["catfish" if each["catfish"] else each["category"]] += 1
    return cards


def play(state, *moves):
    for move in moves:
        state.play(state.actors[0], move)
    return state.position()


def hand(state, seat):
    return " ".join(state.position()["hands"][seat])


def refused(state, move, because):
    before = state.position()
    assert move not in state.moves(state.actors[0])
    with pytest.raises(pawlour.IllegalMove, match=because):
        state.play(state.actors[0], move)
    assert state.position() == before
