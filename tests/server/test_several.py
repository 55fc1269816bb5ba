"""Servers on one PostgreSQL act as one."""

import asyncio
import json
import multiprocessing
import re
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from pawlour.app.host import PlaytestResults
from pawlour.app.household import file
from pawlour.app.limits import Limits, Rate
from pawlour.records.replay import read_record
from pawlour.server.cluster.presence import _REJOIN_SECONDS
from pawlour.server.playtest_runner import PlaytestRunner
from pawlour.server.storage import store_writer
from pawlour.server.storage.database import Database
from pawlour.server.storage.sql_store import SqlStore
from pawlour.table.room.codes import KEY_LENGTH
from tests.app.classes.school import School
from tests.server.clients import Page
from tests.server.programs import Postgres
from tests.server.running import RunningServer, wait_until
from tests.server.several import Several

OPEN_HANDS = {"seats": [{}, {}], "settings": {"hands": "open"}, "options": {"categories": 5}}
UNREACHABLE = "The server cannot reach its saved games just now. Wait a moment."


@pytest.fixture
def pair(postgres):
    database = postgres.new_database()
    with RunningServer(database) as one, RunningServer(database) as other:
        yield one, other


def last_words(page):
    """All that it is sent from now until its socket closes."""
    before = len(page.received)
    with pytest.raises(ConnectionClosed):
        page.until(lambda: False)
    return page.received[before:]


def reopen(browser, room):
    def opened():
        with suppress(ConnectionClosed):
            return browser.open(room)

    return wait_until(opened)


def test_two_phones_at_different_servers_finish_a_game_that_one_holds(pair):
    host, guest = (server.browser() for server in pair)
    room = host.create(seats=[{}, {"open": True}], options={"categories": 5})
    pages = [host.open(room), guest.join(room)]
    pages[1].do("sit")
    pages[0].do("start")
    assert [list(server.services.rooms.in_memory) for server in pair] == [[room["id"]], []]
    with ThreadPoolExecutor() as threads:
        [record] = {ending["record"] for ending in threads.map(Page.finish, pages)}
    assert read_record(guest.http.get(f"/api/records/{record}").content)

    key = guest.http.get(f"/api/rooms/{room['id']}/key").json()["key"]
    heir = pair[1].browser()
    assert heir.join({"id": room["id"], "code": key}).room["you"] == pages[1].room["you"] | {
        "device": 2
    }
    assert last_words(pages[1])[-1]["code"] == "removed"
    assert pair[1].browser(secret=host.secret).http.delete(f"/api/rooms/{room['id']}").is_success
    assert last_words(pages[0])[-1]["code"] == "not-found"


def test_a_page_at_another_server_is_refused_in_its_language_and_missed_when_it_goes(pair):
    host, guest = pair[0].browser(), pair[1].browser(language="es")
    room = host.create(seats=[{}, {"open": True}])
    here, there = host.open(room), guest.join(room)
    there.do("sit")
    there.socket.send("x" * 500_000)
    there.until(lambda: None in there.answers)
    assert "como máximo" in there.answers[None]["message"]
    wrong_key = {"code": room["code"] + "B" * KEY_LENGTH}
    refusals = [it.browser(language="es").http.post("/api/join", json=wrong_key) for it in pair]
    assert refusals[0].json() == refusals[1].json()
    assert re.search("clave|llave", refusals[1].text)
    there.socket.close()
    here.until(lambda: here.room["seats"][1]["name"] and not here.room["seats"][1]["online"])


def test_a_former_holder_neither_stores_nor_shows_a_move(pair, postgres, monkeypatch):
    """Its move is held up on the way to the database, while the table goes on elsewhere."""
    browser = pair[0].browser()
    room = browser.create(**OPEN_HANDS)
    stale = browser.open(room)
    decision, moves = stale.state["decision"], next(iter(stale.state["moves"].values()))
    is_held_up, may_go_on, apply = threading.Event(), threading.Event(), store_writer._apply

    def hold_up(*given):
        if not is_held_up.is_set():
            is_held_up.set()
            may_go_on.wait(60)
        apply(*given)

    monkeypatch.setattr(store_writer, "_apply", hold_up)
    stale.send("move", **stale.next_move() | {"move": moves[0]})
    assert is_held_up.wait(60)
    postgres.execute("DELETE FROM holders", url=pair[0].database)
    fresh = pair[1].browser(secret=browser.secret).open(room)
    may_go_on.set()

    assert [(told["type"], told["id"]) for told in last_words(stale)] == [("error", None)]
    assert postgres.execute("SELECT count(*) FROM steps", url=pair[0].database) == [(decision,)]
    fresh.do("move", **fresh.next_move() | {"move": moves[-1]})
    record = browser.http.get(f"/api/records/{reopen(browser, room).finish()['record']}")
    assert read_record(record.content).steps[decision].move == moves[-1]


