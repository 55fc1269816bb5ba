"""Looks up, for a table, the players who sit at it."""

from collections.abc import Iterable

from pawlour.app.settings import PLAYER, settings_of
from pawlour.app.store import Store
from pawlour.table.room.players import Known, KnownPlayer


async def household_of(store: Store, browser: str) -> list[str]:
    """The browsers of its household, itself among them."""
    devices = await store.devices_of(await store.owner_of(browser))
    return [device.browser for device in devices] or [browser]


async def chosen_at(store: Store, browser: str) -> str | None:
    """The profile whose cat was last tapped there."""
    chosen = (await settings_of(store, browser)).get(PLAYER)
    return chosen if isinstance(chosen, str) else None


async def names_at(store: Store, browser: str) -> list[str]:
    """Of its household's players."""
    return [row.name for row in await store.profiles_of(await store.owner_of(browser))]


async def look_up(store: Store, profiles: Iterable[str | None]) -> Known:
    return {profile: await _known(store, profile) for profile in set(profiles) if profile}


async def _known(store: Store, profile: str) -> KnownPlayer | None:
    if (row := await store.profile(profile)) is None:
        return None
    browsers = [device.browser for device in await store.devices_of(row.owner)]
    games = [result.facts for result in await store.results(profile, "game")]
    told = [facts["little"] is True for facts in games if facts.get("little") is not None]
    ratings = {str(facts.get("way")): facts for facts in games}
    return KnownPlayer(row.name, row.avatar, browsers, ratings, told[-1] if told else None)
