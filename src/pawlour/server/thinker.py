"""Worker processes for bots and coaches, whose thinking would otherwise stop every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from pawlour.bots import bot
from pawlour.engine.state import Observation

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_MOST_WORKERS = 4


class Thinker:
    def __init__(self, niceness: int = 5) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """`job` is a module's own function; it, its arguments and its result must pickle."""
        if self._pool is None:
            workers = min(max((os.cpu_count() or 1) - 1, 1), _MOST_WORKERS)
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(workers, context, _start_worker, (self._niceness,))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def choose(level: str, seed: int, observation: Observation) -> str:
    return bot(level, seed=seed).choose(observation)


def _start_worker(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_server()


def end_with_server() -> None:
    """For a worker: a server that is killed outright cannot end it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_wait_for_server, daemon=True).start()


def _wait_for_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
