"""The tables as they are today. A change here needs a file in migrations/versions."""

import sqlalchemy as sa

from pawlour.server.storage.columns import LongInteger, NextInOrder, Text

metadata = sa.MetaData()


def _recency(table: str, renewed: str = "TRUE") -> sa.Column[float]:
    """Lists are sorted by this and not by their times, since a computer's clock may jump.

    A row gets the greatest when it is inserted, and at each update of it where `renewed` holds.
    """
    latest = NextInOrder(table)
    updated = sa.case((sa.text(renewed), latest), else_=sa.literal_column("recency"))
    return sa.Column("recency", sa.Double, index=True, default=latest, onupdate=updated)


# The devices of households. Any other browser is the first of its own owner, which takes its id.
browsers = sa.Table(
    "browsers",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column("owner", Text(32), nullable=False, index=True),
    sa.Column("joined", sa.Double, nullable=False, server_default="0"),
    sa.Column("seen", sa.Double, nullable=False, server_default="0"),
    sa.Column("at_home", sa.Boolean, nullable=False, server_default=sa.false()),
)

# What lets a device join an owner.
codes = sa.Table(
    "codes",
    metadata,
    sa.Column("digest", Text(64), primary_key=True),
    sa.Column("owner", Text(32), nullable=False, index=True),
    sa.Column("expires", sa.Double),
)

rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column("code", Text(8), nullable=False, unique=True),
    sa.Column("owner", Text(32), nullable=False, index=True),
    # Each write names the revision that it builds on, so two servers cannot both succeed.
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
    _recency("rooms"),
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("browser", Text(32), primary_key=True),
    sa.Column("room", sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True, index=True),
)

records = sa.Table(
    "records",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    # Set while this is the room's current game.
    sa.Column("room", sa.ForeignKey("rooms.id", ondelete="SET NULL"), index=True),
    sa.Column("header", sa.LargeBinary, nullable=False),
    sa.Column("outcome", sa.LargeBinary),
    sa.Column("finished", sa.Double),
    _recency("records", renewed="finished IS NULL"),
)

# Of games that are under way.
steps = sa.Table(
    "steps",
    metadata,
    sa.Column("record", sa.ForeignKey("records.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("command", Text(64)),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# All the steps of a game that is over.
packed_steps = sa.Table(
    "packed_steps",
    metadata,
    sa.Column("record", sa.ForeignKey("records.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("length", sa.Integer),  # None if a step is missing.
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# Who may read a record. Only finished games are ever shelved.
shelves = sa.Table(
    "shelves",
    metadata,
    sa.Column("owner", Text(32), primary_key=True),
    sa.Column(
        "record", sa.ForeignKey("records.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sa.Column("uploaded", sa.Boolean, nullable=False),
)

profiles = sa.Table(
    "profiles",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column("owner", Text(32), nullable=False, index=True),
    sa.Column("name", Text(), nullable=False),
    sa.Column("avatar", sa.Integer, nullable=False),
    sa.Column("language", Text(16)),
    sa.Column("origin", Text(32), nullable=False, server_default=""),
    sa.Column("updated", sa.Double, nullable=False),
    _recency("profiles", renewed="FALSE"),
    # Its latest practice.
    sa.Column("room", sa.ForeignKey("rooms.id", ondelete="SET NULL"), index=True),
)

# Each card, puzzle and game of a player. Its facts are JSON, in its game's own terms.
results = sa.Table(
    "results",
    metadata,
    sa.Column("id", LongInteger, primary_key=True),
    sa.Column(
        "profile", sa.ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("activity", Text(16), nullable=False, server_default="practice"),
    sa.Column("game", Text(64), nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("success", sa.Boolean, nullable=False),
    sa.Column("ms", LongInteger),
    sa.Column("facts", Text(), nullable=False),
    # It follows from the facts. Answers from before there were classes, and so pupils, have none.
    sa.Column("skill", Text(128)),
    sa.Index("ix_results_skill", "profile", "skill", "id"),
)

classes = sa.Table(
    "classes",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

teachers = sa.Table(
    "teachers",
    metadata,
    sa.Column("class_id", sa.ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("owner", Text(32), primary_key=True, index=True),
    sa.Column("joined", sa.Double, nullable=False),
)

tablets = sa.Table(
    "tablets",
    metadata,
    sa.Column("browser", Text(32), primary_key=True),
    sa.Column(
        "class_id", sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("joined", sa.Double, nullable=False),
    sa.Column("card", Text(32)),
    sa.Column("pupil", Text(32)),
)

variants = sa.Table(
    "variants",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column("owner", Text(32), nullable=False, index=True),
    sa.Column("game", Text(64), nullable=False),
    sa.Column("name", Text(), nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    # A JSON object of the options that were changed.
    sa.Column("options", sa.LargeBinary, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    _recency("variants"),
    sa.Column("parent", Text(32)),
    sa.Column("notes", Text(), nullable=False, server_default=""),
)

# Links to variants, each with the rules as they were when it was made.
shares = sa.Table(
    "shares",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column(
        "variant", sa.ForeignKey("variants.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("game", Text(64), nullable=False),
    sa.Column("name", Text(), nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("options", sa.LargeBinary, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("is_open", sa.Boolean, nullable=False),
    _recency("shares", renewed="FALSE"),
)

# The games played through a link. Nothing in them leads to a record, a player or a device.
collected_games = sa.Table(
    "collected_games",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column("share", sa.ForeignKey("shares.id", ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    _recency("collected_games", renewed="FALSE"),
    # Its entries up to its end. Opinions come after that.
    sa.Column("packed", sa.LargeBinary),
)

collected_entries = sa.Table(
    "collected_entries",
    metadata,
    sa.Column("id", LongInteger, primary_key=True),
    sa.Column(
        "game", sa.ForeignKey("collected_games.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# What pages remember for a browser. Each value is JSON.
settings = sa.Table(
    "settings",
    metadata,
    sa.Column("browser", Text(32), primary_key=True),
    sa.Column("name", Text(64), primary_key=True),
    sa.Column("value", Text(), nullable=False),
)

playtests = sa.Table(
    "playtests",
    metadata,
    sa.Column("id", Text(32), primary_key=True),
    sa.Column("summary", sa.LargeBinary, nullable=False),
    _recency("playtests", renewed="FALSE"),
)

playtest_files = sa.Table(
    "playtest_files",
    metadata,
    sa.Column("playtest", sa.ForeignKey("playtests.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", Text(100), primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# The rest is for servers on PostgreSQL, and is in no backup.

# Which server holds a room, a class or a job. A row counts only while that server has its lock.
holders = sa.Table(
    "holders",
    metadata,
    sa.Column("thing", Text(32), primary_key=True),
    sa.Column("server", sa.Integer, nullable=False, index=True),
)

operator = sa.Table("operator", metadata, sa.Column("token", Text(32), primary_key=True))
