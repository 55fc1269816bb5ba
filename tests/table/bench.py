"""A table on a fake clock, with a list for its storage."""

import json
from itertools import count

from pawlour.table import members
from pawlour.table.protocol.commands import NewRoom, Signal, parse_message
from pawlour.table.protocol.screen import Screen
from pawlour.table.room.creation import new_room
from pawlour.table.room.model import Room
from pawlour.table.table import Table
from tests.server.running import StackedDealer


class Bench:
    """The host's browser is "host". Seats given as a name belong to the browser of that name."""

    def __init__(self, game="kooky-cats", seats=("host", "guest"), seed=1, position=None, **room):
        self.now = 0.0
        self.ids = count()
        self.dealer = StackedDealer(seed)
        self.dealer.staged += [position] if position else []
        self.steps = {}
        start = room.pop("start", True)
        request = NewRoom(game=game, seats=[], **room)
        self.table = Table(new_room(request, "host", "BCDFHJ"), self.dealer)
        self.table.open(start=False)
        self.pages = {"host": self.open("host")}
        if request.tutorial:
            return
        for seat in seats:
            if isinstance(seat, dict):
                self["host"].do("add-seat", **seat)
            else:
                self.pages.setdefault(seat, None)
                self.pages[seat] = self.pages[seat] or self.open(seat)
                self[seat].do("sit")
        if start:
            self["host"].do("start")

    def __getitem__(self, browser):
        return self.pages[browser]

    @property
    def state(self):
        return self.table.flow.recorded.state

    def open(self, browser, tv=False, operator=False):
        page = Page(self, browser, tv=tv)
        members.admit(self.table, browser, operator=operator)
        self.table.connect(page)
        self.go_round()
        return page

    def close(self, page):
        self.table.disconnect(page)
        self.go_round()

    def go_round(self):
        if writes := self.table.take_writes():
            self.stored_room = writes.room.model_dump_json()
            self.header = writes.header or getattr(self, "header", None)
            self.steps.setdefault(writes.room.record, []).extend(writes.steps)
        self.table.publish(self.table.advance(self.now), self.now)

    def wait(self, seconds):
        until = self.now + seconds
        while (due := self.table.due()) is not None and due <= until:
            self.now = max(self.now, due)
            self.table.tick(self.now)
            self.go_round()
        self.now = until

    def wait_for(self, condition):
        """Stops the clock at the very moment when the condition comes true."""
        while not condition():
            due = self.table.due()
            assert due is not None, "the table is waiting for someone"
            self.now = max(self.now, due)
            self.table.tick(self.now)
            self.go_round()

    def restart(self):
        room = Room.model_validate_json(self.stored_room)
        self.table = Table(room, self.dealer)
        if room.record:
            self.table.resume(self.header, self.steps[room.record])
        self.pages = {browser: self.open(browser) for browser in self.pages}

    def finish(self):
        while self.table.room.status == "playing":
            self.play_on()

    def play_on(self):
        """Waits until some page may move, and makes its move."""

        def ready():
            return [p for p in self.pages.values() if p.state and p.state["moves"]]

        self.wait_for(lambda: ready() or self.table.room.status != "playing")
        for page in ready()[:1]:
            seat, moves = next(iter(page.state["moves"].items()))
            page.move(self.dealer.chance.choice(moves), seat=int(seat))
            while self.table.flow.referee.race and self.table.due() is not None:
                self.wait(0.5)


class Page(Screen):
    """A screen whose outbox is its whole history."""

    def __init__(self, bench, browser, tv):
        super().__init__(browser, tv=tv)
        self.bench = bench

    @property
    def names(self):
        return [seat["name"] for seat in self.room["seats"]]

    def all(self, kind):
        return [message for message in self.outbox if message["type"] == kind]

    def last(self, *kinds):
        return next((m for m in reversed(self.outbox) if m["type"] in kinds), None)

    @property
    def room(self):
        return self.last("room")

    @property
    def state(self):
        message = self.last("state", "interlude")
        return message if message and message["type"] == "state" else None

    def send(self, kind, **fields):
        bench = self.bench
        message = parse_message(json.dumps({"type": kind, **fields}).encode())
        if isinstance(message, Signal):
            bench.table.signal(self, message, bench.now)
        else:
            bench.table.receive(self, message, bench.now)
        bench.go_round()

    def answer(self, command_id):
        answers = (m for m in reversed(self.outbox) if m["type"] in ("ok", "error"))
        return next((answer for answer in answers if answer["id"] == command_id), None)

    def ask(self, kind, id=None, **fields):
        """The answer, or None if it has not come yet."""
        self.last_id = id or f"c{next(self.bench.ids)}"
        self.send(kind, id=self.last_id, **fields)
        return self.answer(self.last_id)

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ok", answer
        return answer

    def refused(self, kind, **fields):
        return self.ask(kind, **fields).get("code")

    def move(self, move, seat=None, **fields):
        fields.setdefault("decision", self.last("state")["decision"])
        return self.ask("move", seat=self.seats[0] if seat is None else seat, move=move, **fields)
