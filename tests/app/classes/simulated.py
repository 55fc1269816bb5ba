"""Pupils of known skill who practise at a class's tablets, as their pages would."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue
from random import Random
from threading import Lock

import httpx
from websockets.exceptions import WebSocketException

from tests.server.running import PATIENCE, wait_until

OUTAGE = (httpx.TransportError, WebSocketException, OSError)
LOOKS = ("blue", "orange", "spotted", "striped", "cat", "owl")


def facts_of(view):
    """What a card of Count! asks, under the names of a stored answer's facts."""
    counts = {look: sum(look in name.split("-") for name in view["card"]) for look in LOOKS}
    roll = view["roll"]
    look = roll if roll in LOOKS else next(each for each in LOOKS if counts[each] == roll)
    return {
        "card": " ".join(view["card"]),
        "roll": str(roll),
        "number": counts[look],
        "attribute": look,
        "right_move": f"say {counts[look] if roll in LOOKS else look}",
    }


def outlasting(deed):
    """Does it again for as long as the server is away."""
    give_up_at = time.monotonic() + PATIENCE
    while True:
        try:
            return deed()
        except OUTAGE:
            assert time.monotonic() < give_up_at, "the server never came back"
            time.sleep(0.05)


class SimulatedClass:
    """`answers_right(pupil, facts)` is given a pupil's name, and says whether she gets it right.

    `given` has each pupil's answers by name, in order: `facts_of`, with `move` and `is_right`.
    """

    def __init__(self, school, tablets, answers_right):
        self.school = school
        self.pupils = school.pupils
        self.tablets = school.tablets(tablets)
        self.given = {name: [] for name in self.pupils}
        self._answers_right = answers_right
        self._deciding = Lock()

    def practise(self, rounds, *, way="count-1", restart_after=()):
        """Each pupil plays that many rounds, at whichever tablet is free.

        The server is restarted, in mid-play, after each of those numbers of answers.
        """
        plan = {"activity": "practice", "way": way}
        assert self.school.teacher.http.put(f"{self.school.path}/lesson", json=plan).is_success
        line, before = SimpleQueue(), self._answered()
        for name in self.pupils:
            line.put((name, rounds))
        with ThreadPoolExecutor(len(self.tablets)) as pool:
            queues = [pool.submit(self._take_turns, tablet, line) for tablet in self.tablets]
            for count in restart_after:
                wait_until(
                    lambda count=count: (
                        self._answered() - before >= count or all(q.done() for q in queues)
                    )
                )
                assert not all(each.done() and not each.result() for each in queues), "too late"
                self.school.server.restart()
            for each in queues:
                each.result()

    def _answered(self):
        return sum(map(len, self.given.values()))

    def _take_turns(self, tablet, line):
        while True:
            try:
                name, rounds = line.get_nowait()
            except Empty:
                return
            self._round(tablet, name)
            if rounds > 1:
                line.put((name, rounds - 1))

    def _round(self, tablet, name):
        pupil = self.pupils[name]

        def ask(method, path, body=None):
            response = outlasting(lambda: tablet.http.request(method, path, json=body))
            assert response.status_code < 400, response.text
            return response

        ask("PUT", "/api/class/pupil", {"pupil": pupil["id"], "password": pupil["password"]})
        ask("GET", "/class/play")
        quick = {"settings": {"pace": "instant"}}
        room = ask("POST", f"/api/class/practice?pupil={pupil['id']}", quick).json()
        unanswered = []
        outlasting(lambda: self._play(tablet.open(room), name, unanswered))
        ask("DELETE", "/api/class/pupil")

    def _play(self, page, name, unanswered):
        """A move that had no answer when the link dropped is sent again, under the same id."""
        with page.socket:
            while True:
                if unanswered:
                    page.do("move", **unanswered[0])
                    unanswered.clear()
                page.until(lambda: page.state and (page.state["moves"] or "ending" in page.state))
                if "ending" in page.state:
                    return
                move = self._decide(name, page.state)
                fields = {"seat": 0, "decision": page.state["decision"], "move": move}
                unanswered.append({"id": secrets.token_hex(6), **fields})

    def _decide(self, name, state):
        facts = facts_of(state["view"])
        with self._deciding:
            is_right = bool(self._answers_right(name, facts))
        wrong = [move for move in state["moves"]["0"] if move != facts["right_move"]]
        move = facts["right_move"] if is_right else Random(facts["card"]).choice(wrong)
        self.given[name].append({**facts, "move": move, "is_right": is_right})
        return move
