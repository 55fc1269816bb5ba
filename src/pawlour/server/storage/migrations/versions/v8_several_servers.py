"""Packed games, what several servers share, and PostgreSQL's columns as wide as SQLite's."""

import secrets

import sqlalchemy as sa
from alembic import op

from pawlour.server.storage.packing import pack_steps
from pawlour.table.play.recorded_game import StoredStep

revision = "8"
down_revision = "7"


def upgrade() -> None:
    record = sa.ForeignKey("records.id", ondelete="CASCADE")
    packed = op.create_table(
        "packed_steps",
        sa.Column("record", sa.String(32), record, primary_key=True),
        sa.Column("length", sa.Integer),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.add_column("collected_games", sa.Column("packed", sa.LargeBinary))
    op.create_table(
        "holders",
        sa.Column("thing", sa.String(32), primary_key=True),
        sa.Column("server", sa.Integer, nullable=False, index=True),
    )
    op.create_table("operator", sa.Column("token", sa.String(32), primary_key=True))
    _pack_finished_games(packed)
    if op.get_bind().dialect.name == "postgresql":
        _prepare_postgres()


def _pack_finished_games(packed: sa.Table) -> None:
    database = op.get_bind()
    # A step that was damaged into text is kept as it is.
    data = "CAST(data AS BLOB)" if database.dialect.name == "sqlite" else "data"
    read = sa.text(f"SELECT number, command, {data} FROM steps WHERE record = :id ORDER BY number")
    for record in database.scalars(
        sa.text("SELECT id FROM records WHERE outcome IS NOT NULL")
    ).all():
        steps = [StoredStep(*row) for row in database.execute(read, {"id": record})]
        database.execute(packed.insert(), {"record": record, **pack_steps(steps)})
        database.execute(sa.text("DELETE FROM steps WHERE record = :id"), {"id": record})


def _prepare_postgres() -> None:
    tables = sa.MetaData()
    tables.reflect(op.get_bind(), only=lambda name, _tables: name in _TABLES)
    for table in tables.sorted_tables:
        for column in table.columns:
            if isinstance(column.type, sa.VARCHAR):
                op.alter_column(table.name, column.name, type_=sa.Text)
    op.alter_column("results", "ms", type_=sa.BigInteger)
    for name in ("results", "collected_entries"):
        op.alter_column(name, "id", type_=sa.BigInteger)
        numbers = op.get_bind().scalar(sa.select(sa.func.pg_get_serial_sequence(name, "id")))
        op.execute(f"ALTER SEQUENCE {numbers} AS bigint")
    op.execute("CREATE SEQUENCE recency")
    ordered = [table.name for table in tables.sorted_tables if "recency" in table.columns]
    greatest = ", ".join(f"(SELECT max(recency) FROM {name})" for name in ordered)
    op.execute(f"SELECT setval('recency', ceil(greatest(1, {greatest}))::bigint)")
    op.bulk_insert(tables.tables["operator"], [{"token": secrets.token_urlsafe(16)}])


_TABLES = {
    *("browsers", "codes", "rooms", "members", "records", "steps", "packed_steps", "shelves"),
    *("profiles", "results", "classes", "teachers", "tablets", "variants", "shares", "settings"),
    *("collected_games", "collected_entries", "playtests", "playtest_files", "holders", "operator"),
}
