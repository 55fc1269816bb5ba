"""The app's `Store`, in SQL. `app.store` says what each method does."""

import time
from collections.abc import Collection, Mapping, Sequence

import sqlalchemy as sa

from pawlour.app.store import Counts, RoomRow, StoredRoom, StoredTable, VariantRow, is_unplayed
from pawlour.server.storage.classes import SqlClasses
from pawlour.server.storage.database import Database
from pawlour.server.storage.households import SqlHouseholds
from pawlour.server.storage.saved_games import SqlSavedGames, forget_unread, read_steps
from pawlour.server.storage.schema import (
    classes,
    holders,
    members,
    playtest_files,
    playtests,
    profiles,
    records,
    rooms,
    settings,
    variants,
)
from pawlour.server.storage.shares import SqlShares
from pawlour.server.storage.store_writer import StoreWriter
from pawlour.server.storage.transactions import reading, writing
from pawlour.table.writes import Writes

_ROOMS = sa.select(*(rooms.c[name] for name in RoomRow._fields))
_VARIANTS = sa.select(*(variants.c[name] for name in VariantRow._fields))
_COUNTS = sa.select(
    *(
        sa.select(sa.func.count()).select_from(table).scalar_subquery()
        for table in (rooms, variants, profiles, settings, classes)
    )
)
# Counting takes long in a large database, whose limits need not be kept to the last row.
_MANY_ROWS, _COUNTS_LAST_SECONDS = 50_000, 10.0
_LOBBIES_AT_ONCE = 500


