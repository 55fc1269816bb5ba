"""Relative seats, skipped moves and opponents, and a bot's way to the same arrays."""

import pickle
import random

import numpy as np
import pytest

import pawlour
from pawlour import envs
from tests.bots.own_bots import mine  # noqa: F401
from tests.envs.playing import any_action, each_edition, is_over, turns
from tests.kit.games import file_of


def assert_a_bot_gets_the_same_arrays(game, **settings):
    env, relative = envs.raw_env(game, **settings), settings.get("relative", False)
    env.reset(seed=1)
    for _ in turns(env, random.Random(1), 60):
        for seat, agent in enumerate(env.possible_agents):
            seen, given = env.game_state().observe(seat), env.observe(agent)
            assert envs.encode(seen, **settings).tolist() == given["observation"].tolist()
            if agent == env.agent_selection:
                mask = envs.action_mask(seen, relative=relative)
                assert mask.tolist() == given["action_mask"].astype(bool).tolist()
                moves = [envs.decode(seen, each, relative=relative) for each in mask.nonzero()[0]]
                assert sorted(moves) == sorted(seen.moves)


@each_edition
@pytest.mark.parametrize("settings", [{}, {"relative": True, "history": 5}], ids=["usual", "other"])
def test_encode_gives_the_environments_array(game, settings):
    assert_a_bot_gets_the_same_arrays(game, **settings)


def test_encode_gives_a_kit_games_array(tmp_path):
    assert_a_bot_gets_the_same_arrays(pawlour.load(file_of("kooky-two", tmp_path)), relative=True)


def both_ways(game, moves=150):
    """The absolute and the relative environment in one game, with the seat to move."""
    plain, turned = envs.raw_env(game, history=40), envs.raw_env(game, history=40, relative=True)
    plain.reset(seed=2), turned.reset(seed=2)
    choices = random.Random(2)
    for _ in range(moves):
        if is_over(plain):
            return
        seat = plain.possible_agents.index(plain.agent_selection)
        yield seat, *(e.layout.split(e.last()[0]["observation"]) for e in (plain, turned))
        action = any_action(turned, choices)
        move = envs.decode(plain.game_state().observe(seat), action, relative=True)
        if "ask " in move:
            assert int(move.split()[1]) == (int(game.move_texts[action].split()[1]) + seat) % 5
        turned.step(action), plain.step(game.move_codes[move])


@pytest.mark.parametrize(
    ("name", "players", "options", "others"),
    [
        ("kooky-cats", 5, {"help": [0, 4, 0, 0, 1]}, {2: (3, 4, 5, 6, 7, 10, 12, 13)}),
        ("catowl", 5, {"help": [0, 4, 0, 0, 1]}, {}),
        ("cats-back-home", 2, {}, {}),
    ],
)
def test_relative_seats_start_from_the_player(name, players, options, others):
    for seat, plain, turned in both_ways(pawlour.load(name, players, **options)):
        for field in plain.keys() - {"seat", "history"}:
            by = -seat if len(plain[field]) == players else 0
            assert turned[field].tolist() == np.roll(plain[field], by, axis=0).tolist(), field
        for row, ours in zip(plain["history"].tolist(), turned["history"].tolist(), strict=True):
            if row[0] and (name, row[0]) != ("cats-back-home", 11):
                row[1] = (row[1] - seat) % players
            if row[0] in others.get(2, ()):
                row[2] = (row[2] - seat) % players
            if (name, row[0]) == ("catowl", 6) and row[3]:
                row[3] = (row[3] - 1 - seat) % players + 1
            assert ours == row


def test_in_a_kit_game_the_players_own_zones_come_first(tmp_path):
    game = pawlour.load(file_of("kooky-two", tmp_path), 5)
    hands = game.blank_board().inner.setup.places_of["hands"][0].index
    for seat, plain, turned in both_ways(game, 60):
        assert turned["cards"][hands].tolist() == plain["cards"][hands + seat].tolist()
        for row, ours in zip(plain["history"], turned["history"], strict=True):
            if row[0] == 2 and row[3] == hands + seat + 1:  # A card came to her hand.
                assert ours[3] == hands + 1


def test_skipping_forced_moves_leaves_the_same_choices_and_result():
    def played(**settings):
        env, choices = envs.raw_env("kooky-cats", **settings), random.Random(1)
        env.reset(seed=1)
        asked = []
        while not is_over(env):
            seen = env.last()[0]
            legal = seen["action_mask"].nonzero()[0]
            asked.append((len(legal), seen["observation"].tolist()))
            env.step(choices.choice(legal) if len(legal) > 1 else legal[0])
        return asked, env.rewards

    (every, rewards), (real, same) = played(), played(skip_forced=True)
    assert [each for each in every if each[0] > 1] == real != every
    assert rewards == same


@pytest.mark.parametrize("name", pawlour.games.SPECS)
def test_a_batch_with_opponents_asks_only_its_learners(name):
    batch = envs.Batch(name, 8, players=2, opponents="random", relative=True, skip_forced=True)
    step, rewards = batch.reset(seed=1), []
    while len(rewards) < 60:
        assert step.seats.tolist() == [0, 1] * 4 and (step.masks.sum(axis=1) > 1).all()
        step = batch.step(batch.bot_actions("medium"))
        rewards += step.rewards[range(8), step.seats][step.terminated | step.truncated].tolist()
    assert np.mean(rewards) > 0.65
    twin, actions = pickle.loads(pickle.dumps(batch)), step.masks.argmax(axis=1)
    assert (twin.step(actions).observations == batch.step(actions).observations).all()


def test_a_batch_plays_as_one_environment_does_against_named_bots(mine):  # noqa: F811
    settings = {"opponents": ["mine:Any", "easy"], "players": 3, "seat": 2, "relative": True}
    batch, env = envs.Batch("kooky-cats", 2, **settings), envs.gym_env("kooky-cats", **settings)
    step, (seen, _info), is_done = batch.reset(seed=4), env.reset(seed=4), False
    while not is_done:
        assert step.observations[0].tolist() == seen.tolist()
        actions = step.masks.argmax(axis=1)
        step, (seen, reward, is_done, _cut, _info) = batch.step(actions), env.step(actions[0])
    assert step.terminated[0] and step.rewards[0, 2] == reward


def test_once_an_opponent_has_failed_a_batch_must_be_dealt_again():
    class Fails:
        def choose(self, observation):
            raise KeyError

    batch = envs.Batch("kooky-cats", 2, opponents=Fails(), seat=0)
    draws = [batch.game.move_codes["draw"]] * 2
    batch.reset(seed=1)
    with pytest.raises(KeyError):
        batch.step(draws)
    # Or else the learner would move for that opponent, and be shown its hand.
    with pytest.raises(pawlour.PawlourError, match="call reset"):
        batch.step(draws)
    assert batch.reset(seed=1).seats.tolist() == [0, 0]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: envs.Batch("catowl", 1, opponents=["easy"] * 2), "a list of 3"),
        (lambda: envs.Batch("catowl", 1, seat=1), "give those too"),
        (lambda: envs.gym_env("catowl", seat=4), "seat"),
        (lambda: envs.env("catowl", opponents="easy"), "gym_env and Batch"),
        (lambda: envs.env("catowl", relative="yes"), "True or False"),
        (lambda: envs.encode(pawlour.load("catowl").new().observe(None)), "spectator"),
        (lambda: envs.decode(pawlour.load("catowl").new().observe(0), 99), "0 to 16"),
    ],
)
def test_a_bad_setting_is_named(make, words):
    with pytest.raises(pawlour.PawlourError, match=words):
        make()
