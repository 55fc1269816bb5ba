import pytest

import pawlour
from tests.games.catowl.staging import kinds, stage, staged


def counting(steps=2, **changes):
    """Four of the example's animals are spotted."""
    return stage("count", 1, "spotted", (0, 0), {"help": [steps, 0], "cards": 6}, **changes)


def test_a_wrong_answer_earns_a_second_try_that_can_take_the_card():
    state = counting()
    state.play(0, "say 3")
    assert (state.actors, kinds(state)) == ([0], ["answered", "second-try"])
    assert "first try" in state.refusal(0, "say 3")
    assert state.game.from_position(state.position()).moves(0) == state.moves(0)
    state.play(0, "say 4")
    assert (state.scores, state.actors, state.position()["tries"]) == ([1, 0], [1], [0, 0])


def test_a_card_has_one_second_try_and_a_pass_uses_none():
    game = pawlour.load("catowl", players=1, help=[3])
    state = game.new(seed=1)
    state.play(0, "pass")
    for _try in range(2):
        right = game.spec.right_answers.right_move(state.observe(0))
        state.play(0, next(move for move in state.moves(0) if move != right))
    assert (state.position()["tries"], state.position()["opened"]) == ([2], 3)


def test_with_no_try_left_a_wrong_answer_stands():
    state = counting(tries=[0, 0])
    state.play(0, "say 3")
    assert state.actors == [1]


def test_a_bot_does_not_repeat_its_wrong_answer():
    state = counting()
    state.play(0, "say 3")
    bot = pawlour.bot("easy", seed=1)
    assert {bot.choose(state.observe(0)) for _ in range(100)} == {"say 4", "say 5"}


def test_a_review_counts_the_first_try():
    state = counting()
    state.play(0, "say 3")
    state.play(0, "say 4")
    marks = state.game.spec.right_answers.mark([state.observe(0).events], ["Ada", "Ben"], [0])
    assert [miss.slips for miss in marks.misses] == [["Ada said: 3."]]


@pytest.mark.parametrize(
    "changes", [{"tries": [2, 0]}, {"missed": "say 3"}, {"tries": [0, 0], "missed": "say 4"}]
)
def test_a_position_cannot_have_tries_that_help_did_not_give(changes):
    game, position = staged("count", 1, "spotted", (0, 0), {"help": [2, 0]}, **changes)
    with pytest.raises(pawlour.BadPosition, match=[*changes][-1]):
        game.from_position(position)


def test_a_card_is_shown_longer_in_the_turn_of_a_seat_with_help():
    def seconds(turn):
        state = stage("remember", 1, None, (0, 0), {"help": [0, 2]}, turn=turn)
        return state.game.timing(state.observe(None).view).seconds

    assert (seconds(0), seconds(1)) == (8, 16)


def test_a_fine_cannot_take_a_starting_point():
    state = stage("snatch", 1, 6, (0, 0), {"help": [22, 0]})
    state.play(0, "snatch orange-cat")
    assert (state.scores, kinds(state)) == ([4, 0], ["answered"])
