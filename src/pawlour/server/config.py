"""How a server is set up."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from pawlour.app.limits import Limits
from pawlour.bots.own import OwnBot
from pawlour.table.dealer import Dealer


@dataclass(frozen=True)
class Config:
    # The path of a SQLite file, or the URL of a database.
    database: str
    host: str = "127.0.0.1"
    port: int = 8000
    # Where people reach the server, if it stands behind a proxy.
    public_url: str | None = None
    # Whether every browser on this computer is of one household.
    is_family_computer: bool = False
    # Designers' games, which are loaded again when they are saved.
    game_files: tuple[Path, ...] = ()
    own_bots: tuple[OwnBot, ...] = ()
    operator_token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    metrics_token: str | None = None
    limits: Limits = field(default_factory=Limits)
    dealer: Dealer = field(default_factory=Dealer)
    # Called each time that something has happened at a table.
    on_play: Callable[[], None] = field(default=lambda: None)

    @property
    def base(self) -> str:
        """The path under which a proxy serves it, with no slash at its end."""
        return urlsplit(self.public_url or "").path
