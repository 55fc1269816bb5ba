"""The limits that the app keeps."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    """So many at once, and then so many a second."""

    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    messages: Rate = Rate(1000, 100)
    wrong_codes: Rate = Rate(20, 0.2)
    new_rooms: Rate = Rate(120, 0.5)
    uploads: Rate = Rate(30, 0.2)
    players: int = 100_000
    classes: int = 10_000
    settings: int = 100_000
    rooms: int = 100_000
    # How long a lobby is kept in which nothing was ever played.
    lobby_days: float = 30
    rooms_per_owner: int = 500
    uploads_per_owner: int = 200
    variants: int = 100_000
    variants_per_owner: int = 200
    shares_per_owner: int = 20
    games_per_share: int = 200
    bytes_per_share: int = 64 * 2**20
    collected_bytes: int = 2**30
    players_reports: Rate = Rate(10, 0.05)
    players_report_seconds: float = 180.0
    upload_bytes_waiting: int = 128 * 2**20
    screens_per_device: int = 16
    # A playtest's work, in games between medium bots.
    playtest_size: int = 1_000_000
    playtest_seconds: float = 600.0
    playtests: int = 1000
    # How long a table with no screen stays in memory.
    idle_seconds: float = 60.0

    @classmethod
    def for_players(cls, most: int) -> "Limits":
        """What the whole server can hold grows with them."""
        return cls(players=most, classes=most // 10, settings=most, rooms=most, variants=most)
