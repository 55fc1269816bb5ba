"""Classes, with their teachers and tablets."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "teachers",
        sa.Column("class_id", sa.String(32), _of_a_class(), primary_key=True),
        sa.Column("owner", sa.String(32), primary_key=True, index=True),
        sa.Column("joined", sa.Double, nullable=False),
    )
    op.create_table(
        "tablets",
        sa.Column("browser", sa.String(32), primary_key=True),
        sa.Column("class_id", sa.String(32), _of_a_class(), nullable=False, index=True),
        sa.Column("joined", sa.Double, nullable=False),
        sa.Column("card", sa.String(32)),
        sa.Column("pupil", sa.String(32)),
    )
    op.add_column("results", sa.Column("skill", sa.String(128)))
    op.create_index("ix_results_skill", "results", ["profile", "skill", "id"])


def _of_a_class() -> sa.ForeignKey:
    return sa.ForeignKey("classes.id", ondelete="CASCADE")
