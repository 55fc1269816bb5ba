"""The Store's classes, with their teachers and tablets."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from pawlour.app.key_values.documents import CLASSES, PROFILES, RESULTS, TABLETS, TEACHERS
from pawlour.app.key_values.transactions import Transaction
from pawlour.app.store import ClassRow, TabletRow, TeacherRow


class KeyValueClasses:
    _atomic: Callable[[], AbstractAsyncContextManager[Transaction]]

    async def classroom(self, class_id: str) -> ClassRow | None:
        async with self._atomic() as db:
            return await db.get(CLASSES, class_id)

    async def all_classes(self) -> list[ClassRow]:
        async with self._atomic() as db:
            return list((await db.under(CLASSES)).values())

    async def add_class(self, row: ClassRow, teacher: str) -> None:
        async with self._atomic() as db:
            db.put(CLASSES, row.id, row)
            db.put(TEACHERS, f"{row.id}/{teacher}", TeacherRow(row.id, teacher, time.time()))

    async def change_class(self, row: ClassRow) -> bool:
        async with self._atomic() as db:
            stored = await db.get(CLASSES, row.id)
            if stored is None or stored.revision != row.revision:
                return False
            db.put(CLASSES, row.id, row._replace(revision=row.revision + 1))
        return True

    async def delete_class(self, class_id: str) -> None:
        async with self._atomic() as db:
            db.delete(CLASSES, class_id)
            await db.delete_under(TEACHERS, f"{class_id}/")
            for tablet in await _tablets_of(db, class_id):
                db.delete(TABLETS, tablet.browser)
            for key, profile in (await db.under(PROFILES)).items():
                if profile.row.owner == class_id:
                    db.delete(PROFILES, key)
                    await db.delete_under(RESULTS, f"{key}/")

    async def classes_taught(self, owner: str) -> list[ClassRow]:
        async with self._atomic() as db:
            stored = await db.under(CLASSES)
            return [stored[each.class_id] for each in await _teachers(db) if each.owner == owner]

    async def teachers_of(self, class_id: str) -> list[TeacherRow]:
        async with self._atomic() as db:
            return await _teachers(db, f"{class_id}/")

    async def add_teacher(self, class_id: str, owner: str) -> None:
        async with self._atomic() as db:
            key = f"{class_id}/{owner}"
            if await db.get(CLASSES, class_id) and not await db.get(TEACHERS, key):
                db.put(TEACHERS, key, TeacherRow(class_id, owner, time.time()))

    async def remove_teacher(self, class_id: str, owner: str) -> bool:
        async with self._atomic() as db:
            if all(each.owner == owner for each in await _teachers(db, f"{class_id}/")):
                return False
            db.delete(TEACHERS, f"{class_id}/{owner}")
        return True

    async def tablet(self, browser: str) -> TabletRow | None:
        async with self._atomic() as db:
            return await db.get(TABLETS, browser)

    async def tablets_of(self, class_id: str) -> list[TabletRow]:
        async with self._atomic() as db:
            return await _tablets_of(db, class_id)

    async def save_tablet(self, tablet: TabletRow) -> None:
        async with self._atomic() as db:
            db.put(TABLETS, tablet.browser, tablet)

    async def sign_in(self, browser: str, class_id: str, pupil: str | None) -> None:
        async with self._atomic() as db:
            tablet = await db.get(TABLETS, browser)
            if tablet and tablet.class_id == class_id:
                db.put(TABLETS, browser, tablet._replace(pupil=pupil))

    async def remove_tablet(self, browser: str) -> None:
        async with self._atomic() as db:
            db.delete(TABLETS, browser)


async def _teachers(db: Transaction, start: str = "") -> list[TeacherRow]:
    return sorted((await db.under(TEACHERS, start)).values(), key=lambda each: each.joined)


async def _tablets_of(db: Transaction, class_id: str) -> list[TabletRow]:
    own = (each for each in (await db.under(TABLETS)).values() if each.class_id == class_id)
    return sorted(own, key=lambda each: each.joined)
