import pytest

import pawlour
from pawlour.bots import appraise
from tests.games.kooky_cats.staging import hand, play, position, stage


def helped(*hands, steps=1, **keys):
    return stage(*hands, options={"help": [steps] + [0] * (len(hands) - 1)}, **keys)


def test_a_miss_earns_one_second_ask_in_a_turn():
    state = helped("cool fat space", "alley fat", stock="sleepy")
    after = play(state, "ask 1 cool", "answer")
    assert (after["turn"], after["second_asks"], hand(state, 0)) == (0, [7, 0], "cool fat space")
    said = [state.game.wording.event(each, ["Ada", "Ben"], 0) for each in state.observe(0).events]
    assert "You may ask again!" in said
    after = play(state, "ask 1 fat", "answer", "ask 1 space", "answer")
    assert (after["turn"], after["second_asks"], after["asked_again"]) == (1, [7, 0], False)
    assert "sleepy" in hand(state, 0)


def test_a_seat_with_no_second_ask_left_draws_as_usual():
    state = helped("cool", "alley", stock="space", second_asks=[0, 0])
    assert play(state, "ask 1 cool", "answer")["turn"] == 1
    assert play(state, "ask 0 alley", "answer")["turn"] == 0


def test_a_tongue_is_no_miss():
    after = play(helped("cool", "alley tongue"), "ask 1 cool", "tongue")
    assert (after["turn"], after["second_asks"]) == (1, [8, 0])


@pytest.mark.parametrize(
    "keys", [{"second_asks": [9, 0]}, {"second_asks": [8]}, {"asked_again": True}]
)
def test_a_position_cannot_have_more_help_than_was_given(keys):
    game, staged = position("cool", "alley", options={"help": [1, 0]}, **keys)
    with pytest.raises(pawlour.BadPosition, match=next(iter(keys))):
        game.from_position(staged)


def test_starting_points_count_towards_the_win():
    state = helped("cool", "cool cool cool", steps=4, turn=1)
    assert state.scores == [2, 0]
    play(state, "ask 0 cool", "answer")
    assert (state.scores, state.winners) == ([2, 1], [0])


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_bot_does_not_end_the_game_behind_starting_points(level):
    def choice(steps):
        hands = "fat alley space", "cool cool cool catfish", "sleepy sporty copy"
        seen = helped(*hands, steps=steps, turn=1).observe(1)
        return pawlour.bot(level, seed=0, iterations=1 if level == "expert" else None).choose(seen)

    assert choice(0) == "catfish cool" != choice(5)


def test_an_appraisal_counts_help():
    game = pawlour.load("kooky-cats", players=2, help=[0, 20])
    assert appraise(game.new(seed=1).observe(0), iterations=60).chances[1] > 0.8
