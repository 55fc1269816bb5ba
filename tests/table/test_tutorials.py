"""The guided first games."""

import pytest

from pawlour.games import SPECS
from tests.table.bench import Bench


@pytest.mark.parametrize("restarting", [False, True])
@pytest.mark.parametrize("game", SPECS)
def test_a_tutorial_offers_each_of_the_learners_moves_and_plays_the_rest(game, restarting):
    lessons = SPECS[game].lessons()
    bench = Bench(game, tutorial=True)
    for number, lesson in enumerate(lessons, 1):
        for step in (step for step in lesson.steps if step.seat == 0):
            bench.wait_for(lambda: bench["host"].state and bench["host"].state["moves"])
            if restarting:
                bench.restart()
                bench.wait_for(lambda: bench["host"].state)
            state = bench["host"].state
            assert state["moves"] == {"0": [step.move]}
            assert (state["lesson"]["number"], state["lesson"]["text"]) == (number, step.text)
            assert bench["host"].move(step.move)["type"] == "ok"
    bench.wait(600)
    assert bench["host"].state["lesson"]["finished"]
    assert bench["host"].state["lesson"]["text"] == lessons[-1].closing
    assert bench["host"].room["status"] == "over"


def test_another_legal_move_is_refused_in_a_lesson():
    bench = Bench(tutorial=True)
    host = bench["host"]
    other = next(move for move in bench.state.moves(0) if move not in host.state["moves"]["0"])
    assert host.move(other)["message"] == "Follow the lesson for now."
