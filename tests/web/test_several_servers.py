"""Browsers behind nginx, with three servers and PostgreSQL."""

import pytest
from playwright.sync_api import expect

from pawlour.games import SPECS
from tests.server.programs import Postgres
from tests.server.running import wait_until
from tests.server.several import Several
from tests.server.test_running import figures
from tests.web.harness import OUTAGE, play_together
from tests.web.scenes import SHORT, ZOE, logged, seat_two

pytestmark = pytest.mark.browser
AWAY = f"{OUTAGE}|status of 50[23]"


@pytest.fixture(scope="module")
def own_postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def server(own_postgres):
    with Several(own_postgres.new_database()) as several:
        yield several


def sockets_at(server):
    scraped = (figures(each.browser().http.get("/metrics")) for each in server.servers)
    return sorted(found["pawlour_sockets"] for found in scraped)


@pytest.mark.long
@pytest.mark.parametrize("game", SPECS)
def test_phones_at_different_servers_finish_a_game_through_a_rolling_restart(server, new_tab, game):
    server.seed(5)
    tabs, waiting = seat_two(new_tab, game, SHORT[game]), list(server.servers)
    for tab in tabs:
        tab.allow_errors(AWAY)

    def are_apart():
        tabs[1].page.reload()
        tabs[1].page.locator("#box[data-step]").wait_for(state="attached")
        return sockets_at(server) == [0, 1, 1]

    wait_until(are_apart)

    def restart_one(taps):
        if waiting and taps in (2, 4, 6):
            waiting.pop().restart()

    play_together(tabs, each=restart_one)
    assert not waiting
    assert len({tab.page.locator(".scores").text_content() for tab in tabs}) == 1


def test_a_table_says_that_the_database_is_away_and_goes_on_when_it_is_back(tab, own_postgres):
    tab.allow_errors(AWAY)
    tab.start("kooky-cats", seats=[ZOE, {"name": "Dad"}], settings={"hands": "open"})
    tab.choices()
    own_postgres.stop()
    expect(tab.page.locator("#link-lost:visible")).to_contain_text("cannot reach its saved games")
    own_postgres.start()
    expect(tab.page.locator("#link-lost")).to_be_hidden()
    tab.tap_move("draw")
    tab.choices()
    assert [line for line in logged(tab) if "draws" in line] == ["Zoë draws a card."]
