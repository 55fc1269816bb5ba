"""A state machine: guests send any command at any time, while honest people come and go.

What is right is kept here, apart from the room: whose each seat is, and how long the host has
been away.
"""

from contextlib import suppress
from random import Random

import pytest

from pawlour.engine.refusal import Refusal
from pawlour.games import SPECS
from pawlour.table import members
from pawlour.table.room import admission, presence
from pawlour.table.room.permissions import Permissions
from tests.table.bench import Bench

pytestmark = pytest.mark.across_servers

HONEST = {"host": "Mum", "friend": "Zoë"}
HOSTILE = ["guest", "puppet", "stranger"]
SHORT = {"kooky-cats": {"categories": 6, "hand_size": 4}, "catowl": {"cards": 6}}
LONG_ABSENCE = 60
OWN_BUSINESS = {"sit", "claim", "answer-claim", "edit-seat", "remove-seat", "stand-in"}
OWN_BUSINESS |= {"throw", "draw-lots"}


class Machine:
    def __init__(self, seed):
        self.random = Random(seed)
        game = list(SPECS)[seed % len(SPECS)]
        options = SHORT.get(game, {"max_rounds": 2})
        seats = ["host", "friend", "guest"]
        settings = {"starter": "rules"}
        self.bench = Bench(game, seats, seed, start=False, options=options, settings=settings)
        for number, (browser, name) in enumerate(HONEST.items()):
            self.bench[browser].do("edit-seat", seat=number, name=name)
        self.keys = {browser: members.key_of(self.bench.table, browser) for browser in HONEST}
        self.host_seen = 0.0
        self.dealt = None, set()
        self.wins = dict.fromkeys(HONEST.values(), 0)

    @property
    def room(self):
        return self.bench.table.room

    def run(self, steps):
        rules = [self.attack] * 10 + [self.collude] * 3 + [self.come_or_go] * 3 + [self.host] * 2
        for _step in range(steps):
            self.random.choice([*rules, self.wait, self.desert, self.play, self.restart])()
            self.check()

    def page(self, browser):
        pages = self.bench.pages
        if browser not in pages or pages[browser].closed:
            pages.pop(browser, None)
            with suppress(Refusal):
                pages[browser] = self.bench.open(browser)
        return pages.get(browser)

    def any_command(self):
        pick = self.random.choice
        seat = {"seat": pick(range(4))}
        device = {"device": pick(list(self.room.devices))}
        claims = [each.claim.number for each in self.room.devices.values() if each.claim]
        bare = ["sit", "start", "end", "rematch", "lobby", "draw-lots"]
        on_a_seat = ["claim", "remove-seat", "stand-in", "choose-starter", "lift"]
        return pick(
            [(kind, {}) for kind in bare]
            + [(kind, seat) for kind in on_a_seat]
            + [
                ("claim", {"seat": None}),
                ("answer-claim", {"claim": pick([0, *claims]), "allow": pick([True, False])}),
                ("edit-seat", seat | {"name": pick(["Mum", "Zoë", "Pest"])}),
                ("edit-seat", seat | {"bot": "easy"}),
                ("move-seat", seat | {"to": 0}),
                ("throw", seat | {"round": 0, "sign": "rock"}),
                ("add-seat", {"bot": "easy"}),
                ("remove-device", device),
                ("restore-device", device),
                ("settings", {"hands": "open"}),
                ("lock", {"locked": pick([True, False])}),
                ("pause", {"paused": pick([True, False])}),
            ]
        )

    def attack(self):
        if not (page := self.page(self.random.choice(HOSTILE))):
            return
        kind, fields = self.any_command()
        if page.seats and "seat" in fields and self.random.random() < 0.5:
            fields["seat"] = self.random.choice(page.seats)
        before = self.honest_seats()
        done = page.ask(kind, **fields)["type"] == "ok"
        if not self.host_is_long_gone():
            assert not done or kind in OWN_BUSINESS | {"lift"}, kind
            assert self.honest_seats() == before

    def collude(self):
        """One browser claims, and another of the same person's agrees."""
        claimant, judge = (self.page(browser) for browser in self.random.sample(HOSTILE, 2))
        if not (claimant and judge):
            return
        before = self.honest_seats()
        claimant.ask("claim", seat=self.random.choice([None, 0, 1, 2]))
        for claim in claimant.room["claims"]:
            judge.ask("answer-claim", claim=claim["claim"], allow=True)
        assert self.host_is_long_gone() or self.honest_seats() == before

    def come_or_go(self):
        browser = self.random.choice([*HONEST, "host", *HOSTILE])
        if browser not in self.bench.pages:
            self.page(browser)
        elif not (page := self.bench.pages.pop(browser)).closed:
            self.bench.close(page)
            if browser in HOSTILE and self.random.random() < 0.3:
                members.leave(self.bench.table, browser)
                self.bench.go_round()

    def host(self):
        if page := self.bench.pages.get("host"):
            kind = self.random.choice(["start", "start", "end", "rematch", "lobby", "draw-lots"])
            page.ask(kind)
            page.ask("lock", locked=self.random.random() < 0.2)

    def wait(self):
        self.bench.wait(self.random.choice([1, 20, 70]))

    def desert(self):
        for browser in ("host", self.random.choice(["friend", "stranger"])):
            if browser in self.bench.pages:
                self.bench.close(self.bench.pages.pop(browser))
        self.page("guest")
        self.bench.wait(70)
        self.collude()

    def play(self):
        for page in self.bench.pages.values():
            if not page.closed and self.room.status == "playing" and page.state:
                for seat, moves in list(page.state["moves"].items())[:1]:
                    page.move(self.random.choice(moves), seat=int(seat))

    def restart(self):
        self.bench.pages = {b: page for b, page in self.bench.pages.items() if not page.closed}
        self.bench.restart()

    def host_is_long_gone(self):
        return "host" not in self.bench.pages and self.bench.now - self.host_seen >= LONG_ABSENCE

    def honest_seats(self):
        seats = (seat for seat in self.room.seats if seat.name in HONEST.values())
        return {seat.name: (seat.device, seat.avatar, seat.wins, seat.bot) for seat in seats}

    def seat_of(self, name):
        return [seat.name for seat in self.room.seats].index(name)

    def check(self):
        room = self.room
        if "host" in self.bench.pages:
            self.host_seen = self.bench.now
        assert room.devices[room.host].browser == "host"
        assert len({seat.name for seat in room.seats}) == len(room.seats)
        assert len({seat.avatar for seat in room.seats}) == len(room.seats)
        held = set()
        for browser, name in HONEST.items():
            assert browser in room.browsers() and name in room.names
            seat = room.seats[self.seat_of(name)]
            assert room.device_of(browser) in (seat.device, seat.lent_by)
            assert seat.wins >= self.wins[name]
            self.wins[name] = seat.wins
            if seat.lent_by is None:
                held.add(self.seat_of(name))
        if self.dealt[0] != room.record:
            self.dealt = room.record, held
        if room.status == "playing" and SPECS[room.game].secret_hands:
            for page in filter(None, map(self.bench.pages.get, HOSTILE)):
                assert page.closed or not self.dealt[1] & set(page.seats), "a hand has leaked"

    def everyone_comes_back_on_a_new_phone(self):
        for browser, name in HONEST.items():
            assert members.admit_by_key(self.bench.table, f"new-{browser}", self.keys[browser])
            you = self.bench.open(f"new-{browser}").room["you"]
            assert (you["seats"], you["host"]) == ([self.seat_of(name)], browser == "host")

    def the_friend_alone_can_finish_a_game(self):
        bench = self.bench
        for page in bench.pages.values():
            bench.close(page)
        bench.pages = {}
        friend = self.page("friend")
        friend.do("claim", seat=self.seat_of("Zoë"))
        bench.wait(LONG_ABSENCE)
        games = len(self.room.finished)
        for kind in ("rematch", "start", "draw-lots"):
            if self.room.phase != "opening" or kind == "draw-lots":
                friend.ask(kind)
        friend.ask("pause", paused=False)
        for number in range(len(self.room.seats)):
            friend.ask("stand-in", seat=number, bot="easy")
        bench.wait_for(lambda: len(self.room.finished) > games)


def walk(seed, steps=120):
    machine = Machine(seed)
    machine.run(steps)
    machine.the_friend_alone_can_finish_a_game()
    machine = Machine(seed)
    machine.run(steps)
    machine.everyone_comes_back_on_a_new_phone()


@pytest.mark.parametrize("seed", range(18))
def test_guests_take_nothing_and_no_room_is_stranded(seed):
    walk(seed)


@pytest.mark.long
@pytest.mark.parametrize("first_seed", range(100, 700, 100))
def test_guests_take_nothing_on_many_longer_walks(first_seed):
    for seed in range(first_seed, first_seed + 100):
        walk(seed, 300)


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (presence, "ABSENCE_SECONDS", 0.5),
        (presence, "ABSENCE_SECONDS", 1e9),
        (Permissions, "_may_lend", lambda self, holder: self.is_deputy),
        (Permissions, "_owns", Permissions._holds),
        (Permissions, "may_give", lambda self, seat: self.is_host or self.is_deputy),
        (admission, "replace", lambda room, old, new: None),
    ],
)
def test_the_machine_finds_a_planted_fault(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError):
        for seed in range(18):
            walk(seed)
