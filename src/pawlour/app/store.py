"""What the app needs of storage. Each method is atomic, and durable once it returns.

Any of them may raise a `StorageFailure`, and has then changed nothing, unless that is
`Unreachable`. Lists go by the order of writing and not by their times, since a clock may jump.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from pawlour.engine.refusal import Refusal
from pawlour.i18n import N_, _
from pawlour.table.play.recorded_game import StoredStep
from pawlour.table.results import Activity, Result
from pawlour.table.writes import Writes


class StorageFailure(Refusal):
    """Its message is translated late, since one failure may be told to many screens."""

    def __init__(self, msgid: str) -> None:
        super().__init__("storage", _(msgid))
        self.msgid = msgid


class Conflict(StorageFailure):
    def __init__(self) -> None:
        super().__init__(N_("This game was changed from another server. Try again."))


class Unreachable(StorageFailure):
    """The database or another server has gone. What was asked may have been done, or not."""

    def __init__(self) -> None:
        super().__init__(N_("The server cannot reach its saved games just now. Wait a moment."))


class RoomRow(NamedTuple):
    id: str
    owner: str
    revision: int
    updated: float
    data: bytes


def is_unplayed(row: RoomRow) -> bool:
    """No game was ever dealt in it. Of a damaged room that is not known."""
    with suppress(ValueError, LookupError, TypeError):
        room = json.loads(row.data)
        return bool(room["status"] == "lobby" and room["games"] == 0)
    return False


class StoredRoom(NamedTuple):
    row: RoomRow
    members: Sequence[str]  # Browsers.


class StoredTable(NamedTuple):
    row: RoomRow
    header: bytes | None  # Of its current game, as are the steps.
    steps: Sequence[StoredStep]


class RecordRow(NamedTuple):
    id: str
    header: bytes
    outcome: bytes
    finished: float


class StoredRecord(NamedTuple):
    row: RecordRow
    readers: Sequence[str]  # Owners.
    length: int | None  # In steps. None if one before the last is missing.


class VariantRow(NamedTuple):
    id: str
    owner: str
    game: str
    name: str
    players: int
    options: bytes  # A JSON object of those that were changed.
    updated: float
    parent: str | None = None  # The variant that it was made from.
    notes: str = ""


class ShareRow(NamedTuple):
    """A link to a variant's rules as they were when it was made. It is its variant's owner's."""

    id: str  # Unguessable, since it is the link.
    variant: str
    game: str
    name: str
    players: int
    options: bytes
    created: float
    is_open: bool = True


class CollectedRow(NamedTuple):
    """A game that was played through a link."""

    id: str
    updated: float
    size: int  # Of its entries, in bytes.


class ProfileRow(NamedTuple):
    id: str
    owner: str
    name: str
    avatar: int
    language: str | None = None
    # The id that it was first made under, by which it is known in a household's file.
    origin: str = ""
    updated: float = 0.0


class DeviceRow(NamedTuple):
    browser: str
    owner: str
    joined: float
    seen: float
    at_home: bool  # It is on the family's own computer.


class CodeRow(NamedTuple):
    digest: str
    owner: str
    expires: float | None  # None for a recovery code.


class ClassRow(NamedTuple):
    id: str  # Also the owner of its pupils' profiles, and of its rooms.
    revision: int
    data: bytes


class TeacherRow(NamedTuple):
    class_id: str
    owner: str
    joined: float


class TabletRow(NamedTuple):
    """A browser at which pupils sign in."""

    browser: str
    class_id: str
    joined: float
    card: str | None  # The one pupil whose card let it in. None if the whole class shares it.
    pupil: str | None  # Who is signed in.


class Counts(NamedTuple):
    rooms: int
    variants: int
    profiles: int
    settings: int
    classes: int


