"""Classes, with their teachers and tablets, in SQL."""

import time

import sqlalchemy as sa

from pawlour.app.store import ClassRow, TabletRow, TeacherRow
from pawlour.server.storage.schema import classes, profiles, tablets, teachers
from pawlour.server.storage.transactions import OnDatabase, reading, writing


class SqlClasses(OnDatabase):
    @reading
    def classroom(self, db: sa.Connection, class_id: str) -> ClassRow | None:
        row = db.execute(classes.select().where(classes.c.id == class_id)).first()
        return ClassRow(*row) if row else None

    @reading
    def all_classes(self, db: sa.Connection) -> list[ClassRow]:
        return [ClassRow(*row) for row in db.execute(classes.select())]

    @writing
    def add_class(self, db: sa.Connection, row: ClassRow, teacher: str) -> None:
        db.execute(classes.insert(), row._asdict())
        db.execute(teachers.insert(), TeacherRow(row.id, teacher, time.time())._asdict())

    @writing
    def change_class(self, db: sa.Connection, row: ClassRow) -> bool:
        known = classes.update().where(classes.c.id == row.id, classes.c.revision == row.revision)
        return bool(db.execute(known.values(revision=row.revision + 1, data=row.data)).rowcount)

    @writing
    def delete_class(self, db: sa.Connection, class_id: str) -> None:
        db.execute(profiles.delete().where(profiles.c.owner == class_id))
        db.execute(classes.delete().where(classes.c.id == class_id))

    @reading
    def classes_taught(self, db: sa.Connection, owner: str) -> list[ClassRow]:
        own = sa.select(classes).join(teachers).where(teachers.c.owner == owner)
        return [ClassRow(*row) for row in db.execute(own.order_by(teachers.c.joined))]

    @reading
    def teachers_of(self, db: sa.Connection, class_id: str) -> list[TeacherRow]:
        return _teachers_of(db, class_id)

    @writing
    def add_teacher(self, db: sa.Connection, class_id: str, owner: str) -> None:
        if all(teacher.owner != owner for teacher in _teachers_of(db, class_id)):
            db.execute(teachers.insert(), TeacherRow(class_id, owner, time.time())._asdict())

    @writing
    def remove_teacher(self, db: sa.Connection, class_id: str, owner: str) -> bool:
        if all(teacher.owner == owner for teacher in _teachers_of(db, class_id)):
            return False
        db.execute(
            teachers.delete().where(teachers.c.class_id == class_id, teachers.c.owner == owner)
        )
        return True

    @reading
    def tablet(self, db: sa.Connection, browser: str) -> TabletRow | None:
        row = db.execute(tablets.select().where(tablets.c.browser == browser)).first()
        return TabletRow(*row) if row else None

    @reading
    def tablets_of(self, db: sa.Connection, class_id: str) -> list[TabletRow]:
        own = tablets.select().where(tablets.c.class_id == class_id).order_by(tablets.c.joined)
        return [TabletRow(*row) for row in db.execute(own)]

    @writing
    def save_tablet(self, db: sa.Connection, tablet: TabletRow) -> None:
        db.execute(tablets.delete().where(tablets.c.browser == tablet.browser))
        db.execute(tablets.insert(), tablet._asdict())

    @writing
    def sign_in(self, db: sa.Connection, browser: str, class_id: str, pupil: str | None) -> None:
        this = tablets.c.browser == browser, tablets.c.class_id == class_id
        db.execute(tablets.update().where(*this).values(pupil=pupil))

    @writing
    def remove_tablet(self, db: sa.Connection, browser: str) -> None:
        db.execute(tablets.delete().where(tablets.c.browser == browser))


def _teachers_of(db: sa.Connection, class_id: str) -> list[TeacherRow]:
    own = teachers.select().where(teachers.c.class_id == class_id).order_by(teachers.c.joined)
    return [TeacherRow(*row) for row in db.execute(own)]
