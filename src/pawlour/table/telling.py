"""Events and endings in words, in the current language."""

from collections.abc import Iterable, Sequence

from pawlour.engine.events import Json, seen_by
from pawlour.engine.game import Game
from pawlour.engine.state import State


def worded(
    game: Game, entries: Iterable[Json], viewer: int | None, names: Sequence[str], you: int | None
) -> list[Json]:
    """The events of a history that `viewer` saw, each with its sentence as said to `you`."""
    told = []
    for entry in entries:
        for event in seen_by([entry], viewer):
            line: Json = {"event": event, "text": game.wording.event(event, names, you)}
            if entry["audience"] is not None and not seen_by([entry], None):
                line["private"] = True
            told.append(line)
    return told


def ending_of(game: Game, state: State, names: Sequence[str]) -> Json:
    ending = game.wording.ending(state.observe(None).view, names)
    return {
        "reason": ending.reason,
        "end_reason": state.end_reason,
        "scores": list(state.scores),
        "winners": list(state.winners),
        "parts": [
            [{"label": part.label, "picture": part.picture, "points": part.points} for part in own]
            for own in ending.parts
        ],
    }
