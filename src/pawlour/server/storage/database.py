"""Opening the database, and running jobs on it away from the event loop."""

import asyncio
import logging
import random
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import partial
from itertools import count
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from pawlour.app.store import Conflict, StorageFailure, Unreachable
from pawlour.engine.errors import PawlourError
from pawlour.i18n import N_, _
from pawlour.server.storage import postgres, sqlite
from pawlour.server.storage.location import Location, cause_of
from pawlour.server.storage.migrating import NewerSchema, migrate
from pawlour.workers import WorkerPool

Result = TypeVar("Result")

_log = logging.getLogger("pawlour")
_MOST_TRIES, _FEW_TRIES, _LONGEST_WAIT_SECONDS = 50, 3, 0.25


class Database:
    def __init__(self, location: str) -> None:
        """Opens or makes it, and brings its schema up to date."""
        self.location = place = Location.read(location)
        with explaining_failure(place):
            self.engine = engine_for(place)
            migrate(self.engine)
        self.on_failure: Callable[[], None] = lambda: None
        # Raises while the database is known to be away, so that no job queues up to find that out.
        self.need_reach: Callable[[], None] = lambda: None
        self.waiting = 0  # Jobs that have been given and have not ended.
        self._writing = self.engine.execution_options(writing=True)
        if place.is_postgres:
            # SQLite has one writer at a time. This gives the same results with many.
            self._writing = self._writing.execution_options(isolation_level="SERIALIZABLE")
            writers = readers = postgres.CONNECTIONS // 2
        else:
            with suppress(sqlite3.Error):  # A full disk must not keep the server from starting.
                sqlite.shrink(self.engine)
            writers, readers = 1, 2
        self._writers = ThreadPoolExecutor(writers, "database-writer")
        self._readers = ThreadPoolExecutor(readers, "database-reader")

    async def read(self, job: Callable[[sa.Connection], Result]) -> Result:
        """Runs `job` on one consistent view of the database."""
        return await self._run(self._readers, partial(_transact, self.engine, job, True))

    async def write(self, job: Callable[[sa.Connection], Result], *, insist: bool = True) -> Result:
        """Runs `job` in a transaction, which is on the disk when this returns.

        It is run again if it loses a race, so it must change nothing but the database. Without
        `insist`, a few lost races are a `Conflict`.
        """
        return await self._run(self._writers, partial(_transact, self._writing, job, insist))

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, transact: Callable[[], Result]) -> Result:
        self.need_reach()
        self.waiting += 1
        try:
            # The copied context carries the language, for any refusal that the job raises.
            running = threads.submit(copy_context().run, self._in_thread, transact)
            return await asyncio.wrap_future(running)
        except IntegrityError:
            raise Conflict from None
        except SQLAlchemyError as error:
            _log.error("The database failed: %s", cause_of(error))
            self.on_failure()
            raise self._failure(error) from None
        finally:
            self.waiting -= 1

    def _in_thread(self, transact: Callable[[], Result]) -> Result:
        self.need_reach()
        return transact()

    def _failure(self, error: SQLAlchemyError) -> StorageFailure:
        if isinstance(error, DBAPIError):
            if self.location.is_postgres and postgres.is_out_of_reach(error):
                return Unreachable()
            if "full" in cause_of(error) or getattr(error.orig, "sqlstate", None) == "53100":
                return StorageFailure(N_("That could not be saved: the disk is full."))
        return StorageFailure(N_("The server cannot use its disk just now. Nothing was changed."))


def _transact(engine: sa.Engine, job: Callable[[sa.Connection], Result], insist: bool) -> Result:
    for tries in count(1):
        try:
            with engine.begin() as connection:
                return job(connection)
        except DBAPIError as error:
            if tries == _MOST_TRIES or not postgres.lost_a_race(error):
                raise
            if tries == _FEW_TRIES and not insist:
                raise Conflict from None
            time.sleep(random.uniform(0, min(0.002 * 2**tries, _LONGEST_WAIT_SECONDS)))
    raise AssertionError


def engine_for(place: Location) -> sa.Engine:
    return (postgres if place.is_postgres else sqlite).make_engine(place.url)  # type: ignore[no-any-return]


@contextmanager
def explaining_failure(place: Location) -> Iterator[None]:
    try:
        yield
    except NewerSchema:
        message = _("The database {place} was made by a newer version of Pawlour.")
        raise PawlourError(message.format(place=place)) from None
    except PawlourError:  # It is a ValueError too.
        raise
    except (OSError, ImportError, ValueError, SQLAlchemyError, sqlite3.Error) as error:
        raise place.unusable(error) from None


def migrate_apart(location: str) -> None:
    """Migrate in a short-lived process, where that is cheap, so a server never holds Alembic.

    Call it before any thread starts. Whatever goes wrong is left for `Database` to report.
    """
    if sys.platform == "linux":
        with WorkerPool(1, start_method="fork") as pool:
            pool.submit(_open_and_close, location).exception()


def _open_and_close(location: str) -> None:
    Database(location).close()
