"""Other servers on the same store. Whatever lives in memory is held by one of them at a time.

A thing that is held is a room, a class with all its rooms, a record under review, or a service.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# No id has a space in it.
LAB, SHOP, GUESSES, IMPORTS = SERVICES = "the lab", "the shop", "the guesses", "the imports"


class Peers(Protocol):
    @property
    def is_ready(self) -> bool: ...

    def holds(self, thing: str) -> bool: ...

    def offer(self, *works: Callable[..., Awaitable[Any]]) -> None:
        """Lets the others call these methods. What they take and give goes by their annotations."""

    async def at(
        self,
        thing: str,
        work: Callable[[*Arguments], Awaitable[Result]],
        *arguments: *Arguments,
        repeatable: bool = False,
    ) -> Result:
        """Runs `work` at the thing's holder, which is this server if it has none.

        Work that is `repeatable` may be cut short, and begun again somewhere else.
        """

    async def everywhere(
        self, work: Callable[[*Arguments], Awaitable[None]], *arguments: *Arguments
    ) -> None: ...


class Alone:
    is_ready = True

    def holds(self, thing: str) -> bool:
        return True

    def offer(self, *works: Callable[..., Awaitable[Any]]) -> None:
        pass

    async def at(
        self,
        thing: str,
        work: Callable[[*Arguments], Awaitable[Result]],
        *arguments: *Arguments,
        repeatable: bool = False,
    ) -> Result:
        return await work(*arguments)

    async def everywhere(
        self, work: Callable[[*Arguments], Awaitable[None]], *arguments: *Arguments
    ) -> None:
        await work(*arguments)
