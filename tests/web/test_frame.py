"""What surrounds each game's table: curtain, speech, guards, ending and replay."""

import json

import pytest
from playwright.sync_api import expect

import pawlour
from pawlour.games import SPECS
from tests.web.scenes import (
    BOT,
    DAD,
    SHORT,
    ZOE,
    first_and_long,
    logged,
    menu,
    seat_two,
    stage_hands,
    step,
)

pytestmark = pytest.mark.browser

COUNT_SOUNDS = """
globalThis.sounds = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) {
  globalThis.sounds++;
  start.apply(this, when);
};"""


@pytest.fixture
def dealt(server):
    stage_hands(server, ["cool", "cool", "fat", "dog"], ["space", "sleepy", "tongue"])


def cards_in_page(tab):
    page = tab.page.content().lower()
    return {card for card in ("dog", "tongue") if f"kooky-cats/{card}" in page}


def ask_dad_for_cool_cats(tab):
    tab.tap(tab.page.locator("[data-state=ready]", has_text="Cool"))
    tab.tap_move("ask 1 cool")


def test_the_curtain_keeps_each_hand_out_of_the_page_for_replies_too(tab, dealt):
    tab.start("kooky-cats", seats=[ZOE, DAD])
    assert (tab.choices()["cover"], tab.prompt) == ("curtain", "Pass to Zoë.")
    assert cards_in_page(tab) == set()
    tab.tap("lift")
    tab.until("probe.choices()?.cover === null")
    assert cards_in_page(tab) == {"dog"}
    ask_dad_for_cool_cats(tab)
    expect(tab.page.locator("#prompt-text")).to_have_text("Pass to Dad.")
    assert cards_in_page(tab) == set()
    tab.tap("lift")
    tab.until("probe.choices()?.cover === null")
    assert cards_in_page(tab) == {"tongue"}
    menu(tab, "eye-closed")
    tab.key("lift").wait_for()
    assert cards_in_page(tab) == set()


def test_open_hands_need_no_curtain_and_quick_replies_say_what_they_give_away(tab, dealt):
    tab.start("kooky-cats", seats=[ZOE, DAD], start=False)
    expect(tab.page.locator("label", has_text="Quick replies")).to_contain_text(
        "gives the card away"
    )
    tab.tap("hands-open")
    tab.tap("play")
    assert tab.choices()["cover"] is None
    assert cards_in_page(tab) == {"dog", "tongue"}


def test_prompts_and_events_are_spoken_on_the_device_announced_and_repeated(new_tab, dealt):
    tab = new_tab(voice=True)
    tab.start("kooky-cats", seats=[ZOE, BOT])
    tab.choices()
    tab.tap(tab.page.locator("#prompt"))
    assert tab.spoken == [tab.prompt, tab.prompt]
    tab.tap_move("draw")
    expect(tab.page.get_by_role("log")).to_contain_text("You draw")
    assert any(text.startswith("You draw") for text in tab.spoken)
    assert {said["voice"] for said in tab.page.evaluate("spoken")} == {"English"}


def test_a_shared_screen_explains_a_card_in_hand_without_saying_it(new_tab, dealt):
    tab = new_tab(voice=True)
    tab.start("kooky-cats", seats=[ZOE, DAD])
    tab.tap("lift")
    tab.tap(tab.page.locator("#box button", has_text="Dodgy Dog"))
    expect(tab.page.locator(".notice")).to_contain_text("Dodgy Dog")
    expect(tab.page.locator(".notices")).to_have_attribute("aria-live", "off")
    tab.tap(tab.page.locator("[data-state=ready]", has_text="Fat"))
    tab.tap(tab.page.locator("#prompt"))
    heard = " ".join(tab.spoken) + tab.page.get_by_role("log").text_content()
    assert "Pass to Zoë" in heard
    assert "Dog" not in heard and "Fat" not in heard


