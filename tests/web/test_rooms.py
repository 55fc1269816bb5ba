"""Several browsers at one table, and all that may happen to their links."""

import json

import pytest
from playwright.sync_api import expect

from pawlour.games import SPECS
from tests.web.harness import DESKTOP, OUTAGE, play_together
from tests.web.scenes import (
    BOT,
    SHORT,
    ZOE,
    first_and_long,
    join,
    logged,
    menu,
    seat_two,
    stage_hands,
    step,
)

pytestmark = pytest.mark.browser


class Wire:
    """Stands between a page and its server, and can lose what passes without a word."""

    def __init__(self, tab):
        self.loses_up = self.loses_down = False
        self.moves = []
        tab.allow_errors(OUTAGE)
        tab.page.route_web_socket("**/socket", self._connect)
        tab.page.route("**/health", lambda r: r.abort() if self.loses_down else r.continue_())

    def _connect(self, page):
        server = page.connect_to_server()

        def upward(text):
            if (message := json.loads(text))["type"] == "move":
                self.moves.append(message["id"])
            if not self.loses_up:
                server.send(text)

        page.on_message(upward)
        server.on_message(lambda text: None if self.loses_down else page.send(text))


@pytest.mark.parametrize("game", first_and_long([*SPECS][::-1]))
def test_two_phones_finish_a_game_through_a_reload_and_a_restart(server, new_tab, game):
    server.seed(5)
    host, guest = seat_two(new_tab, game, SHORT[game])
    survived = []

    def mishaps(taps):
        if taps == 2:
            guest.page.reload()
            guest.shield_ending(True)
            survived.append("reload")
        elif taps == 5:
            server.stop()
            for tab in (host, guest):
                tab.allow_errors(OUTAGE)
                expect(tab.page.locator("#link-lost")).to_be_visible()
            server.start()
            for tab in (host, guest):
                expect(tab.page.locator("#link-lost")).to_be_hidden()
            survived.append("restart")

    play_together([host, guest], each=mishaps)
    assert survived == ["reload", "restart"]
    scores = [tab.page.locator(".scores").text_content() for tab in (host, guest)]
    assert scores[0] == scores[1]


@pytest.mark.parametrize("arrived", [True, False], ids=["the answer is lost", "the move is lost"])
def test_a_silent_link_is_noticed_and_its_move_is_sent_again_and_played_once(tab, arrived):
    wire = Wire(tab)
    tab.start("kooky-cats", seats=[ZOE, {"name": "Dad"}], settings={"hands": "open"})
    tab.choices()
    wire.loses_down, wire.loses_up = True, not arrived
    tab.tap_move("draw")
    expect(tab.page.locator("#link-lost")).to_be_visible()
    wire.loses_down = wire.loses_up = False
    expect(tab.page.locator("#link-lost")).to_be_hidden()
    tab.choices()
    assert len(wire.moves) >= 2 and len(set(wire.moves)) == 1
    assert [line for line in logged(tab) if "draws" in line] == ["Zoë draws a card."]


def test_a_phone_joins_by_a_typed_code_and_plays_without_https(server, new_tab):
    server.settings["public_url"] = address = f"http://cats.test:{server.port}"
    server.restart()
    host = new_tab(DESKTOP)
    room = host.start("catowl", seats=[BOT], start=False)
    expect(host.page.locator(".invite")).to_contain_text(f"{address}/join/{room['code']}")
    assert host.until("document.querySelector('.qr').naturalWidth")

    guest = new_tab(url=address)
    guest.allow_errors("status of 404")
    guest.page.goto("/join")
    assert guest.page.evaluate("isSecureContext") is False
    guest.page.get_by_role("textbox").fill("nonono")
    guest.page.keyboard.press("Enter")
    expect(guest.page.locator(".notice")).to_contain_text("code")
    guest.page.get_by_role("textbox").fill(host.page.locator(".room-code").text_content().lower())
    guest.page.keyboard.press("Enter")
    guest.tap("yes")
    expect(host.page.locator(".chair:not(.empty)")).to_have_count(2)
    host.tap("play")
    guest.choices()
    before = step(guest)
    guest.act()
    guest.until(f"probe.choices()?.step > {before}")


