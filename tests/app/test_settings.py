"""The settings that the server keeps for a browser."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pawlour.app import settings
from tests.server.running import RunningServer


def keep(browser, name, value):
    return browser.http.put(f"/api/settings/{name}", json={"value": value})


def test_settings_are_a_browsers_own_last_and_can_be_forgotten(server):
    browser, stranger = server.browser(), server.browser()
    family = [{"name": "</body>'Zoë\"", "avatar": 3}]
    for name, value in (("muted", False), ("muted", True), ("family", family), ("draft.x", "?a")):
        assert keep(browser, name, value).status_code == 204
    keep(browser, "draft.x", None)
    keep(stranger, "muted", False)
    server.restart()
    assert browser.http.get("/api/settings").json() == {"muted": True, "family": family}
    page = browser.http.get("/join", headers={"Accept": "text/html"}).text
    assert '"muted": true' in page and page.count("</body>") == 1
    assert "Zo" not in stranger.http.get("/join", headers={"Accept": "text/html"}).text
    browser.http.delete("/api/settings")
    assert browser.http.get("/api/settings").json() == {}
    assert stranger.http.get("/api/settings").json() == {"muted": False}


def test_what_is_too_much_is_refused_and_the_old_value_stays(server, monkeypatch):
    monkeypatch.setattr(settings, "MOST_PER_BROWSER", 2)
    monkeypatch.setattr(server.services.settings, "_most_in_all", 3)
    browser, other = server.browser(), server.browser()
    keep(browser, "family", [{"name": "Zoë"}])
    for family in ([{"name": "Zoë", "age": 4}], [{}] * 13, "Zoë"):
        assert keep(browser, "family", family).status_code == 422
    assert "4 KB" in keep(browser, "long", "x" * 4096).json()["message"]
    assert keep(browser, "a b", 1).status_code == 422
    as_json = {"Content-Type": "application/json"}
    for value in (b"NaN", rb'"\ud800"', b"[" * 900 + b"]" * 900):
        body = b'{"value": %s}' % value
        assert browser.http.put("/api/settings/x", content=body, headers=as_json).status_code == 422
    assert [keep(browser, name, 1).status_code for name in "aba"] == [204, 429, 204]
    assert [keep(other, name, 1).status_code for name in "ab"] == [204, 429]
    assert browser.http.get("/api/settings").json() == {"family": [{"name": "Zoë"}], "a": 1}


@pytest.mark.parametrize("version", [3, 4])
def test_a_database_from_before_or_since_settings_opens(tmp_path, version):
    dump = Path(__file__).parents[1] / f"fixtures/database-{version}.sql"
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    with RunningServer(tmp_path / "db") as server:
        browser = server.browser(secret="the-secret-of-the-fixture")
        keep(browser, "muted", True)
        kept = {"family": [{"name": "Zoë", "avatar": 3}]} if version == 4 else {}
        assert browser.http.get("/api/settings").json() == {"muted": True, **kept}
        assert browser.http.get("/api/variants").json()
