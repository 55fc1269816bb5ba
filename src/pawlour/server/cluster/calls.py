"""Calling an offered method on another server. Only data travels, checked against its types."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from itertools import count
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from pawlour.app.store import StorageFailure, Unreachable
from pawlour.engine.errors import PawlourError
from pawlour.engine.refusal import Refusal
from pawlour.i18n import current_language, speaking
from pawlour.server.cluster.mailbox import Mailbox

Work = Callable[..., Awaitable[Any]]
# Runs work for another server if this one holds the thing, or if no thing is named.
Runner = Callable[[str | None, Work, Sequence[Any]], Awaitable[Any]]

_log = logging.getLogger("pawlour")


class NotHere(Exception):
    """The server that was called does not hold the thing, and has done nothing."""


class PeerGone(Unreachable):
    """It went before it answered."""


class Offer:
    def __init__(self, work: Work) -> None:
        self.work = work

    @cached_property
    def arguments(self) -> TypeAdapter[Any]:
        *taken, _given = get_type_hints(self.work).values()
        return TypeAdapter(tuple[*taken])  # type: ignore[valid-type]

    @cached_property
    def result(self) -> TypeAdapter[Any]:
        return TypeAdapter(get_type_hints(self.work)["return"])


class Calls:
    def __init__(self, mailbox: Mailbox, offers: dict[str, Offer], runner: Runner) -> None:
        self._mailbox = mailbox
        self._offers = offers
        self._runner = runner
        self._numbers = count()
        # Each by the other server and the call's number.
        self._awaited: dict[tuple[int, int], asyncio.Future[tuple[str, Any]]] = {}
        self._running: dict[tuple[int, int], asyncio.Task[None]] = {}
        mailbox.handlers |= {"call": self._begin, "cancel": self._cancel, "answer": self._answered}

    @property
    def called(self) -> set[int]:
        return {server for server, _number in self._awaited}

    async def call(
        self, server: int, thing: str | None, work: Work, arguments: Sequence[Any], may_cancel: bool
    ) -> Any:
        offer, number = self._offers[name := work.__qualname__], next(self._numbers)
        given = offer.arguments.dump_python(arguments)
        answer = self._awaited[server, number] = asyncio.get_running_loop().create_future()
        self._mailbox.send_long(server, "call", number, thing, name, current_language(), given)
        try:
            outcome, value = await answer
        except asyncio.CancelledError:
            if may_cancel:
                self._mailbox.send(server, "cancel", number)
            raise
        finally:
            del self._awaited[server, number]
        if outcome != "done":
            raise _failure(outcome, value)
        return offer.result.validate_python(value)

    def forget(self, server: int) -> None:
        for called, number in self._awaited:
            if called == server:
                self._answered(server, number, "gone", None)

    def _answered(self, sender: int, number: int, outcome: str, value: object) -> None:
        if (answer := self._awaited.get((sender, number))) and not answer.done():
            answer.set_result((outcome, value))

    def _begin(self, sender: int, number: int, *call: Any) -> None:
        async def answer() -> None:
            self._mailbox.send_long(sender, "answer", number, *await self._outcome(*call))

        task = self._running[sender, number] = asyncio.create_task(answer())
        task.add_done_callback(lambda _task: self._running.pop((sender, number)))

    def _cancel(self, sender: int, number: int) -> None:
        if task := self._running.get((sender, number)):
            task.cancel()

    async def _outcome(
        self, thing: str | None, name: str, language: str, given: object
    ) -> tuple[str, Any]:
        try:
            offer = self._offers[name]
            with speaking(language):
                arguments = offer.arguments.validate_python(given)
                result = await self._runner(thing, offer.work, arguments)
            return "done", offer.result.dump_python(result)
        except NotHere:
            return "not-here", None
        except StorageFailure as failure:
            return "storage", failure.msgid
        except PawlourError as error:
            code = error.code if isinstance(error, Refusal) else "bad-options"
            return "refused", (code, str(error))
        except Exception:
            _log.exception("Work for another server failed")
            return "failed", None


def _failure(outcome: str, value: Any) -> Exception:
    match outcome:
        case "not-here":
            return NotHere()
        case "storage":
            return StorageFailure(value)
        case "refused":
            return Refusal(*value)
        case "gone":
            return PeerGone()
    return Unreachable()