def test_a_server_that_stops_hands_its_tables_over_and_troubles_nobody(pair):
    browser = pair[0].browser()
    room = browser.create(**OPEN_HANDS)
    relayed = pair[1].browser(secret=browser.secret)
    pages = [browser.open(room), relayed.open(room)]
    move = pages[1].next_move()
    pages[1].do("move", id="once", **move)
    pair[0].stop()
    assert [told for page in pages for told in last_words(page) if told["type"] == "error"] == []
    again = relayed.open(room)
    again.do("move", id="once", **move)
    assert again.state["decision"] == move["decision"] + 1


def test_tables_wait_for_the_database_say_so_and_go_on():
    with Postgres() as postgres, Several(postgres.new_database(bare=True)) as several:
        browser = several.servers[0].browser()
        room = browser.create(**OPEN_HANDS)
        page = browser.open(room)
        postgres.stop()
        assert last_words(page)[-1]["message"] == UNREACHABLE
        assert last_words(Page(browser.socket(room)))[-1]["message"] == UNREACHABLE
        for path in ("/health", "/api/rooms"):
            refused = browser.http.get(path)
            assert (refused.status_code, refused.json()["message"]) == (503, UNREACHABLE)
        postgres.start()
        wait_until(lambda: browser.http.get("/health").is_success)
        assert reopen(browser, room).finish()
        assert "pawlour_storage_errors_total 0" not in browser.http.get("/metrics").text


@pytest.mark.long
def test_no_request_queues_for_a_database_that_has_fallen_silent():
    with Postgres() as postgres, RunningServer(postgres.new_database(bare=True)) as server:
        http, cluster = server.browser().http, server.app.state.cluster
        assert http.get("/api/rooms").is_success
        postgres.signal_all(signal.SIGSTOP)
        try:
            wait_until(lambda: cluster.stay is None)
            time.sleep(_REJOIN_SECONDS)
            refused = http.get("/api/rooms")
        finally:
            postgres.signal_all(signal.SIGCONT)
        assert (refused.status_code, refused.json()["message"]) == (503, UNREACHABLE)
        wait_until(lambda: http.get("/api/rooms").is_success)


def test_a_household_opens_one_file_at_a_time_at_all_servers(pair, monkeypatch):
    """Two at once would each add the same games."""
    first = pair[0].browser()
    second, path = pair[1].browser(secret=first.secret), "/api/household/file"
    data, read = first.http.get(path).content, file.Reader
    is_held_up, may_go_on = threading.Event(), threading.Event()

    def hold_up(given):
        if not is_held_up.is_set():
            is_held_up.set()
            may_go_on.wait(60)
        return read(given)

    monkeypatch.setattr(file, "Reader", hold_up)
    with ThreadPoolExecutor() as threads:
        opening = threads.submit(first.http.post, path, content=data)
        assert is_held_up.wait(60)
        again = second.http.post(path, content=data)
        may_go_on.set()
    assert (opening.result().status_code, again.status_code) == (200, 409)


def test_a_playtest_that_was_deleted_at_the_labs_next_holder_stays_deleted(
    pair, postgres, monkeypatch
):
    may_end = threading.Event()

    async def run(*_given):
        await asyncio.to_thread(may_end.wait, 60)
        return PlaytestResults("good", "Good", [], {})

    monkeypatch.setattr(PlaytestRunner, "run", run)
    operator = {"Cookie": f"pawlour_operator={pair[0].settings['operator_token']}"}
    one, other = (server.browser().http for server in pair)
    made = one.post("/api/playtests", json={"game": "catowl"}, headers=operator).json()
    postgres.execute("DELETE FROM holders", url=pair[0].database)
    assert other.delete(f"/api/playtests/{made['id']}", headers=operator).is_success
    may_end.set()
    wait_until(lambda: pair[0].services._bench.job is None)
    assert other.get("/api/playtests", headers=operator).json() == []


def test_what_nobody_uses_goes_to_the_next_server_that_is_asked(postgres):
    database, limits = postgres.new_database(), Limits(idle_seconds=0)
    with RunningServer(database, limits=limits) as one, RunningServer(database) as other:
        browser = one.browser()
        room = browser.create(**OPEN_HANDS)
        browser.open(room).socket.close()
        wait_until(lambda: not postgres.execute("SELECT 1 FROM holders", url=database))
        assert other.browser(secret=browser.secret).open(room).play_on()
        assert list(other.services.rooms.in_memory) == [room["id"]]


@pytest.mark.parametrize("path", ["/api/join", "/api/household/join", "/api/class/join"])
def test_wrong_codes_count_against_one_limit(postgres, path):
    with Several(postgres.new_database(), limits=Limits(wrong_codes=Rate(4, 0))) as several:
        tries = [several.browser().http.post(path, json={"code": "BCDFGH"}) for _try in range(6)]
    assert [each.status_code for each in tries] == [404] * 4 + [429] * 2


