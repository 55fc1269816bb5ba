"""The Store's rooms, records, variants, settings and playtests."""

import json
import time
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pawlour.app.key_values.classes import KeyValueClasses
from pawlour.app.key_values.documents import (
    CLASSES,
    PLAYTEST_FILES,
    PLAYTESTS,
    PROFILES,
    RECORDS,
    ROOMS,
    SETTINGS,
    STEPS,
    VARIANTS,
    PlaytestDocument,
    RecordDocument,
    RoomDocument,
    VariantDocument,
    newest,
    numbered,
)
from pawlour.app.key_values.households import (
    KeyValueHouseholds,
    append_result,
    may_play_as,
    owner_of,
)
from pawlour.app.key_values.shares import KeyValueShares, collect, delete_shares_of
from pawlour.app.key_values.transactions import Entries, KeyValues, Transaction
from pawlour.app.key_values.upgrades import UPGRADES
from pawlour.app.store import (
    Conflict,
    Counts,
    RecordRow,
    RoomRow,
    StoredRecord,
    StoredRoom,
    StoredTable,
    VariantRow,
    is_unplayed,
)
from pawlour.table.play.recorded_game import StoredStep
from pawlour.table.writes import Writes


class KeyValueStore(KeyValueClasses, KeyValueHouseholds, KeyValueShares):
    def __init__(self, entries: Entries) -> None:
        self._atomic = KeyValues(entries, UPGRADES).transaction

    async def counts(self) -> Counts:
        async with self._atomic() as db:
            return Counts(
                len(await db.under(ROOMS)),
                len(await db.under(VARIANTS)),
                len(await db.under(PROFILES)),
                sum(map(len, (await db.under(SETTINGS)).values())),
                len(await db.under(CLASSES)),
            )

    async def room(self, room_id: str) -> StoredRoom | None:
        async with self._atomic() as db:
            room = await db.get(ROOMS, room_id)
        return StoredRoom(room.row, room.members) if room else None

    async def room_with_code(self, code: str) -> str | None:
        async with self._atomic() as db:
            return await _room_with_code(db, code)

    async def rooms_joined(self, browsers: Collection[str]) -> list[RoomRow]:
        async with self._atomic() as db:
            return [room.row for room in await newest(db, ROOMS) if {*browsers} & {*room.members}]

    async def rooms_owned(self, owner: str) -> list[str]:
        async with self._atomic() as db:
            rooms = await newest(db, ROOMS)
        return [room.row.id for room in reversed(rooms) if room.row.owner == owner]

    async def load_table(self, room_id: str) -> StoredTable | None:
        async with self._atomic() as db:
            if (room := await db.get(ROOMS, room_id)) is None:
                return None
            if (record := await db.get(RECORDS, room.record)) is None:
                return StoredTable(room.row, None, [])
            steps = await db.under(STEPS, f"{record.row.id}/")
        return StoredTable(room.row, record.row.header, list(steps.values()))

    async def save_table(self, writes: Writes, revision: int) -> None:
        now = time.time()
        async with self._atomic() as db:
            if writes.room_changed:
                await _save_room(db, writes, revision, now)
            if writes.steps:
                await _save_steps(db, writes, now)
            for browser, profile_id, result in writes.results:
                if await may_play_as(db, browser, profile_id):
                    await append_result(db, profile_id, replace(result, at=now))
            await collect(db, writes.collected)

    async def delete_room(self, room_id: str) -> None:
        async with self._atomic() as db:
            if room := await db.get(ROOMS, room_id):
                db.delete(ROOMS, room_id)
                await _forget_unread(db, room.record)
            for key, profile in (await db.under(PROFILES)).items():
                if profile.room == room_id:
                    db.put(PROFILES, key, replace(profile, room=None))

    async def delete_idle_lobbies(self, before: float, in_use: Collection[str]) -> int:
        async with self._atomic() as db:
            rows = [room.row for room in (await db.under(ROOMS)).values()]
            idle = [row for row in rows if row.updated < before and row.id not in in_use]
            for row in (unwanted := list(filter(is_unplayed, idle))):
                db.delete(ROOMS, row.id)
        return len(unwanted)

    async def record(self, record_id: str) -> StoredRecord | None:
        async with self._atomic() as db:
            record = await db.get(RECORDS, record_id)
        if record is None or not record.readers:
            return None
        return StoredRecord(record.row, list(record.readers), record.length)

    async def records_of(self, owner: str, most: int) -> list[RecordRow]:
        async with self._atomic() as db:
            return [one.row for one in await newest(db, RECORDS) if owner in one.readers][:most]

    async def steps(self, record_id: str, start: int, count: int) -> list[bytes]:
        first, last = numbered(record_id, start), numbered(record_id, start + count - 1)
        async with self._atomic() as db:
            return [step.data for step in (await db.between(STEPS, first, last)).values()]

    async def add_upload(
        self, owner: str, record: RecordRow, steps: Sequence[bytes], most: int | None
    ) -> bool:
        async with self._atomic() as db:
            if most is not None and await _uploads_of(db, owner) >= most:
                return False
            order = await db.next_in_order()
            db.put(
                RECORDS,
                record.id,
                RecordDocument(order, record, len(steps), {owner: most is not None}),
            )
            for number, data in enumerate(steps):
                db.put(STEPS, numbered(record.id, number), StoredStep(number, None, data))
        return True

    async def give_up_record(self, owner: str, record_id: str) -> None:
        async with self._atomic() as db:
            if record := await db.get(RECORDS, record_id):
                record.readers.pop(owner, None)
                db.put(RECORDS, record_id, record)
                await _forget_unread(db, record_id)

    async def variant(self, variant_id: str) -> VariantRow | None:
        async with self._atomic() as db:
            variant = await db.get(VARIANTS, variant_id)
        return variant.row if variant else None

    async def variants_of(self, owner: str) -> list[VariantRow]:
        async with self._atomic() as db:
            return await _variants_of(db, owner)

    async def save_variant(self, variant: VariantRow, seen: Sequence[VariantRow]) -> bool:
        async with self._atomic() as db:
            if await _variants_of(db, variant.owner) != list(seen):
                return False
            db.put(VARIANTS, variant.id, VariantDocument(await db.next_in_order(), variant))
        return True

    async def delete_variant(self, variant_id: str) -> None:
        async with self._atomic() as db:
            if (gone := await db.get(VARIANTS, variant_id)) is None:
                return
            for key, child in (await db.under(VARIANTS)).items():
                if child.row.parent == variant_id:
                    child.row = child.row._replace(parent=gone.row.parent)
                    db.put(VARIANTS, key, child)
            db.delete(VARIANTS, variant_id)
            await delete_shares_of(db, variant_id)

    async def settings_of(self, browser: str) -> dict[str, str]:
        async with self._atomic() as db:
            return await db.get(SETTINGS, browser) or {}

    async def save_setting(self, browser: str, name: str, value: str, most: int) -> bool:
        async with self._atomic() as db:
            own = await db.get(SETTINGS, browser) or {}
            if name not in own and len(own) >= most:
                return False
            db.put(SETTINGS, browser, own | {name: value})
        return True

    async def delete_settings(self, browser: str, name: str | None = None) -> None:
        async with self._atomic() as db:
            own = await db.get(SETTINGS, browser) or {}
            db.put(SETTINGS, browser, {key: own[key] for key in own if name not in (None, key)})

    async def playtests(self) -> dict[str, bytes]:
        async with self._atomic() as db:
            found = (await db.under(PLAYTESTS)).items()
        return {key: one.summary for key, one in sorted(found, key=lambda each: -each[1].order)}

    async def save_playtest(
        self, playtest_id: str, summary: bytes, files: Mapping[str, bytes]
    ) -> None:
        async with self._atomic() as db:
            before = await db.get(PLAYTESTS, playtest_id)
            order = before.order if before else await db.next_in_order()
            db.put(PLAYTESTS, playtest_id, PlaytestDocument(order, summary))
            for name, file in files.items():
                db.put(PLAYTEST_FILES, f"{playtest_id}/{name}", b64encode(file))

    async def playtest_file(self, playtest_id: str, name: str) -> bytes | None:
        async with self._atomic() as db:
            file = await db.get(PLAYTEST_FILES, f"{playtest_id}/{name}")
        return file and b64decode(file)

    async def delete_playtest(self, playtest_id: str) -> None:
        async with self._atomic() as db:
            db.delete(PLAYTESTS, playtest_id)
            await db.delete_under(PLAYTEST_FILES, f"{playtest_id}/")


