"""What each kind of screen is shown: a phone, a shared screen, a television."""

import json

import pytest

import pawlour
from tests.table.bench import Bench


def position_with(*hands):
    """A two-player deal in which the seats hold these cards."""
    position = pawlour.load("kooky-cats", players=2).new(seed=1).position()
    stock = position["stock"] + [card for hand in position["hands"] for card in hand]
    for card in (card for hand in hands for card in hand):
        stock.remove(card)
    return position | {"hands": list(hands), "stock": stock}


def shared(*hands, **settings):
    return Bench(seats=["host", "host"], position=position_with(*hands), settings=settings)


def test_a_phone_gets_its_own_view_moves_and_private_events():
    bench = Bench()
    host, guest = bench["host"], bench["guest"]
    assert host.state["moves"] == {"0": bench.state.moves(0)}
    assert guest.state["moves"] == {}
    host.move("draw")
    assert [page.state["view"] for page in (host, guest)] == [
        bench.state.observe(seat).view for seat in (0, 1)
    ]
    assert host.state["events"][0]["private"]
    assert "private" not in guest.state["events"][0]


def test_a_television_and_a_spectator_get_only_what_is_public_and_cannot_play():
    bench = Bench(options={"categories": 5})
    screens = [bench.open("host", tv=True), bench.open("watcher")]
    for screen in screens:
        assert screen.move("draw", seat=0)["code"] == "not-allowed"
        assert screen.refused("why-not", seat=0, move="ask 1 cool") == "not-allowed"
        assert screen.refused("lift", seat=0) == "not-allowed"
    bench.finish()
    for screen in screens:
        told = [line["event"] for m in screen.outbox for line in m.get("events", [])]
        assert told == bench.state.observe(None).events
        assert {state["view"]["hand"] for state in screen.all("state")} == {None}


def test_no_hand_reaches_a_shared_screen_until_its_curtain_is_lifted_replies_included():
    page = shared(["cool", "fat"], ["space", "tongue"])["host"]
    assert (page.state["curtain"], page.state["moves"]) == (0, {})
    assert "fat" not in json.dumps(page.outbox)
    page.do("lift", seat=0)
    assert page.state["view"]["hand"] == ["cool", "fat"]

    told = len(page.outbox)
    page.move("ask 1 cool")
    page.do("lift", seat=0)
    assert page.state["curtain"] == 1
    for secret in ('"fat"', '"space"', '"tongue"'):
        assert secret not in json.dumps(page.outbox[told:])
    page.do("lift", seat=1)
    assert page.state["moves"] == {"1": ["answer", "tongue"]}


def test_a_covered_hand_cannot_be_probed_through_refusals():
    page = shared(["cool", "fat"], ["space"])["host"]
    assert page.move("ask 1 space")["message"] == "Lift the curtain first."
    assert page.ask("why-not", seat=0, move="ask 1 cool")["message"] == "Lift the curtain first."


def test_the_curtain_falls_on_request_on_a_reload_and_when_the_turn_goes_to_a_bot():
    bench = Bench(seats=["host", {"bot": "easy"}, "host"])
    page = bench["host"]
    page.do("lift", seat=0)
    assert bench.open("host").state["curtain"] == 0
    page.do("cover")
    assert page.state["curtain"] == 0
    page.do("lift", seat=0)
    page.move("draw")
    assert page.state["view"]["hand"] is None
    assert not any(line.get("private") for m in page.outbox for line in m.get("events", []))


@pytest.mark.parametrize(
    "commands", [[("end", {}), ("rematch", {})], [("pause", {"paused": p}) for p in (True, False)]]
)
def test_the_curtain_is_down_after_a_pause_and_for_a_new_deal(commands):
    page = Bench(seats=["host", "host"])["host"]
    page.do("lift", seat=0)
    for kind, fields in commands:
        page.do(kind, **fields)
        assert page.state["view"]["hand"] is None
    assert page.state["curtain"] == 0


def test_a_device_that_shows_only_the_television_is_missed_at_its_seat():
    bench = Bench()
    bench.open("host", tv=True)
    bench.close(bench["host"])
    assert [seat["online"] for seat in bench["guest"].room["seats"]] == [False, True]


def test_open_hands_show_this_devices_seats_but_not_anothers():
    bench = Bench(seats=["host", "guest", "host"], settings={"hands": "open"})
    state = bench["host"].state
    assert "curtain" not in state
    assert state["views"] == {str(seat): bench.state.observe(seat).view for seat in (0, 2)}
    assert "views" not in bench["guest"].state


@pytest.mark.parametrize(("hand", "stops"), [(["space"], False), (["space", "tongue"], True)])
def test_quick_replies_stop_only_for_someone_with_a_reply_card(hand, stops):
    bench = shared(["cool", "fat"], hand, quick_replies=True)
    bench["host"].do("lift", seat=0)
    bench["host"].move("ask 1 cool")
    assert ("curtain" in bench["host"].state) == stops
    bench.wait(60)
    assert (bench["host"].state["kind"] == "reply") == stops


def test_why_not_names_the_rule_and_changes_nothing():
    bench = Bench(position=position_with(["cool"], ["space"]))
    host, before = bench["host"], bench.state.position()
    rule = bench.state.refusal(0, "ask 1 space")
    assert host.do("why-not", seat=0, move="ask 1 space")["refusal"] == rule
    assert host.do("why-not", seat=0, move="draw")["refusal"] is None
    assert host.move("ask 1 space")["message"] == rule
    assert bench.state.position() == before


def test_five_excited_taps_play_once():
    bench = Bench(seats=["host", "host"], settings={"hands": "open"})
    decision = bench["host"].state["decision"]
    answers = [bench["host"].move("draw", seat=n % 2, decision=decision) for n in range(5)]
    assert [answer.get("code") for answer in answers] == [None, *["stale"] * 4]


@pytest.mark.parametrize("mode", [{"mode": "remember"}, {"mode": "snatch", "variant": 2}])
def test_a_hidden_card_is_not_sent_again_until_it_is_settled(mode):
    bench = Bench("catowl", options=mode)
    bench.wait_for(lambda: bench["host"].state)
    card = json.dumps(bench["host"].state["view"]["card"])
    told = len(bench["host"].outbox)
    bench.wait_for(lambda: bench["host"].state and bench["host"].state["kind"] != "study")
    since = [*bench["host"].outbox[told:], *bench.open("guest").outbox]
    bench.restart()
    bench.wait_for(lambda: bench["host"].state)
    assert card not in json.dumps(since + bench["host"].outbox)

    for page in bench.pages.values():
        page.move("pass")
    bench.wait(1)
    assert card in json.dumps(bench["host"].last("interlude"))
