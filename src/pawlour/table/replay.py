"""A finished game, frame by frame, with all hands open."""

from collections.abc import Sequence
from typing import Any

import orjson

from pawlour.engine.game import Game
from pawlour.i18n import _, speaking
from pawlour.table.record import Record, Step, damaged_record, parse_record
from pawlour.table.telling import took_back, worded


def frame_of(game: Game, step: Step, names: Sequence[str]) -> dict[str, Any]:
    state = game.from_position(step.position)
    events = worded(game, step.events, step.seat, names, None)
    if step.rewind is not None and step.seat is not None:
        events.append(took_back(step.seat, names))
    return {
        "seat": step.seat,
        "move": step.move,
        "events": events,
        "actors": list(state.actors),
        "view": state.observe(None).view,
        "views": {str(seat): state.observe(seat).view for seat in range(game.players)},
    }


def read_record(data: bytes) -> Record:
    """Reads a record's file, refusing one that could not be watched to its end."""
    record = parse_record(data)
    game = record.rules()
    for number, step in enumerate(record.steps):
        try:
            worded(game, step.events, step.seat, record.names, None)
        except Exception:  # The wording trusts its events, and these came from a file.
            raise damaged_record(f"steps.{number}: " + _("An event is malformed.")) from None
    return record


def read_upload(data: bytes, language: str) -> tuple[bytes, bytes, list[bytes]]:
    """A record's header, outcome and steps as they are stored. Slow enough for a worker."""
    with speaking(language):
        record = read_record(data)
    game = record.rules()
    final = game.from_position(record.steps[-1].position)
    return (
        record.header().model_copy(update={"game": game.name}).model_dump_json().encode(),
        orjson.dumps({"scores": final.scores, "winners": final.winners}),
        [step.model_dump_json(exclude_defaults=True).encode() for step in record.steps],
    )