class SqlStore(SqlClasses, SqlHouseholds, SqlSavedGames, SqlShares):
    def __init__(self, location: str) -> None:
        self.database = Database(location)
        self.writer = StoreWriter(self.database)
        self._counted: tuple[float, Counts] | None = None

    async def counts(self) -> Counts:
        if self._counted and time.monotonic() < self._counted[0]:
            return self._counted[1]
        counts = Counts(*await self.database.read(lambda db: db.execute(_COUNTS).one()))
        if sum(counts) > _MANY_ROWS:
            self._counted = time.monotonic() + _COUNTS_LAST_SECONDS, counts
        return counts

    # Rooms

    @reading
    def room(self, db: sa.Connection, room_id: str) -> StoredRoom | None:
        row = db.execute(_ROOMS.where(rooms.c.id == room_id)).first()
        inside = db.scalars(sa.select(members.c.browser).where(members.c.room == room_id)).all()
        return StoredRoom(RoomRow(*row), inside) if row else None

    @reading
    def room_with_code(self, db: sa.Connection, code: str) -> str | None:
        return db.scalars(sa.select(rooms.c.id).where(rooms.c.code == code)).first()

    @reading
    def rooms_joined(self, db: sa.Connection, browsers: Collection[str]) -> list[RoomRow]:
        joined = sa.select(members.c.room).where(members.c.browser.in_(browsers))
        own = _ROOMS.where(rooms.c.id.in_(joined))
        return [RoomRow(*row) for row in db.execute(own.order_by(rooms.c.recency.desc()))]

    @reading
    def rooms_owned(self, db: sa.Connection, owner: str) -> list[str]:
        own = sa.select(rooms.c.id).where(rooms.c.owner == owner)
        return list(db.scalars(own.order_by(rooms.c.recency)))

    @reading
    def load_table(self, db: sa.Connection, room_id: str) -> StoredTable | None:
        if (row := db.execute(_ROOMS.where(rooms.c.id == room_id)).first()) is None:
            return None
        if (
            current := db.execute(records.select().where(records.c.room == room_id)).first()
        ) is None:
            return StoredTable(RoomRow(*row), None, [])
        return StoredTable(RoomRow(*row), current.header, read_steps(db, current.id))

    async def save_table(self, writes: Writes, revision: int) -> None:
        await self.writer.store(writes, revision)

    @writing
    def delete_room(self, db: sa.Connection, room_id: str) -> None:
        current = db.scalar(sa.select(records.c.id).where(records.c.room == room_id))
        db.execute(rooms.delete().where(rooms.c.id == room_id))
        if current:
            forget_unread(db, current)

    async def delete_idle_lobbies(self, before: float, in_use: Collection[str]) -> int:
        deleted, after = 0, ""
        while rows := await self._idle_rooms(before, after):
            after = rows[-1].id
            if unwanted := [row.id for row in rows if row.id not in in_use and is_unplayed(row)]:
                deleted += await self._delete_if_idle(unwanted, before)
                self._counted = None
        return deleted

    @reading
    def _idle_rooms(self, db: sa.Connection, before: float, after: str) -> list[RoomRow]:
        some = _ROOMS.where(rooms.c.id > after, _is_idle(before)).order_by(rooms.c.id)
        return [RoomRow(*row) for row in db.execute(some.limit(_LOBBIES_AT_ONCE))]

    @writing
    def _delete_if_idle(self, db: sa.Connection, room_ids: Sequence[str], before: float) -> int:
        return db.execute(rooms.delete().where(rooms.c.id.in_(room_ids), _is_idle(before))).rowcount

    # Variants

    @reading
    def variant(self, db: sa.Connection, variant_id: str) -> VariantRow | None:
        row = db.execute(_VARIANTS.where(variants.c.id == variant_id)).first()
        return VariantRow(*row) if row else None

    @reading
    def variants_of(self, db: sa.Connection, owner: str) -> list[VariantRow]:
        return _variants_of(db, owner)

    @writing
    def save_variant(
        self, db: sa.Connection, variant: VariantRow, seen: Sequence[VariantRow]
    ) -> bool:
        if _variants_of(db, variant.owner) != list(seen):
            return False
        this = variants.update().where(variants.c.id == variant.id)
        if not db.execute(this.values(variant._asdict())).rowcount:
            db.execute(variants.insert(), variant._asdict())
        return True

    @writing
    def delete_variant(self, db: sa.Connection, variant_id: str) -> None:
        parent = db.scalar(sa.select(variants.c.parent).where(variants.c.id == variant_id))
        children = variants.update().where(variants.c.parent == variant_id)
        db.execute(children.values(parent=parent, recency=variants.c.recency))
        db.execute(variants.delete().where(variants.c.id == variant_id))

    # A browser's settings

    @reading
    def settings_of(self, db: sa.Connection, browser: str) -> dict[str, str]:
        own = settings.select().where(settings.c.browser == browser)
        return {row.name: row.value for row in db.execute(own)}

    @writing
    def save_setting(
        self, db: sa.Connection, browser: str, name: str, value: str, most: int
    ) -> bool:
        own = settings.c.browser == browser
        replaced = db.execute(settings.delete().where(own, settings.c.name == name)).rowcount
        if not replaced and db.execute(sa.select(sa.func.count()).where(own)).scalar_one() >= most:
            return False
        db.execute(settings.insert(), {"browser": browser, "name": name, "value": value})
        return True

    @writing
    def delete_settings(self, db: sa.Connection, browser: str, name: str | None = None) -> None:
        own = settings.delete().where(settings.c.browser == browser)
        db.execute(own if name is None else own.where(settings.c.name == name))

    # Playtests

    @reading
    def playtests(self, db: sa.Connection) -> dict[str, bytes]:
        rows = db.execute(playtests.select().order_by(playtests.c.recency.desc()))
        return {row.id: row.summary for row in rows}

    @writing
    def save_playtest(
        self, db: sa.Connection, playtest_id: str, summary: bytes, files: Mapping[str, bytes]
    ) -> None:
        this = playtests.update().where(playtests.c.id == playtest_id)
        if not db.execute(this.values(summary=summary)).rowcount:
            db.execute(playtests.insert(), {"id": playtest_id, "summary": summary})
        same = playtest_files.c.playtest == playtest_id, playtest_files.c.name.in_(list(files))
        db.execute(playtest_files.delete().where(*same))
        for name, data in files.items():
            db.execute(
                playtest_files.insert(), {"playtest": playtest_id, "name": name, "data": data}
            )

    @reading
    def playtest_file(self, db: sa.Connection, playtest_id: str, name: str) -> bytes | None:
        this = playtest_files.c.playtest == playtest_id, playtest_files.c.name == name
        return db.scalars(sa.select(playtest_files.c.data).where(*this)).first()

    @writing
    def delete_playtest(self, db: sa.Connection, playtest_id: str) -> None:
        db.execute(playtests.delete().where(playtests.c.id == playtest_id))


def _is_idle(before: float) -> sa.ColumnElement[bool]:
    has_game = sa.exists().where(records.c.room == rooms.c.id)
    is_held = sa.exists().where(holders.c.thing == rooms.c.id)
    return sa.and_(rooms.c.updated < before, ~has_game, ~is_held)


def _variants_of(db: sa.Connection, owner: str) -> list[VariantRow]:
    own = _VARIANTS.where(variants.c.owner == owner).order_by(variants.c.recency.desc())
    return [VariantRow(*row) for row in db.execute(own)]
