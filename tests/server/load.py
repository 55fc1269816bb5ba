"""Players who keep playing whatever happens to the servers, and check that nothing was lost."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
from websockets.exceptions import WebSocketException

from pawlour.records.replay import read_record
from tests.server.clients import PATIENCE

GAMES = [
    ("kooky-cats", {"categories": 8}),
    ("catowl", {"cards": 8, "max_cards": 30}),
    ("cats-back-home", {"max_rounds": 8}),
]
LINK_LOST = (OSError, WebSocketException, httpx.TransportError)


def persist(attempt):
    give_up_at = time.monotonic() + 180
    while True:
        try:
            return attempt()
        except LINK_LOST:
            assert time.monotonic() < give_up_at
            time.sleep(0.2)


def _unless_away(response):
    if response.status_code in (502, 503, 504):
        raise ConnectionError


class Player:
    """Plays game after game against a bot, resending what was not answered."""

    def __init__(self, server, game, options, patience=PATIENCE, thinking=0):
        self.browser = server.browser(patience=patience)
        self.browser.http.event_hooks["response"] = [_unless_away]
        self.game, self.options, self.thinking = game, options, thinking
        self.acknowledged = self.resent = self.games = 0

    def play_until(self, enough):
        while not enough.is_set():
            seats = [{}, {"bot": "easy"}]
            self.room = persist(
                lambda seats=seats: self.browser.create(
                    self.game, options=self.options, seats=seats
                )
            )
            self.moves, self.views, self.unanswered = {}, {}, None
            path = f"/api/records/{persist(self._play)['record']}"
            self._check(persist(lambda path=path: self.browser.http.get(path)).content)
            self.games += 1

    def _play(self):
        page = self.browser.open(self.room)
        try:
            assert not page.closed, page.closed
            assert page.state["decision"] >= max(self.views, default=0)
            self.resent += self.unanswered is not None
            while True:
                if self.unanswered is None:
                    page.until(
                        lambda: page.state and (page.state["moves"] or "ending" in page.state)
                    )
                    if "ending" in page.state:
                        return page.state["ending"]
                    self.unanswered = page.next_move()
                    time.sleep(self.thinking)
                move = self.unanswered
                page.do("move", id=f"move-{move['decision']}", **move)
                self.moves[move["decision"]], self.unanswered = move["move"], None
                self.acknowledged += 1
        finally:
            page.socket.close()
            states = (message for message in page.received if message["type"] == "state")
            for state in states:
                assert self.views.setdefault(state["decision"], state["view"]) == state["view"]

    def _check(self, data):
        """The record has each acknowledged move once, and each view that was ever shown."""
        record = read_record(data)
        assert {n: step.move for n, step in enumerate(record.steps) if step.seat == 0} == self.moves
        for decision, view in self.views.items():
            stored = record.rules().from_position(record.steps[decision - 1].position)
            assert json.loads(json.dumps(stored.observe(0).view)) == view


@contextmanager
def playing(players, *, expects_outage=True):
    """Gives a function that says how many moves each has had acknowledged."""
    enough = threading.Event()
    with ThreadPoolExecutor(len(players)) as threads:
        running = [threads.submit(player.play_until, enough) for player in players]

        def acknowledged():
            for future in running:
                assert not future.done(), future.result()
            return [player.acknowledged for player in players]

        try:
            yield acknowledged
        finally:
            enough.set()
        for future in running:
            future.result()
    totals = [sum(getattr(p, key) for p in players) for key in ("acknowledged", "resent", "games")]
    print("{} moves acknowledged, {} of them resent, in {} games".format(*totals))
    assert totals[1] > 0 or not expects_outage, "no outage caught a move on its way"
