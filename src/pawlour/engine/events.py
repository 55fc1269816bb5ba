"""Events as JSON, and the history that a record keeps of them."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from pawlour.engine.event_log import EVERYONE, SPECTATOR, only
from pawlour.engine.ints import members_of

Json = dict[str, Any]


def entry(audience: int, event: Json, players: int) -> Json:
    """An event with those who saw it: None for everyone, else a list with -1 for spectators."""
    if audience == EVERYONE:
        return {"audience": None, "event": event}
    seated = audience & (only(players) - 1)
    return {"audience": [member - 1 for member in members_of(seated)], "event": event}


def seen_by(entries: Iterable[Mapping[str, Any]], seat: int | None) -> list[Json]:
    """The events in a history that a seat saw, or with None a spectator."""
    viewer = SPECTATOR if seat is None else seat
    return [
        item["event"] for item in entries if item["audience"] is None or viewer in item["audience"]
    ]


def freeze(entries: Iterable[Mapping[str, Any]]) -> tuple[tuple[int, str], ...]:
    """A history as audiences and JSON text, which states can share since it cannot change."""
    return tuple((_audience(item["audience"]), json.dumps(item["event"])) for item in entries)


def _audience(viewers: list[int] | None) -> int:
    return EVERYONE if viewers is None else sum(only(viewer) for viewer in set(viewers))
