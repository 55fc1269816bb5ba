"""Pawlour under a proxy's sub-path."""

import re
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from pawlour.app.pages.assets import WEB, static_folders
from pawlour.engine.errors import PawlourError
from tests.server.running import RunningServer
from tests.web.scenes import SHORT, ZOE

BASE = "/school/cats"


@pytest.fixture
def server(tmp_path):
    with RunningServer(tmp_path / "db", public_url=f"http://cats.test{BASE}") as running:
        yield running


def test_no_page_script_or_style_names_an_address_from_the_root():
    rooted = re.compile(r"""(?<!~ )(?<!\}\}\{\{ )(?<!else )["'`]/(?:[a-z]{2,}|["'`])""")
    folders = [WEB / "templates", *static_folders().values()]
    lines = (
        line for top in folders for path in top.rglob("*.*") for line in path.open(encoding="utf-8")
    )
    assert [line for line in lines if rooted.search(line) and "script[src^=" not in line] == []


@pytest.mark.parametrize("passed_on", [BASE, ""])
def test_a_proxy_may_pass_the_base_on_or_take_it_off(server, passed_on):
    http = server.browser().http
    room = http.post(f"{passed_on}/api/rooms", json={"game": "catowl"}).json()
    assert room["url"] == f"{BASE}/table/{room['id']}"
    assert http.get(f"{passed_on}/static/games/catowl/table.js").is_success
    assert http.get(f"{passed_on}/lab?operator=wrong").headers["location"] == f"{BASE}/lab"


def test_other_apps_on_the_same_host_are_sent_no_cookie(server):
    page = httpx.get(f"{server.url}{BASE}/")
    assert {cookie.path for cookie in page.cookies.jar} == {BASE}


def test_a_base_that_looks_like_one_of_our_addresses_is_refused(tmp_path):
    with pytest.raises(PawlourError, match="cannot go on with /table"):
        RunningServer(tmp_path / "db", public_url="https://cats.example/table/x").start()


@pytest.mark.browser
@pytest.mark.long
def test_nothing_is_asked_for_outside_the_base(server, tab):
    page, asked = tab.page, []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    for path in ("/lab", "/practice", "/rules/cats-back-home", "/join", "/"):
        page.goto(BASE + path)
        tab.settle()
    tab.tap(page.locator("#kooky-cats [data-start=set-up]"))
    expect(page.locator("#lobby")).to_contain_text(f"cats.test{BASE}/join")
    game = {
        "game": "catowl",
        "options": SHORT["catowl"],
        "seats": [ZOE],
        "settings": {"pace": "instant"},
    }
    page.goto(page.request.post(f"{BASE}/api/rooms", data=game).json()["url"])
    tab.play()
    tab.tap(page.get_by_role("button", name="Watch again"))
    page.locator("#box[data-step]").wait_for()
    tab.tap(page.get_by_role("link", name="Home"))
    page.locator("#finished").wait_for()
    paths = {urlsplit(url).path for url in asked if not url.startswith(("blob:", "data:"))}
    assert {path for path in paths if not path.startswith(f"{BASE}/")} == set()
    assert any(path.endswith("/socket") for path in paths)
