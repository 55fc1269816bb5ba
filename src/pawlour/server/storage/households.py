"""Owners, devices, codes, players and results, in SQL."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import orjson
import sqlalchemy as sa

from pawlour.app.skills import skill_of
from pawlour.app.store import CodeRow, DeviceRow, ProfileRow
from pawlour.server.storage.schema import (
    browsers,
    codes,
    profiles,
    results,
    rooms,
    shelves,
    tablets,
    teachers,
    variants,
)
from pawlour.server.storage.transactions import OnDatabase, reading, writing
from pawlour.table.results import Activity, Result, interleaved, merged, split_round

_OWNER = sa.select(browsers.c.owner).where(browsers.c.id == sa.bindparam("browser"))
_OWNERS = sa.select(browsers.c.id, browsers.c.owner).where(
    browsers.c.id.in_(sa.bindparam("browsers", expanding=True))
)
_PROFILES = sa.select(*(profiles.c[name] for name in ProfileRow._fields)).order_by(
    profiles.c.recency
)
_RESULTS = sa.select(*results.c["game", "success", "facts", "ms", "at"]).order_by(results.c.id)


class SqlHouseholds(OnDatabase):
    @reading
    def owner_of(self, db: sa.Connection, browser: str) -> str:
        return owner_of(db, browser)

    @reading
    def device(self, db: sa.Connection, browser: str) -> DeviceRow | None:
        row = db.execute(browsers.select().where(browsers.c.id == browser)).first()
        return DeviceRow(*row) if row else None

    @reading
    def devices_of(self, db: sa.Connection, owner: str) -> list[DeviceRow]:
        own = browsers.select().where(browsers.c.owner == owner).order_by(browsers.c.joined)
        return [DeviceRow(*row) for row in db.execute(own)]

    @writing
    def note_device(self, db: sa.Connection, browser: str, at_home: bool = False) -> None:
        _save_device(db, browser, {"at_home": True} if at_home else {})

    @reading
    def home_owner(self, db: sa.Connection) -> str | None:
        at_home = sa.select(browsers.c.owner).where(browsers.c.at_home)
        return db.scalars(at_home.order_by(browsers.c.joined.desc()).limit(1)).first()

    @writing
    def join_owner(self, db: sa.Connection, browser: str, owner: str) -> None:
        before = owner_of(db, browser)
        _save_device(db, browser, {"owner": owner, "joined": time.time()})
        if not db.scalar(sa.select(sa.exists().where(browsers.c.owner == before))):
            _hand_over(db, before, owner)

    @reading
    def codes_of(self, db: sa.Connection, owner: str) -> list[CodeRow]:
        return [CodeRow(*row) for row in db.execute(codes.select().where(codes.c.owner == owner))]

    @writing
    def save_code(self, db: sa.Connection, code: CodeRow) -> None:
        lasting = codes.c.expires.is_(None)
        alike = lasting if code.expires is None else ~lasting
        db.execute(codes.delete().where(codes.c.owner == code.owner, alike))
        db.execute(codes.insert(), code._asdict())

    @reading
    def code(self, db: sa.Connection, digest: str) -> CodeRow | None:
        row = db.execute(codes.select().where(codes.c.digest == digest)).first()
        return CodeRow(*row) if row else None

    @writing
    def spend_code(self, db: sa.Connection, digest: str) -> bool:
        return bool(db.execute(codes.delete().where(codes.c.digest == digest)).rowcount)

    @writing
    def delete_codes(self, db: sa.Connection, owner: str) -> None:
        db.execute(codes.delete().where(codes.c.owner == owner))

    @reading
    def profile(self, db: sa.Connection, profile_id: str) -> ProfileRow | None:
        row = db.execute(_PROFILES.where(profiles.c.id == profile_id)).first()
        return ProfileRow(*row) if row else None

    @reading
    def profiles_of(self, db: sa.Connection, owner: str) -> list[ProfileRow]:
        return _profiles_of(db, owner)

    @reading
    def all_profiles(self, db: sa.Connection) -> list[ProfileRow]:
        return [ProfileRow(*row) for row in db.execute(_PROFILES)]

    @writing
    def add_profile(
        self, db: sa.Connection, profile: ProfileRow, seen: Sequence[ProfileRow]
    ) -> bool:
        if _profiles_of(db, profile.owner) != list(seen):
            return False
        db.execute(profiles.insert(), profile._asdict())
        return True

    @writing
    def change_profile(self, db: sa.Connection, profile: ProfileRow) -> None:
        taken = {key: getattr(profile, key) for key in ("name", "avatar", "language", "updated")}
        db.execute(profiles.update().where(profiles.c.id == profile.id).values(taken))

    @writing
    def delete_profile(self, db: sa.Connection, profile_id: str) -> None:
        db.execute(profiles.delete().where(profiles.c.id == profile_id))

    @writing
    def swap_practice_room(
        self, db: sa.Connection, profile_id: str, room_id: str | None
    ) -> str | None:
        this = profiles.c.id == profile_id
        before = db.execute(sa.select(profiles.c.room).where(this)).first()
        db.execute(profiles.update().where(this).values(room=room_id))
        return before.room if before else room_id

    @reading
    def results(self, db: sa.Connection, profile_id: str, activity: Activity) -> list[Result]:
        return _results(db, profile_id, activity)

    @reading
    def latest_answers(
        self, db: sa.Connection, pupil_id: str, most: int, skills: Sequence[str], of_each: int
    ) -> list[Result]:
        named = {f"skill_{number}": skill for number, skill in enumerate(skills)}
        given = {"pupil": pupil_id, "most": most, "of_each": of_each, **named}
        return _read(db.execute(_latest(tuple(named)), given), "practice")

    @writing
    def add_result(self, db: sa.Connection, profile_id: str, result: Result) -> None:
        if owner_of_profile(db, profile_id):
            append_results(db, profile_id, [replace(result, at=time.time())])

    @writing
    def merge_results(
        self, db: sa.Connection, profile_id: str, activity: Activity, brought: Sequence[Result]
    ) -> int:
        own = _results(db, profile_id, activity)
        both = merged(own, brought)
        if len(both) == len(own) or not owner_of_profile(db, profile_id):
            return 0
        _rewrite(db, profile_id, activity, both)
        return len(both) - len(own)

    @writing
    def move_round(self, db: sa.Connection, giver: str, heir: str, round_id: str) -> int:
        if giver == heir or not owner_of_profile(db, heir):
            return 0
        kept, moved = split_round(_results(db, giver, "practice"), round_id)
        if moved:
            _rewrite(db, giver, "practice", kept)
            _rewrite(db, heir, "practice", interleaved(_results(db, heir, "practice"), moved))
        return len(moved)


def owner_of(db: sa.Connection, browser: str) -> str:
    return db.scalar(_OWNER, {"browser": browser}) or browser


def owners_of(db: sa.Connection, some: Sequence[str]) -> set[str]:
    known = {row.id: row.owner for row in db.execute(_OWNERS, {"browsers": some})}
    return {known.get(browser, browser) for browser in some}


def may_play_as(db: sa.Connection, browser: str, profile_id: str) -> bool:
    owner = owner_of_profile(db, profile_id)
    in_class = sa.exists().where(tablets.c.browser == browser, tablets.c.class_id == owner)
    return owner == owner_of(db, browser) or bool(db.scalar(sa.select(in_class)))


def owner_of_profile(db: sa.Connection, profile_id: str) -> str | None:
    return db.scalars(sa.select(profiles.c.owner).where(profiles.c.id == profile_id)).first()


def append_results(db: sa.Connection, profile_id: str, added: Sequence[Result]) -> None:
    rows = [
        vars(each)
        | {
            "profile": profile_id,
            "facts": orjson.dumps(each.facts).decode(),
            "skill": skill_of(each),
        }
        for each in added
    ]
    db.execute(results.insert(), rows)


def _rewrite(db: sa.Connection, profile_id: str, activity: Activity, log: Sequence[Result]) -> None:
    db.execute(results.delete().where(_log(profile_id, activity)))
    if log:
        append_results(db, profile_id, log)


def _log(profile_id: str, activity: Activity) -> sa.ColumnElement[bool]:
    return sa.and_(results.c.profile == profile_id, results.c.activity == activity)


def _results(db: sa.Connection, profile_id: str, activity: Activity) -> list[Result]:
    return _read(db.execute(_RESULTS.where(_log(profile_id, activity))), activity)


@cache
def _latest(skills: tuple[str, ...]) -> sa.Executable:
    """Each part walks an index backward and stops, so a long log costs no more than a short one."""
    own = sa.select(results.c.id).where(results.c.profile == sa.bindparam("pupil"))
    own = own.order_by(results.c.id.desc())
    parts = [own.where(results.c.activity == "practice").limit(sa.bindparam("most"))] + [
        own.where(results.c.skill == sa.bindparam(skill)).limit(sa.bindparam("of_each"))
        for skill in skills
    ]
    return _RESULTS.where(results.c.id.in_(sa.union_all(*(p.subquery().select() for p in parts))))


def _read(rows: Iterable[Sequence[Any]], activity: Activity) -> list[Result]:
    return [
        Result(activity, game, success, orjson.loads(facts), ms, at)
        for game, success, facts, ms, at in rows
    ]


def _profiles_of(db: sa.Connection, owner: str) -> list[ProfileRow]:
    return [ProfileRow(*row) for row in db.execute(_PROFILES.where(profiles.c.owner == owner))]


def _save_device(db: sa.Connection, browser: str, changes: dict[str, object]) -> None:
    changes = {"seen": time.time(), **changes}
    if not db.execute(browsers.update().where(browsers.c.id == browser).values(changes)).rowcount:
        first = {"id": browser, "owner": browser, "joined": changes["seen"]}
        db.execute(browsers.insert(), first | changes)


def _hand_over(db: sa.Connection, giver: str, heir: str) -> None:
    for table in (rooms, variants, profiles):
        own = table.update().where(table.c.owner == giver)
        db.execute(own.values(owner=heir, recency=table.c.recency))
    for table, thing in ((shelves, shelves.c.record), (teachers, teachers.c.class_id)):
        had = sa.select(thing).where(table.c.owner == heir)
        db.execute(table.delete().where(table.c.owner == giver, thing.in_(had)))
        db.execute(table.update().where(table.c.owner == giver).values(owner=heir))
    db.execute(codes.delete().where(codes.c.owner == giver))
