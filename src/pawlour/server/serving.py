"""Starting one server, or several on one port."""

import logging
import socket
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from importlib import import_module

import sqlalchemy as sa

from pawlour.games import SPECS
from pawlour.server import addresses, runner
from pawlour.server.awake import Wakefulness
from pawlour.server.config import Config
from pawlour.server.processes import supervise
from pawlour.server.storage import postgres, schema
from pawlour.server.storage.database import Database, explaining_failure, migrate_apart
from pawlour.server.storage.location import Location

_log = logging.getLogger("pawlour")
_CONNECTIONS_OF_A_LEASE = 3


def prepared(config: Config, operator_token: str | None, processes: int) -> Config:
    """Does all that is slow, so that a proxy is not led to a port at which nobody answers yet.

    Servers that share a database share an operator's token too.
    """
    migrate_apart(config.database)
    import_module("pawlour.server.asgi")
    dict(SPECS)
    if (place := Location.read(config.database)).is_postgres:
        with (
            closing(Database(config.database)) as database,
            explaining_failure(place),
            database.engine.connect() as connection,
        ):
            operator_token = operator_token or connection.scalar(schema.operator.select())
            _check_connections(connection, processes)
    return replace(config, operator_token=operator_token or config.operator_token)


def _check_connections(connection: sa.Connection, processes: int) -> None:
    """Too few would otherwise first show in the middle of a busy lesson."""
    from pawlour.server.cluster.lease import SERVERS

    servers = processes + len(connection.execute(sa.text(SERVERS)).all())
    needed = servers * (postgres.CONNECTIONS + _CONNECTIONS_OF_A_LEASE)
    if needed > (allowed := postgres.connections_allowed(connection)):
        _log.warning(
            "The servers may need %s connections, and the database allows %s. Raise its "
            "max_connections or CONNECTION LIMIT, or requests will fail when it is busy.",
            needed,
            allowed,
        )


def serve_on(
    listener: socket.socket, config: Config, processes: int, greet: Callable[[], None]
) -> None:
    """Returns after Ctrl-C or SIGTERM."""
    if processes == 1:
        _serve(listener, config, greet)
    else:
        supervise(processes, listener, lambda: _serve(listener, config, lambda: None), greet)


def _serve(listener: socket.socket, config: Config, greet: Callable[[], None]) -> None:
    # Not before it is known where the metrics are kept.
    from pawlour.server.asgi import create_app

    if config.public_url or not addresses.is_loopback(config.host):
        config = replace(config, on_play=Wakefulness().stir)
    server = runner.make_server(create_app(config))
    greet()
    runner.tune_process()
    runner.run_until_stopped(server, listener)
