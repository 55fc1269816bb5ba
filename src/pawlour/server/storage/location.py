"""Where a database is, as `--database` gives it. No message made here holds its password."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from pawlour.engine.errors import PawlourError
from pawlour.i18n import _

# Taken for a file's name, a mistyped address would leave its password on the disk.
_ADDRESS = re.compile(r"://|^\W*postgres(ql)?(\+\w+)?:|password\s*=|:[^/\\]*@", re.IGNORECASE)
# Part of the password would be read as the host, which errors name.
_STRAY_AT_SIGN = re.compile(r"@.*@|password=.*@", re.DOTALL)


class Location(NamedTuple):
    url: sa.URL

    @classmethod
    def read(cls, given: str) -> "Location":
        if not _ADDRESS.search(given):
            return cls(sa.URL.create("sqlite", database=str(Path(given).expanduser())))
        with suppress(ArgumentError, ValueError):
            url = sa.make_url(given.strip())
            kind = url.get_backend_name().lower()
            if kind == "sqlite":
                return cls(url)
            if kind in ("postgresql", "postgres") and not _STRAY_AT_SIGN.search(given):
                return cls(url.set(drivername="postgresql+psycopg"))
        message = _(
            "That database cannot be used. Give a file's path, or an address such as "
            "postgresql://user:password@host/name, with %40 for any @ in the password."
        )
        raise PawlourError(message)

    @property
    def is_postgres(self) -> bool:
        return self.url.get_backend_name() == "postgresql"

    @property
    def file(self) -> Path | None:
        """Its one true path. None for PostgreSQL, or for what `Database` will refuse."""
        name = self.url.database
        with suppress(OSError, ValueError, RuntimeError):
            if not self.is_postgres and name and ":memory:" not in name:
                file = Path(name).resolve()
                return None if file.is_dir() else file
        return None

    def __str__(self) -> str:
        if self.is_postgres:
            return str(self.url.set(drivername="postgresql", query={}))
        return str(self.url.database)

    def unusable(self, error: Exception) -> PawlourError:
        message = _("The database {place} cannot be used: {cause}.")
        if not self.is_postgres:
            message = _("The database {place} cannot be used: {cause}. Try --database FILE.")
        return PawlourError(message.format(place=self, cause=cause_of(error)))


def cause_of(error: Exception) -> str:
    """Only its first line: the rest may quote what was being stored."""
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None)
    return str(cause or error).strip().partition("\n")[0]
