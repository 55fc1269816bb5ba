"""Running the application under uvicorn."""

import gc
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette

from pawlour.server.uvicorn_socket import DirectSocket

# Well above the limit on a message, so that one somewhat too long still gets a clear answer.
MAX_FRAME_BYTES = 2**20
_MOST_OPEN_FILES = 65_536


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Before any page is sent away, so that it does not come back to a table that is here."""
        assert isinstance(self.config.app, Starlette)
        if cluster := self.config.app.state.cluster:
            for server in self.servers:
                server.close()
            await cluster.hand_over()
        await super().shutdown(sockets)


def make_server(app: Starlette) -> uvicorn.Server:
    """Run it with `.run([listener])`."""
    loop = "auto"
    if sys.platform == "win32":  # psycopg cannot use the better loop.
        is_alone = app.state.cluster is None
        loop = "pawlour.server.windows_loop:new_loop" if is_alone else "asyncio:SelectorEventLoop"
    config = uvicorn.Config(
        app,
        loop=loop,
        ws=DirectSocket,
        ws_max_size=MAX_FRAME_BYTES,
        # A compressor for each socket would take more memory than all the rest.
        ws_per_message_deflate=False,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return _Server(config)


def run_until_stopped(server: uvicorn.Server, listener: socket.socket) -> None:
    """Returns after Ctrl-C, Ctrl-Break or SIGTERM.

    Once it has shut down, uvicorn raises the signal again. Left to the system, that would end the
    process before Python has cleared its workers' semaphores away.
    """
    for name in ("SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run([listener])


def tune_process() -> None:
    """For a process that does nothing but serve."""
    # The database's thread needs the interpreter for a moment at a time, and every move waits.
    sys.setswitchinterval(0.001)
    # Messages are freed by their reference counts. Sweeping all sockets' objects stalls play,
    # so that is rare, and the newer ones are swept a few at a time.
    gc.freeze()
    gc.set_threshold(20_000, 2, 100)
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