def test_a_phone_does_not_say_what_it_drew_while_other_people_play(new_tab, dealt):
    host, _guest = seat_two(new_tab, voice=True)
    host.tap_move("draw")
    expect(host.page.get_by_role("log")).to_contain_text("You draw")
    assert not any(text.startswith("You draw") for text in host.spoken)


def test_mute_stops_sounds_and_speech_and_is_remembered(new_tab, dealt):
    tab = new_tab(voice=True)
    tab.context.add_init_script(COUNT_SOUNDS)
    tab.start("kooky-cats", seats=[ZOE, BOT])
    cool_cats = tab.page.locator("#box button", has_text="Cool").last
    while not tab.page.evaluate("sounds"):  # Audio wakes a moment after the first tap.
        tab.tap(cool_cats)
    menu(tab, "sound")
    tab.page.reload()
    tab.tap(cool_cats)
    tab.tap_move("ask 1 cool")
    expect(tab.page.get_by_role("log")).to_contain_text("You ask")
    assert (tab.page.evaluate("sounds"), tab.spoken) == (0, [])


def test_a_burst_of_taps_plays_once(tab, dealt):
    tab.start("kooky-cats", seats=[ZOE, DAD], settings={"hands": "open"})
    point = next(t["points"][0] for t in tab.choices()["targets"] if t["move"] == "draw")
    mouse = tab.context.new_cdp_session(tab.page)
    began = tab.page.evaluate("Date.now() / 1000")
    for tap in range(6):
        # Stamped 100 ms apart, though each waits until the table would take another move.
        at = {"x": point[0], "y": point[1], "timestamp": began + tap / 10}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send(
                "Input.dispatchMouseEvent", {"type": kind, "button": "left", "clickCount": 1, **at}
            )
        tab.choices()
    assert [line for line in logged(tab) if "draws" in line] == ["Zoë draws a card."]


def test_the_table_cannot_be_pinched_or_selected_but_the_page_stays_zoomable(new_tab):
    tab = new_tab(is_mobile=True)
    tab.start("kooky-cats")
    tab.choices()
    fingers = tab.context.new_cdp_session(tab.page)

    def scale_after_pinching(y):
        def touch(kind, *xs):
            points = [{"x": x, "y": y, "id": n} for n, x in enumerate(xs)]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", 180, 220)
        for spread in range(10, 110, 10):
            touch("touchMove", 180 - spread, 220 + spread)
        touch("touchEnd")
        tab.settle()
        return tab.page.evaluate("visualViewport.scale")

    tab.page.locator(".seat-name").first.dblclick()
    assert tab.page.evaluate("String(getSelection())") == ""
    assert scale_after_pinching(400) == 1
    assert scale_after_pinching(28) > 1


def test_leaving_asks_first_by_the_menu_and_by_going_back(tab):
    tab.page.goto("/")
    room = tab.start("kooky-cats")
    menu(tab, "home", "no")
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    tab.page.evaluate("history.back()")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Leave the game?")
    assert tab.page.url.endswith(room["url"])
    tab.tap("yes")
    expect(tab.page.locator(".shelf")).to_be_visible()


def test_going_back_asks_once_even_as_the_last_question_closes(tab):
    tab.start("kooky-cats")
    menu(tab, "home")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Leave the game?")
    # A dialog's `close` event comes a frame after it has closed.
    open_questions = tab.page.evaluate("""() => {
      document.querySelector("dialog[open]").close();
      for (let i = 0; i < 2; i++) dispatchEvent(new PopStateEvent("popstate"));
      return document.querySelectorAll("dialog[open]").length;
    }""")
    assert open_questions == 1
    tab.tap("yes")
    expect(tab.page.locator(".shelf")).to_be_visible()


def test_the_rules_open_over_the_game_and_a_hint_points_at_a_move(tab, dealt):
    tab.start("kooky-cats", seats=[ZOE, BOT], settings={"hints": True})
    menu(tab, "rules")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Our ruling")
    tab.tap("close")
    tab.tap("hint")
    expect(tab.page.locator("[data-pointed]")).to_have_count(1)
    expect(tab.page.locator(".pointing-hand")).to_be_visible()


