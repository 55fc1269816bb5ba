"""Making, finding, changing and deleting classes, and who teaches each."""

from collections.abc import Callable

from pawlour.app import access
from pawlour.app.access import Visitor
from pawlour.app.classes.classroom import Classroom
from pawlour.app.codes import Codes, Kind, public_id
from pawlour.app.host import Host
from pawlour.app.rooms.directory import Rooms
from pawlour.app.store import ClassRow
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table.room.model import new_id

CLASSES_PER_OWNER = 40
TEACHER, TABLET = "teacher", "tablet"


def door(classroom: Classroom, role: str) -> str:
    return f"{classroom.id}:{role}"


class Classes:
    def __init__(self, host: Host, rooms: Rooms, codes: Codes) -> None:
        self._store = host.store
        self._most = host.limits.classes
        self._rooms = rooms
        self._codes = codes

    async def listed(self, visitor: Visitor) -> list[Classroom]:
        rows = await self._store.classes_taught(visitor.owner)
        return list(map(_read, rows)) if access.teaches(visitor, [visitor.owner]) else []

    async def taught(self, class_id: str, visitor: Visitor) -> Classroom:
        """Every route of a teacher's begins here."""
        teachers = await self._store.teachers_of(class_id)
        if not access.teaches(visitor, [teacher.owner for teacher in teachers]):
            raise _no_such_class()
        return await self.load(class_id)

    async def load(self, class_id: str) -> Classroom:
        """It asks for no right to it."""
        if (row := await self._store.classroom(class_id)) is None:
            raise _no_such_class()
        return _read(row)

    async def every(self) -> list[Classroom]:
        return list(map(_read, await self._store.all_classes()))

    async def create(self, name: str, visitor: Visitor) -> Classroom:
        await self._need_space(visitor)
        if (await self._store.counts()).classes >= self._most:
            raise Refusal("limit", _("This server has no space for another class."))
        classroom = Classroom(id=new_id(), name=name or _("My class"))
        await self._store.note_device(visitor.browser)
        await self._store.add_class(_row(classroom, 0), visitor.owner)
        return classroom

    async def change(self, class_id: str, change: Callable[[Classroom], None]) -> Classroom:
        """`change` is called again if someone else got there first."""
        while row := await self._store.classroom(class_id):
            change(classroom := _read(row))
            if await self._store.change_class(_row(classroom, row.revision)):
                return classroom
        raise _no_such_class()

    async def delete(self, classroom: Classroom) -> None:
        for role in (TEACHER, TABLET):
            await self._store.delete_codes(door(classroom, role))
        # Before, so that trying again can finish it, and after, for any that was made meanwhile.
        await self.close_rooms(classroom)
        await self._store.delete_class(classroom.id)
        await self.close_rooms(classroom)

    async def close_rooms(self, classroom: Classroom) -> None:
        for room_id in await self._store.rooms_owned(classroom.id):
            await self._rooms.delete(room_id)

    async def teacher_code(self, kind: Kind, classroom: Classroom, visitor: Visitor) -> str:
        return await self._codes.make(kind, door(classroom, TEACHER), visitor)

    async def join(self, typed: str, visitor: Visitor) -> Classroom:
        """As one of its teachers."""
        await self._need_space(visitor)
        classroom = await self.load(await self._codes.redeem(typed, TEACHER, visitor))
        await self._store.note_device(visitor.browser)
        await self._store.add_teacher(classroom.id, visitor.owner)
        return classroom

    async def remove_teacher(self, classroom: Classroom, teacher_id: str) -> None:
        """She may have seen the class's codes, so they go too."""
        teachers = await self._store.teachers_of(classroom.id)
        owner = next((each.owner for each in teachers if public_id(each.owner) == teacher_id), None)
        if owner is None:
            raise Refusal("not-found", _("This class has no such teacher."))
        if not await self._store.remove_teacher(classroom.id, owner):
            raise Refusal("not-now", _("A class's last teacher cannot be removed."))
        for role in (TEACHER, TABLET):
            await self._store.delete_codes(door(classroom, role))

    async def _need_space(self, visitor: Visitor) -> None:
        if visitor.tablet:
            raise access.pupils_device()
        if len(await self._store.classes_taught(visitor.owner)) >= CLASSES_PER_OWNER:
            message = _("A teacher can have {most} classes. Delete some first.")
            raise Refusal("limit", message.format(most=CLASSES_PER_OWNER))


def _read(row: ClassRow) -> Classroom:
    return Classroom.model_validate_json(row.data)


def _row(classroom: Classroom, revision: int) -> ClassRow:
    return ClassRow(classroom.id, revision, classroom.model_dump_json().encode())


def _no_such_class() -> Refusal:
    return Refusal("not-found", _("There is no such class, or it is not yours."))
