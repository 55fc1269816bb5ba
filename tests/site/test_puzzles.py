"""Puzzles need no host."""

from datetime import date

import pytest
from playwright.sync_api import expect

from pawlour.games.by_name import spec_of
from tests.web.puzzles import GAME, solve_by_taps

pytestmark = [pytest.mark.browser, pytest.mark.long]


def test_puzzles_are_solved_and_kept_offline_and_each_day_has_the_servers(host, new_device):
    new_device().open().await_offline()
    host.stop()
    device = new_device(words=False).open(f"/puzzles/{GAME}")
    device.tap("go-on")
    solve_by_taps(device)
    device.tap("back")
    device.tap("daily")
    assert "hint" in solve_by_taps(device)

    for day in range(1, 8):
        view = device.api("POST", f"/api/puzzles/{GAME}/day-2030-04-0{day}/moves", {})["view"]
        puzzles = spec_of(GAME).puzzles
        position = puzzles.position(puzzles.daily(date(2030, 4, day)))
        assert (view["hand"], view["kitten"]) == (position["hands"][0], position["kitten"])

    device = new_device().open(f"/puzzles/{GAME}")
    expect(device.page.locator(".stones .solved")).to_have_count(1)
    expect(device.page.locator("#daily .prize")).to_be_visible()
