"""Clients that use the server as a page does, over HTTP and a WebSocket."""

import json
import secrets
import ssl
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60
# Loading the system's certificates for each client would take longer than most tests.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Browser:
    def __init__(self, url, secret=None, language="en", echoes=True, patience=PATIENCE):
        self.echoes, self.patience = echoes, patience
        self.url = url
        self.secret = secret or secrets.token_urlsafe(24)
        self.headers = {"Cookie": f"pawlour={self.secret}", "Accept-Language": language}
        self.http = httpx.Client(
            base_url=url,
            headers=self.headers,
            timeout=patience,
            trust_env=False,
            verify=_NO_CERTIFICATES,
        )
        self._open = ExitStack()

    def create(self, game="kooky-cats", settings=None, **room):
        """Makes a room that waits for no animation, and gives its `id`, `code` and `url`."""
        settings = {"pace": "instant", **(settings or {})}
        response = self.http.post("/api/rooms", json={"game": game, "settings": settings, **room})
        assert response.status_code == 201, response.text
        return response.json()

    def join(self, room):
        response = self.http.post("/api/join", json={"code": room["code"]})
        assert response.status_code == 200, response.text
        return self.open(room)

    def socket(self, room, query="", **settings):
        address = f"ws{self.url.removeprefix('http')}/api/rooms/{room['id']}/socket{query}"
        settings = {"additional_headers": self.headers, "max_queue": None, **settings}
        return self._open.enter_context(
            connect(address, proxy=None, open_timeout=self.patience, close_timeout=1, **settings)
        )

    def open(self, room, query=""):
        """A page that has caught up."""
        page = Page(self.socket(room, query), self.echoes, self.patience)
        page.until(lambda: page.closed or page.state or (page.room or {}).get("status") == "lobby")
        return page

    def close(self):
        self._open.close()
        self.http.close()


class Page:
    def __init__(self, socket, echoes=True, patience=PATIENCE):
        self.echoes, self.patience = echoes, patience
        self.socket = socket
        self.texts = []
        self.received = []
        self.answers = {}
        self.room = self.state = self.log = self.race = self.closed = None

    def read(self):
        self.texts.append(self.socket.recv(self.patience))
        message = json.loads(self.texts[-1])
        self.received.append(message)
        kind = message["type"]
        if kind in ("room", "state", "log", "race", "closed"):
            setattr(self, kind, message)
        elif kind == "interlude":
            self.state = None
        elif kind == "probe" and self.echoes:
            with suppress(ConnectionClosed):  # The last messages are still there to be read.
                self.socket.send(json.dumps({"type": "echo", "n": message["n"]}))
        elif kind in ("ok", "error"):
            self.answers[message["id"]] = message
        return message

    def until(self, condition):
        while not condition():
            self.read()

    def send(self, kind, id=None, **fields):
        command_id = id or secrets.token_hex(6)
        self.answers.pop(command_id, None)
        self.socket.send(json.dumps({"type": kind, "id": command_id, **fields}))
        return command_id

    def answer(self, command_id):
        self.until(lambda: command_id in self.answers)
        return self.answers.pop(command_id)

    def ask(self, kind, **fields):
        return self.answer(self.send(kind, **fields))

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ok", answer
        return answer

    def catch_up(self):
        """Reads all that the server has sent so far: a command's answer comes after it."""
        self.ask("hint", seat=99, decision=0)

    def next_move(self):
        """The fields of a move that is on offer."""
        seat, moves = next(iter(self.state["moves"].items()))
        move = moves[self.state["decision"] % len(moves)]
        return {"seat": int(seat), "decision": self.state["decision"], "move": move}

    def play_on(self):
        """Waits for a choice and makes it. False once the game is over."""
        self.until(
            lambda: (
                self.state
                and (self.state["moves"] or "curtain" in self.state or self.state["kind"] == "over")
            )
        )
        if "curtain" in self.state:
            self.do("lift", seat=self.state["curtain"])
        elif self.state["moves"]:
            answer = self.ask("move", **self.next_move())
            assert answer.get("code") in (None, "too-late", "stale"), answer
        return not self.state or self.state["kind"] != "over"

    def finish(self):
        while self.play_on():
            pass
        return self.state["ending"]
