"""A household's devices: joining, leaving, and coming back when a cookie is gone."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.app.household.families import (
    DEVICES,
    add_player,
    busy_family,
    everything,
    invite,
    join,
    names,
    second_device,
)
from tests.app.practice.learners import PROFILES
from tests.server.running import RunningServer, ServerProcess, wait_until

PAGE = {"Accept": "text/html"}


def recovery_code(browser):
    return browser.http.post("/api/household/recovery-code").json()["code"]


def remove_other(browser):
    [other] = [each for each in browser.http.get(DEVICES).json() if not each["this"]]
    return browser.http.delete(f"{DEVICES}/{other['id']}")


def leave(server, page):
    page.socket.close()
    wait_until(
        lambda: (
            not any(
                live.table and live.table.screens
                for live in list(server.services.rooms.in_memory.values())
            )
        )
    )


def test_a_second_device_has_the_same_household_and_brings_its_own_players_along(server):
    laptop, tablet = server.browser(), server.browser()
    busy_family(laptop), busy_family(tablet, "Sam")
    before = everything(laptop), everything(tablet)
    made = laptop.http.post("/api/household/invitation").json()
    [link] = made["links"]
    assert link["url"] == f"{server.url}/household/join/{made['code']}" and "<svg" in link["qr"]
    assert "Sam" in tablet.http.get(link["url"]).text and names(tablet) == ["Sam"]
    assert join(tablet, link["url"]).status_code == 204
    both = everything(tablet)
    assert both == everything(laptop)
    for kind in ("players", "games", "variants"):
        assert both[kind] == before[0][kind] + before[1][kind]


def test_an_invitation_works_once_and_soon_however_it_is_typed(server, monkeypatch):
    add_player(laptop := server.browser())
    replaced, code = invite(laptop), invite(laptop)
    typed = f" {code[:4].lower()}-{code[4:]} "
    with ThreadPoolExecutor() as pool:
        tried = pool.map(join, [server.browser() for _each in range(4)], [replaced, *[typed] * 3])
        assert sorted(each.status_code for each in tried) == [204, 404, 404, 404]
    for shift in (601, -3600):
        code, now = invite(laptop), time.time()
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda at=now + shift: at)
            assert "run out" in join(late := server.browser(), code).text
        assert names(late) == []


def test_guessing_at_codes_is_soon_stopped(server):
    add_player(laptop := server.browser())
    code, stranger = invite(laptop), server.browser()
    assert [join(stranger, "BCDFHJKMNPRS").status_code for _try in range(22)][-1] == 429
    assert join(stranger, code).status_code == 429


def test_a_recovery_code_brings_everything_back_until_it_is_replaced(server):
    busy_family(lost := server.browser())
    code = recovery_code(lost)
    server.restart()
    assert code.encode() not in server.database.read_bytes()
    for new in (server.browser(), server.browser()):
        assert join(new, code).status_code == 204 and everything(new) == everything(lost)
    recovery_code(new)
    assert join(server.browser(), code).status_code == 404


@pytest.mark.parametrize("removed", [0, 1])
def test_a_removed_device_loses_the_household_its_codes_and_its_games_but_they_stay(
    server, removed
):
    add_player(first := server.browser(), "Sam")
    both = [first, second_device(server, first)]
    gone, kept = both[removed], both[1 - removed]
    learner = busy_family(gone)
    game = gone.create(seats=[{"profile": learner.id}, {"bot": "easy"}])
    codes, before = [recovery_code(gone), invite(gone)], everything(kept)
    assert remove_other(kept).status_code == 204
    learner.page.until(lambda: learner.page.closed)
    assert [join(gone, code).status_code for code in codes] == [404, 404]
    for path in (PROFILES, "/api/rooms", "/api/records", "/api/variants"):
        assert gone.http.get(path).json() == []
    assert gone.open(game).closed and everything(kept) == before
    assert kept.open(game).room["profiles"] == [learner.id]
    [last] = kept.http.get(DEVICES).json()
    assert kept.http.delete(f"{DEVICES}/{last['id']}").status_code == 409


def test_an_unfinished_game_goes_on_at_another_device_once_the_first_has_left(server):
    add_player(tablet := server.browser())
    phone, laptop = second_device(server, tablet), second_device(server, tablet)
    room = tablet.create(seats=[{"name": "Zoë"}, {"bot": "easy"}])
    playing = tablet.open(room)
    assert [each["id"] for each in phone.http.get("/api/rooms").json()] == [room["id"]]
    watching = laptop.open(room)
    assert watching.room["you"]["seats"] == [] and watching.state["seat"] is None
    watching.socket.close()
    leave(server, playing)
    carried = phone.open(room)
    assert carried.room["you"]["host"] and carried.state["view"] == playing.state["view"]


def test_a_third_device_cannot_pick_up_one_of_two_secret_hands(server):
    add_player(mum := server.browser())
    dad, child = second_device(server, mum), second_device(server, mum)
    room = mum.create(seats=[{}, {"open": True}])
    pages = mum.open(room), dad.join(room)
    pages[1].do("sit")
    pages[0].do("start")
    pages[0].socket.close()
    leave(server, pages[1])
    assert child.open(room).room["you"]["seats"] == []


def test_her_game_is_not_offered_to_her_father_nor_taken_by_him_and_comes_back_to_her_tablet(
    server,
):
    zoe, dad = (add_player(tablet := server.browser()), add_player(tablet, "Dad"))
    phone, laptop = second_device(server, tablet), second_device(server, tablet)
    for device, player in ((tablet, zoe), (phone, dad)):
        device.http.put("/api/player", json={"profile": player["id"]})
    room = tablet.create(seats=[{"profile": zoe["id"]}, {"bot": "easy"}])
    assert ["button resume" in each.http.get("/").text for each in (tablet, phone)] == [True, False]

    def seats_at(device):
        page = device.open(room)
        leave(server, page)
        return page.room["you"]["seats"]

    assert [seats_at(phone), seats_at(phone)] == [[], []]
    carrying_on = laptop.open(room)
    watching = tablet.open(room)
    assert (carrying_on.room["you"]["seats"], watching.room["you"]["seats"]) == ([0], [])
    watching.socket.close()
    leave(server, carrying_on)
    assert seats_at(tablet) == [0]


@pytest.mark.parametrize("way", ["she leaves", "his is removed"])
def test_nobody_gets_an_opponents_hand_by_way_of_the_household(server, way):
    add_player(child := server.browser())
    dad, friend = second_device(server, child), server.browser()
    host = friend if way == "she leaves" else dad
    room = host.create(seats=[{}, {"open": True}, {"open": True}])
    pages = {
        device: host.open(room) if device is host else device.join(room)
        for device in (dad, friend, child)
    }
    for device in (friend if host is dad else dad, child):
        pages[device].do("sit")
    pages[host].do("start")
    child.http.delete(f"/api/rooms/{room['id']}") if way == "she leaves" else remove_other(child)
    for page in pages.values():
        page.socket.close()
    leave(server, page)
    assert child.open(room).room["you"]["seats"] == ([] if way == "she leaves" else [2])


def test_a_seat_that_comes_back_from_a_borrowed_phone_is_still_hers(server):
    zoe = add_player(tablet := server.browser())
    room = tablet.create(
        "catowl", options={"cards": 6}, seats=[{"profile": zoe["id"]}, {"bot": "easy"}]
    )
    own, borrowed = tablet.open(room), server.browser().join(room)
    for asker, giver in ((borrowed, own), (own, borrowed)):
        asker.do("claim", seat=0)
        giver.catch_up()
        giver.do("answer-claim", claim=giver.room["claims"][0]["claim"], allow=True)
    own.catch_up()
    own.finish()
    assert len(everything(tablet)["players"][0]["results"]) == 1


def test_the_operator_and_nobody_else_brings_a_household_back(server):
    learner = busy_family(lost := server.browser())
    add_player(server.browser(), "Ana")
    new, invitation = server.browser(), f"/api/households/{learner.id}/invitation"
    assert [new.http.get("/api/households").status_code, new.http.post(invitation).status_code] == [
        403,
        403,
    ]
    with httpx.Client(base_url=server.url, trust_env=False) as operator:
        operator.get(server.operator_url)
        [found] = operator.get("/api/households?name=zo").json()
        assert [each["name"] for each in found["players"]] == ["Zoë"]
        assert join(new, operator.post(invitation).json()["code"]).status_code == 204
    assert everything(new) == everything(lost)


def test_on_the_familys_own_computer_a_browser_finds_it_again_but_a_stranger_does_not(tmp_path):
    with ServerProcess(tmp_path / "db") as server:
        (before := server.browser()).http.get("/", headers=PAGE)
        busy_family(before)
        strangers = [
            {},  # A program.
            {**PAGE, "X-Forwarded-For": "127.0.0.1"},
            {**PAGE, "Host": f"192.168.1.5:{server.port}"},
            {**PAGE, "Authorization": "Bearer " + "s" * 30},
        ]
        for headers in strangers:
            assert "Zoë" not in server.browser().http.get("/", headers=headers).text
        after = server.browser()
        assert "Zoë" in after.http.get("/", headers=PAGE).text
        assert everything(after) == everything(before)
        [only] = after.http.get(DEVICES).json()
        assert after.http.delete(f"{DEVICES}/{only['id']}").status_code == 403


def test_a_shared_servers_own_computer_is_no_ones_home(tmp_path):
    with ServerProcess(tmp_path / "db", flags=["--host", "127.0.0.1"]) as server:
        (first := server.browser()).http.get("/", headers=PAGE)
        add_player(first)
        assert "Zoë" not in server.browser().http.get("/", headers=PAGE).text


def test_a_tablet_with_its_own_cookie_keeps_its_players_when_the_computer_becomes_the_home(
    tmp_path,
):
    with RunningServer(tmp_path / "db", is_family_computer=True) as server:
        add_player(laptop := server.browser())
        add_player(tablet := server.browser(), "Sam")
        laptop.http.get("/", headers=PAGE)
        (cleared := server.browser()).http.get("/", headers=PAGE)
        assert (names(cleared), names(tablet)) == (["Zoë"], ["Sam"])


def test_the_familys_computer_joins_a_household_whole_whatever_cookies_it_has_had(tmp_path):
    with RunningServer(tmp_path / "db", is_family_computer=True) as server:
        before, after, tablet, later = (server.browser() for _each in range(4))
        for browser in (before, after):
            browser.http.get("/", headers=PAGE)
        add_player(before)
        add_player(tablet, "Sam")
        join(after, invite(tablet))
        later.http.get("/", headers=PAGE)
        assert [names(each) for each in (before, after, tablet, later)] == [["Zoë", "Sam"]] * 4
