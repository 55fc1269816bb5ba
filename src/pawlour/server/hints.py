"""What a hint says. It runs in a worker process, and knows only what the seat knows."""

from typing import cast

from pawlour.bots import bot
from pawlour.engine.coaching import SkillCoaching
from pawlour.engine.state import Observation
from pawlour.i18n import speaking


def hinted_move(observation: Observation) -> str:
    spec = observation.game.spec
    if spec.thumb.rewards_search():
        # One seed, so that asking again gives the same hint.
        return bot("expert", seed=0).choose(observation)
    # There the expert bot slips now and then, like a person.
    return cast(SkillCoaching, spec.coaching()).right_move(observation)


def advise(observation: Observation, names: list[str], language: str) -> dict[str, str]:
    move, coaching = hinted_move(observation), observation.game.spec.coaching()
    with speaking(language):
        suggestion = coaching.suggest(observation, move, names)
        reason = coaching.reason(observation, move, names)
    return {"move": move, "title": suggestion.text, "text": reason, "picture": suggestion.picture}
