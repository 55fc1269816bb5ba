"""What pages remember for a browser. Safari drops what a script stores after a week unvisited."""

import json
from contextlib import suppress

from pydantic import BaseModel, ConfigDict, Field, JsonValue, RootModel, ValidationError

from pawlour.app.access import Visitor
from pawlour.app.http import too_large
from pawlour.app.limits import Rate
from pawlour.app.rates import Buckets
from pawlour.app.store import Store
from pawlour.engine.refusal import Refusal, describe_fault
from pawlour.i18n import _

PLAYER = "player"  # The setting that says whose cat was last tapped.
MOST_PER_BROWSER = 256
MOST_BYTES = 4096
_CHANGES = Rate(600, 5)


class _Person(BaseModel):
    """All that is kept of someone who played on a device."""

    model_config = ConfigDict(extra="forbid", strict=True)

    name: str | None = Field(None, max_length=100)
    avatar: int | None = None
    profile: str | None = Field(None, max_length=32)


class _Family(RootModel[list[_Person]]):
    root: list[_Person] = Field(max_length=12)


class Settings:
    def __init__(self, store: Store, most_in_all: int) -> None:
        self._store = store
        self._most_in_all = most_in_all
        self._changes = Buckets(_CHANGES)

    async def of(self, browser: str) -> dict[str, JsonValue]:
        return await settings_of(self._store, browser)

    async def keep(self, visitor: Visitor, name: str, value: JsonValue) -> None:
        """None forgets it."""
        if not visitor.is_local:
            self._changes.take(visitor.address)
        if value is None:
            await self._store.delete_settings(visitor.browser, name)
            return
        text = _checked(name, value)
        is_full = (await self._store.counts()).settings >= self._most_in_all
        most = 0 if is_full else MOST_PER_BROWSER
        if not await self._store.save_setting(visitor.browser, name, text, most):
            raise Refusal("limit", _("This server has no space for another setting."))


async def settings_of(store: Store, browser: str) -> dict[str, JsonValue]:
    found = {}
    for name, value in (await store.settings_of(browser)).items():
        with suppress(ValueError):  # A damaged one must not hide the others.
            found[name] = json.loads(value)
    return found


def _checked(name: str, value: JsonValue) -> str:
    try:
        if name == "family":
            _Family.model_validate(value)
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
        size = len(text.encode())
    except ValidationError as error:
        raise Refusal("bad-message", describe_fault(error.errors()[0])) from None
    except ValueError:
        raise Refusal("bad-message", _("A setting must be valid JSON.")) from None
    if size > MOST_BYTES:
        raise Refusal("bad-message", too_large(MOST_BYTES))
    return text
