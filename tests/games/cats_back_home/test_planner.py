"""The planner skips turns that cannot be the best, and that must change no plan."""

import pytest

import pawlour
from pawlour.games.cats_back_home.bots.planner import PLAYOUT_EFFORT, Planner
from tests.games.cats_back_home.staging import load, play

LARGE = {"hand_small": 9, "hand_big": 5, "hand_footprints": 13}
BEATEN_BY_ANY = -(10**8)


def best_plan(board, hindrance):
    planner = Planner(board, PLAYOUT_EFFORT)
    planner._most_hindrance = hindrance
    place = board.cell, board.facing, board.played
    return planner._best(*place, *board.hand_in_turn(), PLAYOUT_EFFORT, BEATEN_BY_ANY), planner


@pytest.mark.parametrize(
    "options", [{}, {"must_play": True, "finish_round": True}, {"movement": "stepping", "draw": 6}]
)
def test_with_large_hands_it_finds_the_same_plan_as_if_it_skipped_nothing(options):
    state, bot = load(3, **LARGE, **options).new(seed=1), pawlour.bot("easy", seed=1)
    looked_at = in_all = 0
    for _move in range(40):
        if state.is_over:
            break
        usual = Planner(state.board, PLAYOUT_EFFORT)
        usual.move()
        plan, skipping = best_plan(state.board, usual._most_hindrance)
        # If hindering the others could be worth anything at all, no turn can be ruled out.
        true_best, thorough = best_plan(state.board, -BEATEN_BY_ANY)
        assert plan == true_best
        looked_at, in_all = looked_at + skipping.points, in_all + thorough.points
        play(state, bot.choose(state.observe(state.actors[0])))
    assert looked_at < 0.8 * in_all
