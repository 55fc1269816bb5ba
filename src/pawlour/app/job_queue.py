"""Jobs for a host's workers, whose own queue is neither fair nor sure to let one go."""

import asyncio
from collections.abc import Callable

from pawlour.app.host import Arguments, Result, Workers
from pawlour.app.turns import Place, Turns


class JobQueue:
    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self._free = workers.size
        self._waiting = Turns()
        self.length = 0  # Of the jobs that wait.

    async def run(
        self, sender: Place, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Senders take turns at the workers. A job whose caller is cancelled first never starts."""
        await self._wait_turn(sender)
        try:
            running = self.workers.start(job, *arguments)
        except BaseException:
            self._release()
            raise
        # The worker is taken until the job ends, whether or not anyone still waits for it.
        running.add_done_callback(self._ended)
        return await asyncio.shield(running)

    def close(self) -> None:
        self.workers.close()

    def _ended(self, running: asyncio.Future[Result]) -> None:
        if not running.cancelled():
            running.exception()  # Or asyncio would log the failure of a job that nobody awaits.
        self._release()

    async def _wait_turn(self, sender: Place) -> None:
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.add((*sender, turn))
        self._call_next()
        self.length += 1
        try:
            await turn
        except asyncio.CancelledError:
            if turn.cancelled():
                self._waiting.discard((*sender, turn))
            else:
                self._release()
            raise
        finally:
            self.length -= 1

    def _call_next(self) -> None:
        while self._free and self._waiting:
            if not (turn := self._waiting.pop()).cancelled():
                self._free -= 1
                turn.set_result(None)

    def _release(self) -> None:
        self._free += 1
        self._call_next()
