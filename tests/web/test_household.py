"""A child's own cat, the gate, and the grown-ups' page."""

import pytest
from playwright.sync_api import expect

from tests.server.running import ServerProcess
from tests.web.harness import PHONE, SIZES
from tests.web.own_cat import expect_her_progress, her_day

pytestmark = pytest.mark.browser

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def add_cat(tab, cat, name=None, language=None):
    tab.page.goto("/")
    for key in ("add-player", f"avatar-{cat}", *([f"language-{language}"] if language else [])):
        tab.tap(key)
    if name:
        tab.key("name").fill(name)
    tab.tap("yes")
    expect(tab.key(f"player-{cat}")).to_have_attribute("aria-pressed", "true")


def gate_numbers(tab):
    return [NUMBERS.index(word) + 1 for word in tab.page.inner_text(".gate-words").split(", ")]


@pytest.mark.long
def test_the_gate_opens_for_a_reader_only_and_shuts_when_a_cat_is_tapped(new_tab):
    tab = new_tab(grown_up=False, voice=True)
    add_cat(tab, 20, "Zoë")
    tab.page.goto("/household")
    expect(tab.page.get_by_text("Zoë").first).to_be_hidden()
    numbers = gate_numbers(tab)
    assert (
        tab.accessibility_faults() == []
        and NUMBERS[numbers[0] - 1] not in " ".join(tab.spoken).split()
    )
    for number in reversed(numbers):
        tab.tap(f"gate-{number}")
    tab.tap(tab.page.get_by_text("For grown-ups"))
    for number in gate_numbers(tab):
        tab.tap(f"gate-{number}")
    expect(tab.page.get_by_text("Zoë").first).to_be_visible()
    tab.start("catowl")
    tab.page.goto("/")
    tab.tap("guest")
    expect(tab.key("guest")).to_have_attribute("aria-pressed", "true")
    tab.tap(tab.page.get_by_label("Remove"))
    expect(tab.page.locator(".gate")).to_be_visible()


@pytest.mark.long
def test_with_no_words_she_plays_as_her_cat_and_is_found_again_with_no_cookies(new_tab, tmp_path):
    with ServerProcess(tmp_path / "family.db") as computer:
        tab = new_tab((1024, 768), url=computer.url, words=False)
        tab.page.goto("/")
        her_day(tab)
        assert tab.page.evaluate("gatesPassed") == 0
        tab.page.evaluate("localStorage.clear()")
        tab.context.clear_cookies()
        tab.page.reload()
        expect_her_progress(tab)
        tab.page.wait_for_load_state("networkidle")


@pytest.mark.long
def test_a_grown_up_adds_a_device_renames_and_moves_a_file_and_removes_the_device(
    new_tab, tmp_path
):
    laptop, tablet = new_tab((1024, 768)), new_tab(PHONE)
    add_cat(laptop, 20, "Zoë")
    add_cat(tablet, 33, "Ana", "es")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "es")
    laptop.page.goto("/household")
    laptop.tap(laptop.page.locator("#invite"))
    code = laptop.page.inner_text(".household-code")
    expect(laptop.page.locator("dialog[open]")).to_contain_text("another command, add --lan")
    assert laptop.accessibility_faults() == []
    laptop.tap("close")
    tablet.page.goto("/household")
    tablet.tap(tablet.page.locator("#have-code"))
    tablet.page.fill("#code", code.lower())
    assert tablet.accessibility_faults() == []
    tablet.tap("yes")
    tablet.tap("player-20")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "en")

    laptop.page.reload()
    laptop.tap(laptop.page.get_by_label("Change Ana"))
    laptop.key("name").fill("<b>Anita</b>")
    assert laptop.accessibility_faults() == []
    laptop.tap("yes")
    expect(laptop.page.locator("#players")).to_contain_text("<b>Anita</b>")
    with laptop.page.expect_download() as saved:
        laptop.tap(laptop.page.locator("#save-file"))
    saved.value.save_as(tmp_path / "file")
    laptop.tap(laptop.page.locator("#devices").get_by_label("Remove").last)
    laptop.tap("yes")
    expect(laptop.page.locator("#devices li")).to_have_count(1)

    tablet.page.goto("/household")
    expect(tablet.page.locator("[data-edit]")).to_have_count(0)
    with tablet.page.expect_file_chooser() as asked:
        tablet.tap(tablet.page.locator("#open-file"))
    asked.value.set_files(tmp_path / "file")
    expect(tablet.page.locator(".added")).to_contain_text("Players: 2")
    tablet.tap("yes")
    expect(tablet.page.locator("[data-edit]")).to_have_count(2)
    assert tablet.accessibility_faults() == []


@pytest.mark.long
@pytest.mark.parametrize("players", [0, 3, 48])
def test_the_home_page_is_three_boxes_however_many_cats_it_shows(tab, players):
    tab.page.goto("/")
    for _each in range(players):
        tab.context.request.post("/api/practice/profiles", data={"name": "Wilhelmina Wordsworth"})
    tab.page.reload()
    expect(tab.page.locator(".box")).to_have_count(3)
    assert tab.accessibility_faults() == []
    for size in SIZES:
        tab.resize(size)
        assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        expect(tab.page.locator(".lid").first).to_be_in_viewport(ratio=0.5)
    tab.resize(PHONE)
    expect(tab.page.locator(".lid").last).to_be_in_viewport(ratio=0.5)
