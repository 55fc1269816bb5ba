"""Browsers that come into a table's room, change places there, and leave it."""

from collections.abc import Collection

from pawlour.table.protocol.screen import Screen
from pawlour.table.room import admission, pupils, relatives
from pawlour.table.table import Table


def admit(table: Table, browser: str, *, operator: bool = False) -> None:
    room = table.room
    if browser not in room.browsers() or operator:
        device = admission.admit(room, browser, _watching(table), proven=operator)
        room.devices[device].operator = operator
        table.change_room()


def admit_by_key(table: Table, browser: str, key: str) -> bool:
    """Makes this browser the device whose key that is. False if it is nobody's."""
    room = table.room
    old = admission.owner_of(room, key)
    if old is not None and room.devices[old].browser != browser:
        new = admission.admit(room, browser, _watching(table), proven=True)
        table.unsaved.heirs.append((room.devices[old].browser, browser))
        admission.replace(room, old, new)
        table.change_room()
        table.publisher.refresh()
    return old is not None


def admit_relative(
    table: Table, screen: Screen, household: Collection[str], player: str | None
) -> None:
    """`player` is the profile whose cat was last tapped at this screen's browser."""
    relative = relatives.Relative(screen.browser, household, player, screen.tv)
    if not table.room.class_id and relatives.admit(table.room, relative, _watching(table)):
        table.change_room()
        table.publisher.refresh()


def pass_on(table: Table, browser: str, heir: str) -> None:
    relatives.pass_on(table.room, table.device_of(browser), heir)
    table.change_room()
    table.publisher.refresh()


def key_of(table: Table, browser: str) -> str:
    return admission.key_of(table.room, table.device_of(browser))


def leave(table: Table, browser: str) -> None:
    room = table.room
    (pupils.leave if room.class_id else admission.leave)(room, table.device_of(browser))
    table.change_room()
    if room.class_id:
        table.publisher.refresh()


def _watching(table: Table) -> set[int]:
    return {screen.device for screen in table.screens}
