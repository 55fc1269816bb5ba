from random import Random

import pytest

import pawlour
from pawlour.engine.ints import empty
from pawlour.engine.state import State
from pawlour.games.catowl.practice import dealing
from pawlour.games.catowl.practice.part import PRACTICE
from tests.app.practice.learners import asked_about
from tests.games.catowl.staging import ATTRIBUTES, SIX_GAMES, count, right_move, right_moves


def game_of(mode, variant):
    return pawlour.load("catowl", players=1, mode=mode, variant=variant, **PRACTICE.options)


def questions(game, step, rounds=4, misses=lambda number: False):
    """Each card and roll of some rounds on one step, with the answers that were offered."""
    chance, asked = Random(step), []
    for _ in range(rounds):
        state = State(game, game.blank_board(), empty(0), ())
        dealing.deal(state, step, chance)
        while not state.is_over:
            position, move = state.position(), right_move(state)
            if move != "ready":
                assert len(position["stack"]) == 9 - len(asked) % 10
                assert dealing.judge(state, move).is_right
                asked.append((position["card"], position["roll"], state.moves(0)))
                move = "pass" if misses(len(asked)) else move
            dealing.play(state, move, step, chance)
    return asked


def steps_of(game):
    return range(len(PRACTICE.ladder_for(game.options).kinds))


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
def test_every_question_on_every_step_has_one_right_answer_among_those_offered(mode, variant):
    game = game_of(mode, variant)
    for step in steps_of(game):
        asked = questions(game, step, rounds=3)
        for card, roll, offered in asked:
            [right] = right_moves(card, roll, mode)
            assert right in offered
        assert len({right_moves(card, roll, mode)[0] for card, roll, _ in asked}) > 1, step


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
def test_cards_rise_one_animal_at_a_time_from_one_kind_to_past_the_full_deck(mode, variant):
    game = game_of(mode, variant)
    ladder = PRACTICE.ladder_for(game.options)
    cards = [[card for card, *_ in questions(game, step, rounds=2)] for step in steps_of(game)]
    assert all(len(card) in (2, 3) and count(card, "cat") in (0, len(card)) for card in cards[0])
    sizes = [max(map(len, own)) for own in cards]
    assert sizes == sorted(sizes)
    assert set(sizes) >= set(range(3, 12))
    for card in cards[ladder.ordinary]:
        assert len(card) == 1 or sorted(count(card, a) for a in ATTRIBUTES) == [1, 2, 3, 4, 5, 6]
    magic = [step for step, own in enumerate(cards) if min(map(len, own)) == 1]
    assert bool(magic) == (mode == "snatch")
    assert all(step >= ladder.ordinary for step in magic)
    assert len(set(ladder.kinds)) == len(ladder.kinds)


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
def test_the_lowest_steps_never_go_past_three(mode, variant):
    for step in range(5):
        asked = questions(game_of(mode, variant), step, rounds=2)
        assert max(asked_about(card, roll)[1] for card, roll, _ in asked) <= 3


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
@pytest.mark.parametrize("every", [1, 3, 11])
def test_a_round_has_ten_cards_however_many_she_misses(mode, variant, every):
    asked = questions(game_of(mode, variant), 5, 1, misses=lambda number: number % every == 0)
    assert len(asked) == 10
