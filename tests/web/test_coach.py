"""Hints at the table, and the review after the game."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pawlour
from tests.coach.games import SMALL, blunder, family_game, recorded
from tests.games.cats_back_home import staging as home
from tests.games.kooky_cats.staging import position
from tests.web.harness import SIZES

pytestmark = pytest.mark.browser

ZOE, SAM = {"name": "Zoë"}, {"name": "Sam"}
SOME_SIZES = [SIZES[0], SIZES[1], SIZES[4]]


def open_replay(tab, file):
    tab.page.goto(tab.context.request.post("/api/records", data=file).json()["url"])
    tab.tap("review")
    tab.page.locator(".verdict").wait_for()


def test_a_hint_is_spoken_and_followed_and_the_review_is_one_tap_from_the_ending(server, new_tab):
    server.stage(position("cool cool cool", "cool alley alley alley copy copy", options=SMALL)[1])
    tab = new_tab(voice=True)
    seats = [ZOE, SAM | {"bot": "easy"}]
    tab.start("kooky-cats", options=SMALL, seats=seats, settings={"hints": True})
    tab.tap("hint")
    hint = "Ask Sam for Cool Cats. You need just one more for a set, and Sam might have it."
    tab.until(f"spoken.some((said) => said.text === {hint!r})")
    assert tab.accessibility_faults() == []
    tab.play()
    assert tab.layout_faults(SOME_SIZES) == []
    tab.tap("review")
    expect(tab.page.locator(".lane").first).to_contain_text("Zoë100%")
    expect(tab.page.locator(".praise")).to_contain_text("no move that was clearly better")


def test_a_hint_is_shown_but_never_said_on_a_shared_screen(server, new_tab):
    server.stage(position("cool cool cool", "cool alley alley alley copy copy", options=SMALL)[1])
    tab = new_tab(voice=True)
    tab.start("kooky-cats", options=SMALL, seats=[ZOE, SAM], settings={"hints": True})
    tab.tap("lift")
    tab.tap("hint")
    expect(tab.page.locator(".notice")).to_contain_text("Ask Sam for Cool Cats.")
    expect(tab.page.locator(".notices")).to_have_attribute("aria-live", "off")
    tab.tap(tab.page.locator("#prompt"))
    assert tab.spoken
    assert "Cool" not in " ".join([*tab.spoken, tab.page.locator("#live").text_content()])


@pytest.mark.parametrize(
    ("game", "options"),
    [("catowl", {}), ("cats-back-home", {}), ("cats-back-home", {"edition": "prototype-1"})],
    ids=["catowl", "home", "first-prototype"],
)
def test_the_hand_leads_to_the_hinted_move(server, tab, game, options):
    server.seed(1)
    tab.start(game, options=options, seats=[ZOE, SAM], settings={"hints": True, "hands": "open"})
    step = tab.choices()["step"]
    tab.tap("hint")
    expect(tab.page.locator(".notice strong")).to_be_visible()
    while (now := tab.choices())["step"] == step:
        assert sum(target["pointed"] for target in now["targets"]) == 1
        tab.act(now)


def test_a_review_shows_the_better_move_on_the_table_and_its_chart_takes_keys(tab):
    open_replay(tab, blunder())
    assert tab.layout_faults(SOME_SIZES) + tab.accessibility_faults() == []
    mistake = tab.page.locator(".moment.mistake").first
    expect(mistake).to_contain_text("Sam asked for Cool Cats, and has not given them away.")
    tab.tap(mistake)
    expect(tab.page.locator("#box")).to_have_attribute("data-step", "3")
    expect(tab.page.locator("[data-pointed]")).to_have_accessible_name(re.compile("Cool Cats"))
    assert tab.prompt.startswith("Ask Sam for Cool Cats.")
    assert tab.layout_faults(SOME_SIZES) + tab.accessibility_faults() == []

    tab.tap("review")
    chart = tab.page.get_by_role("slider", name="Chance of winning")
    for key in ("Home", "ArrowRight"):
        chart.press(key)
    tab.tap(tab.page.get_by_role("button", name="Show me"))
    expect(tab.page.locator("#box")).to_have_attribute("data-step", "1")
    expect(tab.page.locator("[data-pointed]")).to_have_count(0)


def test_a_child_sees_each_moment_in_pictures_and_hears_it_with_no_figures(new_tab):
    tab = new_tab(voice=True)
    open_replay(tab, family_game("random-against-easy"))
    cards = tab.page.locator(".moment")
    expect(cards.first).to_contain_text("Player 1's best move")
    assert all(card.locator(".strip img").count() for card in cards.all())
    titles = cards.locator(".moment-head strong").all_text_contents()
    tab.until(f"spoken.some((said) => said.text.startsWith({titles[-1]!r}))")
    assert [said.split(".")[0] for said in tab.spoken[-len(titles) :]] == titles
    assert "%" not in "".join(tab.spoken)
    assert tab.layout_faults(SOME_SIZES) + tab.accessibility_faults() == []


def test_a_review_with_no_moments_still_speaks(new_tab):
    tab = new_tab(voice=True)
    state = home.stage("big", "small-up up", kitten="b1 left")
    open_replay(tab, recorded(state))
    expect(tab.page.locator(".moment")).to_have_count(0)
    tab.until("spoken.some((said) => said.text.includes('no move that was clearly better'))")


def test_catowls_review_counts_the_animals_on_each_missed_card(tab):
    state = pawlour.load("catowl", players=2, cards=6).new(seed=3)
    first_card = state.position()["card"]
    open_replay(tab, recorded(state, ["pass"]))
    miss = tab.page.locator(".moment.miss").first
    expect(miss).to_contain_text("Zoë gave no answer.")
    drawn = miss.locator(".missed-card span img").evaluate_all("(all) => all.map((i) => i.src)")
    assert [Path(address).stem for address in drawn] == first_card
    counted = miss.locator("[data-count]").count()
    expect(miss.locator(".why")).to_contain_text(str(counted))
    assert tab.layout_faults(SOME_SIZES) + tab.accessibility_faults() == []
    tab.tap(tab.page.locator(".moment.miss").first)
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    assert str(counted) in tab.prompt


def test_catowls_review_shows_three_missed_cards_until_the_rest_are_asked_for(tab):
    state = pawlour.load("catowl", players=1, cards=6).new(seed=3)
    open_replay(tab, recorded(state, ["pass"] * 6))
    expect(tab.page.locator(".moment.miss")).to_have_count(3)
    tab.tap(tab.page.get_by_role("button", name="Show the rest"))
    right, tried = map(int, re.findall(r"\d+", tab.page.locator(".tallies strong").inner_text()))
    assert tried - right >= 6
    expect(tab.page.locator(".moment.miss")).to_have_count(tried - right)
