"""A game's box, as its spec fills it."""

from pawlour.engine.game import Game
from pawlour.engine.parts.box import Box


def box_of(game: Game, seed: int) -> Box:
    return game.spec.need(game.spec.box)(game.with_help().options, game.players, seed)
