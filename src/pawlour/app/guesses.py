"""The limit on wrong codes, which one server counts for all."""

from typing import Literal

from pawlour.app.access import Visitor
from pawlour.app.host import Host
from pawlour.app.peers import GUESSES
from pawlour.app.rates import Buckets

Kind = Literal["room", "door"]


class Guesses:
    def __init__(self, host: Host) -> None:
        self._peers = host.peers
        self._wrong = {kind: Buckets(host.limits.wrong_codes) for kind in ("room", "door")}
        host.peers.offer(self._count, self._forgive)

    async def count(self, kind: Kind, visitor: Visitor, *, is_right: bool) -> None:
        """Refuses even a right one when too many were wrong.

        A right one uses up no try, or a class behind one address could not all join at once.
        """
        given = kind, visitor.address, is_right
        await self._peers.at(GUESSES, self._count, *given, repeatable=True)

    async def forgive(self, kind: Kind, visitor: Visitor) -> None:
        """One that was counted as wrong has turned out right."""
        await self._peers.at(GUESSES, self._forgive, kind, visitor.address, repeatable=True)

    async def _count(self, kind: Kind, address: str, is_right: bool) -> None:
        tries = self._wrong[kind].take(address)
        if is_right:
            tries.give_back()

    async def _forgive(self, kind: Kind, address: str) -> None:
        self._wrong[kind].of(address).give_back()
