import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pawlour
from pawlour.bots.plan_values import PlanValues, describe_plan, describe_situation
from pawlour.bots.playouts import Playouts
from pawlour.engine.chance import Rng
from pawlour.engine.ints import empty, int_list
from pawlour.engine.parts.value_net import Evaluator, ValueNet
from pawlour.games.kooky_cats.bots.expert_weights import WEIGHTS_FILE
from tests.games.conformance.cases import GAMES, label, moments

SCRIPTS = Path(__file__).parents[2] / "scripts"
WITH_A_NET = [game for game in GAMES if game.spec.policy.value_net(game.blank_board())]


def stored(path, *layers):
    content = [{"weights": weights, "biases": biases} for weights, biases in layers]
    path.write_text(json.dumps({"layers": content}))
    return ValueNet(path)


def decisions(game, seeds):
    for seed in seeds:
        for state in list(moments(game, seed))[:-1]:
            seat = state.actors[0]
            moves = state.observe(seat).move_codes()
            yield state.board, seat, game.spec.policy.plans(state.board, seat, moves, Rng(0))


def test_an_evaluator_weighs_the_situation_and_the_plan_and_drops_negative_units(tmp_path):
    hidden = [[1.0, -1.0], [0.5, 2.0]], [0.25, 0.0]
    evaluator = Evaluator(stored(tmp_path / "value_net.json", hidden, ([[2.0], [10.0]], [1.0])))
    evaluator.take_in(int_list([3]))
    assert evaluator.worth(int_list([0])) == 1 + 2 * 3.25
    assert evaluator.worth(int_list([2])) == 1 + 2 * 4.25 + 10 * 1
    with pytest.raises(ValueError, match="trained on other features"):
        evaluator.worth(int_list([2, 2]))


@pytest.mark.parametrize("game", WITH_A_NET, ids=label)
def test_features_fit_in_a_byte_and_the_value_net_has_a_weight_for_each(game):
    policy, situation, plan_features = game.spec.policy, empty(0), empty(0)
    for board, seat, plans in decisions(game, [0]):
        describe_situation(policy, board, seat, plans[0], situation)
        for plan in plans:
            describe_plan(policy, board, seat, plan, plan is plans[0], plan_features)
            features = situation.to_list() + plan_features.to_list()
            assert len(features) == policy.value_net(board).layers()[0].inputs
            assert max(map(abs, features)) <= 127


def agreement_with_playouts(game, value_net):
    """How closely hunches follow many playouts, as a correlation over the plans of decisions."""
    policy, rng, pairs = game.spec.policy, Rng(1), []
    for board, seat, plans in decisions(game, range(12)):
        net_values = PlanValues(policy, value_net, board, seat, plans[0])
        net_values.assume(board)
        shuffled, playouts = board.copy(), Playouts(policy, board, seat, rng)
        outlooks = []
        for _ in range(60):
            shuffled.reshuffle(rng)
            playouts.assume(shuffled)
            outlooks.append([playouts.outlook_after(plan) for plan in plans])
        both = np.array([[net_values.about(plan) for plan in plans], np.mean(outlooks, axis=0)])
        pairs.append(both - both.mean(axis=1, keepdims=True))
    return np.corrcoef(np.hstack(pairs))[0, 1]


# These playouts know the others' hands, and Cats Back Home's net does not.
@pytest.mark.parametrize(("name", "least"), [("kooky-cats", 0.65), ("cats-back-home", 0.35)])
def test_the_shipped_value_net_still_matches_the_features_and_the_rules_of_policy(name, least):
    game = pawlour.load(name)
    assert agreement_with_playouts(game, game.spec.policy.value_net(game.blank_board())) > least


def test_in_cats_back_home_the_net_alone_beats_medium():
    unsearching = pawlour.bot("expert", iterations=1)
    game = pawlour.load("cats-back-home", players=2)
    assert pawlour.simulate(game, [unsearching, "medium"], 2000, seed=1).intervals[0][0] > 0.5


@pytest.mark.long
def test_training_writes_a_value_net_that_has_learnt_something(tmp_path):
    output = tmp_path / "value_net.json"
    arguments = ["kooky-cats", "--decisions", "40000", "--epochs", "8", "--output", output]
    environment = os.environ | {"PYTHONPATH": str(SCRIPTS), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "training.value_net", *arguments]
    subprocess.run(command, env=environment, check=True)
    assert agreement_with_playouts(pawlour.load("kooky-cats"), ValueNet(output)) > 0.4


def test_the_experts_weights_are_fitted_alike_by_any_number_of_workers(tmp_path):
    def fit(workers):
        output = tmp_path / f"{workers}.json"
        flags = ["--rounds=1", "--examples=80", f"--workers={workers}", f"--output={output}"]
        subprocess.run(
            [sys.executable, "-m", "training.expert_weights", *flags], cwd=SCRIPTS, check=True
        )
        return json.loads(output.read_text(encoding="utf-8"))

    fitted = fit(1)
    assert fitted == fit(2) and any(fitted["new_gamble"][0])


@pytest.mark.long
def test_fitting_to_habits_goes_on_from_the_shipped_numbers(tmp_path):
    weights, net = tmp_path / "weights.json", tmp_path / "net.json"
    for module, *flags in (
        ["training.expert_weights", "--rounds=1", "--examples=800", f"--output={weights}"],
        ["training.value_net", "kooky-cats", "--decisions=2000", "--epochs=1", f"--output={net}"],
    ):
        command = [sys.executable, "-m", module, *flags, "--habits", "--workers=1"]
        subprocess.run(command, cwd=SCRIPTS, check=True)
    fitted, shipped = (json.loads(path.read_bytes())["dog"] for path in (weights, WEIGHTS_FILE))
    assert fitted[0] == shipped[0] and any(fitted[1])
    assert agreement_with_playouts(pawlour.load("kooky-cats"), ValueNet(net)) > 0.6
