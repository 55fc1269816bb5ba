import pytest

from tests.games.cats_back_home.staging import (
    hand,
    kinds_of_events,
    kitten,
    laid,
    load,
    moves,
    play,
    refused,
    stage,
)

TRAIL = ["small-right b3 right", "universal c3 up", "big c2 left", "small-left b1 left"]
NO_FOOTPRINTS = {"dry": ["footprint"], "options": {"recycle": False}}


def counts(state, seat):
    return tuple(state.observe(None).view["counts"][seat].values())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_is_dealt_three_small_two_big_and_five_footprints(players):
    state = load(players).new(seed=1)
    assert {counts(state, seat) for seat in range(players)} == {(3, 2, 5)}
    left = {"small": 32 - 3 * players, "big": 16 - 2 * players, "footprint": 40 - 5 * players}
    assert state.observe(None).view["decks"] == left
    assert (kitten(state), state.actors, state.scores) == ("b2", [0], [-5] * players)


def test_two_footprints_are_drawn_at_the_start_of_a_turn_from_round_two_on():
    state = load().new(seed=1)
    play(state, "end")
    assert counts(state, 1)[2] == 5
    assert play(state, "end")["round"] == 2
    assert (counts(state, 0)[2], counts(state, 1)[2]) == (7, 5)


def test_the_draw_may_start_in_round_one_and_be_any_size():
    state = load(first_draw_round=1, draw=6).new(seed=1)
    assert (counts(state, 0)[2], counts(state, 1)[2]) == (11, 5)


def test_a_die_may_say_how_many_footprints_are_drawn():
    rolls = set()
    for seed in range(50):
        state = load(first_draw_round=1, draw="die").new(seed=seed)
        [roll] = [event["roll"] for event in state.observe(1).events if event["type"] == "rolled"]
        assert counts(state, 0)[2] == 5 + roll
        rolls.add(roll)
    assert rolls == {1, 2, 3, 4, 5, 6}


def test_only_its_owner_sees_a_drawn_card():
    state = stage("big", played=True, top="right down")
    play(state, "end")
    seen = [state.observe(seat).events[-1]["cards"] for seat in (1, 0, None)]
    assert seen == [["right", "down"], None, None]


def test_playing_no_kitten_card_costs_a_small_and_a_big_card_and_a_u_turn_is_none():
    state = stage("big u-turn", top="universal")
    play(state, "u-turn", "end")
    assert hand(state) == "universal big big"


@pytest.mark.parametrize("move", ["box a1", "universal a1 up", "small a1 up", "big a1 up"])
def test_any_kitten_card_wards_off_the_punishment(move):
    state = stage("small-up box universal big up up")
    play(state, move, "end")
    assert state.scores[0] == -3


def test_a_short_deck_gives_what_it_has():
    state = stage("big", "big", "big", top="left", dry=["small", "footprint"])
    play(state, "end")
    assert (hand(state, 0), hand(state, 1)) == ("big big", "big left")


def test_a_turn_may_end_with_a_card_that_fits():
    assert moves(stage("small-up up")) == {"small a1 up", "end"}


def test_under_must_play_a_turn_cannot_end_while_a_kitten_card_or_a_box_fits():
    state = stage("small-up box big up", options={"must_play": True})
    refused(state, "end", "must play")
    play(state, "small a1 up")
    refused(state, "end", "must play")
    play(state, "box a2")
    assert moves(state) == {"end"}


def test_a_u_turn_is_never_forced():
    assert moves(stage("small-up up u-turn", kitten="b2 down", options={"must_play": True})) == {
        "u-turn",
        "end",
    }


@pytest.mark.parametrize("deck", ["small", "big", "footprint"])
def test_a_deck_of_one_card_clears_all_but_the_last_entry_universals_and_boxes(deck):
    top = {"small": "small-up", "big": "big", "footprint": "down"}[deck]
    keys = {"trail": TRAIL, "boxes": [("b2", 0)], "options": {"draw": 0}, "played": True}
    state = stage("big", top=top, dry=[deck], **keys)
    before = state.observe(None).view["decks"]
    after = play(state, "end")
    assert after["trail"] == [laid("universal c3"), laid("small-left b1 left")]
    assert after["boxes"] == [{"cell": "b2", "owner": 0}]
    assert [len(after["decks"][name]) - before[name] for name in before] == [1, 1, 4]


def test_a_deck_of_two_cards_clears_nothing_until_the_punishment_takes_one():
    keys = {"trail": TRAIL, "top": "big big", "dry": ["big"]}
    assert len(play(stage("big", played=True, **keys), "end")["trail"]) == 4
    assert len(play(stage("big", **keys), "end")["trail"]) == 2


def test_a_universal_under_the_kitten_keeps_its_footprint_until_the_kitten_moves_on():
    state = stage("big", "small-up up", kitten="a1", trail=["universal a1 left"], dry=["big"])
    assert play(state, "end")["trail"] == [laid("universal a1 left")]
    assert play(state, "small a2 up", "end")["trail"][0] == laid("universal a1")


def test_without_recycling_the_map_is_never_cleared():
    state = stage("big", trail=TRAIL, dry=["big"], options={"recycle": False})
    assert len(play(state, "end")["trail"]) == 4


def test_ending_a_turn_punishes_then_clears_then_unboxes_then_draws():
    state = stage("big", trail=TRAIL, boxes=[("b2", 1)], dry=["big"])
    play(state, "end")
    told = [kind for kind in kinds_of_events(state) if kind != "returned"]
    assert told == ["punished", "drew", "cleared", "turn", "unboxed", "drew"]


@pytest.mark.parametrize(("card", "move"), [("small-up", "small a1 up"), ("box", "box b2")])
def test_the_last_kitten_card_wins_at_once_whatever_footprints_are_left(card, move):
    state = stage(f"{card} up left u-turn", "big big")
    play(state, move)
    assert (state.end_reason, state.winners, state.scores) == ("home", [0], [0, -2])


def test_a_turn_is_idle_only_if_it_ends_with_no_footprint_to_draw():
    assert play(stage("big", idle_turns=2), "end")["idle_turns"] == 2
    assert play(stage("big", idle_turns=2, **NO_FOOTPRINTS), "end")["idle_turns"] == 3
    assert play(stage("big", trail=TRAIL, dry=["footprint"]), "end")["idle_turns"] == 0


def test_moving_the_kitten_resets_the_idle_turns_but_a_box_or_u_turn_does_not():
    state = stage("box small-up big up u-turn", idle_turns=4, **NO_FOOTPRINTS)
    assert play(state, "box b2", "u-turn")["idle_turns"] == 4
    assert play(state, "small c1 up")["idle_turns"] == 0


@pytest.mark.parametrize(("options", "turns"), [({}, 9), ({"stall_rounds": 1}, 3)])
def test_the_game_stalls_after_so_many_idle_rounds_and_a_tie_is_shared(options, turns):
    state = stage("big", "big", "big", dry=["small", "big", "footprint"], options=options)
    assert not play(state, *["end"] * (turns - 1))["over"]
    play(state, "end")
    assert (state.end_reason, state.winners) == ("stalled", [0, 1])


@pytest.mark.parametrize(("options", "last"), [({}, 100), ({"max_rounds": 2}, 2)])
def test_the_game_ends_after_the_last_turn_of_the_last_round(options, last):
    state = stage("big big", "big", round=last, options=options)
    assert not play(state, "end")["over"]
    assert play(state, "end")["round"] == last
    assert (state.end_reason, state.winners, state.scores) == ("round-limit", [1], [-4, -3])
