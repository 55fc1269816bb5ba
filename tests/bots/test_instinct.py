import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pawlour
from pawlour.bots.hunches import Hunches, describe_plan, describe_situation
from pawlour.bots.playouts import Playouts
from pawlour.engine.chance import Rng
from pawlour.engine.instinct import Glance, Instinct
from pawlour.engine.ints import empty, int_list
from tests.conformance.cases import GAMES, label, moments

SCRIPTS = Path(__file__).parents[2] / "scripts"
KOOKY_CASES = [game for game in GAMES if game.name == "kooky-cats"]


def stored(path, *layers):
    content = [{"weights": weights, "biases": biases} for weights, biases in layers]
    path.write_text(json.dumps({"layers": content}))
    return Instinct(path)


def decisions(game, seeds):
    for seed in seeds:
        for state in list(moments(game, seed))[:-1]:
            seat = state.actors[0]
            moves = state.observe(seat).move_codes()
            yield state.board, seat, game.spec.thumb.plans(state.board, seat, moves, Rng(0))


def test_a_glance_weighs_the_situation_and_the_plan_and_drops_negative_units(tmp_path):
    hidden = [[1.0, -1.0], [0.5, 2.0]], [0.25, 0.0]
    glance = Glance(stored(tmp_path / "instinct.json", hidden, ([[2.0], [10.0]], [1.0])))
    glance.take_in(int_list([3]))
    assert glance.worth(int_list([0])) == 1 + 2 * 3.25
    assert glance.worth(int_list([2])) == 1 + 2 * 4.25 + 10 * 1
    with pytest.raises(ValueError, match="trained on other facts"):
        glance.worth(int_list([2, 2]))


@pytest.mark.parametrize("game", KOOKY_CASES, ids=label)
def test_facts_fit_in_a_byte_and_the_instinct_has_a_weight_for_each(game):
    thumb, situation, plan_facts = game.spec.thumb, empty(0), empty(0)
    for board, seat, plans in decisions(game, [0]):
        describe_situation(thumb, board, seat, plans[0], situation)
        for plan in plans:
            describe_plan(thumb, board, seat, plan, plan is plans[0], plan_facts)
            facts = situation.to_list() + plan_facts.to_list()
            assert len(facts) == thumb.instinct(board).layers()[0].inputs
            assert max(map(abs, facts)) <= 127


def agreement_with_playouts(game, instinct):
    """How closely hunches follow many playouts, as a correlation over the plans of decisions."""
    thumb, rng, pairs = game.spec.thumb, Rng(1), []
    for board, seat, plans in decisions(game, range(12)):
        hunches = Hunches(thumb, instinct, board, seat, plans[0])
        hunches.assume(board)
        shuffled, playouts = board.copy(), Playouts(thumb, board, seat, rng)
        outlooks = []
        for _ in range(60):
            shuffled.reshuffle(rng)
            playouts.assume(shuffled)
            outlooks.append([playouts.outlook_after(plan) for plan in plans])
        both = np.array([[hunches.about(plan) for plan in plans], np.mean(outlooks, axis=0)])
        pairs.append(both - both.mean(axis=1, keepdims=True))
    return np.corrcoef(np.hstack(pairs))[0, 1]


def test_the_shipped_instinct_still_matches_the_facts_and_the_rules_of_thumb():
    game = pawlour.load("kooky-cats")
    assert agreement_with_playouts(game, game.spec.thumb.instinct(game.blank_board())) > 0.65


@pytest.mark.long
def test_training_writes_an_instinct_that_has_learnt_something(tmp_path):
    output = tmp_path / "instinct.json"
    arguments = ["kooky-cats", "--decisions", "40000", "--epochs", "8", "--output", output]
    environment = os.environ | {"PYTHONPATH": str(SCRIPTS), "OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, "-m", "training", *arguments], env=environment, check=True)
    assert agreement_with_playouts(pawlour.load("kooky-cats"), Instinct(output)) > 0.4
