"""Rooms, their members, and records."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _link(name: str, table: str, *, index: bool = True) -> sa.Column[str]:
    parent = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), parent, primary_key=True, index=index)


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(8), nullable=False, unique=True),
        sa.Column("creator", sa.String(32), nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "members", sa.Column("browser", sa.String(32), primary_key=True), _link("room", "rooms")
    )
    op.create_table(
        "records",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column(
            "room", sa.String(32), sa.ForeignKey("rooms.id", ondelete="SET NULL"), index=True
        ),
        sa.Column("header", sa.LargeBinary, nullable=False),
        sa.Column("outcome", sa.LargeBinary),
        sa.Column("finished", sa.Double),
    )
    op.create_table(
        "steps",
        _link("record", "records", index=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("command", sa.String(64)),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "shelves",
        sa.Column("browser", sa.String(32), primary_key=True),
        _link("record", "records"),
        sa.Column("uploaded", sa.Boolean, nullable=False),
    )
