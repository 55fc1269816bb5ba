"""A household's devices: knowing them, letting one in by a code, and putting one out."""

import time
from contextlib import suppress
from dataclasses import replace

from pydantic import BaseModel

from pawlour.app.access import Visitor, pupils_device
from pawlour.app.codes import Codes, Kind, public_id
from pawlour.app.host import Host
from pawlour.app.rooms.directory import Rooms
from pawlour.app.store import StorageFailure
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table.room.model import new_id

# How exactly it is kept when a device was last used.
_SEEN_SECONDS = 3600


class Device(BaseModel):
    id: str
    this: bool
    at_home: bool
    joined: float
    seen: float


class Devices:
    def __init__(self, host: Host, rooms: Rooms, codes: Codes) -> None:
        self._store = host.store
        self._rooms = rooms
        self._codes = codes

    async def recognise(self, visitor: Visitor) -> Visitor:
        """With its owner and class. On the family's own computer it joins those before it."""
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
        owner = device.owner if device else browser
        return replace(visitor, owner=owner, tablet=await self._store.tablet(browser))

    async def listed(self, visitor: Visitor) -> list[Device]:
        """The browsers of the family's own computer count as one."""
        devices = [
            Device(id=public_id(row.browser), this=row.browser == visitor.browser, **row._asdict())
            for row in await self._store.devices_of(visitor.owner)
        ]
        at_home = sorted((one for one in devices if one.at_home), key=lambda d: (d.this, d.seen))
        return [device for device in devices if device not in at_home[:-1]]

    async def new_code(self, kind: Kind, owner: str, visitor: Visitor) -> str:
        await self._refuse_pupil(visitor, owner)
        await self._store.note_device(visitor.browser)
        return await self._codes.make(kind, owner, visitor)

    async def join(self, typed: str, visitor: Visitor) -> None:
        await self._refuse_pupil(visitor, visitor.owner)
        owner = await self._codes.redeem(typed, "", visitor)
        await self._refuse_pupil(visitor, owner)
        await self._move(visitor.browser, owner)

    async def remove(self, device_id: str, visitor: Visitor) -> None:
        """It may have seen the household's codes, so they go too."""
        await self._refuse_pupil(visitor, visitor.owner)
        rows = await self._store.devices_of(visitor.owner)
        leaver = next((row for row in rows if public_id(row.browser) == device_id), None)
        if leaver is None:
            raise Refusal("not-found", _("This household has no such device."))
        if leaver.at_home:
            raise Refusal("not-allowed", _("The computer that runs Pawlour cannot be removed."))
        if len(rows) == 1:
            raise Refusal("not-now", _("A household's last device cannot be removed."))
        await self._store.delete_codes(visitor.owner)
        await self._move(leaver.browser, new_id())
        await self._store.delete_settings(leaver.browser)

    async def _refuse_pupil(self, visitor: Visitor, owner: str) -> None:
        """She could otherwise let a device of her own in as a teacher's, or put the teacher out."""
        if visitor.tablet and await self._store.classes_taught(owner):
            raise pupils_device()

    async def _move(self, browser: str, owner: str) -> None:
        """A household that has other devices keeps what is its own, and this one's games too."""
        before = await self._store.owner_of(browser)
        if before == owner:
            return
        rows = await self._store.devices_of(before)
        at_home = [row.browser for row in rows if row.at_home]
        movers = at_home if browser in at_home else [browser]
        others = [row for row in rows if row.browser not in movers]
        for mover in movers:
            if others:
                await self._rooms.pass_on(mover, max(others, key=lambda row: row.seen).browser)
            await self._store.join_owner(mover, owner)
