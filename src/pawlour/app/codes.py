"""Codes that let a device into a household or a class. Only their hashes are stored."""

import hashlib
import time
from enum import Enum

from pawlour.app.access import Visitor
from pawlour.app.guesses import Guesses
from pawlour.app.host import Host
from pawlour.app.rates import Buckets
from pawlour.app.store import CodeRow
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table.room.codes import letters_in, new_code


class Kind(Enum):
    """Each letter is four bits. One that runs out need only outlast so long a time of guessing."""

    INVITATION = 12, 600, True
    RECOVERY = 20, None, False
    TABLETS = 10, 1800, False

    def __init__(self, letters: int, seconds: int | None, works_once: bool) -> None:
        self.letters = letters
        self.seconds = seconds
        self.works_once = works_once


class Codes:
    """A door is what a code opens: a household's owner, or a class's id, a colon and a role."""

    def __init__(self, host: Host, guesses: Guesses) -> None:
        self._store = host.store
        self._guesses = guesses
        self._made = Buckets(host.limits.new_rooms)

    async def make(self, kind: Kind, door: str, visitor: Visitor) -> str:
        """It replaces the door's last of that kind."""
        self._made.take(visitor.address)
        code = new_code(kind.letters)
        expires = None if kind.seconds is None else time.time() + kind.seconds
        await self._store.save_code(CodeRow(digest_of(code), door, expires))
        return code

    async def has_recovery(self, door: str) -> bool:
        return any(code.expires is None for code in await self._store.codes_of(door))

    async def redeem(self, typed: str, role: str, visitor: Visitor) -> str:
        """Gives the class's id or, with no role, the household's owner."""
        letters = letters_in(typed)
        kind = next((kind for kind in Kind if kind.letters == len(letters)), Kind.RECOVERY)
        code = await self._store.code(digest := digest_of(letters))
        holder, _colon, opens = code.owner.partition(":") if code else ("", "", None)
        fits = code is not None and opens == role and not _has_run_out(code, kind)
        await self._guesses.count("door", visitor, is_right=fits)
        if not fits or (kind.works_once and not await self._store.spend_code(digest)):
            raise _no_fit()
        return holder


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def public_id(secret_id: str) -> str:
    """For a browser or an owner, from whose own id keys to rooms are made."""
    return digest_of(secret_id)[:16]


def _has_run_out(code: CodeRow, kind: Kind) -> bool:
    """A clock that is put back must not make one last."""
    return code.expires is not None and not 0 <= code.expires - time.time() <= (kind.seconds or 0)


def _no_fit() -> Refusal:
    message = _("That code does not fit, or has run out. Check it, or ask for a new one.")
    return Refusal("not-found", message)
