"""Connections to PostgreSQL."""

import logging
from importlib.util import find_spec
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from pawlour.i18n import _

# The first keys of Pawlour's advisory locks.
MIGRATION_LOCK, SERVER_LOCKS = 0x70617701, 0x70617702
CONNECTIONS = 8
_OLDEST_VERSION = 14  # The first that ends a silent session by itself.
# A database that has dropped off the network is noticed in seconds. The address may say otherwise.
_USUAL = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "client_encoding": "utf8",
}
_ALLOWED = sa.text("""
    SELECT least(
        current_setting('max_connections')::integer
            - current_setting('superuser_reserved_connections')::integer,
        (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = session_user),
        (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database())
    )
""")


def make_engine(url: sa.URL) -> sa.Engine:
    if find_spec("psycopg") is None:
        raise ImportError(_('PostgreSQL needs the postgres extra: pip install ".[postgres]"'))
    # It warns of a lost race in the middle of several rows, which is tried again and no trouble.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    engine = sa.create_engine(
        url.set(query=_USUAL | dict(url.query)),
        isolation_level="REPEATABLE READ",
        pool_size=CONNECTIONS,
        pool_use_lifo=True,
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        if connection.info.server_version < _OLDEST_VERSION * 10_000:
            raise ValueError(_("it is older than PostgreSQL {n}").format(n=_OLDEST_VERSION))
        if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise ValueError(_("its encoding is not UTF8"))
        # A move is on the disk before it is shown, whatever the database's own default is.
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )
        # Scanning a small table would put a serializable write in the way of every other.
        connection.execute("SET enable_seqscan = off; SET jit = off")
        connection.commit()

    return engine


def connections_allowed(connection: sa.Connection) -> int:
    return int(connection.execute(_ALLOWED).scalar_one())


def arguments_of(engine: sa.Engine) -> dict[str, Any]:
    """For a connection of psycopg's own to the same database."""
    return dict(engine.dialect.create_connect_args(engine.url)[1]) | {"context": None}


def lost_a_race(error: DBAPIError) -> bool:
    """PostgreSQL has undone the transaction in favour of another, and it may be tried again."""
    return getattr(error.orig, "sqlstate", None) in ("40001", "40P01")


def is_out_of_reach(error: DBAPIError) -> bool:
    is_of_link = (getattr(error.orig, "sqlstate", None) or "08").startswith(("08", "57P"))
    return error.connection_invalidated or (
        is_of_link and isinstance(error, sa.exc.OperationalError)
    )