@pytest.mark.long
def test_a_shared_game_is_started_played_and_begun_again_by_keyboard_alone(server, tab):
    server.seed(3)
    tab.start("kooky-cats", options=SHORT["kooky-cats"], seats=[ZOE], start=False)
    for name in ("Add a player", "Start"):
        control = tab.page.get_by_role("button", name=name, exact=True)
        expect(control).to_be_enabled()
        assert any(
            tab.page.keyboard.press("Tab") or control.evaluate("(it) => it.matches(':focus')")
            for _ in range(40)
        )
        tab.page.keyboard.press("Enter")
    expect(tab.key("lift")).to_be_focused()
    tab.play(by="keys")
    expect(tab.page.get_by_role("button", name="Play again")).to_be_focused()
    tab.page.keyboard.press("Enter")
    expect(tab.key("lift")).to_be_focused()


@pytest.mark.long
def test_the_ending_adds_up_each_score_and_one_tap_plays_again_with_a_tally(server, tab):
    server.seed(3)
    tab.start("kooky-cats", options=SHORT["kooky-cats"], seats=[ZOE, BOT])
    for games in (1, 2):
        tab.play()
        for row in tab.page.locator(".score-row").all():
            parts = map(int, row.locator(".score-part").all_text_contents())
            assert sum(parts) == int(row.locator(".score-total").text_content())
        assert sum(map(int, tab.page.locator(".tally").all_text_contents())) >= games
        tab.tap("rematch")
        expect(tab.page.locator(".ending")).to_have_count(0)


@pytest.mark.parametrize("game", first_and_long([*SPECS][::-1]))
def test_a_finished_game_is_downloaded_uploaded_and_watched_step_by_step(server, new_tab, game):
    server.seed(3)
    player = server.browser()
    player.open(player.create(game, options=SHORT[game], seats=[ZOE, BOT])).finish()
    [record] = player.http.get("/api/records").json()
    data = player.http.get(f"/api/records/{record['id']}").content

    tab = new_tab()
    tab.page.goto("/")
    with tab.page.expect_file_chooser() as asked:
        tab.tap(tab.page.locator("#open-record"))
    asked.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": data})
    assert step(tab) == 0
    if SPECS[game].secret_hands:
        shown = tab.page.locator("#box").inner_html()
        for hand in pawlour.load(game, players=2, **SHORT[game]).new(seed=3).position()["hands"]:
            assert all(f"/art/{game}/{card}" in shown for card in hand)
    for key, at in [("next", 1), ("next", 2), ("previous", 1), ("eye", 1), ("play", 2)]:
        tab.tap(key)
        tab.until(f"document.querySelector('#box').dataset.step >= {at}")
    tab.page.get_by_role("slider").press("End")
    totals = tab.page.locator(".score-total")
    best_first = sorted(record["scores"], reverse=True)
    expect(totals).to_have_text([str(score).replace("-", "−") for score in best_first])
    with tab.page.expect_download() as download:
        tab.tap(tab.page.get_by_label("Download"))
    assert json.loads(download.value.path().read_bytes()) == json.loads(data)


def test_a_replay_has_no_controls_until_they_work(server, tab):
    server.seed(3)
    player = server.browser()
    player.open(player.create("kooky-cats", options=SHORT["kooky-cats"], seats=[ZOE, BOT])).finish()
    [record] = player.http.get("/api/records").json()
    data = player.http.get(f"/api/records/{record['id']}").content

    held = []
    tab.page.goto("/")
    tab.page.route("**/rules/kooky-cats/cards*", lambda route: held.append(route))
    with tab.page.expect_file_chooser() as asked:
        tab.tap(tab.page.locator("#open-record"))
    with tab.page.expect_request("**/rules/kooky-cats/cards*"):
        asked.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": data})
    assert tab.page.locator("#controls *").count() == 0
    while not held:
        tab.page.wait_for_timeout(20)
    held[0].continue_()
    tab.page.get_by_role("slider").press("End")
    expect(tab.page.locator(".score-total")).to_have_count(2)
