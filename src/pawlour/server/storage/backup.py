"""A backup is a zip archive of one SQLite database, whichever kind it was made from."""

import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from pawlour.engine.errors import PawlourError
from pawlour.files import cannot_write, check_output, real_path, writing_whole
from pawlour.i18n import _
from pawlour.server.storage import schema
from pawlour.server.storage.columns import RECENCY_SEQUENCE, Text
from pawlour.server.storage.database import engine_for, explaining_failure
from pawlour.server.storage.location import Location, cause_of
from pawlour.server.storage.migrating import migrate, version_of
from pawlour.server.storage.server_lock import sole_use

_MEMBER = "pawlour.db"
_SQLITE_MARK = b"SQLite format 3\0"
_NOT_COPIED = ("alembic_version", schema.holders.name, schema.operator.name)
_ROWS_AT_ONCE = 200


class Contents(NamedTuple):
    players: int
    rooms: int
    games: int


def back_up(location: str, file: Path) -> Contents:
    """Takes one moment's view of it. It changes nothing there, not even an old schema."""
    place = Location.read(location)
    check_output(file)
    if real_path(file).exists() and not _is_backup(real_path(file)):
        raise cannot_write(file, _("it is there already, and is not a backup"))
    if not place.is_postgres and not (place.file and place.file.exists()):
        raise _nothing_there(place)
    with _scratch(real_path(file).parent) as copy:
        with explaining_failure(place):
            (_copy_postgres if place.is_postgres else _copy_sqlite)(place, copy)
        contents = _checked(copy, str(place))
        with writing_whole(file, 0o600) as written:
            with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.write(copy, _MEMBER)
            with zipfile.ZipFile(written) as archive:
                if archive.testzip():
                    raise cannot_write(file, _("it does not read back as it was written"))
    return contents


def restore(file: Path, location: str) -> Contents:
    """All of it or nothing, into a database that holds nothing. A SQLite file serves as well."""
    place, file = Location.read(location), real_path(file)
    with _scratch(None) as copy, ExitStack() as opened:
        _unpack(file, copy)
        contents = _checked(copy, str(file))
        source = opened.enter_context(_engine(Location.read(str(copy))))
        with explaining_failure(Location.read(str(file))):
            migrate(source)
        opened.enter_context(sole_use(location))
        with explaining_failure(place), _engine(place) as target, source.connect() as reading:
            migrate(target)
            with target.execution_options(writing=True).begin() as writing:
                _fill(reading, writing, place)
    return contents


def _fill(source: sa.Connection, target: sa.Connection, place: Location) -> None:
    tables = [table for table in schema.metadata.sorted_tables if table.name not in _NOT_COPIED]
    if place.is_postgres:
        target.execute(sa.text(f"LOCK {', '.join(table.name for table in tables)}"))
    if any(target.scalar(sa.select(sa.exists().select_from(table))) for table in tables):
        message = _("The database {place} is not empty. Restore into a new one.")
        raise PawlourError(message.format(place=place))
    _copy_rows(tables, source, target)
    if place.is_postgres:
        ordered = [table.c.recency for table in tables if "recency" in table.c]
        _number_on(target, sa.literal(RECENCY_SEQUENCE), ordered)
        for table in (schema.results, schema.collected_entries):
            _number_on(target, sa.func.pg_get_serial_sequence(table.name, "id"), [table.c.id])


def _number_on(
    target: sa.Connection, sequence: sa.ColumnElement[str], columns: Sequence[sa.Column[Any]]
) -> None:
    greatest = max(target.scalar(sa.select(sa.func.max(column))) or 0 for column in columns)
    target.execute(sa.select(sa.func.setval(sequence, int(greatest) + 1)))


def _copy_rows(tables: Sequence[sa.Table], source: sa.Connection, target: sa.Connection) -> None:
    for table in tables:
        # SQLite may hold text where bytes belong, in a row that is damaged.
        columns = [
            sa.cast(each, sa.LargeBinary).label(each.name)
            if isinstance(each.type, sa.LargeBinary)
            else each
            for each in table.columns
        ]
        rows = source.execute(sa.select(*columns).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in some])


def _copy_postgres(place: Location, copy: Path) -> None:
    with _engine(place) as source, source.connect() as reading:
        if (version := version_of(reading)) is None:
            raise _nothing_there(place)
        with _engine(Location.read(str(copy))) as target:
            migrate(target, version)
            found = sa.MetaData()
            sa.event.listen(found, "column_reflect", _as_own_text)
            found.reflect(target)
            tables = [table for table in found.sorted_tables if table.name not in _NOT_COPIED]
            with target.begin() as writing:
                _copy_rows(tables, reading, writing)


def _as_own_text(_inspector: object, _table: object, column: dict[str, Any]) -> None:
    if isinstance(column["type"], sa.String):
        column["type"] = Text()


def _copy_sqlite(place: Location, copy: Path) -> None:
    """Only its rows: nothing that was deleted comes along in a free page."""
    with closing(sqlite3.connect(str(place.file))) as source:
        source.execute("VACUUM INTO ?", [str(copy)])


def _unpack(file: Path, copy: Path) -> None:
    try:
        with file.open("rb") as stream:
            is_database = stream.read(len(_SQLITE_MARK)) == _SQLITE_MARK
        if is_database:
            _copy_sqlite(Location.read(str(file)), copy)
            return
        with zipfile.ZipFile(file) as archive, archive.open(_MEMBER) as packed:
            if archive.getinfo(_MEMBER).file_size > shutil.disk_usage(copy.parent).free:
                raise OSError(_("{folder} has too little space").format(folder=copy.parent.parent))
            with copy.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
    except OSError as error:
        message = _("{file} cannot be read: {cause}.")
        raise PawlourError(message.format(file=file, cause=cause_of(error))) from None
    except (zipfile.BadZipFile, zlib.error, sqlite3.Error, KeyError, EOFError, RuntimeError):
        raise _not_sound(str(file)) from None


def _checked(copy: Path, shown: str) -> Contents:
    try:
        with closing(sqlite3.connect(copy)) as database:
            run = database.execute
            is_sound = run("PRAGMA integrity_check").fetchall() == [("ok",)]
            if not is_sound or run("PRAGMA foreign_key_check").fetchone():
                raise _not_sound(shown)
            has_players = run("SELECT 1 FROM sqlite_master WHERE name = 'profiles'").fetchone()
            counted = "profiles" if has_players else "rooms WHERE FALSE"
            return Contents(
                *(
                    run(f"SELECT count(*) FROM {rows}").fetchone()[0]
                    for rows in (counted, "rooms", "records WHERE outcome IS NOT NULL")
                )
            )
    except sqlite3.Error:
        raise _not_sound(shown) from None


def _is_backup(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return archive.namelist() == [_MEMBER]
    except (OSError, zipfile.BadZipFile):
        return not file.stat().st_size


@contextmanager
def _scratch(parent: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".pawlour-", dir=parent) as folder:
        yield Path(folder, _MEMBER)


@contextmanager
def _engine(place: Location) -> Iterator[sa.Engine]:
    engine = engine_for(place)
    try:
        yield engine
    finally:
        engine.dispose()


def _nothing_there(place: Location) -> PawlourError:
    return PawlourError(_("There is no Pawlour database at {place}.").format(place=place))


def _not_sound(shown: str) -> PawlourError:
    return PawlourError(_("{file} is damaged, or is not Pawlour's.").format(file=shown))
