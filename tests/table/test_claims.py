"""Getting a seat back, and who may keep a room going while its host is away."""

import pytest

from pawlour.engine.refusal import Refusal
from pawlour.table import members
from pawlour.table.room.presence import ABSENCE_SECONDS
from tests.table.bench import Bench


def claim(page, seat):
    page.do("claim", seat=seat)
    return next(each for each in page.room["claims"] if each["device"] == page.device)


def agree(page, asked):
    return page.ask("answer-claim", claim=asked["claim"], allow=True).get("code", "ok")


def lose(bench, *browsers):
    for browser in browsers:
        bench.close(bench.pages.pop(browser))
    bench.wait(ABSENCE_SECONDS)


def test_a_seat_goes_to_a_new_device_only_if_the_host_or_its_holder_agrees():
    bench = Bench(seats=["host", "guest", "third"])
    tablet = bench.open("tablet")
    asked = claim(tablet, 1)
    assert asked["asked"] == [0, 1]
    assert [agree(page, asked) for page in (tablet, bench["third"])] == ["not-allowed"] * 2
    bench["host"].do("answer-claim", claim=asked["claim"], allow=False)
    assert (tablet.state["view"]["hand"], tablet.room["claims"]) == (None, [])
    assert agree(bench["guest"], claim(tablet, 1)) == "ok"
    assert tablet.state["view"] == bench.state.observe(1).view
    assert bench["guest"].state["view"]["hand"] is None


def test_the_host_cannot_approve_her_own_claim():
    host = Bench()["host"]
    assert agree(host, claim(host, 1)) == "not-allowed"


def test_a_claim_cannot_be_swapped_after_the_host_has_read_it():
    bench = Bench(seats=["host", "guest", "third"])
    tablet = bench.open("tablet")
    read = claim(tablet, 1)
    claim(tablet, 2)
    assert agree(bench["host"], read) == "stale"
    assert tablet.room["you"]["seats"] == []


def test_a_claim_follows_its_seat_when_places_change():
    bench = Bench(seats=["guest", "host", "third"], start=False)
    tablet = bench.open("tablet")
    asked = claim(tablet, 2)
    bench["guest"].do("remove-seat", seat=0)
    agree(bench["host"], asked)
    assert [tablet.names[seat] for seat in tablet.room["you"]["seats"]] == ["Abra"]


def test_a_claim_lapses_when_its_seat_is_no_longer_that_persons():
    bench = Bench(start=False)
    claim(bench.open("tablet"), 1)
    bench["host"].do("remove-device", device=1)
    assert bench["host"].room["claims"] == []


def test_a_reload_passes_on_no_authority():
    bench = Bench(start=False)
    guest, tab = bench["guest"], bench.open("private-tab")
    for _reload in range(3):
        bench.close(bench["host"])
        bench.wait(ABSENCE_SECONDS - 1)
        asked = claim(tab, 0)
        assert (asked["asked"], agree(guest, asked)) == ([], "not-allowed")
        assert (guest.room["you"]["deputy"], guest.refused("start")) == (False, "not-allowed")
        bench.pages["host"] = bench.open("host")


def test_the_first_one_back_after_an_outage_is_not_in_charge():
    bench = Bench()
    lose(bench, "host", "guest")
    assert not bench.open("guest").room["you"]["deputy"]


def test_if_the_hosts_phone_dies_in_the_lobby_the_others_play():
    bench = Bench(start=False, options={"categories": 5})
    lose(bench, "host")
    guest = bench["guest"]
    assert guest.room["you"]["deputy"]
    assert bench.open("watcher").refused("start") == "not-allowed"
    guest.do("start")
    guest.do("stand-in", seat=0)
    bench.finish()
    guest.do("rematch")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("remove-device", {"device": 0}),
        ("remove-seat", {"seat": 0}),
        ("edit-seat", {"seat": 0, "name": "Silly"}),
        ("stand-in", {"seat": 2}),
        ("settings", {"quick_replies": True}),
        ("lock", {"locked": True}),
        ("end", {}),
    ],
)
def test_a_deputy_can_take_nothing_from_anyone(kind, fields):
    bench = Bench(seats=["host", "guest", "third"])
    lose(bench, "host")
    assert bench["guest"].refused(kind, **fields) == "not-allowed"


def test_a_deputy_lends_a_seat_once_no_hand_is_at_stake_and_its_owner_can_take_it_back():
    bench = Bench(options={"categories": 5})
    bench["host"].do("lock", locked=True)
    lose(bench, "host")
    guest = bench["guest"]
    guest.do("lock", locked=False)
    phone = bench.open("phone")
    asked = claim(phone, 0)
    assert (asked["asked"], agree(guest, asked)) == ([], "not-allowed")
    guest.do("stand-in", seat=0)
    bench.finish()
    assert phone.room["claims"][0]["asked"] == [guest.device]
    assert agree(guest, asked) == "ok"
    assert phone.room["you"] == {"device": 2, "host": False, "deputy": True, "seats": [0]}

    host = bench.open("host")
    host.do("claim", seat=0)
    assert (host.room["you"]["seats"], phone.room["you"]["seats"]) == ([0], [])


def test_a_stranger_who_sits_down_in_a_deserted_lobby_can_vouch_for_nobody():
    bench = Bench(seats=["host"], start=False)
    bench.close(bench["host"])
    stranger = bench.open("stranger")
    stranger.do("sit")
    bench.wait(ABSENCE_SECONDS)
    assert agree(stranger, claim(bench.open("puppet"), 0)) == "not-allowed"


def test_the_operator_gives_the_host_her_hand_and_her_room_on_a_new_phone():
    bench = Bench()
    laptop, phone = bench.open("laptop", operator=True), bench.open("phone")
    asked = claim(phone, 0)
    assert agree(laptop, asked) == "not-allowed"
    lose(bench, "host")
    assert agree(laptop, asked) == "ok"
    assert phone.room["you"]["host"] and phone.state["view"] == bench.state.observe(0).view


def test_the_operator_comes_back_to_her_own_locked_table_of_bots():
    bench = Bench(seats=["host", {"bot": "easy"}])
    bench["host"].do("lock", locked=True)
    lose(bench, "host")
    laptop = bench.open("laptop", operator=True)
    bench.wait(ABSENCE_SECONDS)
    laptop.do("claim", seat=0)
    assert laptop.room["you"]["host"] and laptop.state["moves"]


def test_a_host_with_no_seat_can_pass_the_room_on():
    bench = Bench(seats=["guest", "third"])
    asked = claim(bench["guest"], None)
    assert agree(bench["third"], asked) == "not-allowed"
    assert agree(bench["host"], asked) == "ok"
    assert (bench["guest"].room["you"]["host"], bench["host"].room["you"]["host"]) == (True, False)


def test_a_key_works_once_and_not_for_someone_who_was_removed():
    bench = Bench(seats=["host", "guest", "third"])
    table = bench.table
    keys = {browser: members.key_of(table, browser) for browser in ("guest", "third")}
    bench["host"].do("lock", locked=True)
    bench["host"].do("remove-device", device=2)
    assert not members.admit_by_key(table, "thief", keys["third"])
    assert members.admit_by_key(table, "phone", keys["guest"])
    assert not members.admit_by_key(table, "thief", keys["guest"])
    assert bench.open("phone").state["view"] == bench.state.observe(1).view
    assert bench["guest"].closed
    with pytest.raises(Refusal, match="locked"):
        bench.open("thief")