class Store(Protocol):
    async def counts(self) -> Counts:
        """In a large store, they may be some seconds old."""

    # Owners

    async def owner_of(self, browser: str) -> str:
        """A browser that has joined no owner is the first of its own, which takes its id."""

    async def device(self, browser: str) -> DeviceRow | None: ...

    async def devices_of(self, owner: str) -> list[DeviceRow]:
        """Those that have been noted or have joined, the first first."""

    async def note_device(self, browser: str, at_home: bool = False) -> None:
        """It is in use now. Its owner stays, and so does its being at home."""

    async def home_owner(self) -> str | None:
        """That of the device at home that joined last."""

    async def join_owner(self, browser: str, owner: str) -> None:
        """If it was the only device of its last owner, all that that owner held comes along."""

    async def codes_of(self, owner: str) -> list[CodeRow]: ...

    async def save_code(self, code: CodeRow) -> None:
        """In place of the owner's last one that expires, or of her last that does not."""

    async def code(self, digest: str) -> CodeRow | None: ...

    async def spend_code(self, digest: str) -> bool:
        """False if it has gone already."""

    async def delete_codes(self, owner: str) -> None: ...

    # Rooms

    async def room(self, room_id: str) -> StoredRoom | None: ...

    async def room_with_code(self, code: str) -> str | None: ...

    async def rooms_joined(self, browsers: Collection[str]) -> list[RoomRow]:
        """By any of them, newest first."""

    async def rooms_owned(self, owner: str) -> list[str]:
        """Their ids, oldest first."""

    async def load_table(self, room_id: str) -> StoredTable | None: ...

    async def save_table(self, writes: Writes, revision: int) -> None:
        """`revision` is the room's as last stored, or 0 for a new one. Any other is a `Conflict`.

        A room belongs to its host's owner. A game that ends goes to the owner of each device.
        What is collected is dropped if its link is not open, or its game's beginning has gone.
        """

    async def delete_room(self, room_id: str) -> None:
        """Its current game goes too, unless that is finished."""

    async def delete_idle_lobbies(self, before: float, in_use: Collection[str]) -> int:
        """Those that are unplayed, and were last stored before then. Says how many.

        It alone is not atomic, so that it need not hold up any move.
        """

    # Finished games

    async def record(self, record_id: str) -> StoredRecord | None: ...

    async def records_of(self, owner: str, most: int) -> list[RecordRow]:
        """Newest first."""

    async def steps(self, record_id: str, start: int, count: int) -> list[bytes]: ...

    async def add_upload(
        self, owner: str, record: RecordRow, steps: Sequence[bytes], most: int | None
    ) -> bool:
        """False if the owner has uploaded `most` already. With None, it counts as played."""

    async def give_up_record(self, owner: str, record_id: str) -> None:
        """It is deleted once nobody has it and it is no room's current game."""

    # Variants

    async def variant(self, variant_id: str) -> VariantRow | None: ...

    async def variants_of(self, owner: str) -> list[VariantRow]:
        """Newest first."""

    async def save_variant(self, variant: VariantRow, seen: Sequence[VariantRow]) -> bool:
        """Adds or replaces it. False if the owner's variants are no longer those `seen`."""

    async def delete_variant(self, variant_id: str) -> None:
        """Its children become its parent's. Its links go too, with what they collected."""

    # Shared links. `save_table` adds to what they have collected.

    async def share(self, share_id: str) -> ShareRow | None: ...

    async def shares_of(self, owner: str) -> list[ShareRow]:
        """Newest first."""

    async def save_share(self, share: ShareRow) -> None:
        """Adds it or takes its `is_open`, unless its variant has been deleted."""

    async def delete_share(self, share_id: str) -> None:
        """What it collected goes too."""

    async def collected(self, share_id: str) -> list[CollectedRow]:
        """Oldest first."""

    async def collected_entries(self, share_id: str, game_id: str) -> list[bytes]: ...

    async def collected_size(self) -> int:
        """Of all links, in bytes."""

    async def delete_collected(self, share_id: str) -> None: ...

    # Players

    async def profile(self, profile_id: str) -> ProfileRow | None: ...

    async def profiles_of(self, owner: str) -> list[ProfileRow]:
        """Oldest first."""

    async def add_profile(self, profile: ProfileRow, seen: Sequence[ProfileRow]) -> bool:
        """False if the owner's profiles are no longer those `seen`."""

    async def all_profiles(self) -> list[ProfileRow]:
        """Oldest first."""

    async def change_profile(self, profile: ProfileRow) -> None:
        """Takes its name, avatar, language and time, unless it has been deleted."""

    async def delete_profile(self, profile_id: str) -> None:
        """Its results go too."""

    async def swap_practice_room(self, profile_id: str, room_id: str | None) -> str | None:
        """Gives the room that is no longer wanted: this one, if the profile has gone."""

    async def results(self, profile_id: str, activity: Activity) -> list[Result]:
        """Oldest first."""

    async def latest_answers(
        self, pupil_id: str, most: int, skills: Sequence[str], of_each: int
    ) -> list[Result]:
        """Her last `most` of practice, and her last `of_each` of each skill. Oldest first.

        A skill is as `app.skills` names it.
        """

    async def add_result(self, profile_id: str, result: Result) -> None:
        """As of now."""

    async def merge_results(
        self, profile_id: str, activity: Activity, brought: Sequence[Result]
    ) -> int:
        """As `merged` does. Gives how many were new."""

    async def move_round(self, giver: str, heir: str, round_id: str) -> int:
        """Gives the answers whose fact `round` is this to another profile. Says how many."""

    # Classes

    async def classroom(self, class_id: str) -> ClassRow | None: ...

    async def all_classes(self) -> list[ClassRow]: ...

    async def add_class(self, row: ClassRow, teacher: str) -> None: ...

    async def change_class(self, row: ClassRow) -> bool:
        """Its revision goes up by one. False if `row.revision` is not the stored one."""

    async def delete_class(self, class_id: str) -> None:
        """Its teachers, tablets, profiles and their results go too."""

    async def classes_taught(self, owner: str) -> list[ClassRow]:
        """In the order in which she came to them."""

    async def teachers_of(self, class_id: str) -> list[TeacherRow]:
        """The first first."""

    async def add_teacher(self, class_id: str, owner: str) -> None: ...

    async def remove_teacher(self, class_id: str, owner: str) -> bool:
        """False for the last one, who stays."""

    async def tablet(self, browser: str) -> TabletRow | None: ...

    async def tablets_of(self, class_id: str) -> list[TabletRow]:
        """The first first."""

    async def save_tablet(self, tablet: TabletRow) -> None:
        """A browser is of one class at most."""

    async def sign_in(self, browser: str, class_id: str, pupil: str | None) -> None:
        """If it is still a tablet of that class. None signs out."""

    async def remove_tablet(self, browser: str) -> None: ...

    # A browser's settings

    async def settings_of(self, browser: str) -> dict[str, str]: ...

    async def save_setting(self, browser: str, name: str, value: str, most: int) -> bool:
        """False if it is new, and the browser has `most` already."""

    async def delete_settings(self, browser: str, name: str | None = None) -> None:
        """With no name, all of them."""

    # Playtests

    async def playtests(self) -> dict[str, bytes]:
        """Each one's summary by its id, newest first."""

    async def save_playtest(
        self, playtest_id: str, summary: bytes, files: Mapping[str, bytes]
    ) -> None:
        """Adds it, or replaces its summary and adds these files."""

    async def playtest_file(self, playtest_id: str, name: str) -> bytes | None: ...

    async def delete_playtest(self, playtest_id: str) -> None: ...
