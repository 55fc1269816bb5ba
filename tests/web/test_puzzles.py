"""Puzzles in a browser."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from pawlour.games.by_name import spec_of
from tests.web.harness import SIZES
from tests.web.puzzles import GAME, STILL, open_puzzle, solve_by_taps

pytestmark = pytest.mark.browser

MAP = f"/puzzles/{GAME}"


def laid(tab):
    tab.page.locator(STILL).wait_for()
    return tab.page.locator(".trail .laid").count()


def walk_into_a_dead_end(tab):
    while tab.until(f"document.querySelector('{STILL}') && probe.choices()")["targets"]:
        tab.act()
    assert tab.cover is None


def hints_kept(tab):
    return tab.context.request.get("/api/settings").json()[f"puzzles.{GAME}"]


@pytest.mark.long
def test_a_child_who_cannot_read_is_shown_the_first_and_solves_the_second(new_tab):
    tab = new_tab(words=False)
    tab.page.goto(MAP)
    tab.tap(tab.page.locator(".stones [aria-current]"))
    assert "hint" not in solve_by_taps(tab)
    tab.tap("next")
    tab.page.wait_for_url("**/small-2")
    tab.play()
    assert tab.cover == "solved"
    tab.tap("back")
    expect(tab.page.locator(".stones .solved")).to_have_count(2)
    expect(tab.key("small-3")).to_have_attribute("aria-current", "step")
    assert hints_kept(tab) == {"small-1": 1, "small-2": 0}


@pytest.mark.long
def test_undo_a_reload_starting_again_and_a_hint_out_of_a_dead_end(tab):
    open_puzzle(tab, "expert-15")
    walk_into_a_dead_end(tab)
    assert "cannot go on" in tab.prompt
    expect(tab.key("undo")).to_have_attribute("data-pointed", "")
    stuck = laid(tab)
    tab.page.reload()
    assert laid(tab) == stuck > 1
    tab.tap("undo")
    assert tab.choices()["targets"]
    tab.tap("rematch")
    assert laid(tab) == 0
    walk_into_a_dead_end(tab)
    tab.tap("hint")
    tab.tap("hint")
    tapped = solve_by_taps(tab)
    assert tapped[0] == "undo" and "undo" not in tapped[tapped.index("hint") :]
    assert hints_kept(tab) == {"expert-15": 1 + tapped.count("hint")}
    tab.tap("once-more")
    assert laid(tab) == 0 and tab.cover is None


@pytest.mark.long
def test_her_cat_has_its_own_path_and_does_not_take_over_anothers_attempt(tab):
    open_puzzle(tab, "small-8")
    while not laid(tab):
        tab.act()
    tab.context.request.post("/api/practice/profiles", data={"name": "<b>Zoë'", "avatar": 5})
    tab.tap("map")
    tab.tap("player-5")
    expect(tab.page.locator(".stones .walker[src$='avatar-5.svg']")).to_be_visible()
    tab.tap("small-8")
    assert laid(tab) == 0
    solve_by_taps(tab)
    tab.tap("back")
    expect(tab.page.locator(".stones .solved")).to_have_count(1)
    tab.tap("guest")
    expect(tab.page.locator(".stones .solved")).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize(("zone", "day"), [("Pacific/Auckland", 3), ("America/Los_Angeles", 2)])
def test_the_daily_puzzle_goes_by_the_devices_own_date(new_tab, zone, day):
    tab = new_tab(timezone_id=zone)
    tab.page.clock.set_system_time(datetime(2030, 3, 2, 20, tzinfo=UTC))
    tab.page.goto(MAP)
    expect(tab.page.locator("#daily .prize")).to_be_hidden()
    tab.tap("daily")
    tab.page.wait_for_url(f"**/day-2030-03-0{day}")
    solve_by_taps(tab)
    tab.tap("back")
    expect(tab.page.locator("#daily .prize")).to_be_visible()


@pytest.mark.long
def test_excited_taps_and_keys_both_solve_one(new_tab):
    tab = new_tab(bursts=True, motion=True)
    open_puzzle(tab, "u-turn-2")
    solve_by_taps(tab)
    assert hints_kept(tab) == {"u-turn-2": 2}
    tab = new_tab()
    open_puzzle(tab, "universal-1")
    tab.play(by="keys")
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_url("**/universal-2")


@pytest.mark.long
def test_a_card_that_does_not_fit_says_why(tab):
    open_puzzle(tab, "u-turn-1")
    tab.tap("small-left")
    expect(tab.page.locator(".notice")).to_contain_text("A box is in the way.")


@pytest.mark.long
@pytest.mark.parametrize("locale", ["en-GB", "es-ES"])
def test_every_screen_fits_and_is_accessible(new_tab, locale):
    tab = new_tab(locale=locale)
    puzzles = [puzzle for chapter in spec_of(GAME).puzzles.ladder() for puzzle in chapter.puzzles]
    widest = max(puzzles, key=lambda puzzle: len(set(puzzle.layout.split("/")[2].split())))
    for step in (
        lambda: open_puzzle(tab, widest.id),
        lambda: walk_into_a_dead_end(tab),
        lambda: solve_by_taps(tab),
        lambda: tab.page.goto(MAP),
    ):
        step()
        assert tab.layout_faults(SIZES) + tab.accessibility_faults() == []
        assert not tab.page.locator(".overfull").count()
