"""Bots for any game, and matches between them."""

from pawlour.bots.levels import Bot, BuiltInBot, bot
from pawlour.bots.players import LEVELS
from pawlour.bots.simulation import Results, simulate

__all__ = ["LEVELS", "Bot", "BuiltInBot", "Results", "bot", "simulate"]
