"""The Store's owners, devices, codes, players and results."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from typing import Any

from pawlour.app.key_values.documents import (
    CODES,
    DEVICES,
    PROFILES,
    RECORDS,
    RESULTS,
    ROOMS,
    TABLETS,
    TEACHERS,
    VARIANTS,
    ProfileDocument,
    newest,
    numbered,
)
from pawlour.app.key_values.transactions import Kind, Transaction
from pawlour.app.skills import skill_of
from pawlour.app.store import CodeRow, DeviceRow, ProfileRow
from pawlour.table.results import Activity, Result, interleaved, merged, split_round


class KeyValueHouseholds:
    _atomic: Callable[[], AbstractAsyncContextManager[Transaction]]

    async def owner_of(self, browser: str) -> str:
        async with self._atomic() as db:
            return await owner_of(db, browser)

    async def device(self, browser: str) -> DeviceRow | None:
        async with self._atomic() as db:
            return await db.get(DEVICES, browser)

    async def devices_of(self, owner: str) -> list[DeviceRow]:
        async with self._atomic() as db:
            return [device for device in await _devices(db) if device.owner == owner]

    async def note_device(self, browser: str, at_home: bool = False) -> None:
        now = time.time()
        async with self._atomic() as db:
            was = await db.get(DEVICES, browser) or DeviceRow(browser, browser, now, now, False)
            db.put(DEVICES, browser, was._replace(seen=now, at_home=at_home or was.at_home))

    async def home_owner(self) -> str | None:
        async with self._atomic() as db:
            return next((one.owner for one in reversed(await _devices(db)) if one.at_home), None)

    async def join_owner(self, browser: str, owner: str) -> None:
        now = time.time()
        async with self._atomic() as db:
            was = await db.get(DEVICES, browser) or DeviceRow(browser, browser, now, now, False)
            db.put(DEVICES, browser, DeviceRow(browser, owner, now, now, was.at_home))
            if all(device.owner != was.owner for device in await _devices(db)):
                await _hand_over(db, was.owner, owner)

    async def codes_of(self, owner: str) -> list[CodeRow]:
        async with self._atomic() as db:
            return await _codes_of(db, owner)

    async def save_code(self, code: CodeRow) -> None:
        async with self._atomic() as db:
            for other in await _codes_of(db, code.owner):
                if (other.expires is None) == (code.expires is None):
                    db.delete(CODES, other.digest)
            db.put(CODES, code.digest, code)

    async def code(self, digest: str) -> CodeRow | None:
        async with self._atomic() as db:
            return await db.get(CODES, digest)

    async def spend_code(self, digest: str) -> bool:
        async with self._atomic() as db:
            code = await db.get(CODES, digest)
            db.delete(CODES, digest)
        return code is not None

    async def delete_codes(self, owner: str) -> None:
        async with self._atomic() as db:
            await _delete_codes(db, owner)

    async def profile(self, profile_id: str) -> ProfileRow | None:
        async with self._atomic() as db:
            profile = await db.get(PROFILES, profile_id)
        return profile.row if profile else None

    async def profiles_of(self, owner: str) -> list[ProfileRow]:
        return [row for row in await self.all_profiles() if row.owner == owner]

    async def all_profiles(self) -> list[ProfileRow]:
        async with self._atomic() as db:
            return await _profiles(db)

    async def add_profile(self, profile: ProfileRow, seen: Sequence[ProfileRow]) -> bool:
        async with self._atomic() as db:
            if [row for row in await _profiles(db) if row.owner == profile.owner] != list(seen):
                return False
            db.put(PROFILES, profile.id, ProfileDocument(await db.next_in_order(), profile))
        return True

    async def change_profile(self, profile: ProfileRow) -> None:
        async with self._atomic() as db:
            if was := await db.get(PROFILES, profile.id):
                row = profile._replace(owner=was.row.owner, origin=was.row.origin)
                db.put(PROFILES, profile.id, replace(was, row=row))

    async def delete_profile(self, profile_id: str) -> None:
        async with self._atomic() as db:
            db.delete(PROFILES, profile_id)
            await db.delete_under(RESULTS, f"{profile_id}/")

    async def swap_practice_room(self, profile_id: str, room_id: str | None) -> str | None:
        async with self._atomic() as db:
            if (profile := await db.get(PROFILES, profile_id)) is None:
                return room_id
            db.put(PROFILES, profile_id, replace(profile, room=room_id))
        return profile.room

    async def results(self, profile_id: str, activity: Activity) -> list[Result]:
        async with self._atomic() as db:
            return await _results(db, profile_id, activity)

    async def latest_answers(
        self, pupil_id: str, most: int, skills: Sequence[str], of_each: int
    ) -> list[Result]:
        left: dict[str | None, int] = dict.fromkeys(skills, of_each)
        found = []
        for age, result in enumerate(reversed(await self.results(pupil_id, "practice"))):
            skill = skill_of(result)
            left[skill] = left.get(skill, 0) - 1
            if age < most or left[skill] >= 0:
                found.append(result)
        return found[::-1]

    async def add_result(self, profile_id: str, result: Result) -> None:
        async with self._atomic() as db:
            if await db.get(PROFILES, profile_id):
                await append_result(db, profile_id, replace(result, at=time.time()))

    async def merge_results(
        self, profile_id: str, activity: Activity, brought: Sequence[Result]
    ) -> int:
        async with self._atomic() as db:
            own = await _results(db, profile_id, activity)
            both = merged(own, brought)
            if len(both) == len(own) or not await db.get(PROFILES, profile_id):
                return 0
            await _rewrite(db, profile_id, activity, both)
        return len(both) - len(own)

    async def move_round(self, giver: str, heir: str, round_id: str) -> int:
        async with self._atomic() as db:
            if giver == heir or not await db.get(PROFILES, heir):
                return 0
            kept, moved = split_round(await _results(db, giver, "practice"), round_id)
            await _rewrite(db, giver, "practice", kept)
            own = await _results(db, heir, "practice")
            await _rewrite(db, heir, "practice", interleaved(own, moved))
        return len(moved)


async def _results(db: Transaction, profile_id: str, activity: Activity) -> list[Result]:
    return list((await db.under(RESULTS, f"{profile_id}/{activity}/")).values())


async def _rewrite(
    db: Transaction, profile_id: str, activity: Activity, log: Sequence[Result]
) -> None:
    await db.delete_under(RESULTS, f"{profile_id}/{activity}/")
    last = await db.next_in_order(len(log))
    for number, result in enumerate(log, last + 1 - len(log)):
        db.put(RESULTS, numbered(f"{profile_id}/{activity}", number), result)


async def may_play_as(db: Transaction, browser: str, profile_id: str) -> bool:
    profile, tablet = await db.get(PROFILES, profile_id), await db.get(TABLETS, browser)
    owners = await owner_of(db, browser), tablet and tablet.class_id
    return profile is not None and profile.row.owner in owners


async def owner_of(db: Transaction, browser: str) -> str:
    device = await db.get(DEVICES, browser)
    return device.owner if device else browser


async def append_result(db: Transaction, profile_id: str, result: Result) -> None:
    db.put(RESULTS, numbered(f"{profile_id}/{result.activity}", await db.next_in_order()), result)


async def _devices(db: Transaction) -> list[DeviceRow]:
    return sorted((await db.under(DEVICES)).values(), key=lambda device: device.joined)


async def _profiles(db: Transaction) -> list[ProfileRow]:
    return [each.row for each in reversed(await newest(db, PROFILES))]


async def _codes_of(db: Transaction, owner: str) -> list[CodeRow]:
    return [code for code in (await db.under(CODES)).values() if code.owner == owner]


async def _delete_codes(db: Transaction, owner: str) -> None:
    for code in await _codes_of(db, owner):
        db.delete(CODES, code.digest)


async def _hand_over(db: Transaction, giver: str, heir: str) -> None:
    kinds: list[Kind[Any]] = [ROOMS, VARIANTS, PROFILES]
    for kind in kinds:
        for key, document in (await db.under(kind)).items():
            if document.row.owner == giver:
                db.put(kind, key, replace(document, row=document.row._replace(owner=heir)))
    for key, record in (await db.under(RECORDS)).items():
        if giver in record.readers:
            record.readers.setdefault(heir, record.readers.pop(giver))
            db.put(RECORDS, key, record)
    for key, teacher in (await db.under(TEACHERS)).items():
        if teacher.owner == giver:
            db.delete(TEACHERS, key)
            db.put(TEACHERS, f"{teacher.class_id}/{heir}", teacher._replace(owner=heir))
    await _delete_codes(db, giver)
