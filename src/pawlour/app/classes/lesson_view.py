"""Who is playing, idle or stuck just now. What tablets say of that is kept only in memory."""

import time
from typing import Literal

from pydantic import BaseModel

from pawlour.app.classes.classroom import Classroom
from pawlour.app.classes.lesson import Lesson, Plan
from pawlour.app.classes.lesson_card import ShownCard, shown
from pawlour.app.classes.lesson_plans import with_everyone
from pawlour.app.classes.pupils import Pupils
from pawlour.app.rooms.directory import Rooms
from pawlour.app.store import Store, TabletRow
from pawlour.table.table import Table

SILENT_SECONDS = 4.0  # A page reports each second, but not while the next one loads.
STUCK_MISSES = 3

Doing = Literal["playing", "idle", "stuck"]
# One who is `waiting` has had a turn at this activity, and is at no tablet now.
Status = Doing | Literal["waiting", "unseen"]


class Watched(BaseModel):
    id: str
    name: str
    avatar: int
    status: Status


class LiveView(BaseModel):
    plan: Plan | None
    paused: bool
    card: ShownCard | None
    tablets: int  # Shared ones.
    pupils: list[Watched]
    by_hand: list[list[str]]  # Groups to start from.


class Watch:
    def __init__(self, store: Store, rooms: Rooms, pupils: Pupils) -> None:
        self._store = store
        self._rooms = rooms
        self._pupils = pupils
        # By browser and pupil, the longest silent first.
        self._heard: dict[tuple[str, str | None], tuple[float, Doing]] = {}

    def hear(self, browser: str, pupil: str | None, doing: Doing) -> None:
        now, heard = time.monotonic(), self._heard
        heard.pop((browser, pupil), None)
        heard[browser, pupil] = now, doing
        while now - heard[oldest := next(iter(heard))][0] > SILENT_SECONDS:
            del heard[oldest]

    async def tablets_in_use(self, class_id: str) -> int:
        """Not those in a cupboard, nor those that have since joined with a new cookie."""
        since = time.monotonic() - SILENT_SECONDS
        heard = {browser for (browser, _pupil), last in self._heard.items() if last[0] >= since}
        tablets = await self._store.tablets_of(class_id)
        return sum(each.browser in heard for each in tablets if not each.card)

    async def view(self, classroom: Classroom, lesson: Lesson) -> LiveView:
        pupils = await self._pupils.present(classroom)
        tablets = [each for each in await self._store.tablets_of(classroom.id) if not each.card]
        rooms = await self._store.rooms_owned(classroom.id)
        tables = [table for room in rooms if (table := self._rooms.table_in_memory(room))]
        status: dict[str | None, Status] = dict.fromkeys(lesson.seen, "waiting")
        # A pupil may still be signed in at a tablet that she has left, which then counts for less.
        for tablet in sorted(tablets, key=lambda each: self._doing(each) != "idle"):
            doing = self._doing(tablet)
            if tablet.pupil in lesson.seen or doing != "idle":
                status |= _at_tablet(tablet, doing, tables)
        plan = lesson.plan
        if plan and plan.activity == "tables":
            plan = plan.model_copy(update={"groups": with_everyone(plan, pupils)})
        return LiveView(
            plan=plan,
            paused=lesson.paused,
            card=shown(lesson.card) if lesson.card else None,
            tablets=len(tablets),
            by_hand=with_everyone(Plan(activity="tables", groups=lesson.by_hand), pupils),
            pupils=[
                Watched(**each.model_dump(), status=status.get(each.id, "unseen"))
                for each in pupils
            ],
        )

    def _doing(self, tablet: TabletRow) -> Doing:
        last = self._heard.get((tablet.browser, tablet.pupil))
        return last[1] if last and time.monotonic() - last[0] <= SILENT_SECONDS else "idle"


def _at_tablet(tablet: TabletRow, doing: Doing, tables: list[Table]) -> dict[str | None, Status]:
    found: dict[str | None, Status] = {tablet.pupil: doing}
    for table in tables:
        room = table.room
        if (device := room.device_of(tablet.browser)) is None:
            continue
        found |= {seat.profile: doing for seat in room.seats if seat.device == device}
        has_begun = table.flow is not None and table.flow.recorded.commands
        if room.practice and has_begun and room.practice.skill.run <= -STUCK_MISSES:
            found[tablet.pupil] = "idle" if doing == "idle" else "stuck"
    return found
