"""Connections to a SQLite file."""

import sqlite3
import time
from pathlib import Path

import sqlalchemy as sa

from pawlour.i18n import _

_BUSY_SECONDS = 5.0
_WORTH_SHRINKING_PAGES = 256


def make_engine(url: sa.URL) -> sa.Engine:
    if not url.database or ":memory:" in url.database:
        raise ValueError(_("games need a file to last in"))
    Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    # A connection drops its cache when another has written, so the last one used is used again.
    engine = sa.create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, pool_use_lifo=True)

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


def shrink(engine: sa.Engine) -> None:
    """Gives the disk back its space, if most of the file is empty, as after a migration."""
    with engine.raw_connection() as connection:
        run = connection.cursor().execute
        free, pages = (
            run(f"PRAGMA {count}").fetchone()[0] for count in ("freelist_count", "page_count")
        )
        if free > max(pages / 2, _WORTH_SHRINKING_PAGES):
            run("VACUUM")
            run("PRAGMA wal_checkpoint(TRUNCATE)")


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