async def _room_with_code(db: Transaction, code: str) -> str | None:
    return next((key for key, room in (await db.under(ROOMS)).items() if room.code == code), None)


async def _uploads_of(db: Transaction, owner: str) -> int:
    return sum(one.readers.get(owner, False) for one in (await db.under(RECORDS)).values())


async def _variants_of(db: Transaction, owner: str) -> list[VariantRow]:
    return [each.row for each in await newest(db, VARIANTS) if each.row.owner == owner]


async def _save_room(db: Transaction, writes: Writes, revision: int, now: float) -> None:
    room = writes.room
    stored = await db.get(ROOMS, room.id)
    is_taken = stored is None and await _room_with_code(db, room.code)
    if is_taken or revision != (stored.row.revision if stored else 0):
        raise Conflict
    owner = room.class_id or await owner_of(db, room.devices[room.host].browser)
    row = RoomRow(room.id, owner, revision + 1, now, room.model_dump_json().encode())
    order = await db.next_in_order()
    db.put(ROOMS, room.id, RoomDocument(order, row, room.code, room.browsers(), room.record))
    for giver, heir in writes.heirs:
        for record_id in room.finished:
            record = await db.get(RECORDS, record_id)
            if record and await owner_of(db, giver) in record.readers:
                record.readers.setdefault(await owner_of(db, heir), False)
                db.put(RECORDS, record_id, record)
    await _forget_unread(db, writes.replaced)


async def _save_steps(db: Transaction, writes: Writes, now: float) -> None:
    record_id = str(writes.room.record)
    record = await db.get(RECORDS, record_id)
    if writes.steps[0].number != (record.length if record else 0):
        raise Conflict
    if writes.header:
        header = writes.header.model_dump_json().encode()
        row = RecordRow(record_id, header, json.dumps(writes.outcome).encode(), now)
        record = RecordDocument(await db.next_in_order(), row)
    assert record, "a game's first steps come with its header"
    record.length = writes.steps[-1].number + 1
    if writes.outcome is not None:
        record.readers = {await owner_of(db, browser): False for browser in writes.room.browsers()}
    db.put(RECORDS, record_id, record)
    for step in writes.steps:
        db.put(STEPS, numbered(record_id, step.number), step)


async def _forget_unread(db: Transaction, record_id: str | None) -> None:
    record = await db.get(RECORDS, record_id)
    if record is None or record.readers:
        return
    if all(room.record != record_id for room in (await db.under(ROOMS)).values()):
        db.delete(RECORDS, record.row.id)
        await db.delete_under(STEPS, f"{record_id}/")
