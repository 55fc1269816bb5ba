"""Making a PettingZoo environment. PettingZoo itself is imported only then."""

from typing import Any

from pawlour.envs.extra import require
from pawlour.envs.task import GameOrName


def raw_env(game: GameOrName, players: int | None = None, **settings: Any) -> Any:
    """An environment with no wrapper, for a game's name, a variant file or a loaded game.

    `settings` are `render_mode`, `history`, `max_moves`, `reflexes` and the game's options.
    """
    require("pettingzoo", "PettingZoo")
    from pawlour.envs.aec import CardGameEnv

    if players is not None:
        settings["players"] = players
    return CardGameEnv(game, **settings)


def env(game: GameOrName, players: int | None = None, **settings: Any) -> Any:
    """As `raw_env`, in the wrapper that checks the order of calls."""
    unwrapped = raw_env(game, players, **settings)
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    return OrderEnforcingWrapper(unwrapped)
