"""Bringing a database's schema up to date. It is all done or not at all, however it is cut off."""

from pathlib import Path

import sqlalchemy as sa

from pawlour.server.storage.postgres import MIGRATION_LOCK

_SCRIPTS = Path(__file__).parent / "migrations"


class NewerSchema(Exception):
    pass


def latest_version() -> str:
    return str(len(list(_SCRIPTS.glob("versions/v*.py"))))  # They are numbered from 1.


def version_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalars(sa.text("SELECT version_num FROM alembic_version")).first()


def migrate(engine: sa.Engine, version: str | None = None) -> None:
    """Of servers that start together, one does it while the others wait."""
    version = version or latest_version()
    with engine.connect() as connection:
        if version_of(connection) == version:
            return

    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    with engine.connect().execution_options(writing=True) as connection:
        if connection.dialect.name == "postgresql":
            # So that one who has waited sees what the other did.
            connection.execution_options(isolation_level="READ COMMITTED")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK, 0)))
        else:
            connection.begin()
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
        try:
            command.upgrade(config, version)
        except CommandError:
            raise NewerSchema from None
        connection.commit()
