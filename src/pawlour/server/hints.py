"""What a hint says. It runs in a worker process, and knows only what the seat knows."""

from pawlour.bots import bot
from pawlour.engine.state import Observation
from pawlour.i18n import _, speaking


def advise(observation: Observation, names: list[str], language: str) -> dict[str, str]:
    with speaking(language):
        return {
            "move": bot("medium", seed=0).choose(observation),
            "text": _("Try this move."),
        }
