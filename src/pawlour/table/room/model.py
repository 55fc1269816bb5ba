"""A room as it is stored: who sits where, what they play, and how."""

import re
import secrets
from contextlib import suppress
from typing import Any, Literal

from pydantic import model_validator

from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.engine.json_models import Model
from pawlour.engine.refusal import Refusal
from pawlour.games.by_name import load_game
from pawlour.games.registry import SPECS
from pawlour.i18n import _
from pawlour.records.names import isolated
from pawlour.records.players import Avatar, Level, Name, Player
from pawlour.table.protocol.fields import HeadStart, Settings, Sign, WithAids
from pawlour.table.room.learner import Learner

Status = Literal["lobby", "playing", "over", "ended"]
# The opening, in which the players settle who starts, is the end of the lobby.
Phase = Status | Literal["opening"]


class Sitter(Model):
    """How someone who sits down would like to be known."""

    profile: str | None = None
    name: Name | None = None
    avatar: Avatar | None = None


class Ousted(Model):
    """Who had a seat before the host put her device out, so that this can be undone."""

    device: int
    name: str
    wins: int
    profile: str | None = None


class Asked(Model):
    """How the last collected game was. It outlasts a rematch, which may move her to a new seat."""

    game: str
    seat: int  # In that game.
    face: int | None = None
    wrote: bool = False
    answers: int = 0


class Collecting(Model):
    """The room was made through a shared link, and still has its rules."""

    share: str
    game: str | None = None  # The collected game that is under way.
    refusals: int = 0  # In that game.
    # Those of the game that people are being asked about, to be blanked in their lines.
    names: list[str] = []


class Seat(Player, WithAids):
    device: int | None = None
    profile: str | None = None
    # For each way of playing. A guest's last as long as her seat.
    ratings: dict[str, Json] = {}
    # The device from which a deputy gave this seat away, and which may take it back.
    lent_by: int | None = None
    ousted: Ousted | None = None
    youngest: bool = False
    stand_in: Level | None = None
    wins: int = 0
    head_start_ms: HeadStart = 0
    help: int = 0
    little: bool | None = None
    # A bot has stood in during this game, which then says nothing of her.
    stood_in: bool = False
    # It is at a device that is not of her household, from which it may yet come back.
    astray: bool = False
    asked: Asked | None = None

    @property
    def is_open(self) -> bool:
        return self.device is None and self.played_by is None

    @property
    def is_person(self) -> bool:
        return self.bot is None and not self.is_open

    @property
    def played_by(self) -> Level | None:
        """The level of the bot that plays here now, or None for a person."""
        return self.bot or self.stand_in

    def player(self) -> Player:
        return Player(name=self.name, avatar=self.avatar, bot=self.bot, own_bot=self.own_bot)


class Claim(Model):
    number: int
    # None asks to be the host.
    seat: int | None


class Device(Model):
    browser: str
    removed: bool = False
    tv: bool = False
    operator: bool = False
    # It has had a seat while the host was there to see it.
    welcomed: bool = False
    claim: Claim | None = None
    # Those at this device who will sit down for the next game.
    waiting: list[Sitter] = []
    # The answers to its latest commands, by id, so that a resent one is not applied again.
    answered: dict[str, dict[str, Any]] = {}


class Opening(Model):
    kind: Literal["youngest", "rock-paper-scissors"]
    contenders: list[int]
    round: int = 0
    thrown: dict[int, Sign] = {}
    # The hands of the round before.
    shown: dict[int, Sign] = {}


class Room(Model):
    version: Literal[2] = 2
    id: str
    code: str
    game: str
    options: dict[str, Any] = {}
    variant_name: str | None = None
    status: Status = "lobby"
    settings: Settings = Settings()
    seats: list[Seat] = []
    devices: dict[int, Device]
    # No device or claim gets a number that another has had, so a late answer cannot mean it.
    numbers_used: int = 1
    opening: Opening | None = None
    host: int = 0
    # The browsers that have given up a seat in this game.
    leavers: list[str] = []
    # The browser for which another of its household last carried on.
    relieved: str | None = None
    locked: bool = False
    paused: bool = False
    games: int = 0
    record: str | None = None
    # The records of its latest finished games, which go with a seat to a new device.
    finished: list[str] = []
    # Decisions are numbered on from game to game, so a late move cannot land on a rematch.
    first_decision: int = 0
    lesson: int | None = None
    practice: Learner | None = None
    class_id: str | None = None  # Of the class that owns it, in place of its host's household.
    held: bool = False  # Its class's teacher has paused it, which no device can undo.
    collecting: Collecting | None = None

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, stored: object) -> object:
        if not isinstance(stored, dict) or stored.get("version") != 1:
            return stored
        try:
            return _from_version_1(stored)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError("the room is damaged") from error

    @property
    def phase(self) -> Phase:
        return "opening" if self.opening else self.status

    @property
    def held_as(self) -> str:
        """Of several servers, one holds a class and all its rooms."""
        return self.class_id or self.id

    @property
    def names(self) -> list[str]:
        """As they go into sentences."""
        return [isolated(seat.name) for seat in self.seats]

    def device_of(self, browser: str) -> int | None:
        for number, device in self.devices.items():
            if device.browser == browser:
                return number
        return None

    def browsers(self) -> list[str]:
        return [device.browser for device in self.devices.values() if not device.removed]

    def holders(self) -> set[int]:
        """The host, and each device with a seat."""
        return {self.host, *(seat.device for seat in self.seats if seat.device is not None)}

    def take_number(self) -> int:
        self.numbers_used += 1
        return self.numbers_used - 1

    def claimant(self, claim: int) -> int:
        for number, device in self.devices.items():
            if device.claim and device.claim.number == claim:
                return number
        raise Refusal("stale", _("That request has been answered or withdrawn."))

    def seats_of(self, device: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.device == device]

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("bad-message", _("There is no such seat."))
        return self.seats[number]

    def rules(self) -> Game:
        """The game for these seats, with their help."""
        game = load_game(self.game, len(self.seats), self.options)
        steps = [seat.help for seat in self.seats]
        return game.with_help(steps) if any(steps) else game

    def has_rules_for(self, players: int) -> bool:
        with suppress(Refusal):
            return bool(load_game(self.game, players, self.options))
        return False

    def rules_for_some_count(self) -> Game:
        """The game for these seats or, as people are still arriving in a lobby, for any number."""
        spec = SPECS[self.game]
        here = max(len(self.seats), spec.min_players)
        for players in (here, *range(spec.max_players, spec.min_players, -1)):
            with suppress(Refusal):
                return load_game(self.game, players, self.options)
        return load_game(self.game, spec.min_players, self.options)


def _from_version_1(room: dict[str, Any]) -> dict[str, Any]:
    """There a device's number was its place in a list, and default names were numbered."""
    devices = list(room.get("devices", ()))
    for seat in room.get("seats", ()):
        if re.fullmatch(r"(Player|Jugador) \d", seat.get("name", "")):
            seat["name"] = ""
    return room | {
        "version": 2,
        "devices": {n: each | {"claim": None} for n, each in enumerate(devices) if each["browser"]},
        "numbers_used": len(devices),
        "finished": [room["record"]] if room.get("status") == "over" else [],
    }


def out_of_place(phase: Phase) -> Refusal:
    if phase == "lobby":
        return Refusal("not-now", _("The game has not started yet."))
    if phase in ("opening", "playing"):
        return Refusal("not-now", _("The game has already started."))
    return Refusal("not-now", _("The game is over."))


def new_id() -> str:
    return secrets.token_urlsafe(12)
