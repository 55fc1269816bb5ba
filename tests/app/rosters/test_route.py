"""Reading a class list over HTTP."""

import asyncio
import logging

from pawlour.app.app import App
from pawlour.app.host import Host
from pawlour.app.memory_store import MemoryStore
from tests.app.in_process import Client
from tests.app.rosters.books import book

PATH = "/api/rosters/read"


def test_a_list_is_read_and_leaves_no_trace(server, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    rows = [["Surname", "Forename", "Known as"], ["Birchwood", "Amelia", "Millie"]]
    http, data = server.browser().http, book(rows)
    assert http.post(PATH, params={"filename": "a.xlsx"}, content=data).json() == {
        "names": ["Millie"],
        "dropped": [],
        "question": None,
        "columns": [
            {"column": 1, "heading": "Forename", "chosen": True},
            {"column": 2, "heading": "Known as", "chosen": True},
        ],
    }
    assert http.post(PATH, params={"column": 1}, content=data).json()["names"] == ["Amelia"]
    traces = caplog.text.encode() + b"".join(f.read_bytes() for f in tmp_path.glob("pawlour.db*"))
    assert not any(word in traces for word in (b"Birchwood", b"Amelia", b"Millie"))


def test_refusals_say_why(server):
    http = server.browser().http
    large = http.post(PATH, content=b" " * (2**21 + 1))
    assert large.status_code == 413 and "2,048 KB" in large.json()["message"]
    many = http.post(PATH, content=b"Ann\n" * 50_000)
    assert many.status_code == 422 and "500 pupils" in many.json()["message"]


def test_the_static_site_reads_no_lists():
    app = App(Host(MemoryStore(), on_device=True))
    assert asyncio.run(Client(app).ask("POST", PATH, b"Ann")).status == 404
