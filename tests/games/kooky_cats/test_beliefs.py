"""Samples, checked against the events themselves and not against the rules' own summary."""

import random
from collections import Counter

import pytest

import pawlour
from pawlour.engine.chance import Rng
from pawlour.games.kooky_cats.bots.habits import is_medium
from pawlour.games.kooky_cats.rules.pieces import CATEGORIES
from tests.games.conformance.cases import GAMES, label, moments, viewers
from tests.games.kooky_cats.staging import laid, play, stage

each_case = pytest.mark.parametrize(
    "game", [game for game in GAMES if game.name == "kooky-cats"], ids=label
)


def samples(state, seat, how_many):
    seen = state.observe(seat)
    return [seen.sample(seed).position() for seed in range(how_many)]


def share_holding(positions, seat, card, copies=1):
    return sum(each["hands"][seat].count(card) >= copies for each in positions) / len(positions)


def fits(hand, seat, events):
    """Whether some order of dealt and drawn cards explains all that the seat did, and this hand.

    Each cat that it showed or still holds came between two of its draws. Give each, in the order
    that they were needed, the first card that came late enough.
    """
    unused, draws = [0] * events[0]["cards"], 0
    shown, since = Counter(), Counter()

    def show(category, how_many):
        while shown[category] < how_many:
            card = next((card for card in unused if card >= since[category]), None)
            if card is None:
                return False
            unused.remove(card)
            shown[category] += 1
        return True

    for event in events:
        kind, category = event["type"], event.get("category")
        if event.get("seat") != seat:
            if kind == "gave" and event["to"] == seat:
                shown[category] += event["count"]
        elif kind == "drew":
            draws += 1
            unused.append(draws)
        elif kind in ("asked", "backcat"):
            assert show(category, 1)
        elif kind in ("scratched", "gave", "laid", "swapped"):
            parted = {"scratched": 0, "swapped": 1, "laid": 4 - event.get("catfish", 0)}
            assert show(category, parted.get(kind, event.get("count")))
            shown[category], since[category] = 0, draws + 1
    held = Counter(card for card in hand if card in CATEGORIES)
    return shown <= held and all(show(category, held[category]) for category in held)


@each_case
def test_samples_fit_the_whole_history(game):
    choices = random.Random(0)
    for state in moments(game, most=4):
        seat = choices.choice(viewers(game))
        events = state.observe(seat).events
        sets = [event for event in events if event["type"] == "laid"]
        for position in [state.position(), *samples(state, seat, 3)]:
            for holder, hand in enumerate(position["hands"]):
                assert fits(hand, holder, events)
                gone = {
                    each["category"] for each in sets if each["token"] or each["seat"] == holder
                }
                assert gone.isdisjoint(position["tokens"][holder])


@each_case
def test_the_true_hands_are_never_ruled_out_and_resuming_forgets_nothing(game):
    for state in moments(game, seed=1, most=5):
        for seat in range(game.players):
            assert state.board.known.allows(seat, state.board.hands.at(seat))
        resumed = game.resume(state.position(), state.history())
        assert samples(resumed, None, 2) == samples(state, None, 2)
        tells = [each.board.known.likely_rooms.to_list() for each in (state, resumed)]
        assert tells[0] == tells[1]


def test_unknown_cards_tokens_and_the_stock_really_vary():
    positions = samples(pawlour.load("kooky-cats").new(seed=1), 0, 300)
    unseen = set(positions[0]["stock"]).union(*positions[0]["hands"][1:])
    assert {card for each in positions for card in each["hands"][2]} == unseen
    assert {each["stock"][0] for each in positions} == unseen
    assert len({token for each in positions for token in each["tokens"][3]}) == 9
    assert len({str(each["hands"][0]) + str(each["tokens"][0]) for each in positions}) == 1


def test_whoever_asked_holds_such_a_cat():
    state = stage("cool fat", "copy alley", "space fancy", stock="sleepy")
    play(state, "ask 1 cool")
    assert share_holding(samples(state, 2, 60), 0, "cool") == 1


def test_whoever_lacked_a_cat_can_have_one_for_each_draw_since():
    state = stage("cool fat", "copy alley space", stock="sleepy grumpy sporty fluffy")
    play(state, "ask 1 cool", "answer")
    assert share_holding(samples(state, 0, 60), 1, "cool") == 0
    play(state, "draw")
    positions = samples(state, 0, 200)
    assert share_holding(positions, 1, "cool") > 0
    assert share_holding(positions, 1, "cool", copies=2) == 0


