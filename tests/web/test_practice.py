import csv
import json
import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from pawlour.engine.parts.skill import Skill
from tests.app.practice.learners import Learner, asked_about
from tests.games.catowl.staging import SIX_GAMES, right_moves
from tests.web.hand import BURST_SECONDS
from tests.web.harness import LONGEST_NAME, SIZES

pytestmark = pytest.mark.browser


def learner_of(server, tab, name="Zoë", **profile):
    """A learner whose profile is this tab's, and who can practise faster than a page can."""
    tab.page.goto("/practice")
    [secret] = [cookie["value"] for cookie in tab.context.cookies() if cookie["name"] == "pawlour"]
    return Learner(server.browser(secret=secret), name, **profile)


def views_sent_to(page):
    views = []

    def note(frame):
        if '"view"' in frame:
            views.append(json.loads(frame)["view"])

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return views


def with_history(learner):
    learner.start()
    learner.finish(lambda attribute, number: attribute == "striped", ms=6000)
    learner.start("remember")
    learner.finish(ms=4000)
    learner.start("snatch")
    learner.finish(lambda attribute, number: attribute == "striped", ms=2000)


def test_a_child_who_cannot_read_makes_a_profile_and_practises_at_the_real_table(server, new_tab):
    tab = new_tab(words=False, voice=True)
    page, views = tab.page, views_sent_to(tab.page)
    page.goto("/")
    tab.tap(page.locator('a[href="/practice?game=catowl"]'))
    tab.tap(page.locator("#add-profile"))
    tab.tap("avatar-4")
    tab.tap("yes")
    tab.tap(page.locator("[data-profile]"))
    tab.until("spoken.some(({text}) => text === 'What would you like to play?')")
    # Only the pauses are taken out.
    page.route(
        "**/rooms",
        lambda route: route.continue_(
            post_data=route.request.post_data_json | {"settings": {"pace": "instant"}}
        ),
    )
    tab.tap("count-1")
    page.wait_for_url("**/table/*")
    for card in range(10):
        step = tab.choices()["step"]
        view = views[-1]
        tab.tap_move(right_moves(view["card"], view["roll"], "count")[0] if card else "pass")
        tab.until(f"probe.choices()?.cover || probe.choices() && probe.choices().step != {step}")
    expect(page.locator(".podium h2")).to_have_text("Well played!")
    expect(page.locator(".stars img")).to_have_count(9)
    expect(page.locator(".sticker.fresh")).to_have_count(1)
    assert tab.accessibility_faults() == []

    tab.tap("chart")
    tab.until("globalThis.gatesPassed")
    expect(page.locator("#total")).to_have_text("9 right of 10 cards")
    with page.expect_download() as download:
        tab.tap(page.get_by_role("link", name="Answers (CSV)", exact=True))
    with download.value.path().open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["right"] for row in rows] == ["0"] + ["1"] * 9
    assert all(float(row["seconds"]) > 0 for row in rows)


def test_a_second_tap_on_a_tile_makes_no_second_room(server, tab):
    learner_of(server, tab)
    page, asked = tab.page, []
    page.reload()
    page.route("**/rooms", lambda route: asked.append(route))
    tab.tap(page.locator("[data-profile]"))
    tab.tap("count-1")
    tab.tap("count-2")
    tab.settle()
    [route] = asked
    route.continue_()
    assert tab.choices()["targets"]


@pytest.mark.long
def test_a_parent_reads_the_advice_and_narrows_the_charts(server, tab):
    server.seed(1)
    learner, page = learner_of(server, tab, "<b>Zoë</b>"), tab.page
    with_history(learner)
    striped = [row for row in learner.rows() if row["attribute"] == "striped"]
    right = sum(row["right"] == "1" for row in striped)
    page.reload()
    tab.tap(page.get_by_role("link", name="Progress <b>Zoë</b>"))
    expect(page.locator("#advice")).to_contain_text("In “Snatch! Card in sight”, <b>Zoë</b>")
    expect(page.locator(".skills li")).to_have_count(2)
    for chart in ("#accuracy", "#speed"):
        expect(page.locator(f"{chart} .plot .series")).to_have_count(3)
    remembered = page.locator("#by-skill tr", has_text="Remember! Which ones?")
    expect(remembered).to_have_text("Remember! Which ones? 100% 4 s 10")

    tab.tap(page.locator("#by-attribute").get_by_role("link", name="Striped"))
    expect(page.locator("#total")).to_contain_text(f"{right} right of {len(striped)} card")
    tab.tap(page.locator("#by-skill").get_by_role("link", name="Count! How many?"))
    expect(page.locator("#accuracy .plot .series")).to_have_count(1)
    assert set(page.locator("#accuracy .plot title").all_text_contents()) == {"0%"}


