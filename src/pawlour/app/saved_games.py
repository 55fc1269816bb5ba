"""Finished games: listing, watching, downloading and uploading them."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from pydantic import BaseModel

from pawlour.app import access
from pawlour.app.access import Visitor
from pawlour.app.host import Arguments, Host, Result, WorkerLost
from pawlour.app.job_queue import JobQueue
from pawlour.app.rates import Buckets, too_many_tries
from pawlour.app.store import RecordRow, StoredRecord
from pawlour.engine.events import Json
from pawlour.engine.refusal import Refusal, damaged_game
from pawlour.games import SPECS
from pawlour.games.by_name import need_loaded
from pawlour.i18n import _, speaking
from pawlour.records.event_text import ending_of
from pawlour.records.players import Player
from pawlour.records.record import Header, Step, encode_record
from pawlour.records.replay import final_view, frame_of, read_record
from pawlour.table.room.model import new_id
from pawlour.table.screens.room_message import perks_of

MOST_LISTED = 500
# A longer record is checked in a worker, where it slows no table.
_LONG_BYTES = 2**20


class RecordAddress(BaseModel):
    id: str
    url: str


class RecordSummary(RecordAddress):
    game: str
    title: str
    variant_name: str | None
    finished: float
    winners: list[int]
    scores: list[int]
    seats: list[Player]


class Replay(BaseModel):
    id: str
    game: str
    title: str
    variant_name: str | None
    options: Json
    seats: list[Player]
    perks: list[list[Json]]
    total: int
    start: int
    ending: Json
    frames: list[Json]


class SavedGames:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._store = host.store
        self.jobs = JobQueue(host.workers("records"))
        self._checking = 0
        self._uploads = Buckets(host.limits.uploads)

    def close(self) -> None:
        self.jobs.close()

    async def listed(self, visitor: Visitor) -> list[RecordSummary]:
        found = []
        for row in await self._store.records_of(visitor.owner, MOST_LISTED):
            with suppress(Refusal):  # A damaged record must not hide the others.
                found.append(self._summary(row))
        return found

    async def summary(self, record_id: str, visitor: Visitor) -> RecordSummary:
        return self._summary((await self._find(record_id, visitor)).row)

    async def file(self, record_id: str, visitor: Visitor) -> bytes:
        """Raises a `Refusal` unless the game can be watched from its deal to its end."""
        header, length = await self._find_whole(record_id, visitor)
        _loaded(header)
        steps = await self._store.steps(record_id, 0, length)
        with _trusting_storage():
            size = sum(map(len, steps))
        if size < _LONG_BYTES:
            file = await self._host.aside(_sound_file, header, steps)
        else:
            file = await self._check(visitor, size, _sound_file, header, steps)
        if file is None:
            raise damaged_game()
        return file

    async def unchecked_file(self, record_id: str, visitor: Visitor) -> bytes:
        header, length = await self._find_whole(record_id, visitor)
        steps = await self._store.steps(record_id, 0, length)
        with _trusting_storage():
            return encode_record(Header.model_validate_json(header), steps)

    async def replay(self, record_id: str, visitor: Visitor, start: int, count: int) -> Replay:
        header, length = await self._find_whole(record_id, visitor)
        steps = await self._store.steps(record_id, start, count)
        steps += await self._store.steps(record_id, length - 1, 1)
        return await self._host.aside(replay_of, record_id, header, start, length, steps)

    async def upload(self, data: bytes, visitor: Visitor) -> RecordAddress:
        self._uploads.take(visitor.address)
        row, steps = await self._read(data, time.time(), visitor)
        most = self._host.limits.uploads_per_owner
        if not await self._store.add_upload(visitor.owner, row, steps, most):
            message = _("A browser can keep {most} uploaded games. Delete some first.")
            raise Refusal("limit", message.format(most=most))
        return RecordAddress(id=row.id, url=self._url(row))

    async def adopt(self, data: bytes, finished: float, visitor: Visitor) -> None:
        """A game that her household played elsewhere."""
        row, steps = await self._read(data, finished, visitor)
        await self._store.add_upload(visitor.owner, row, steps, None)

    async def remove(self, record_id: str, visitor: Visitor) -> None:
        await self._find(record_id, visitor)
        await self._store.give_up_record(visitor.owner, record_id)

    async def _read(
        self, data: bytes, finished: float, visitor: Visitor
    ) -> tuple[RecordRow, list[bytes]]:
        header, outcome, steps = await self._check(
            visitor, len(data), _read_upload, data, visitor.language
        )
        return RecordRow(new_id(), header, outcome, finished), steps

    async def _find(self, record_id: str, visitor: Visitor) -> StoredRecord:
        stored = await self._store.record(record_id)
        if stored is None or not access.may_watch(visitor, stored.readers):
            raise Refusal("not-found", _("This browser has no such finished game."))
        return stored

    async def _find_whole(self, record_id: str, visitor: Visitor) -> tuple[bytes, int]:
        """Its header, and how many steps it has."""
        stored = await self._find(record_id, visitor)
        if not stored.length:
            raise damaged_game()
        return stored.row.header, stored.length

    async def _check(
        self,
        visitor: Visitor,
        size: int,
        job: Callable[[*Arguments], Result],
        *arguments: *Arguments,
    ) -> Result:
        if self._checking + size > self._host.limits.upload_bytes_waiting:
            raise too_many_tries()
        self._checking += size
        try:
            return await self.jobs.run((visitor.browser,), job, *arguments)
        except WorkerLost:
            raise too_many_tries() from None
        finally:
            self._checking -= size

    def _url(self, row: RecordRow) -> str:
        return f"{self._host.base}/replay/{row.id}"

    def _summary(self, row: RecordRow) -> RecordSummary:
        header = _loaded(row.header)
        with _trusting_storage():
            return RecordSummary(
                id=row.id,
                url=self._url(row),
                game=header.game,
                title=_(SPECS[header.game].title),
                variant_name=header.variant_name,
                finished=row.finished,
                seats=header.seats,
                **json.loads(row.outcome),
            )


@contextmanager
def _trusting_storage() -> Iterator[None]:
    try:
        yield
    except Exception:  # The rules and their wording may fail in any way on what is damaged.
        raise damaged_game() from None


def _loaded(stored: bytes) -> Header:
    with _trusting_storage():
        header = Header.model_validate_json(stored)
    need_loaded(header.game, "not-found")
    return header


def _read_upload(data: bytes, language: str) -> tuple[bytes, bytes, list[bytes]]:
    """A record's header, outcome and steps as they are stored."""
    with speaking(language):
        record = read_record(data)
    game = record.as_played()
    final = final_view(game, record.steps[-1])
    return (
        record.header().model_copy(update={"game": game.name}).model_dump_json().encode(),
        json.dumps({key: final[key] for key in ("scores", "winners")}).encode(),
        [step.model_dump_json(exclude_defaults=True).encode() for step in record.steps],
    )


def _sound_file(stored: bytes, data: list[bytes]) -> bytes | None:
    """None if it is damaged: a worker does not know in which language to say so."""
    with suppress(Refusal), _trusting_storage():
        header = Header.model_validate_json(stored)
        game = header.as_played()
        for step in map(Step.model_validate_json, data):
            frame_of(game, step, header.names)
        final_view(game, step)
        return encode_record(header, data)
    return None


def replay_of(record_id: str, stored: bytes, start: int, total: int, data: list[bytes]) -> Replay:
    """`data` has the steps that are wanted, and then the game's last."""
    header = _loaded(stored)
    with _trusting_storage():
        game = header.as_played()
        *wanted, last = map(Step.model_validate_json, data)
        return Replay(
            id=record_id,
            game=game.name,
            title=_(game.spec.title),
            variant_name=header.variant_name,
            options=game.options.model_dump(mode="json"),
            seats=header.seats,
            perks=perks_of(game, game.help),
            total=total,
            start=start,
            ending=ending_of(game, final_view(game, last), header.names),
            frames=[frame_of(game, step, header.names) for step in wanted],
        )
