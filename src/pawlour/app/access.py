"""Who may do what with the app's things. Every route asks here.

A browser proves who it is, and an owner holds things: a household, or a class. What a device may
do inside a room is in `table.room.permissions`.
"""

from collections.abc import Collection
from dataclasses import dataclass

from pawlour.app.store import ProfileRow, TabletRow
from pawlour.engine.refusal import Refusal
from pawlour.i18n import N_, _
from pawlour.table.room.model import Room

NOT_THE_OPERATOR = N_(
    "A playtest keeps this server's computer busy, so only the person who started Pawlour can run "
    "one. If that is you, open the address that it printed when it last started."
)


@dataclass(frozen=True, slots=True)
class Visitor:
    browser: str  # The hash of its secret.
    language: str = "en"
    operator: bool = False
    address: str = ""
    is_local: bool = True  # On the host's own machine, which fewer rates limit.
    is_new: bool = False  # It brought no secret.
    at_home: bool = False  # It is a browser on the family's own computer.
    # The app looks these up.
    owner: str = ""
    tablet: TabletRow | None = None

    @property
    def is_shared(self) -> bool:
        """By a whole class."""
        return self.tablet is not None and self.tablet.card is None


def owns(visitor: Visitor, owner: str) -> bool:
    """Of a variant, a profile or a room."""
    return bool(visitor.owner) and visitor.owner == owner


def teaches(visitor: Visitor, teachers: Collection[str]) -> bool:
    """They are owners. A device at which pupils sign in is nobody's way to a teacher's pages."""
    return visitor.tablet is None and any(owns(visitor, teacher) for teacher in teachers)


def pupils_device() -> Refusal:
    return Refusal("not-allowed", _("Pupils sign in at this device, so it cannot be a teacher's."))


def may_sign_in(visitor: Visitor, profile: ProfileRow) -> bool:
    tablet = visitor.tablet
    return (
        tablet is not None
        and tablet.class_id == profile.owner
        and tablet.card in (None, profile.id)
    )


def may_watch(visitor: Visitor, readers: Collection[str]) -> bool:
    """A finished game belongs to the owner of each device that was there."""
    return any(owns(visitor, reader) for reader in readers)


def may_see_room(household: Collection[str], members: Collection[str]) -> bool:
    """Both are browsers."""
    return any(browser in members for browser in household)


def may_delete_room(visitor: Visitor, owner: str, room: Room | None) -> bool:
    """Nobody can play in a damaged room, which is None, so any of its people may clear it away."""
    return room is None or owns(visitor, owner) or room.device_of(visitor.browser) == room.host


def need_operator_to_recover(visitor: Visitor) -> None:
    if not visitor.operator:
        raise Refusal("not-allowed", _("Only the person who runs this server can do that."))


def need_operator(visitor: Visitor) -> None:
    if not visitor.operator:
        raise Refusal("not-allowed", _(NOT_THE_OPERATOR))