@pytest.mark.long
def test_her_sheet_opens_in_her_language_with_her_prizes_and_guards_its_settings(server, new_tab):
    tab = new_tab(grown_up=False)
    learner, page = learner_of(server, tab), tab.page
    with_history(learner)
    assert learner.browser.http.patch(learner.path, json={"language": "es"}).is_success
    page.reload()
    tab.tap(page.locator("[data-profile]"))
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(tab.key("remember-1").locator(".sticker:not(.to-come)")).to_have_count(1)
    expect(tab.key("remember-1").locator(".medals img").first).to_be_visible()
    expect(tab.key("remember-2").locator(".medals img, .sticker:not(.to-come)")).to_have_count(0)
    tab.tap("settings")
    expect(page.locator(".gate")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".gate, [data-key=count-marks]")).to_have_count(0)
    page.goto(f"/practice/{learner.id}")
    expect(page.locator(".gate")).to_be_visible()
    expect(page.locator("#advice")).to_be_hidden()


NOTE_COUNTING = """
  globalThis.counted = [];
  new MutationObserver(() => {
    const lit = document.querySelectorAll(".counting [data-count]").length;
    if (lit && lit !== counted.at(-1)?.[0]) counted.push([lit, performance.now()]);
  }).observe(document.body, { subtree: true, attributeFilter: ["data-count"] });
"""


@pytest.mark.long
@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
def test_with_no_voice_a_missed_card_is_counted_slowly(server, tab, monkeypatch, mode, variant):
    learner, page = learner_of(server, tab), tab.page
    views = views_sent_to(page)
    for step in (0, 8, 16):
        monkeypatch.setattr(Skill, "next_step", lambda *_, step=step: step)
        server.seed(2)
        wanted = {"mode": mode, "variant": variant, "study_seconds": 60}
        room = learner.browser.http.post(f"{learner.path}/rooms", json=wanted).json()
        page.goto(room["url"])
        tab.choices()
        card = views[-1]["card"]
        if views[-1]["phase"] == "study":
            tab.tap(page.locator('#box [data-state="ready"]').first)
            tab.until("probe.choices()?.targets.length > 2")
        time.sleep(BURST_SECONDS)
        roll = views[-1]["roll"]
        [right], (attribute, number) = right_moves(card, roll, mode), asked_about(card, roll)
        page.evaluate(NOTE_COUNTING)
        tab.tap(page.locator(f'[data-state="ready"][data-move]:not([data-move="{right}"])').first)
        tab.until("document.querySelector('[data-right=true]')")
        lit = page.locator(".counting [data-count] img").evaluate_all("all => all.map(i => i.src)")
        assert [attribute in source.rsplit("/")[-1] for source in lit] == [True] * (number or 0)
        counted = page.evaluate("counted")
        assert [count for count, _at in counted] == list(range(1, len(lit) + 1))
        assert all(later[1] - sooner[1] > 500 for sooner, later in pairwise(counted))


@pytest.mark.long
def test_the_practice_pages_fit_every_screen_and_pass_axe(server, tab):
    learner, page = learner_of(server, tab, LONGEST_NAME), tab.page
    newcomer = Learner(learner.browser, "W" * 24)
    with_history(learner)

    def faults():
        return tab.accessibility_faults() + tab.layout_faults(SIZES)

    for path in (
        f"/{newcomer.id}",
        f"/{learner.id}?skill=count-1&attribute=magic",
        f"/{learner.id}",
    ):
        page.goto(f"/practice{path}")
        expect(page.locator("#advice")).to_be_visible()
        page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        assert faults() == [], path
    page.goto("/practice")
    assert faults() == []
    tab.tap(page.locator("[data-profile]").first)
    expect(tab.key("count-1").locator(".sticker").first).to_be_visible()
    assert faults() == []
    tab.tap("settings")
    expect(tab.key("count-marks")).to_be_visible()
    assert faults() == []

    learner.start()
    learner.finish()
    page.goto(learner.room["url"])
    expect(page.locator(".stars img")).to_have_count(10)
    assert faults() == []
