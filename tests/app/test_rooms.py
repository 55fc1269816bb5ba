"""The HTTP side of rooms: making, joining, listing and leaving them."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from pawlour.app.limits import Limits, Rate
from pawlour.games import SPECS
from tests.server.running import RunningServer

pytestmark = pytest.mark.across_servers


def test_a_code_works_however_it_is_typed_and_gives_no_seat(server):
    room = server.browser().create()
    code = room["code"]
    assert re.fullmatch("[^AEIOULQVG0-9]{6}", code)
    guest = server.browser()
    for typed in (code.lower(), f" {code[:3]}-{code[3:].lower()}\n", " ".join(code)):
        assert guest.http.post("/api/join", json={"code": typed}).json() == room
    page = guest.open(room)
    assert page.room["you"]["seats"] == []
    assert page.state["view"]["hand"] is None


def test_a_browser_sees_only_its_own_rooms(server):
    host, stranger = server.browser(), server.browser()
    room = host.create()
    assert [listed["id"] for listed in host.http.get("/api/rooms").json()] == [room["id"]]
    assert stranger.http.get("/api/rooms").json() == []
    for method, path in [("GET", ""), ("GET", "/qr.svg"), ("DELETE", "")]:
        real, unreal = (
            stranger.http.request(method, f"/api/rooms/{room_id}{path}")
            for room_id in (room["id"], "nothing")
        )
        assert (real.status_code, real.text) == (404, unreal.text)
    assert stranger.open(room).received == stranger.open({"id": "nothing"}).received
    assert stranger.open(room).closed["code"] == "not-found"


def test_wrong_codes_are_limited_by_address_and_right_ones_are_free(tmp_path):
    limits = Limits(wrong_codes=Rate(3, 0.0001))
    with RunningServer(tmp_path / "db", limits=limits) as server:
        room = server.browser().create()
        codes = [room["code"]] * 5 + ["AAAAAA"] * 4 + [room["code"]]
        answers = [server.browser().http.post("/api/join", json={"code": c}) for c in codes]
    assert [answer.status_code for answer in answers] == [200] * 5 + [404] * 3 + [429] * 2


def test_a_whole_class_behind_one_address_joins_at_the_same_moment(tmp_path):
    with RunningServer(tmp_path / "db", limits=Limits(wrong_codes=Rate(1, 0.0001))) as server:
        code = {"code": server.browser().create()["code"]}
        phones = [server.browser().http for _child in range(30)]
        with ThreadPoolExecutor(len(phones)) as threads:
            answers = threads.map(lambda phone: phone.post("/api/join", json=code), phones)
        assert {answer.status_code for answer in answers} == {200}


def test_a_guest_leaves_and_the_host_deletes(server):
    host, guest = server.browser(), server.browser()
    room = host.create(seats=[{}, {"open": True}])
    hosts_page, guests_page = host.open(room), guest.join(room)
    guests_page.do("sit", name="Sam")

    assert guest.http.delete(f"/api/rooms/{room['id']}").status_code == 204
    hosts_page.catch_up()
    assert hosts_page.room["seats"][1]["open"]
    assert guest.http.get("/api/rooms").json() == []
    assert guest.join(room).room["you"]["seats"] == []

    assert host.http.delete(f"/api/rooms/{room['id']}").status_code == 204
    hosts_page.until(lambda: hosts_page.closed)
    assert guest.http.post("/api/join", json={"code": room["code"]}).status_code == 404


def test_at_its_limit_a_browsers_oldest_finished_room_makes_way(tmp_path):
    with RunningServer(tmp_path / "db", limits=Limits(rooms_per_owner=2)) as server:
        browser = server.browser()
        kept, finished = browser.create(), browser.create(options={"categories": 6})
        record = browser.open(finished).finish()["record"]
        newest = browser.create()
        refused = browser.http.post("/api/rooms", json={"game": "catowl"})

        assert "2 unfinished games" in refused.json()["message"]
        assert [r["id"] for r in browser.http.get("/api/rooms").json()] == [
            newest["id"],
            kept["id"],
        ]
        assert browser.http.get(f"/api/records/{record}").status_code == 200


def test_a_bad_room_is_refused_with_its_cause_and_nothing_is_kept(server, tmp_path):
    variant = tmp_path / "mine.toml"
    variant.write_text('game = "catowl"')
    browser = server.browser()
    for request, cause in [
        ({"game": "kooky-kats"}, "kooky-cats"),
        ({"game": "/" + variant.name}, "There is no game"),
        ({"game": "kooky-cats", "options": {"creme": "off"}}, "cream"),
        ({"game": "kooky-cats", "options": {"players": 3}}, "no option"),
        ({"game": "kooky-cats", "seats": [{}]}, "2 to 6 players"),
        ({"game": "kooky-cats", "seats": [{}] * 7}, "6 players"),
        ({"game": "kooky-cats", "seats": [{"name": "x" * 25}, {}]}, "24 letters"),
        ({"game": "kooky-cats", "seats": [{"bot": "clever"}, {}]}, "medium"),
        ({"game": "kooky-cats", "setings": {}}, "setings"),
    ]:
        response = browser.http.post("/api/rooms", json=request)
        assert response.is_client_error
        assert cause in response.json()["message"]
    assert browser.http.get("/api/rooms").json() == []


def test_a_variant_file_as_people_save_it_becomes_a_room(server):
    browser = server.browser()
    text = (
        'Game = "Kooky Cats"\r\nname = "<i>Quick</i>"\r\nplayers = "2"\r\n[rules]\r\ncategories = 6'
    )
    variant = browser.http.post("/api/variants/read", content=text.encode("utf-16")).json()
    page = browser.open(browser.create(seats=[{}] * variant.pop("players"), **variant))
    assert (page.room["variant_name"], page.room["options"]["categories"]) == ("<i>Quick</i>", 6)

    broken = browser.http.post("/api/variants/read?filename=a.toml", content=b'\ngame = "catwol"')
    assert broken.json()["message"].startswith("a.toml, line 2")


def test_the_games_and_every_api_route_are_described(server):
    http = server.browser().http
    games = http.get("/api/games").json()
    assert [game["name"] for game in games] == list(SPECS)
    assert "cream" in games[0]["options"]["properties"]
    paths = http.get("/openapi.json").json()["paths"]
    assert {"/health", "/api/rooms", "/api/join", "/api/records/{record_id}/replay"} <= set(paths)
    assert http.get("/docs").status_code == 404
    assert http.get("/health").json()["status"] == "ok"


def test_only_a_server_that_others_can_reach_gives_a_link_to_join(server, tmp_path):
    browser = server.browser()
    assert browser.open(browser.create()).room["join_url"] is None
    with RunningServer(tmp_path / "other", public_url="https://cats.example") as hosted:
        browser = hosted.browser()
        room = browser.create()
        assert browser.open(room).room["join_url"] == f"https://cats.example/join/{room['code']}"
        assert "<svg" in browser.http.get(f"/api/rooms/{room['id']}/qr.svg").text


@pytest.mark.parametrize("way_back", ["key", "claim"])
def test_a_player_on_a_new_phone_has_her_wins_and_this_rooms_replays(server, way_back):
    host, old, new = server.browser(), server.browser(), server.browser()
    old.open(old.create("catowl", options={"cards": 6})).finish()
    room = host.create("catowl", options={"cards": 6}, seats=[{"bot": "random"}], start=False)
    hosts_page, page = host.open(room), old.join(room)
    page.do("sit", name="Zoë")
    records = []
    for command in ("start", "rematch"):
        hosts_page.do(command)
        page.catch_up()
        records.insert(0, page.finish()["record"])
    seat = page.room["you"]["seats"][0]
    before = page.room["seats"][seat]
    server.restart()

    if way_back == "key":
        key = old.http.get(f"/api/rooms/{room['id']}/key").json()["key"]
        page = new.join(room | {"code": " ".join(key.lower())})
    else:
        page = new.join(room)
        page.do("claim", seat=seat)
        host.open(room).do("answer-claim", claim=page.room["claims"][0]["claim"], allow=True)
        page.catch_up()
    assert page.room["you"]["seats"] == [seat]
    assert page.room["seats"][seat] | {"device": None} == before | {"device": None}
    assert [record["id"] for record in new.http.get("/api/records").json()] == records


def test_keys_cannot_be_read_by_others_or_guessed_at_speed(tmp_path):
    with RunningServer(tmp_path / "db", limits=Limits(wrong_codes=Rate(2, 0.0001))) as server:
        host, guest, stranger = (server.browser() for _browser in range(3))
        room = host.create()
        told = guest.join(room).texts
        path = f"/api/rooms/{room['id']}/key"
        key = host.http.get(path).json()["key"]
        assert key[6:] not in "".join(told) + guest.http.get(path).text
        assert stranger.http.get(path).status_code == 404
        guess = {"code": room["code"] + "ÑBBBBBBB"}
        answers = [stranger.http.post("/api/join", json=guess).status_code for _try in range(3)]
        assert answers == [404, 404, 429]


def test_a_whole_link_or_a_message_with_one_serves_as_the_code(server):
    room, guest = server.browser().create(), server.browser()
    link = f"http://192.168.1.5:8000/join/{room['code']}"
    for typed in (link, f"{link}/?utm=x#top", f"Come and play!\n<{link.lower()}>. See you"):
        assert guest.http.post("/api/join", json={"code": typed}).json() == room


def test_the_qr_code_is_of_one_of_the_servers_own_links(server, monkeypatch):
    urls = ["http://192.168.1.5:8000", "http://10.0.0.7:8000"]
    monkeypatch.setattr("pawlour.server.addresses.shared_urls", lambda config: urls)
    host = server.browser()
    room = host.create()
    told = host.open(room).room
    links = [told["join_url"], *told["other_join_urls"]]
    assert links == [f"{u}/join/{room['code']}" for u in urls]
    first, other, foreign = (
        host.http.get(f"/api/rooms/{room['id']}/qr.svg", params={"link": link}).text
        for link in (told["join_url"], told["other_join_urls"][0], "http://cats.test")
    )
    assert first == foreign != other
