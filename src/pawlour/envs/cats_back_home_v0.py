"""Cats Back Home for PettingZoo: `env(players=4, ...)`."""

from functools import partial

from pawlour.envs import makers

env = partial(makers.env, "cats-back-home")
raw_env = partial(makers.raw_env, "cats-back-home")
