"""Who may do what in a room. Each command that changes a room is checked here, and only here.

The host      may do everything, but approve her own claim.
A holder      looks after her own seats, and may give one to another device.
A deputy      is anyone with a seat, once the host has been away for long. She may keep the games
              going. She may put nobody out, and hand over neither a secret hand nor the room. If
              she has sat with the host, she may lend an absent player's seat to a new device.
The operator  started the server. Once the host has been away for long, she may answer claims on
              what absent devices hold.

Two browsers may be one person, so no number of guests can take what one guest cannot.
"""

from pawlour.engine.refusal import Refusal
from pawlour.games import SPECS
from pawlour.i18n import _
from pawlour.table.protocol import commands
from pawlour.table.room.model import Room, Seat
from pawlour.table.room.presence import Presence

_IN_A_LESSON = ("settings", "pause", "edit-seat")
_IN_PRACTICE = ("start", "settings", "pause", "rematch", "end")


class Permissions:
    """What one device may do."""

    def __init__(self, room: Room, presence: Presence, device: int) -> None:
        self.room = room
        self.presence = presence
        self.device = device
        self.is_host = device == room.host
        self.is_seated = bool(room.seats_of(device))
        self.host_is_gone = not self.is_host and presence.is_gone(room.host)
        self.is_deputy = self.is_seated and self.host_is_gone

    def check(self, command: commands.RoomCommand) -> None:
        if self.room.lesson is not None and command.type not in _IN_A_LESSON:
            raise Refusal("not-now", _("That is not part of the lesson."))
        if self.room.held:
            raise Refusal("not-now", _("The game is paused."))
        if self.room.class_id and not self.room.practice and command.type != "settings":
            raise Refusal("not-now", _("That is not part of the lesson."))
        if self.room.practice and command.type not in _IN_PRACTICE:
            raise Refusal("not-now", _("Practice is for one player alone."))
        if not self._allows(command):
            raise Refusal("not-allowed", self._reason(command))

    def _allows(self, command: commands.RoomCommand) -> bool:
        room, host, deputy = self.room, self.is_host, self.is_deputy
        match command:
            case commands.Sit():
                return host or not room.locked
            case commands.Claim():
                is_open = command.seat is not None and room.seat(command.seat).is_open
                return host or not (is_open and room.locked)
            case commands.AnswerClaim():
                claimant = room.claimant(command.claim)
                withdraws = claimant == self.device and not command.allow
                return withdraws or self.may_answer(claimant)
            case commands.Throw():
                return self._holds(room.seat(command.seat))
            case commands.EditSeat():
                looks_only = command.changes().keys() <= {"seat", "name", "avatar"}
                return host or (looks_only and self._owns(room.seat(command.seat)))
            case commands.RemoveSeat():
                seat = room.seat(command.seat)
                return host or self._owns(seat) or (deputy and seat.device is None)
            case commands.StandIn():
                seat = room.seat(command.seat)
                return host or self._holds(seat) or (deputy and self.presence.is_gone(seat.device))
            case commands.AddSeat():
                return host or (deputy and command.bot is not None)
            case commands.Lock():
                # A host whose phone has died could not otherwise come in on another.
                return host or (deputy and not command.locked)
            case commands.Proceed(type="draw-lots"):
                return host or self.is_seated
            case commands.Proceed(type="start" | "rematch" | "lobby"):
                return host or deputy
            case (
                commands.Pause()
                | commands.SetGame()
                | commands.ChooseStarter()
                | commands.MakeFair()
            ):
                return host or deputy
        return host

    def _reason(self, command: commands.RoomCommand) -> str:
        match command:
            case commands.Sit() | commands.Claim():
                return locked_out()
            case commands.AnswerClaim():
                return _("Someone else has to agree to that.")
            case commands.Throw():
                return _("That is not your seat.")
        return _("Only the host can do that.")

    def may_take(self, seat: Seat | None) -> bool:
        """Whether a claim on this seat, or with None on the room, needs nobody's word."""
        if seat is None:
            return self.is_host or (self._operates(self.room.host) and not self.is_seated)
        if self.device in (seat.device, seat.lent_by):
            return True
        return self._operates(seat.device) and not self.is_seated

    def may_answer(self, claimant: int) -> bool:
        claim = self.room.devices[claimant].claim
        if claim is None or claimant == self.device:
            return False
        seat = None if claim.seat is None else self.room.seats[claim.seat]
        return self.may_give(seat) or (seat is not None and self._may_lend(seat.device))

    def may_give(self, seat: Seat | None) -> bool:
        """Whether this device may give that seat, or with None the room, for good."""
        if seat is None:
            return self.is_host or self._operates(self.room.host)
        return self.is_host or self._owns(seat) or self._operates(seat.device)

    def _may_lend(self, holder: int | None) -> bool:
        hands_are_secret = self.room.status == "playing" and SPECS[self.room.game].secret_hands
        known = self.is_deputy and self.room.devices[self.device].welcomed
        return known and self.presence.is_gone(holder) and not hands_are_secret

    def _operates(self, holder: int | None) -> bool:
        is_operator = self.room.devices[self.device].operator
        return is_operator and self.host_is_gone and self.presence.is_gone(holder)

    def _holds(self, seat: Seat) -> bool:
        return seat.device == self.device

    def _owns(self, seat: Seat) -> bool:
        return self._holds(seat) and seat.lent_by is None


def locked_out() -> str:
    return _("This room is locked. Ask the host to unlock it.")