@pytest.mark.long
def test_a_teacher_sees_and_pauses_pupils_who_are_at_other_servers(postgres):
    with Several(postgres.new_database()) as several:
        school = School(several)
        lesson, http = f"{school.path}/lesson", school.teacher.http
        assert http.put(lesson, json={"activity": "practice"}).is_success
        pages = []
        for tablet, (name, pupil) in zip(school.tablets(3), school.pupils.items(), strict=False):
            school.sign_in(tablet, name)
            room = tablet.http.post(f"/api/class/practice?pupil={pupil['id']}", json={}).json()
            pages.append(tablet.open(room))
            tablet.http.post("/api/class/news", json={"pupil": pupil["id"]})
        for _server in several.servers:
            assert [it["status"] for it in http.get(lesson).json()["pupils"]].count("playing") == 3
        assert http.patch(lesson, json={"paused": True}).is_success
        for page in pages:
            page.until(lambda page=page: page.room["paused"])


def test_a_long_request_and_a_long_answer_pass_whole(pair):
    data = bytes(range(256)) * 4000 + bytes(1_000_000)

    async def mirror(given: bytes) -> bytes:
        return given[::-1]

    loops = [next(iter(server.services.rooms._tasks)).get_loop() for server in pair]
    for server in pair:
        server.services.host.peers.offer(mirror)
    taking = pair[0].services.host.peers.at("the shop", mirror, b"")
    asyncio.run_coroutine_threadsafe(taking, loops[0]).result(60)
    asking = pair[1].services.host.peers.at("the shop", mirror, data)
    assert asyncio.run_coroutine_threadsafe(asking, loops[1]).result(60) == data[::-1]
    assert [it.services.host.peers.holds("the shop") for it in pair] == [True, False]


def test_writers_at_two_servers_keep_a_limit_between_them(pair, monkeypatch):
    monkeypatch.setattr("pawlour.app.settings.MOST_PER_BROWSER", 5)
    first = pair[0].browser()
    clients = [first.http, pair[1].browser(secret=first.secret).http]

    def keep(number):
        return clients[number % 2].put(f"/api/settings/s{number}", json={"value": 1}).status_code

    with ThreadPoolExecutor(8) as threads:
        assert sorted(threads.map(keep, range(24))) == [204] * 5 + [429] * 19


@pytest.mark.long
def test_no_writer_gives_up_when_eight_servers_write_to_the_same_small_tables(postgres):
    url = postgres.new_database()
    with multiprocessing.get_context("spawn").Pool(8) as pool:
        pool.starmap(_write_at_once, [(url, server) for server in range(8)], chunksize=1)
    assert postgres.execute("SELECT count(*) FROM settings", url=url) == [(8 * 60,)]


def _write_at_once(url, server):
    store = SqlStore(url)

    async def write(browser):
        await store.note_device(browser)
        await store.save_setting(browser, "sound", "true", 1)
        await store.note_device("the same for all")

    async def write_all():
        await asyncio.gather(*(write(f"{number}-{server}") for number in range(60)))

    asyncio.run(write_all())


def test_servers_that_start_together_migrate_once(postgres):
    url = postgres.new_database(bare=True)
    with multiprocessing.get_context("spawn").Pool(3) as pool:
        pool.map(_open, [url] * 3, chunksize=1)
    assert postgres.execute("SELECT count(*) FROM operator", url=url) == [(1,)]


def _open(url):
    Database(url).close()


def test_bad_input_gets_the_same_answer_from_both_databases(postgres, tmp_path):
    def answers(database):
        with RunningServer(database) as server:
            http = server.browser().http
            http.get(server.operator_url)
            paths = ["/api/rooms/ID", "/table/ID", "/api/records/ID", "/api/records/ID/review"]
            paths += ["/api/classes/ID", "/try/ID", "/api/playtests/ID", "/api/shop/ID"]
            found = [
                http.get(path.replace("ID", odd))
                for path in paths
                for odd in ("a%00b", "x" * 3000, "%ED%A0%80", "the%20lab")
            ]
            for text in ("a\\u0000b", "\\ud800", "x" * 1500):
                for path, key in (("join", "code"), ("class/card", "code"), ("classes", "name")):
                    found.append(http.post(f"/api/{path}", content=f'{{"{key}": "{text}"}}'))
                variant = f'{{"game": "catowl", "variant_name": "V", "notes": "{text}"}}'
                found.append(http.post("/api/variants", content=variant))
            return [
                (it.status_code, it.is_error and "json" in it.headers["content-type"] and it.json())
                for it in found
            ]

    on_sqlite = answers(tmp_path / "db")
    assert answers(postgres.new_database()) == on_sqlite
    assert max(status for status, _problem in on_sqlite) < 500, json.dumps(on_sqlite)
