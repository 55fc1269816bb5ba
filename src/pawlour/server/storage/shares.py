"""Shared links and the games that they collect, in SQL."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from pawlour.app.store import CollectedRow, ShareRow
from pawlour.server.storage.packing import pack, unpack
from pawlour.server.storage.schema import collected_entries, collected_games, shares, variants
from pawlour.server.storage.transactions import OnDatabase, reading, writing
from pawlour.table.writes import Collected

_SHARES = sa.select(*(shares.c[name] for name in ShareRow._fields))
_GAMES = sa.select(*(collected_games.c[name] for name in CollectedRow._fields))


class SqlShares(OnDatabase):
    @reading
    def share(self, db: sa.Connection, share_id: str) -> ShareRow | None:
        row = db.execute(_SHARES.where(shares.c.id == share_id)).first()
        return ShareRow(*row) if row else None

    @reading
    def shares_of(self, db: sa.Connection, owner: str) -> list[ShareRow]:
        own = _SHARES.join(variants).where(variants.c.owner == owner)
        return [ShareRow(*row) for row in db.execute(own.order_by(shares.c.recency.desc()))]

    @writing
    def save_share(self, db: sa.Connection, share: ShareRow) -> None:
        this = shares.update().where(shares.c.id == share.id)
        is_new = not db.execute(this.values(is_open=share.is_open)).rowcount
        if is_new and db.scalar(sa.select(sa.exists().where(variants.c.id == share.variant))):
            db.execute(shares.insert(), share._asdict())

    @writing
    def delete_share(self, db: sa.Connection, share_id: str) -> None:
        db.execute(shares.delete().where(shares.c.id == share_id))

    @reading
    def collected(self, db: sa.Connection, share_id: str) -> list[CollectedRow]:
        own = _GAMES.where(collected_games.c.share == share_id).order_by(collected_games.c.recency)
        return [CollectedRow(*row) for row in db.execute(own)]

    @reading
    def collected_entries(self, db: sa.Connection, share_id: str, game_id: str) -> list[bytes]:
        this = collected_games.c.share == share_id, collected_games.c.id == game_id
        game = db.execute(sa.select(collected_games.c.packed).where(*this)).first()
        if game is None:
            return []
        return [*(unpack(game.packed) if game.packed else ()), *_loose_entries(db, game_id)]

    @reading
    def collected_size(self, db: sa.Connection) -> int:
        return int(db.scalar(sa.select(sa.func.sum(collected_games.c.size))) or 0)

    @writing
    def delete_collected(self, db: sa.Connection, share_id: str) -> None:
        db.execute(collected_games.delete().where(collected_games.c.share == share_id))


def collect(db: sa.Connection, entries: Sequence[Collected]) -> None:
    for share, game, data, begins in entries:
        if not db.scalar(sa.select(shares.c.is_open).where(shares.c.id == share)):
            continue
        now = time.time()
        if begins:
            db.execute(
                collected_games.insert(), {"id": game, "share": share, "updated": now, "size": 0}
            )
        grown = {"updated": now, "size": collected_games.c.size + len(data)}
        if db.execute(
            collected_games.update().where(collected_games.c.id == game).values(grown)
        ).rowcount:
            db.execute(collected_entries.insert(), {"game": game, "data": data})


def pack_collected(db: sa.Connection, game_id: str) -> None:
    """For a game that is over. It may have been packed already."""
    this = collected_games.c.id == game_id, collected_games.c.packed.is_(None)
    packing = collected_games.update().where(*this).values(packed=pack(_loose_entries(db, game_id)))
    if db.execute(packing).rowcount:
        db.execute(collected_entries.delete().where(collected_entries.c.game == game_id))


def _loose_entries(db: sa.Connection, game_id: str) -> list[bytes]:
    own = sa.select(collected_entries.c.data).where(collected_entries.c.game == game_id)
    return list(db.scalars(own.order_by(collected_entries.c.id)))
