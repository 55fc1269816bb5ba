"""The workers are shared fairly, and do nothing that nobody waits for."""

import asyncio
import os
import socket
import time
from concurrent.futures import Future
from pathlib import Path

import pytest

from pawlour.app import reviews
from pawlour.app.host import WorkerLost
from pawlour.app.job_queue import JobQueue
from pawlour.server.process_workers import workers_for
from pawlour.workers import WorkerPool
from tests.server.running import wait_until

RECORD = Path(__file__).parents[1] / "fixtures" / "record-1.json"
EXPERT_FIRST = {"seats": [{"bot": "expert"}, {}]}
HINTS = {"seats": [{}, {}], "settings": {"hints": True, "hands": "open"}}


class SlowPool:
    """Stands in for the processes, so that a job takes until the test ends it."""

    def __init__(self):
        self.started = []

    def submit(self, work):
        job, _games = work.args
        self.started.append((job.func, job.args, Future()))
        return self.started[-1][-1]

    def wait_for(self, count):
        wait_until(lambda: len(self.started) >= count)
        return [job.__name__ for job, *_ in self.started]

    def finish(self, number):
        self.wait_for(number + 1)
        job, arguments, future = self.started[number]
        future.set_result(job(*arguments))


@pytest.fixture(autouse=True)
def pool(monkeypatch, request):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    slow = SlowPool()
    if "real_workers" not in request.node.name:
        monkeypatch.setattr(WorkerPool, "_open", lambda self: slow)
    return slow


def ask_for_hint(page):
    page.send("hint", seat=page.next_move()["seat"], decision=page.state["decision"])
    assert page.ask("hint", seat=0, decision=0)["message"] == "A hint is on its way."


def leave(server, room, page):
    table = server.services.rooms.in_memory[room["id"]].table
    page.socket.close()
    wait_until(lambda: not table.screens)


def test_owners_take_turns_however_much_each_asks_for(pool):
    async def share():
        queue = JobQueue(workers_for("play"))
        owners = [("hints", "a")] * 4 + [("hints", "b")] * 2 + [("bots", "c"), ("bots", "d")]
        jobs = [asyncio.create_task(queue.run(owner, str, owner[1])) for owner in owners]
        for number in range(len(jobs)):
            await asyncio.to_thread(pool.finish, number)
        return await asyncio.gather(*jobs)

    assert "".join(asyncio.run(share())) == "aaaabbcd"
    assert "".join(owner for _, (owner,), _ in pool.started) == "aacbdaba"


@pytest.mark.parametrize("hints", [20, pytest.param(1000, marks=pytest.mark.long)])
def test_hints_whose_sockets_have_closed_hold_up_no_other_table(server, pool, hints):
    flooder, family = server.browser(), server.browser()
    room = flooder.create(**HINTS)
    for _hint in range(hints):
        ask_for_hint(page := flooder.open(room))
        leave(server, room, page)
    page = family.open(family.create(**EXPERT_FIRST))
    pool.finish(0)
    assert pool.wait_for(2) == ["advise", "choose"]
    assert not server.services.rooms.jobs._waiting
    pool.finish(1)
    page.until(lambda: page.state["decision"] > 1)


def test_an_expert_stops_for_a_table_that_is_left_paused_or_deleted_and_goes_on_after(server, pool):
    browser = server.browser()
    ask_for_hint(browser.open(browser.create(**HINTS)))
    left, _paused, deleted = rooms = [browser.create(**EXPERT_FIRST) for _room in range(3)]
    pages = [browser.open(room) for room in rooms]
    leave(server, left, pages[0])
    pages[1].do("pause", paused=True)
    browser.http.delete(f"/api/rooms/{deleted['id']}")
    wait_until(lambda: not server.services.rooms.jobs._waiting)
    pool.finish(0)

    back = browser.open(left)
    pool.wait_for(2)
    pages[1].do("pause", paused=False)  # Before the first table's expert can have a second go.
    pool.finish(1)
    back.until(lambda: back.state["decision"] > 1)
    pool.finish(2)
    pages[1].until(lambda: pages[1].state["decision"] > 1)


@pytest.mark.parametrize(
    ("line", "body", "workers"),
    [
        ("GET /print/catowl/box.pdf", b"", lambda services: services.printing.workers),
        ("POST /api/records", RECORD.read_bytes(), lambda services: services.records.jobs),
    ],
    ids=["print", "upload"],
)
def test_work_for_a_page_that_was_closed_is_dropped(server, pool, line, body, workers):
    head = f"{line} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    waiting = workers(server.services)._waiting
    with (
        socket.create_connection(("127.0.0.1", server.port)) as first,
        socket.create_connection(("127.0.0.1", server.port)) as second,
    ):
        first.sendall(head.encode() + body)
        pool.wait_for(1)
        second.sendall(head.encode() + body)
        wait_until(lambda: waiting)
    wait_until(lambda: not waiting)
    assert len(pool.started) == 1


def test_a_review_rests_while_nobody_asks_for_it_and_keeps_nobody_out(server, pool, monkeypatch):
    monkeypatch.setattr(reviews, "WANTED_SECONDS", 0)
    monkeypatch.setattr(reviews, "MOST_AT_ONCE", 1)
    monkeypatch.setattr(reviews, "_WAIT_SECONDS", 0.01)
    browser, workers = server.browser(), server.services.reviews.workers
    server.services.records.jobs.run = _at_once
    first, second = (
        browser.http.post("/api/records", content=RECORD.read_bytes()).json()["id"]
        for _copy in range(2)
    )
    browser.http.get(f"/api/records/{first}/review")
    pool.wait_for(1)
    pool.finish(0)
    wait_until(lambda: workers._free)
    browser.http.get("/health")
    assert len(pool.started) == 1

    browser.http.get(f"/api/records/{first}/review")
    assert len(pool.wait_for(2)) == 2
    assert browser.http.get(f"/api/records/{second}/review").is_success


async def _at_once(owner, job, *arguments):
    return job(*arguments)


def test_real_workers_are_replaced_when_one_dies_and_end_in_the_middle_of_a_job():
    async def use():
        queue = JobQueue(workers_for("play"))
        dying, next_in_line = queue.run((), os._exit, 1), queue.run((), os.getpid)
        died, worker = await asyncio.gather(dying, next_in_line, return_exceptions=True)
        assert isinstance(died, WorkerLost)
        assert isinstance(worker, int)
        endless = asyncio.create_task(queue.run((), time.sleep, 3600))
        await asyncio.sleep(0)
        queue.close()
        with pytest.raises(WorkerLost):
            await asyncio.wait_for(endless, 60)

    asyncio.run(use())


def test_a_job_that_has_not_reached_its_worker_is_lost_with_it():
    async def use():
        workers = workers_for("play")
        jobs = [workers.start(time.sleep, 3600) for _job in range(20)]
        workers.close()
        return await asyncio.gather(*jobs, return_exceptions=True)

    assert {type(result) for result in asyncio.run(use())} == {WorkerLost}
