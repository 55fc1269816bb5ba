import pytest

import pawlour
from tests.games.catowl.staging import EXAMPLE, OTHERS, kinds, stage

RIGHT, WRONG = "snatch striped-owl", "snatch orange-cat"  # For a 5 on the example.


def test_everyone_races_and_the_first_right_snatch_ends_it():
    state = stage("snatch", 1, 5)
    assert state.actors == [0, 1, 2]
    state.play(2, RIGHT)
    assert state.position()["won"] == [[], [], [EXAMPLE]]
    assert (state.position()["turn"], state.actors) == (1, [0, 1, 2])


@pytest.mark.parametrize("roll", range(1, 7))
def test_on_a_magic_card_the_die_is_ignored(roll):
    state = stage("snatch", 1, roll, card=["blue-spotted-owl"])
    state.play(1, "snatch orange-cat")
    assert state.scores == [0, 1, 0]


def test_a_wrong_snatch_puts_the_last_card_won_under_the_stack_at_once():
    state = stage("snatch", 1, 5, won=(2, 1, 0))
    state.play(0, WRONG)
    position = state.position()
    assert position["won"] == [[OTHERS[0]], [OTHERS[2]], []]
    assert position["stack"][-1] == OTHERS[1]
    assert state.observe(None).events == [
        {"type": "answered", "seat": 0, "move": WRONG, "right": False},
        {"type": "fined", "seat": 0, "to": "stack"},
    ]


def test_a_wrong_snatcher_is_out_and_the_race_goes_on():
    state = stage("snatch", 1, 5)
    state.play(1, WRONG)
    assert (state.actors, state.position()["answers"]) == ([0, 2], [[1, WRONG]])
    with pytest.raises(pawlour.IllegalMove):
        state.play(1, RIGHT)
    state.play(0, RIGHT)
    assert state.scores == [1, 0, 0]


def test_a_player_with_no_card_pays_no_fine():
    state = stage("snatch", 1, 5, won=(0, 2, 0))
    state.play(0, WRONG)
    assert (state.scores, kinds(state)) == ([0, 2, 0], ["answered"])


def test_a_pass_costs_nothing():
    state = stage("snatch", 1, 5, won=(2, 0))
    state.play(0, "pass")
    assert (state.scores, state.actors) == ([2, 0], [1])


def test_a_card_that_nobody_snatches_goes_under_the_fines():
    state = stage("snatch", 1, 5, won=(1, 1))
    state.play(1, WRONG)
    state.play(0, WRONG)
    assert state.position()["stack"][-3:] == [OTHERS[1], OTHERS[0], EXAMPLE]


def test_with_fines_out_the_card_leaves_the_game():
    state = stage("snatch", 1, 5, won=(2, 0), options={"fines": "out"})
    stack = state.position()["stack"]
    state.play(0, WRONG)
    assert (state.position()["out"], state.position()["stack"]) == ([OTHERS[1]], stack)
    assert state.scores == [1, 0]
    assert "out" not in stage("snatch", 1, 5).position()


def test_with_fines_off_a_wrong_snatcher_keeps_their_cards_but_is_out():
    state = stage("snatch", 1, 5, won=(2, 0), options={"fines": "off"})
    state.play(0, WRONG)
    assert (state.scores, state.actors) == ([2, 0], [1])


def test_the_game_ends_when_a_card_is_settled_and_the_stack_is_empty():
    state = stage("snatch", 1, 5, won=(3, 2))
    assert not state.is_over
    state.play(0, RIGHT)
    assert (state.end_reason, state.winners) == ("stack-empty", [0])
    assert state.position()["card"] is None


def test_a_tie_is_shared():
    state = stage("snatch", 1, 5, won=(3, 2, 0))
    state.play(1, RIGHT)
    assert state.winners == [0, 1]


def test_a_fine_on_the_last_card_keeps_the_game_going():
    state = stage("snatch", 1, 5, won=(3, 2))
    state.play(0, WRONG)
    state.play(1, RIGHT)
    assert (state.is_over, state.position()["card"]) == (False, OTHERS[2])


def test_a_last_card_that_nobody_wins_is_opened_again():
    state = stage("count", 2, 5, won=(3, 2))
    state.play(0, "pass")
    assert (state.position()["card"], state.position()["opened"]) == (EXAMPLE, 7)


@pytest.mark.parametrize(("options", "limit"), [({}, 300), ({"max_cards": 30}, 30)])
def test_the_game_ends_once_its_last_allowed_card_is_settled(options, limit):
    state, moves = pawlour.load("catowl", players=2, **options).new(seed=0), 0
    while not state.is_over:
        state.play(state.actors[0], "pass")
        moves += 1
    assert (moves, state.position()["opened"], state.end_reason) == (limit, limit, "card-limit")
    assert len(state.position()["stack"]) == 24


def test_an_empty_stack_at_the_limit_is_the_usual_ending():
    state = stage("snatch", 1, 5, won=(3, 2), opened=300)
    state.play(0, RIGHT)
    assert state.end_reason == "stack-empty"
