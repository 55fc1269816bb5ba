"""Starting one server, or several on one port."""

import socket
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from importlib import import_module

from pawlour.games import SPECS
from pawlour.server import addresses, runner
from pawlour.server.awake import Wakefulness
from pawlour.server.config import Config
from pawlour.server.processes import supervise
from pawlour.server.storage import schema
from pawlour.server.storage.database import Database, explaining_failure, migrate_apart
from pawlour.server.storage.location import Location


def prepared(config: Config, operator_token: str | None) -> Config:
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
    return replace(config, operator_token=operator_token or config.operator_token)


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
