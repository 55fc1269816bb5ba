"""Finished tables on the home page."""

import pytest
from playwright.sync_api import expect

from tests.web.harness import any_move, play_together
from tests.web.scenes import seat_two, stage_hands

pytestmark = pytest.mark.browser


def never_draw(targets, random):
    return any_move([target for target in targets if target["move"] != "draw"], random)


@pytest.mark.long
def test_a_finished_table_keeps_its_guests_and_tally_and_removal_says_what_goes(new_tab, server):
    stage_hands(server, ["cool"] * 3, ["cool", "fat"])
    host, guest = seat_two(new_tab)
    play_together([host, guest], choose=never_draw)
    for tab in (host, guest):
        tab.page.goto("/")
        expect(tab.page.locator("#tables .wins b")).to_have_text(["1", "0"])
        expect(tab.page.locator("#tables").get_by_alt_text("Dad")).to_be_visible()
        expect(tab.page.locator("#unfinished")).to_have_count(0)
    assert host.accessibility_faults() == []

    host.tap(host.page.locator("#tables a"))
    expect(host.page.locator(".ending .score-row", has_text="Dad")).to_be_visible()
    expect(host.page.locator(".ending .tally").first).to_have_text("1")
    host.page.goto("/")
    for tab, warning in [
        (guest, "It stays open for the others. Finished games stay"),
        (host, "closes for everyone. Its tally of wins is lost. Finished games stay"),
    ]:
        tab.tap(tab.page.locator("#tables").get_by_label("Remove"))
        expect(tab.page.locator("dialog")).to_contain_text(warning)
        tab.tap("yes")
        expect(tab.page.locator("#tables")).to_have_count(0)
        expect(tab.page.locator("#finished li")).to_have_count(1)
