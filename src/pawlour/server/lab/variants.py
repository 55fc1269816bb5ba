"""Saved variants. Each is one browser's."""

import time
from contextlib import suppress

import orjson
import sqlalchemy as sa

from pawlour.engine.events import Json
from pawlour.games import SPECS
from pawlour.i18n import _
from pawlour.server.api.games import Variant
from pawlour.server.config import Limits
from pawlour.server.lab.drafts import Draft
from pawlour.server.storage.database import Database
from pawlour.server.storage.schema import variants
from pawlour.table.refusal import Refusal
from pawlour.table.room import new_id


class SavedVariant(Variant):
    id: str
    title: str
    updated: float


class Variants:
    def __init__(self, limits: Limits, database: Database, browser: str) -> None:
        self._limits = limits
        self._database = database
        self._browser = browser
        self._own = variants.c.browser == browser

    async def listed(self) -> list[SavedVariant]:
        query = variants.select().where(self._own).order_by(variants.c.updated.desc())
        found = []
        for row in await self._database.read(lambda connection: connection.execute(query).all()):
            with suppress(ValueError, LookupError):  # A damaged one must not hide the others.
                found.append(_saved(row._asdict()))
        return found

    async def save(self, draft: Draft, replaced_id: str | None = None) -> SavedVariant:
        game = draft.load()
        name = game.variant_name
        if not name:
            raise Refusal("bad-message", _("A variant needs a name."))
        row = {
            "id": replaced_id or new_id(),
            "browser": self._browser,
            "game": game.name,
            "name": name,
            "players": game.players,
            "options": orjson.dumps(game.changed_options),
            "updated": time.time(),
        }

        def write(connection: sa.Connection) -> None:
            if replaced_id:
                self._delete(replaced_id, connection)
            self._check_space(game.name, name, connection)
            connection.execute(variants.insert(), row)

        await self._database.write(write)
        return _saved(row)

    async def delete(self, variant_id: str) -> None:
        await self._database.write(lambda connection: self._delete(variant_id, connection))

    def _delete(self, variant_id: str, connection: sa.Connection) -> None:
        query = variants.delete().where(self._own, variants.c.id == variant_id)
        if not connection.execute(query).rowcount:
            raise Refusal("not-found", _("This browser has no such variant."))

    def _check_space(self, game: str, name: str, connection: sa.Connection) -> None:
        own = connection.execute(sa.select(variants.c.game, variants.c.name).where(self._own)).all()
        if (game, name) in map(tuple, own):
            message = _("There is already a variant called {name}.")
            raise Refusal("not-now", message.format(name=name))
        if len(own) >= (most := self._limits.variants_per_browser):
            message = _("A browser can keep {most} variants. Delete some first.")
            raise Refusal("limit", message.format(most=most))
        everyones = connection.execute(sa.select(sa.func.count(variants.c.id))).scalar_one()
        if everyones >= self._limits.variants:
            raise Refusal("limit", _("This server has no space for another variant."))


def _saved(row: Json) -> SavedVariant:
    read = {"options": orjson.loads(row["options"]), "title": _(SPECS[row["game"]].title)}
    return SavedVariant(**row | read, variant_name=row["name"])
