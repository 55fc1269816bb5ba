"""The environments' speed beside PettingZoo's and Pgx's: `python benchmarks/envs.py`.

Needs the extra `rl` and the dependency group `bench`. Four players, and one core.
"""

import argparse
import os
import random
from itertools import cycle

import numpy as np
from harness import Report, side_by_side

import pawlour.envs

GAMES = ("kooky-cats", "cats-back-home")
PLAYERS = 4
TABLES = 1024
STEPS_A_BURST = 4


class Counted:
    """Work that counts its moves and the games that they finish."""

    moves = games = 0

    @property
    def moves_a_game(self) -> str:
        return f"{self.moves / self.games:.0f}"


class OneGame(Counted):
    """The usual loop, for any PettingZoo environment. Retiring an agent is no move."""

    def __init__(self, env) -> None:
        self.env, self.choice = env, random.Random(0).choice
        env.reset(seed=0)

    def __call__(self) -> int:
        env, moves = self.env, 0
        env.reset()
        for _agent in env.agent_iter():
            observation, _reward, terminated, truncated, _info = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(int(self.choice(observation["action_mask"].nonzero()[0])))
                moves += 1
        self.moves += moves
        self.games += 1
        return moves


class OurBatch(Counted):
    def __init__(self, name: str) -> None:
        self.batch = pawlour.envs.Batch(name, TABLES, players=PLAYERS)
        self.batch.reset(seed=0)
        for _ in range(300):  # Until the tables are at all stages of their games.
            self()
        self.moves = self.games = 0

    def __call__(self) -> int:
        for _ in range(STEPS_A_BURST):
            step = self.batch.step(self.batch.bot_actions("random"))
            self.games += np.count_nonzero(step.terminated) + np.count_nonzero(step.truncated)
        self.moves += STEPS_A_BURST * TABLES
        return STEPS_A_BURST * TABLES


class PeersBatch(Counted):
    """Leduc hold'em, with picking an action and making it in one compiled call.

    Unless it `deals`, each burst starts from the same games, and a step of a finished one counts.
    """

    def __init__(self, deals: bool) -> None:
        import jax
        import pgx
        from pgx.experimental import act_randomly, auto_reset

        env = pgx.make("leduc_holdem")

        def step(state, key):
            keys = jax.random.split(key, 1 + TABLES * deals)
            action = act_randomly(keys[0], state.legal_action_mask)
            if deals:
                return jax.vmap(auto_reset(env.step, env.init))(state, action, keys[1:])
            return jax.vmap(env.step)(state, action)

        self.step, self.deals = jax.jit(step), deals
        self.keys = cycle(list(jax.random.split(jax.random.PRNGKey(1), 64)))
        self.state = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.PRNGKey(0), TABLES))
        state, playing, self.games = self.state, np.ones(TABLES, bool), TABLES
        while playing.any():
            self.moves += np.count_nonzero(playing)
            state = self.step(state, next(self.keys))
            playing &= ~np.asarray(state.terminated)

    def __call__(self) -> int:
        state = self.state
        for _ in range(STEPS_A_BURST):
            state = self.step(state, next(self.keys))
        state.observation.block_until_ready()
        if self.deals:
            self.state = state
        return STEPS_A_BURST * TABLES


def compare(report: Report, title: str, ours: Counted, peers: Counted, goal: float | None) -> None:
    speeds = side_by_side(ours, peers)
    note = f"{ours.moves_a_game} moves a game against {peers.moves_a_game}"
    report.ratio(title, speeds, goal, note)


def pettingzoo(report: Report) -> None:
    from pettingzoo.classic.rlcard_envs import texas_holdem

    for name in GAMES:
        ours = OneGame(pawlour.envs.raw_env(name, PLAYERS))
        peers = OneGame(texas_holdem.raw_env(num_players=PLAYERS))
        compare(report, f"{name}, PettingZoo steps", ours, peers, 5)


def batched(report: Report) -> None:
    dealing, dealt = PeersBatch(deals=True), PeersBatch(deals=False)
    for name in GAMES:
        ours = OurBatch(name)
        compare(report, f"{name}, batched steps", ours, dealing, 2)
        compare(report, f"{name}, batched steps, with Pgx spared its deals", ours, dealt, None)


MEASURES = {each.__name__: each for each in (pettingzoo, batched)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    arguments = parser.parse_args()
    os.environ.update(JAX_PLATFORMS="cpu", PYGAME_HIDE_SUPPORT_PROMPT="1")
    if hasattr(os, "sched_setaffinity"):  # JAX starts a thread for each core that it may use.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with Report() as report:
        for measure in arguments.only:
            MEASURES[measure](report)
