"""Finished games and their steps, in SQL."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import sqlalchemy as sa

from pawlour.app.store import RecordRow, StoredRecord
from pawlour.server.storage.packing import pack_steps, unpack_steps
from pawlour.server.storage.schema import packed_steps, records, shelves, steps
from pawlour.server.storage.transactions import OnDatabase, reading, writing
from pawlour.table.play.recorded_game import StoredStep

# Under SQLite's oldest limit of 999 values a statement.
_ROWS_AT_ONCE = 200
_ROWS = sa.select(*(records.c[name] for name in RecordRow._fields))
_LOOSE = (
    sa.select(steps.c.number, steps.c.command, steps.c.data)
    .where(steps.c.record == sa.bindparam("record"))
    .order_by(steps.c.number)
)
_PACKED = sa.select(packed_steps.c.data).where(packed_steps.c.record == sa.bindparam("record"))
_INSERT_PACKED = packed_steps.insert()
_DELETE_LOOSE = steps.delete().where(steps.c.record == sa.bindparam("record"))
_TAKE_LOOSE = _DELETE_LOOSE.returning(steps.c.number, steps.c.command, steps.c.data)
_DELETE_UNREAD = records.delete().where(
    records.c.id == sa.bindparam("record"),
    records.c.room.is_(None),
    ~sa.exists().where(shelves.c.record == sa.bindparam("record")),
)
_ARRAYS = {
    f"{column.name}s": sa.bindparam(f"{column.name}s", type_=sa.ARRAY(column.type, dimensions=1))
    for column in steps.columns
}
_INSERT_ARRAYS = sa.text(
    "INSERT INTO steps (record, number, command, data) "
    "SELECT * FROM unnest(:records, :numbers, :commands, :datas)"
).bindparams(*_ARRAYS.values())


class SqlSavedGames(OnDatabase):
    @reading
    def record(self, db: sa.Connection, record_id: str) -> StoredRecord | None:
        row = db.execute(_ROWS.where(records.c.id == record_id)).first()
        readers = db.scalars(sa.select(shelves.c.owner).where(shelves.c.record == record_id)).all()
        if row is None or not readers:
            return None
        length = sa.select(packed_steps.c.length).where(packed_steps.c.record == record_id)
        return StoredRecord(RecordRow(*row), readers, db.scalar(length))

    @reading
    def records_of(self, db: sa.Connection, owner: str, most: int) -> list[RecordRow]:
        own = _ROWS.join(shelves).where(shelves.c.owner == owner)
        return [
            RecordRow(*row)
            for row in db.execute(own.order_by(records.c.recency.desc()).limit(most))
        ]

    @reading
    def steps(self, db: sa.Connection, record_id: str, start: int, count: int) -> list[bytes]:
        return [step.data for step in read_steps(db, record_id)[start : start + count]]

    @writing
    def add_upload(
        self,
        db: sa.Connection,
        owner: str,
        record: RecordRow,
        steps: Sequence[bytes],
        most: int | None,
    ) -> bool:
        own = sa.select(sa.func.count()).where(shelves.c.owner == owner, shelves.c.uploaded)
        if most is not None and db.execute(own).scalar_one() >= most:
            return False
        db.execute(records.insert(), record._asdict())
        numbered = [StoredStep(number, None, data) for number, data in enumerate(steps)]
        db.execute(_INSERT_PACKED, {"record": record.id, **pack_steps(numbered)})
        shelved = {"owner": owner, "record": record.id, "uploaded": most is not None}
        db.execute(shelves.insert(), shelved)
        return True

    @writing
    def give_up_record(self, db: sa.Connection, owner: str, record_id: str) -> None:
        db.execute(shelves.delete().where(shelves.c.owner == owner, shelves.c.record == record_id))
        forget_unread(db, record_id)


def insert_steps(connection: sa.Connection, rows: Sequence[tuple[Any, ...]]) -> None:
    """Each row is a record's id and a `StoredStep`."""
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        if connection.dialect.name == "sqlite":
            # Row by row, this thread would queue for the interpreter's lock after each one.
            values = ",".join(["(?,?,?,?)"] * len(some))
            statement = f"INSERT INTO steps (record, number, command, data) VALUES {values}"
            connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))
        else:
            columns = map(list, zip(*some, strict=True))
            connection.execute(_INSERT_ARRAYS, dict(zip(_ARRAYS, columns, strict=True)))


def read_steps(connection: sa.Connection, record: str) -> list[StoredStep]:
    packed = connection.scalar(_PACKED, {"record": record})
    return [*(() if packed is None else unpack_steps(packed)), *_loose_steps(connection, record)]


def pack_record(connection: sa.Connection, record: str) -> None:
    """For a game that will get no more steps. It may have been packed already."""
    if connection.dialect.name == "sqlite":
        loose = _loose_steps(connection, record)
        connection.execute(_DELETE_LOOSE, {"record": record})
    else:
        # Reading so many rows first would count as reading the whole table, and of any two games
        # that ended together at different servers, one would have to be stored again.
        loose = sorted(map(StoredStep._make, connection.execute(_TAKE_LOOSE, {"record": record})))
    if loose:
        connection.execute(_INSERT_PACKED, {"record": record, **pack_steps(loose)})


def _loose_steps(connection: sa.Connection, record: str) -> list[StoredStep]:
    return [StoredStep(*row) for row in connection.execute(_LOOSE, {"record": record}).all()]


def share(connection: sa.Connection, wanted: Sequence[str], giver: str, heir: str) -> None:
    """Puts on the heir's shelf those of these records that are on the giver's."""

    def on_shelf(owner: str) -> set[str]:
        own = shelves.c.owner == owner, shelves.c.record.in_(wanted)
        return set(connection.scalars(sa.select(shelves.c.record).where(*own)))

    for record in on_shelf(giver) - on_shelf(heir):
        connection.execute(shelves.insert(), {"owner": heir, "record": record, "uploaded": False})


def forget_unread(connection: sa.Connection, record: str) -> None:
    """Deletes a record once it is in no room and on no shelf."""
    connection.execute(_DELETE_UNREAD, {"record": record})
