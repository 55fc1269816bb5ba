"""Households with devices and codes, and players whose results are of any activity."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    for time in ("joined", "seen"):
        op.add_column("browsers", sa.Column(time, sa.Double, nullable=False, server_default="0"))
    at_home = sa.Column("at_home", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("browsers", at_home)
    op.create_index("ix_browsers_owner", "browsers", ["owner"])
    op.execute(
        "INSERT INTO browsers (id, owner, joined, seen) "
        "SELECT owner, owner, min(created), max(created) FROM profiles "
        "WHERE owner NOT IN (SELECT id FROM browsers) GROUP BY owner"
    )
    op.create_table(
        "codes",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("owner", sa.String(32), nullable=False, index=True),
        sa.Column("expires", sa.Double),
    )

    op.alter_column("profiles", "created", new_column_name="updated")
    op.add_column("profiles", sa.Column("language", sa.String(16)))
    op.add_column("profiles", sa.Column("origin", sa.String(32), nullable=False, server_default=""))
    op.execute("UPDATE profiles SET origin = id")

    op.drop_index("ix_practice_answers_profile", "practice_answers")
    op.rename_table("practice_answers", "results")
    op.create_index("ix_results_profile", "results", ["profile"])
    op.alter_column("results", "is_right", new_column_name="success")
    activity = sa.Column("activity", sa.String(16), nullable=False, server_default="practice")
    op.add_column("results", activity)
