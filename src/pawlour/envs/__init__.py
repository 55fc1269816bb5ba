"""The games as research environments. Importing `pawlour.envs.openspiel` registers them there."""

from pawlour.envs import catowl_v0, cats_back_home_v0, kooky_cats_v0
from pawlour.envs.batch import Batch
from pawlour.envs.makers import env, raw_env

__all__ = ["Batch", "catowl_v0", "cats_back_home_v0", "env", "kooky_cats_v0", "raw_env"]