def test_a_drawn_card_that_has_been_shown_is_nothing_else():
    stock = "sleepy grumpy fat sporty sporty fluffy"
    state = stage("cool fancy", "copy alley", "fat space", stock=stock, turn=2)
    play(state, "ask 1 fat", "answer", "ask 1 cool", "answer", "draw", "draw", "draw")
    assert share_holding(samples(state, 0, 200), 1, "cool") > 0
    play(state, "ask 0 fat")
    assert share_holding(samples(state, 0, 200), 1, "cool") == 0


def test_cats_that_changed_hands_are_followed():
    state = stage("cool fat", "cool cool alley", "space fancy")
    play(state, "ask 1 cool", "answer")
    positions = samples(state, 2, 60)
    assert share_holding(positions, 0, "cool", copies=3) == 1
    assert share_holding(positions, 1, "cool") == 0


def test_a_backcat_shows_a_cat_and_a_tongue_shows_nothing():
    state = stage("cool fat", "cool backcat tongue alley", "space fancy", stock="sleepy")
    silent = state.clone()
    play(state, "ask 1 cool", "backcat")
    assert share_holding(samples(state, 2, 60), 1, "cool", copies=2) == 1
    play(silent, "ask 1 cool", "tongue")
    assert 0 < share_holding(samples(silent, 2, 100), 1, "cool") < 0.5


def test_a_hand_holds_four_alike_only_where_laying_is_optional():
    for lay_down, possible in (("automatic", False), ("optional", True)):
        game = pawlour.load("kooky-cats", 2, categories=4, hand_size=9, lay_down=lay_down)
        hands = [each["hands"][1] for each in samples(game.new(seed=0), None, 100)]
        assert any(4 in Counter(hand).values() for hand in hands) == possible


def test_a_staged_token_that_was_never_played_can_still_be_dealt():
    tokens = [["alley", "cool", "copy"], ["curious"]]
    sets = [[], [laid("curious")]]
    state = stage("cool", "copy", sets=sets, tokens=tokens, options={"categories": 4})
    assert samples(state, 0, 1)[0]["tokens"] == tokens


def test_a_history_that_contradicts_the_hands_is_refused():
    state = stage("cool fat", "copy alley", stock="sleepy")
    history = [{"audience": None, "event": {"type": "asked", "seat": 1, "category": "cool"}}]
    with pytest.raises(pawlour.BadPosition, match="seat 1 holds what it was seen not to"):
        state.game.resume(state.position(), history)


def share_of_guesses_holding(state, viewer, seat, category, copies, as_medium=False):
    rng, seen = Rng(0), state.observe(viewer).seen
    guesser = state.game.spec.beliefs.guesser(seen, viewer, rng)
    holds = []
    while len(holds) < 200:
        hand = state.game.write_position(guesser.guess(rng))["hands"][seat]
        if not as_medium or is_medium(guesser.habits.at(seat)):
            holds.append(hand.count(category) >= copies)
    return sum(holds[50:]) / 150


def test_the_search_reads_a_pass_over_sure_cats_as_a_lack_but_a_sample_does_not():
    state = stage("cool fat", "grumpy", "copy alley space fancy curious scaredy", stock="sleepy")
    play(state, "ask 1 cool", "answer", "draw", "ask 0 alley", "answer")
    # Mostly the card just drawn, unless the player forgets.
    assert share_of_guesses_holding(state, 0, 2, "cool", 1, as_medium=True) < 0.15
    assert share_of_guesses_holding(state, 0, 2, "cool", 1) < 0.25
    assert share_holding(samples(state, 0, 150), 2, "cool") > 0.25


def test_the_search_stops_reading_a_player_whose_choices_no_hand_explains():
    hand = "copy alley space fancy curious scaredy sporty fluffy"
    state = stage("cool fat", "grumpy fat", hand, stock="sleepy sleepy sleepy grumpy sporty")
    play(state, "ask 1 cool", "answer", "draw", "draw", "draw", "draw", "draw")
    play(state, "draw", "draw", "ask 0 alley", "answer")  # So it had cats to ask for all along.
    assert share_of_guesses_holding(state, 0, 2, "cool", 1) > 0.3
