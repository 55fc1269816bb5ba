"""Play, study and print three cat-themed family card games."""

from pawlour._compiled import is_compiled  # First: it decides how the rest is imported.
from pawlour._version import VERSION
from pawlour.bots import Bot, bot, simulate
from pawlour.engine.errors import BadOptions, BadPosition, BadVariant, IllegalMove, PawlourError
from pawlour.engine.game import Game
from pawlour.engine.state import Observation, State
from pawlour.games import load

__version__ = VERSION
__all__ = [
    "BadOptions",
    "BadPosition",
    "BadVariant",
    "Bot",
    "Game",
    "IllegalMove",
    "Observation",
    "PawlourError",
    "State",
    "bot",
    "is_compiled",
    "load",
    "simulate",
]
