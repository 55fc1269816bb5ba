"""The devices at which a class's pupils sign in: shared tablets, and any that a card has let in."""

import secrets
import time

from pawlour.app import access
from pawlour.app.access import Visitor
from pawlour.app.classes.classroom import Classroom, new_secret
from pawlour.app.classes.directory import TABLET, TEACHER, Classes, door
from pawlour.app.classes.pupils import Pupils
from pawlour.app.codes import Codes, Kind, public_id
from pawlour.app.host import Host
from pawlour.app.household.profiles import Profile
from pawlour.app.limits import Rate
from pawlour.app.rates import Buckets
from pawlour.app.rooms.directory import Rooms
from pawlour.app.store import TabletRow
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.table.room.pupils import named_in

MOST_TABLETS = 300
_WRONG_PASSWORDS = Rate(6, 0.1)
_TEACHES = "teaches"  # The setting of a browser in which a teacher has opened a class.


class Tablets:
    def __init__(
        self, host: Host, rooms: Rooms, codes: Codes, classes: Classes, pupils: Pupils
    ) -> None:
        self._store = host.store
        self._rooms = rooms
        self._codes = codes
        self._classes = classes
        self._pupils = pupils
        self._wrong_passwords = Buckets(_WRONG_PASSWORDS)

    async def new_code(self, classroom: Classroom, visitor: Visitor) -> str:
        await self.note_teacher(visitor)
        return await self._codes.make(Kind.TABLETS, door(classroom, TABLET), visitor)

    async def note_teacher(self, visitor: Visitor) -> None:
        """So that she cannot shut herself out by following a link that is meant for pupils."""
        await self._store.save_setting(visitor.browser, _TEACHES, "true", 2**31)

    async def join(self, typed: str, visitor: Visitor) -> None:
        await self._refuse_teacher(visitor)
        await self._admit(await self._codes.redeem(typed, TABLET, visitor), None, visitor)

    async def show_card(self, card: str, visitor: Visitor) -> Profile:
        """Signs its pupil in. A device that is not yet of her class is let in for her alone."""
        await self._refuse_teacher(visitor)
        row = await self._store.profile(card.partition(".")[0])
        classroom = (
            await self._classes.load(row.owner)
            if row and await self._store.classroom(row.owner)
            else None
        )
        if (
            row is None
            or classroom is None
            or row.id in classroom.left
            or not secrets.compare_digest(
                classroom.card_of(row.id).encode(), card.encode(errors="replace")
            )
        ):
            raise Refusal(
                "not-found", _("This card no longer works. Ask the teacher for a new one.")
            )
        if not access.may_sign_in(visitor, row):
            if visitor.is_shared:
                raise Refusal("not-now", _("This tablet belongs to another class."))
            await self._admit(classroom.id, row.id, visitor)
        await self._switch(visitor.browser, classroom.id, row.id)
        return Profile.of(row)

    async def class_of(self, visitor: Visitor) -> Classroom:
        if visitor.tablet is None:
            raise Refusal("not-found", _("This device is not in a class."))
        return await self._classes.load(visitor.tablet.class_id)

    async def pupils_at(self, visitor: Visitor) -> list[Profile]:
        """Those who may sign in at this device."""
        pupils = await self._pupils.present(await self.class_of(visitor))
        card = visitor.tablet and visitor.tablet.card
        return [pupil for pupil in pupils if card in (None, pupil.id)]

    async def prove(self, pupil_id: str, password: list[str], visitor: Visitor) -> Profile:
        """That whoever is at this device may play as that pupil."""
        classroom = await self.class_of(visitor)
        pupil = next((each for each in await self.pupils_at(visitor) if each.id == pupil_id), None)
        if pupil is None:
            raise Refusal("not-found", _("This class has no such pupil."))
        if needs_password(classroom, visitor):
            tries = self._wrong_passwords.take(f"{visitor.browser} {pupil_id}")
            if password != classroom.password_of(pupil_id):
                raise Refusal("not-allowed", _("Those are not your pictures. Try again."))
            tries.give_back()
        return pupil

    async def sign_in(self, pupil_id: str, password: list[str], visitor: Visitor) -> Profile:
        pupil = await self.prove(pupil_id, password, visitor)
        await self._switch(visitor.browser, (await self.class_of(visitor)).id, pupil.id)
        return pupil

    async def sign_out(self, visitor: Visitor) -> None:
        if visitor.tablet:
            await self._switch(visitor.browser, visitor.tablet.class_id, None)

    async def leave(self, visitor: Visitor) -> None:
        if visitor.is_shared:
            raise Refusal("not-allowed", _("Only its teacher can take a tablet out of a class."))
        await self._put_out([visitor.tablet] if visitor.tablet else [])

    async def list_version(self, visitor: Visitor) -> str:
        """It changes with anything that "Who is playing?" shows."""
        asks = needs_password(await self.class_of(visitor), visitor)
        return public_id(repr([asks, *await self.pupils_at(visitor)]))

    async def remove(self, classroom: Classroom, tablet_id: str) -> None:
        """Its code goes too, or it could come straight back."""
        tablets = await self._store.tablets_of(classroom.id)
        leavers = [each for each in tablets if public_id(each.browser) == tablet_id]
        if not leavers:
            raise Refusal("not-found", _("This class has no such device."))
        await self._store.delete_codes(door(classroom, TABLET))
        await self._put_out(leavers)

    async def follow_list(self, class_id: str) -> None:
        """Whoever has left the class, or been deleted, is signed out, and her tables close."""
        present = {
            None,
            *(each.id for each in await self._pupils.present(await self._classes.load(class_id))),
        }
        for tablet in await self._store.tablets_of(class_id):
            if tablet.card not in present:
                await self._put_out([tablet])
            elif tablet.pupil not in present:
                await self._switch(tablet.browser, class_id, None)
        for room in await self._rooms.of_class(class_id):
            if not named_in(room) <= present:
                await self._rooms.delete(room.id)
        await self._classes.change(class_id, lambda stored: stored.lesson.keep_only(present))

    async def replace_secret(self, classroom: Classroom) -> None:
        """Every tablet, card, password and code stops working. The teachers stay."""
        await self._classes.change(
            classroom.id, lambda stored: setattr(stored, "secret", new_secret())
        )
        for role in (TABLET, TEACHER):
            await self._store.delete_codes(door(classroom, role))
        await self._put_out(await self._store.tablets_of(classroom.id))
        await self._classes.close_rooms(classroom)

    async def _admit(self, class_id: str, card: str | None, visitor: Visitor) -> None:
        others = [
            one for one in await self._store.tablets_of(class_id) if one.browser != visitor.browser
        ]
        # One card's devices make way for its next, so that no family can use up the class's.
        same_card = [one for one in others if card and one.card == card]
        await self._put_out(same_card[:-4])
        if len(others) >= MOST_TABLETS + len(same_card[:-4]):
            message = _("A class can have {most} devices. Remove some first.")
            raise Refusal("limit", message.format(most=MOST_TABLETS))
        await self.sign_out(visitor)
        await self._store.save_tablet(TabletRow(visitor.browser, class_id, time.time(), card, None))

    async def _put_out(self, tablets: list[TabletRow]) -> None:
        for tablet in tablets:
            await self._switch(tablet.browser, tablet.class_id, None)
            await self._store.remove_tablet(tablet.browser)

    async def _switch(self, browser: str, class_id: str, pupil: str | None) -> None:
        """The last child's rooms close first, so that the next cannot go back and answer as her."""
        await self._rooms.leave_all(browser, class_id)
        await self._store.sign_in(browser, class_id, pupil)

    async def _refuse_teacher(self, visitor: Visitor) -> None:
        """On her own computer a private window is of her household too, and is for trying it."""
        is_hers = not visitor.at_home or _TEACHES in await self._store.settings_of(visitor.browser)
        if is_hers and await self._classes.listed(visitor):
            message = _(
                "This is a teacher's device. Use a pupil's, or a private window. To give this one "
                "to pupils, first remove it under For grown-ups."
            )
            raise Refusal("not-now", message)


def needs_password(classroom: Classroom, visitor: Visitor) -> bool:
    """A card is proof enough on the device that it let in."""
    return classroom.picture_passwords and not (visitor.tablet and visitor.tablet.card)
