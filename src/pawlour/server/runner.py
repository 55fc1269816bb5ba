"""Listening on a port, and running the application under uvicorn."""

import errno
import gc
import os
import socket
import sys
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from pawlour.engine.errors import PawlourError
from pawlour.i18n import _
from pawlour.server.wire import Wire

# Well above the limit on a message, so that one somewhat too long still gets a clear answer.
MAX_FRAME_BYTES = 2**20
_MOST_OPEN_FILES = 65_536


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free one. Raises a `PawlourError` that says what is in the way."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            message = _("Port {port} is taken. Is Pawlour running already? Try --port {other}.")
            raise PawlourError(message.format(port=port, other=port % 65535 + 1)) from None
        cause = os.strerror(number) if number > 0 else _("there is no such address")
        message = _("Cannot listen on {host}, port {port}: {cause}.")
        raise PawlourError(message.format(host=host, port=port, cause=cause)) from None


def make_server(app: FastAPI) -> uvicorn.Server:
    """Run it with `.run([listener])`."""
    config = uvicorn.Config(
        app,
        ws=Wire,
        ws_max_size=MAX_FRAME_BYTES,
        # A compressor for each socket would take more memory than all the rest.
        ws_per_message_deflate=False,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def tune_process() -> None:
    """For a process that does nothing but serve."""
    # The database's thread needs the interpreter for a moment at a time, and every move waits.
    sys.setswitchinterval(0.001)
    # Messages are freed by their reference counts. Sweeping all sockets' objects stalls play.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
