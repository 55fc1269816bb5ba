"""Opening the database, and running jobs on it away from the event loop."""

import asyncio
import logging
import sqlite3
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from pawlour.app.store import Conflict, StorageFailure
from pawlour.engine.errors import PawlourError
from pawlour.i18n import N_, _
from pawlour.workers import WorkerPool

Result = TypeVar("Result")

_log = logging.getLogger("pawlour")
_BUSY_SECONDS = 5.0


class _NewerSchema(Exception):
    pass


class Database:
    def __init__(self, location: str) -> None:
        """Opens or makes it, and brings its schema up to date."""
        shown = location
        try:
            url = _url_of(location)
            is_sqlite = url.get_backend_name() == "sqlite"
            shown = str(url.database if is_sqlite else url)
            self.engine = _sqlite_engine(url) if is_sqlite else sa.create_engine(url)
            self._writing = self.engine.execution_options(writing=True)
            with self._writing.begin() as connection:
                _migrate(connection)
        except _NewerSchema:
            message = _("The database {place} was made by a newer version of Pawlour.")
            raise PawlourError(message.format(place=shown)) from None
        except (OSError, ImportError, ValueError, SQLAlchemyError, sqlite3.Error) as error:
            raise unusable(shown, error) from None
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(2, "database-reader")

    async def read(self, job: Callable[[sa.Connection], Result]) -> Result:
        """Runs `job` on one consistent view of the database."""
        return await self._run(self._readers, self.engine, job)

    async def write(self, job: Callable[[sa.Connection], Result]) -> Result:
        """Runs `job` in a transaction, which is on the disk when this returns."""
        return await self._run(self._writer, self._writing, job)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _run(
        self, threads: ThreadPoolExecutor, engine: sa.Engine, job: Callable[[sa.Connection], Result]
    ) -> Result:
        def transact() -> Result:
            with engine.begin() as connection:
                return job(connection)

        try:
            # The copied context carries the language, for any refusal that the job raises.
            return await asyncio.wrap_future(threads.submit(copy_context().run, transact))
        except IntegrityError:
            raise Conflict from None
        except SQLAlchemyError as error:
            _log.error("The database failed: %s", _cause(error))
            if "full" in _cause(error):
                raise StorageFailure(N_("That could not be saved: the disk is full.")) from None
            message = N_("The server cannot use its disk just now. Nothing was changed.")
            raise StorageFailure(message) from None


def unusable(place: str, error: Exception) -> PawlourError:
    message = _("The database {place} cannot be used: {cause}. Try --database FILE.")
    return PawlourError(message.format(place=place, cause=_cause(error)))


def sqlite_file(location: str) -> Path | None:
    """Its one true path. None for any other kind of database, or what `Database` will refuse."""
    with suppress(OSError, ValueError, RuntimeError, SQLAlchemyError):
        url = _url_of(location)
        if url.get_backend_name() == "sqlite" and url.database and ":memory:" not in url.database:
            file = Path(url.database).resolve()
            return None if file.is_dir() else file
    return None


def _url_of(location: str) -> sa.URL:
    if "://" in location:
        return sa.make_url(location)
    return sa.URL.create("sqlite", database=str(Path(location).expanduser()))


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    if not url.database or ":memory:" in url.database:
        raise ValueError(_("games need a file to last in"))
    Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(url, connect_args={"timeout": _BUSY_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None
        _use_write_ahead_log(connection)
        # FULL syncs the log at each commit. fullfsync makes that reach the disk on macOS too.
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA secure_delete = ON")  # A deleted child leaves no name behind.

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        writing = connection.get_execution_options().get("writing")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait by itself when two servers both make this switch on a new file."""
    give_up_at = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.05)


def _migrate(connection: sa.Connection) -> None:
    scripts = Path(__file__).parent / "migrations"
    latest = len(list(scripts.glob("versions/v*.py")))  # They are numbered from 1.
    if sa.inspect(connection).has_table("alembic_version"):
        found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
        if found == str(latest):
            return

    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise _NewerSchema from None


def migrate_apart(location: str) -> None:
    """Migrate in a short-lived process, where that is cheap, so a server never holds Alembic.

    Call it before any thread starts. Whatever goes wrong is left for `Database` to report.
    """
    if sys.platform == "linux":
        with WorkerPool(1, start_method="fork") as pool:
            pool.submit(_open_and_close, location).exception()


def _open_and_close(location: str) -> None:
    Database(location).close()


def _cause(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None)
    return str(cause or error).strip().partition("\n")[0]
