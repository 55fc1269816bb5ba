"""Two games that differ only in what a viewer cannot know send that viewer the same bytes."""

import json
import random
import re

import pytest

import pawlour
from pawlour.app.limits import Limits
from pawlour.app.store import RecordRow, StoredRecord
from pawlour.engine import game as engine
from pawlour.table.screens import game_messages
from tests.games.conformance.twins import Leak, need_same, shared_move, twin_positions
from tests.server.clients import Page
from tests.server.running import RunningServer, wait_until

pytestmark = pytest.mark.across_servers

GAMES = {
    "kooky-cats": {},
    "catowl": {"mode": "remember"},
    "cats-back-home": {},
}


def twins(game, viewer):
    """Two positions that the viewer cannot tell apart, and moves that keep them so."""
    if game.name == "catowl":
        # A player remembers the hidden card; a browser must not be told it again.
        state = game.new(seed=0)
        state.play(0, "ready")
        position = state.position()
        card, stack = position["card"], position["stack"]
        other = position | {"card": stack[0], "stack": [card, *stack[1:]]}
        return [position, other], [(0, "pass"), (1, "pass")]
    for seed in range(200):
        choices = random.Random(seed)
        positions = twin_positions(game, game.new(seed=seed).position(), viewer, choices)
        states, moves = [game.from_position(position, seed=0) for position in positions], []
        while len(moves) < 6 and (found := shared_move(states, viewer, choices)):
            *move, states = found
            moves.append(move)
            if states[0].history() != states[1].history():  # Someone has drawn a different card.
                return positions, moves
    raise AssertionError("no twins were found")


def all_that_is_sent(server, game, position, moves, viewer):
    server.stage(position)
    # Unmeasured links cannot seem poor on a busy machine, which would be told to everyone.
    browsers = [server.browser(echoes=False) for _browser in range(4)]
    seats = [{"open": True, "memory_aid": True}] * 3
    room = browsers[0].create(game.name, options=game.changed_options, seats=seats)
    pages = []
    for number, browser in enumerate(browsers):
        pages.append(browser.join(room))
        if number < 3:
            pages[-1].do("sit", id="sit")
    pages[0].do("start", id="start")
    own = 3 if viewer is None else viewer
    for decision, (seat, move) in enumerate(moves, 1):
        pages[own].ask("move", id="wrong", seat=own, decision=decision, move="ask 9 owls")
        for other in range(3):
            for text in game.move_texts[:: len(game.move_texts) // 6]:
                pages[own].ask("why-not", id="why", seat=other, move=text)
        pages[seat].do("move", id=f"move{decision}", seat=seat, decision=decision, move=move)
    sent = []
    for page in (pages[own], browsers[own].open(room), browsers[own].open(room, "?screen=tv")):
        page.ask("lift", id="last", seat=9)
        sent += page.texts
    server.restart()
    sent += browsers[own].open(room).texts
    for path in ("/", "/api/rooms", "/api/records", f"/table/{room['id']}", f"/tv/{room['id']}"):
        sent.append(browsers[own].http.get(path).text)
    text = "\n".join(sent)
    text = text.replace(room["id"], "ID").replace(room["code"], "CODE")
    return re.sub(r'"updated":[\d.]+|<time.*?</time>', "", text, flags=re.S)


def check_twins(server, name, viewer):
    game = pawlour.load(name, players=3, **GAMES[name])
    positions, moves = twins(game, viewer)
    need_same("sent", [all_that_is_sent(server, game, p, moves, viewer) for p in positions])


@pytest.mark.parametrize("viewer", [1, None])
@pytest.mark.parametrize("name", GAMES)
def test_what_a_viewer_cannot_know_changes_no_byte_that_it_is_sent(server, name, viewer):
    check_twins(server, name, viewer)


def test_a_planted_view_of_another_seat_is_caught(server, monkeypatch):
    monkeypatch.setattr(game_messages, "viewer", lambda play, screen, waiting: (0, None))
    with pytest.raises(Leak, match=r"hand|holds"):
        check_twins(server, "kooky-cats", 1)


def test_a_planted_restart_that_forgets_who_saw_what_is_caught(server, monkeypatch):
    freeze = engine.freeze
    monkeypatch.setattr(engine, "freeze", lambda all: freeze(e | {"audience": None} for e in all))
    with pytest.raises(Leak, match="drew"):
        check_twins(server, "kooky-cats", None)


def check_unfinished_record(server):
    """A replay shows all hands, so a game has none while it is played, nor once it is ended."""
    browser = server.browser()
    page = browser.open(browser.create("kooky-cats", seats=[{}, {}]))
    record = server.services.rooms.live(page.room["id"]).table.room.record
    for command in ("cover", "end"):
        page.do(command)
        for path in ("/api/records/ID", "/api/records/ID/replay", "/api/records/ID/review"):
            need_same(path, [browser.http.get(path.replace("ID", record)).status_code, 404])
        need_same("page", [browser.http.get(f"/replay/{record}").status_code, 404])
    assert record not in "".join(page.texts)


def test_an_unfinished_game_has_no_record_replay_or_review(server):
    check_unfinished_record(server)


def test_a_planted_shelf_of_every_record_is_caught(server, monkeypatch):
    store = server.services.host.store

    async def any_record(record_id):
        table = await store.load_table(*server.services.rooms.in_memory)
        row = RecordRow(record_id, table.header, b'{"scores": [], "winners": []}', 0)
        return StoredRecord(row, [table.row.owner], len(table.steps))

    monkeypatch.setattr(store, "record", any_record)
    with pytest.raises(Leak):
        check_unfinished_record(server)


def test_a_table_that_idles_out_of_memory_still_holds_its_die_back(tmp_path):
    with RunningServer(tmp_path / "pawlour.db", limits=Limits(idle_seconds=0.01)) as server:
        browser = server.browser()
        options = {"mode": "snatch", "variant": 2, "study_seconds": 60}
        room = browser.create("catowl", {"pace": "fast"}, options=options, seats=[{}, {}])
        page = browser.open(room)
        # The table now waits for this page to show that the card is hidden, which it never does.
        page.socket.send(json.dumps({"type": "shown", "beat": page.state["beat"]}))
        page.send("move", **page.next_move())
        page.do("pause", paused=True)
        live = server.services.rooms.live(room["id"])
        page.socket.close()
        wait_until(lambda: live.table is None)

        page = Page(browser.socket(room))
        page.until(lambda: page.received and page.received[-1]["type"] == "interlude")
        assert [told["event"]["type"] for told in page.log["events"]] == ["hidden"]
        page.do("pause", paused=False)
        page.until(lambda: page.state)
        assert [told["event"]["type"] for told in page.state["events"]] == ["rolled"]