def test_the_lobby_says_how_to_let_phones_in_and_a_locked_room_lets_none(new_tab):
    host, guest = new_tab(), new_tab()
    room = host.start("kooky-cats", seats=[ZOE], start=False)
    expect(host.page.locator(".invite")).to_contain_text("pawlour --lan")
    expect(host.page.locator(".invite")).to_contain_text("another command, add --lan")
    host.tap("lock")
    expect(host.page.locator(".invite img[src*='icon-lock']")).to_be_visible()
    guest.allow_errors("status of 403")
    guest.page.goto(f"/join/{room['code']}")
    expect(guest.page.locator(".notice")).to_contain_text("locked")


def test_the_tv_and_a_spectator_see_the_table_and_no_hand(server, new_tab):
    stage_hands(server, ["cool", "dog"], ["space", "tongue"])
    host = new_tab()
    room = host.start("kooky-cats", seats=[ZOE, BOT])
    expect(host.page.locator("#box img[src*='kooky-cats/dog']")).to_be_visible()
    spectator = join(new_tab(), room)
    host.page.goto(f"/tv/{room['id']}")
    for tab in (spectator, host):
        expect(tab.page.locator(".seat")).to_have_count(2)
        assert tab.page.evaluate("probe.choices()?.targets ?? []") == []
        assert "kooky-cats/dog" not in tab.page.content()
        assert "kooky-cats/tongue" not in tab.page.content()


@pytest.mark.long
def test_the_host_pauses_removes_a_player_ends_the_game_and_sets_up_another(new_tab):
    host, guest = seat_two(new_tab)
    menu(host, "pause")
    expect(guest.page.locator("#cover")).to_contain_text("paused")
    expect(guest.page.locator("#cover button")).to_have_count(0)
    host.tap("play")
    expect(guest.page.locator("#cover")).to_be_hidden()

    menu(host, "people", "remove-1", "yes")
    expect(guest.page.locator("#cover")).to_contain_text("taken you out")
    expect(guest.page.locator("#box img")).to_have_count(0)
    host.tap("close")
    expect(host.page.locator('.seat[data-seat="1"]').get_by_alt_text("Bot")).to_be_visible()

    menu(host, "delete", "yes")
    expect(host.page.locator("#cover")).to_contain_text("ended")
    host.tap("people")
    expect(host.page.locator(".cloth")).to_contain_text("Zoë")


def test_a_race_says_whom_it_waits_for_and_starts_when_he_is_back(new_tab):
    host = new_tab()
    room = host.start("catowl", options={"mode": "snatch"}, seats=[ZOE], start=False)
    guest = join(new_tab(), room, "Dad")
    guest.page.goto("/")
    expect(host.page.get_by_alt_text("Not connected")).to_be_visible()
    host.tap("play")
    expect(host.page.locator("#prompt-text")).to_contain_text("Waiting for Dad")
    guest.page.goto(host.room["url"])
    assert host.choices()["targets"]


@pytest.mark.long
def test_a_bot_stands_in_for_who_left_until_he_is_let_back_on_a_new_phone(server, new_tab):
    stage_hands(server, ["cool", "fat"], ["space", "tongue"])
    host, guest = seat_two(new_tab)
    guest.page.close()
    requests = host.page.locator("#requests")
    expect(requests).to_contain_text("Dad is not connected")
    host.tap(requests.get_by_text("Let a bot play"))
    dads_bot = host.page.locator('.seat[data-seat="1"]').get_by_alt_text("Bot")
    expect(dads_bot).to_be_visible()

    new_phone = join(new_tab(), host.room)
    new_phone.tap("claim-1")
    expect(requests).to_contain_text("Is Dad back")
    assert "kooky-cats/tongue" not in new_phone.page.content()
    host.tap(requests.get_by_label("Yes"))
    expect(new_phone.page.locator("#box img[src*='kooky-cats/tongue']")).to_be_visible()
    expect(dads_bot).to_have_count(0)
