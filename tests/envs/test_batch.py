import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pawlour
from pawlour.envs import Batch
from tests.envs.playing import each_edition, is_over

ROOT = Path(__file__).parents[2]


@each_edition
def test_its_first_table_plays_game_after_game_as_pettingzoo_does(game):
    batch, env = Batch(game, 3, max_moves=150), pawlour.envs.raw_env(game, max_moves=150)
    step, games = batch.reset(seed=5), 0
    env.reset(seed=5)
    while games < 3:
        seen = env.last()[0]
        assert env.agent_selection == f"player_{step.seats[0]}"
        assert step.observations[0].tolist() == seen["observation"].tolist()
        assert step.masks[0].tolist() == seen["action_mask"].tolist()
        actions = batch.bot_actions()
        step = batch.step(actions)
        env.step(actions[0])
        assert step.rewards[0].tolist() == pytest.approx(list(env.rewards.values()))
        assert (step.terminated[0], step.truncated[0]) == env.last()[2:4]
        if is_over(env):
            games += 1
            env.reset()


def test_thousands_of_tables_fill_the_same_arrays_each_with_its_own_game():
    batch = Batch("kooky-cats", 2000)
    first = batch.reset(seed=0)
    dealt = first.observations.copy()
    assert len(np.unique(dealt, axis=0)) > 1950  # Two hands may be alike.
    assert batch.layout.split(dealt)["hand"].sum(axis=1).max() == 5
    step = batch.step(first.masks.argmax(axis=1).astype(np.int32))
    assert all(old is new for old, new in zip(first, step, strict=True))
    assert (step.observations != dealt).any(axis=1).all()
    assert (Batch("kooky-cats", 5).reset(seed=0).observations == dealt[:5]).all()


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([75, 75, 0], "Table 2: Seat 0 cannot play action 0, 'ask 0 alley'"),
        ([75, -1, 75], "Table 1: An action is a whole number from 0 to 323, not -1"),
        ([75, 75], r"3 whole numbers.*shape \(2,\)"),
        ([75.0] * 3, "not float64"),
    ],
)
def test_one_bad_action_stops_every_table(actions, message):
    batch, untouched = Batch("kooky-cats", 3), Batch("kooky-cats", 3)
    step, _ = batch.reset(seed=0), untouched.reset(seed=0)
    with pytest.raises(pawlour.IllegalMove, match=message):
        batch.step(actions)
    assert step.masks[:, 75].all()
    assert (batch.step([75] * 3).observations == untouched.step([75] * 3).observations).all()


def test_it_asks_for_a_size_and_a_reset():
    with pytest.raises(pawlour.BadOptions, match="size is a whole number"):
        Batch("catowl", 0)
    with pytest.raises(pawlour.PawlourError, match="call reset"):
        Batch("catowl", 1).step([0])


def test_built_in_bots_play_at_every_table():
    batch = Batch("kooky-cats", 60)
    step, won = batch.reset(seed=0), np.zeros(4)
    while won.sum() < 100:
        actions = np.where(step.seats == 2, batch.bot_actions("medium"), batch.bot_actions())
        step = batch.step(actions)
        won += step.rewards.sum(axis=0)
    assert won[2] > 50
    assert step.masks[np.arange(60), batch.bot_actions("expert", iterations=2)].all()


def test_the_example_learns_to_beat_random():
    command = [sys.executable, ROOT / "examples/train.py", "--updates", "15", "--tables", "128"]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    share, margin = map(float, re.search(r"([\d.]+)% ± ([\d.]+)%", output).groups())
    assert share - margin > 30


@each_edition
def test_a_copied_or_pickled_batch_plays_on_like_the_first(game):
    def played(batch, moves):
        return [[part.tolist() for part in batch.step(batch.bot_actions())] for _ in range(moves)]

    batch = copy.deepcopy(Batch(game, 3, max_moves=20))
    batch.reset(seed=2)
    played(batch, 9)
    twins = [copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    assert [played(twin, 30) for twin in twins] == [played(batch, 30)] * 2
