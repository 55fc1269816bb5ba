"""Several servers on one port. One that ends unasked is started again."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from pawlour.engine.errors import PawlourError

# Where prometheus_client has each process keep its figures. It looks when it is first imported.
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_log = logging.getLogger("pawlour")
_RESTART_SECONDS = 1.0
_STOP_SECONDS = 10.0


@contextmanager
def sharing_metrics(count: int) -> Iterator[None]:
    if count == 1:
        yield
        return
    with tempfile.TemporaryDirectory(prefix="pawlour-") as folder:
        os.environ[METRICS_FOLDER] = folder
        yield


def supervise(
    count: int, listener: socket.socket, serve: Callable[[], None], greet: Callable[[], None]
) -> None:
    """Call it within `sharing_metrics`. Returns after Ctrl-C or SIGTERM, when all have stopped."""
    from prometheus_client.multiprocess import mark_process_dead

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Only this process keeps the writing end, so the others can tell if it is killed.
    lifeline = os.pipe()
    running: dict[int, BaseProcess] = {}

    def start() -> None:
        forking = multiprocessing.get_context("fork")
        (child := forking.Process(target=_serve, args=[serve, *lifeline])).start()
        running[child.sentinel] = child

    with suppress(KeyboardInterrupt):
        for _each in range(count):
            start()
        greet()
        while True:
            # A server's workers may outlast it, and hold its sentinel open.
            wait(running, timeout=_RESTART_SECONDS)
            for sentinel, ended in list(running.items()):
                if ended.exitcode is not None:
                    _log.error("A server ended with code %s. Another starts.", ended.exitcode)
                    mark_process_dead(running.pop(sentinel).pid)  # type: ignore[no-untyped-call]
                    time.sleep(_RESTART_SECONDS)
                    start()
    listener.close()  # Or it would go on taking connections that nobody will answer.
    for each in running.values():
        each.terminate()
    give_up_at = time.monotonic() + _STOP_SECONDS
    for each in running.values():
        each.join(max(give_up_at - time.monotonic(), 0))
        each.kill()


def _serve(serve: Callable[[], None], reading: int, writing: int) -> None:
    def end_with_parent() -> None:
        os.read(reading, 1)
        os.kill(os.getpid(), signal.SIGTERM)

    os.setpgid(0, 0)  # Ctrl-C is for the parent. After its SIGTERM, it would cut the stop short.
    os.close(writing)
    threading.Thread(target=end_with_parent, daemon=True).start()
    try:
        serve()
    except PawlourError as error:
        _log.error("%s", error)
        raise SystemExit(2) from None
    except KeyboardInterrupt:
        pass
