"""Catowl for PettingZoo: `env(players=4, ...)`."""

from functools import partial

from pawlour.envs import makers

env = partial(makers.env, "catowl")
raw_env = partial(makers.raw_env, "catowl")
