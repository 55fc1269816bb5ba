"""The record of a game: what happened at each step, so that no move is ever run again."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import from_json, to_json

from pawlour.engine.errors import PawlourError
from pawlour.engine.game import Game
from pawlour.engine.json_models import GameName, Model, MoveText, Number, nests_deeper
from pawlour.engine.refusal import Refusal, first_fault
from pawlour.engine.state import State
from pawlour.engine.text_files import NotText, decode
from pawlour.games.by_name import load_game, spec_of
from pawlour.i18n import _
from pawlour.records.names import isolated
from pawlour.records.players import Player, VariantName

FORMAT = "pawlour-record"
VERSION = 1
MAX_RECORD_BYTES = 32 * 2**20
MAX_RECORD_NESTING = 16
MAX_RECORD_STEPS = 100_000
# An empty list takes 3 bytes in a file and twenty times that in memory.
MAX_RECORD_CONTAINERS = 2_000_000


class Header(Model):
    format: Literal["pawlour-record"] = "pawlour-record"
    version: Literal[1] = 1
    game: GameName
    rules_version: Number
    variant_name: VariantName | None = None
    options: dict[str, Any]
    seats: Annotated[list[Player], Field(max_length=32)]

    def rules(self) -> Game:
        return load_game(self.game, len(self.seats), self.options)

    def as_played(self) -> Game:
        """What tells this record, even if a designer's rules have changed since."""
        spec = spec_of(self.game).for_watching
        if spec is None:
            return self.rules()
        with suppress(PawlourError):
            self.rules()  # Where they still load, the cards of these options can be drawn.
        return Game(spec, len(self.seats), {})

    @property
    def names(self) -> list[str]:
        return [isolated(seat.name) for seat in self.seats]


class Step(Model):
    """The deal, a move, or a take-back."""

    seat: Number | None = None
    move: MoveText | None = None
    # As `state.history` gives them: each event with its audience.
    events: list[dict[str, Any]]
    position: dict[str, Any]
    undoable: bool = False
    # A take-back cuts the history down to this many events.
    rewind: Number | None = None


class Record(Header):
    steps: Annotated[list[Step], Field(min_length=1, max_length=MAX_RECORD_STEPS)]

    def header(self) -> Header:
        return Header(**{key: getattr(self, key) for key in Header.model_fields})


def header_of(game: Game, seats: Sequence[Player], variant_name: str | None = None) -> Header:
    return Header(
        game=game.name,
        rules_version=game.spec.rules_version,
        variant_name=variant_name,
        options=game.changed_options,
        seats=list(seats),
    )


def encode_step(state: State, events: list[dict[str, Any]], **facts: object) -> bytes:
    """The step that led to `state`, and added these entries to its history."""
    return to_json({**facts, "events": events, "position": state.position()})


def encode_record(header: Header, steps: Iterable[bytes]) -> bytes:
    """The record's file: JSON, with a step on each line."""
    opening = header.model_dump_json().encode().removesuffix(b"}")
    return b'%s,"steps":[\n%s\n]}\n' % (opening, b",\n".join(steps))


def split_record(data: bytes) -> tuple[bytes, list[bytes]]:
    """The header and the steps of a file that `encode_record` has just made."""
    opening, *steps, _closing = data.splitlines()
    return opening.removesuffix(b',"steps":[') + b"}", [step.removesuffix(b",") for step in steps]


def record_moves(
    game: Game, state: State, moves: Iterable[tuple[int, str]], seats: Sequence[Player]
) -> bytes:
    """Plays `moves`, each a seat and its move, from a new `state`, and gives the record's file."""
    steps = [encode_step(state, state.history())]
    for seat, move in moves:
        since = state.history_length
        state.play(seat, move)
        steps.append(encode_step(state, state.history(since), seat=seat, move=move))
    return encode_record(header_of(game, seats), steps)


def record_bots(
    game: Game, state: State, moves: Iterable[tuple[int, str]], levels: Sequence[str]
) -> bytes:
    """Like `record_moves`, with a bot of that level in each seat."""
    seats = [
        Player.model_validate({"name": f"{level.title()} {seat + 1}", "bot": level})
        for seat, level in enumerate(levels)
    ]
    return record_moves(game, state, moves, seats)


def parse_record(data: bytes) -> Record:
    """Reads a record's file as far as its steps. `replay.read_record` also looks inside them."""
    value = _parse_json(data)
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise Refusal("bad-file", _("This file is not a Pawlour game record."))
    if isinstance(value.get("version"), int) and value["version"] > VERSION:
        raise Refusal("bad-file", _("This record needs a newer version of Pawlour."))
    try:
        return Record.model_validate(value)
    except ValidationError as error:
        raise damaged_record(first_fault(error)) from None


def _parse_json(data: bytes) -> object:
    if len(data) > MAX_RECORD_BYTES:
        most = MAX_RECORD_BYTES // 2**20
        raise Refusal("limit", _("A record can have {most} MB at most.").format(most=most))
    if data.count(b"[") + data.count(b"{") > MAX_RECORD_CONTAINERS:
        message = _("A record can have {most} lists and objects at most.")
        raise Refusal("limit", message.format(most=f"{MAX_RECORD_CONTAINERS:,}"))
    text = ""
    try:
        # An editor may have saved it again, in an encoding of its own.
        text = decode(data).strip("\ufeff\x1a\x00 \n")
        value = from_json(text, allow_inf_nan=False)
    except (ValueError, NotText) as error:
        if FORMAT in text:
            raise damaged_record(str(error)) from None
        raise Refusal("bad-file", _("This file is not a Pawlour game record.")) from None
    if nests_deeper(value, MAX_RECORD_NESTING):
        message = _("A record can be nested {most} deep at most.")
        raise Refusal("limit", message.format(most=MAX_RECORD_NESTING))
    return value


def damaged_record(cause: str) -> Refusal:
    return Refusal("bad-file", _("This record is damaged: {cause}").format(cause=cause))
