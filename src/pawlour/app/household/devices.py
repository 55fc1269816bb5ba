"""A household's devices: knowing them, letting one in by a code, and putting one out."""

import hashlib
import time
from contextlib import suppress
from dataclasses import replace

from pydantic import BaseModel

from pawlour.app.access import Visitor
from pawlour.app.host import Host
from pawlour.app.rates import Buckets
from pawlour.app.rooms.directory import Rooms
from pawlour.app.store import CodeRow, DeviceRow, StorageFailure
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table.room.codes import letters_in, new_code
from pawlour.table.room.model import new_id

INVITATION_SECONDS = 600
# Each letter is four bits. An invitation need only outlast ten minutes of guessing.
_INVITATION_LETTERS = 12
_RECOVERY_LETTERS = 20
# How exactly it is kept when a device was last used.
_SEEN_SECONDS = 3600


class Device(BaseModel):
    id: str
    this: bool
    at_home: bool
    joined: float
    seen: float


class Devices:
    def __init__(self, host: Host, rooms: Rooms) -> None:
        self._store = host.store
        self._rooms = rooms
        self._wrong_codes = Buckets(host.limits.wrong_codes)
        self._new_codes = Buckets(host.limits.new_rooms)

    async def recognise(self, visitor: Visitor) -> Visitor:
        """With its owner. A browser on the family's own computer joins those before it there."""
        browser = visitor.browser
        device = await self._store.device(browser)
        with suppress(StorageFailure):  # A full disk must not keep her from her pages.
            if visitor.at_home and not (device and device.at_home):
                if home := await self._store.home_owner():
                    await self._move(browser, home)
                await self._store.note_device(browser, True)
                device = await self._store.device(browser)
            elif device and abs(time.time() - device.seen) > _SEEN_SECONDS:
                await self._store.note_device(browser)
        return replace(visitor, owner=device.owner if device else browser)

    async def listed(self, visitor: Visitor) -> list[Device]:
        """The browsers of the family's own computer count as one."""
        devices = [
            Device(id=_id_of(row), this=row.browser == visitor.browser, **row._asdict())
            for row in await self._store.devices_of(visitor.owner)
        ]
        at_home = sorted((one for one in devices if one.at_home), key=lambda d: (d.this, d.seen))
        return [device for device in devices if device not in at_home[:-1]]

    async def invite(self, owner: str, visitor: Visitor) -> str:
        return await self._new_code(owner, visitor, time.time() + INVITATION_SECONDS)

    async def new_recovery_code(self, visitor: Visitor) -> str:
        return await self._new_code(visitor.owner, visitor, None)

    async def has_recovery_code(self, visitor: Visitor) -> bool:
        return any(code.expires is None for code in await self._store.codes_of(visitor.owner))

    async def join(self, typed: str, visitor: Visitor) -> None:
        tries = self._wrong_codes.take(visitor.address)
        code = await self._store.use_code(_digest(letters_in(typed)))
        if code is None or _has_run_out(code):
            message = _("That code does not fit, or has run out. Check it, or ask for a new one.")
            raise Refusal("not-found", message)
        tries.give_back()
        await self._move(visitor.browser, code.owner)

    async def remove(self, device_id: str, visitor: Visitor) -> None:
        """It may have seen the household's codes, so they go too."""
        rows = await self._store.devices_of(visitor.owner)
        leaver = next((row for row in rows if _id_of(row) == device_id), None)
        if leaver is None:
            raise Refusal("not-found", _("This household has no such device."))
        if leaver.at_home:
            raise Refusal("not-allowed", _("The computer that runs Pawlour cannot be removed."))
        if len(rows) == 1:
            raise Refusal("not-now", _("A household's last device cannot be removed."))
        await self._store.delete_codes(visitor.owner)
        await self._move(leaver.browser, new_id())
        await self._store.delete_settings(leaver.browser)

    async def _new_code(self, owner: str, visitor: Visitor, expires: float | None) -> str:
        self._new_codes.take(visitor.address)
        code = new_code(_RECOVERY_LETTERS if expires is None else _INVITATION_LETTERS)
        await self._store.note_device(visitor.browser)
        await self._store.save_code(CodeRow(_digest(code), owner, expires))
        return code

    async def _move(self, browser: str, owner: str) -> None:
        """A household that has other devices keeps what is its own, and this one's games too."""
        before = await self._store.owner_of(browser)
        if before == owner:
            return
        others = [row for row in await self._store.devices_of(before) if row.browser != browser]
        if others:
            await self._rooms.pass_on(browser, max(others, key=lambda row: row.seen).browser)
        await self._store.join_owner(browser, owner)


def _has_run_out(code: CodeRow) -> bool:
    """A clock that is put back must not make an invitation last."""
    return code.expires is not None and not 0 <= code.expires - time.time() <= INVITATION_SECONDS


def _id_of(device: DeviceRow) -> str:
    """Not its browser, from which its keys to rooms are made."""
    return _digest(device.browser)[:16]


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
