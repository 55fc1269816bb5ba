"""Looks up, for a table, the players who sit at it."""

from collections.abc import Iterable

from pawlour.app.store import Store
from pawlour.table.room.players import Known, KnownPlayer


async def household_of(store: Store, browser: str) -> list[str]:
    """The browsers of its household, itself among them."""
    devices = await store.devices_of(await store.owner_of(browser))
    return [device.browser for device in devices] or [browser]


async def look_up(store: Store, profiles: Iterable[str | None]) -> Known:
    return {profile: await _known(store, profile) for profile in set(profiles) if profile}


async def _known(store: Store, profile: str) -> KnownPlayer | None:
    if (row := await store.profile(profile)) is None:
        return None
    browsers = [device.browser for device in await store.devices_of(row.owner)]
    ratings = {str(one.facts.get("way")): one.facts for one in await store.results(profile, "game")}
    return KnownPlayer(row.name, row.avatar, browsers, ratings)
