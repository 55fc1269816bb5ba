"""What the pages of a pupil's device are told, so that they can follow her class."""

from pawlour.app.access import Visitor
from pawlour.app.classes.lesson_play import Play
from pawlour.app.pages.rendering import Page
from pawlour.app.store import Store
from pawlour.engine.events import Json

_WHO = "class/who.html"
_PLAYED_ON = ("class/play.html", "table.html", "puzzle.html", "puzzle_map.html")


async def sitting_of(page: Page, visitor: Visitor, store: Store, play: Play) -> Json | None:
    """None if the page is no class's, as a family's own is not on a device that a card let in."""
    tablet = visitor.tablet
    if tablet is None or page.template not in (_WHO, *_PLAYED_ON):
        return None
    asks_who = page.template == _WHO
    if tablet.card and (asks_who or tablet.pupil is None):
        return None
    if "room" in page.values:
        stored = await store.room(page.values["room"])
        if stored is None or stored.row.owner != tablet.class_id:
            return None
    pupil = await store.profile(tablet.pupil) if tablet.pupil and not asks_who else None
    lesson = await play.lesson_at(visitor)
    return {
        "asksWho": asks_who,
        "pupil": pupil.id if pupil else None,
        "avatar": pupil.avatar if pupil else 0,
        "shared": tablet.card is None,
        "lesson": lesson.id,
        "activity": lesson.plan.activity if lesson.plan else None,
    }
