"""The lobby, the host's powers, and getting a seat back."""

import pytest

from pawlour.engine.refusal import Refusal
from pawlour.table import members
from tests.table.bench import Bench


def test_own_devices_shared_devices_and_bots_sit_at_one_table():
    bench = Bench(seats=["host", "host", "guest", {"bot": "medium"}])
    assert bench["host"].room["you"]["seats"] == [0, 1]
    assert bench["guest"].room["you"]["seats"] == [2]
    assert bench["guest"].names == ["Mango", "Bonbon", "Abra", "Mochi"]
    assert len({seat["avatar"] for seat in bench["host"].room["seats"]}) == 4


def test_a_newcomer_takes_the_open_seat_and_those_left_open_are_dropped_at_the_start():
    bench = Bench(seats=["host", {"open": True}, {"open": True}], start=False)
    guest = bench.open("guest")
    assert guest.do("sit", name="Zoë")["seat"] == 1
    assert bench.open("late").refused("sit", seat=1) == "not-now"
    bench["host"].do("start")
    assert guest.names == ["Mango", "Zoë"]


def test_the_host_arranges_the_seats():
    bench = Bench(seats=["host", "guest", {"bot": "easy"}], start=False)
    bench["host"].do("move-seat", seat=1, to=0)
    bench["host"].do("remove-seat", seat=2)
    assert bench["guest"].names == ["Bonbon", "Mango"]
    assert bench["guest"].room["you"]["seats"] == [0]


def test_a_full_table_takes_no_more_seats():
    bench = Bench(seats=["host"] * 6, start=False)
    assert "6 players" in bench.open("guest").ask("sit")["message"]


def test_a_start_that_cannot_be_dealt_is_refused_and_leaves_the_lobby_as_it_was():
    bench = Bench(seats=["host", {"open": True}], start=False)
    assert "2 to 6 players" in bench["host"].ask("start")["message"]
    assert bench.open("guest").do("sit")["seat"] == 1
    assert bench["host"].room["status"] == "lobby"


def test_the_lobby_shows_the_house_rules_as_they_are_for_the_seats_so_far():
    host = Bench(seats=["host"] * 4, start=False)["host"]
    assert host.room["options"]["hand_size"] == 5
    host.do("remove-seat", seat=3)
    assert (host.room["options"]["hand_size"], host.room["options"]["tokens_each"]) == (7, 3)
    host.do("set-game", game="kooky-cats", options={"hand_size": 5})
    assert host.room["options"]["hand_size"] == 5


def test_house_rules_are_checked_when_they_are_set():
    host = Bench(start=False)["host"]
    assert "cream" in host.ask("set-game", game="kooky-cats", options={"creem": "off"})["message"]
    host.do("set-game", game="Kooky Cats", options={"Cream": "OFF"})
    assert host.room["changed_options"] == {"cream": "off"}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("lock", {"locked": True}),
        ("settings", {"hints": True}),
        ("set-game", {"game": "catowl"}),
        ("add-seat", {"bot": "easy"}),
        ("move-seat", {"seat": 1, "to": 0}),
        ("remove-seat", {"seat": 0}),
        ("edit-seat", {"seat": 0, "name": "Silly"}),
        ("edit-seat", {"seat": 1, "head_start_ms": 5000}),
        ("remove-device", {"device": 0}),
        ("restore-device", {"device": 0}),
        ("choose-starter", {"seat": 1}),
        ("pause", {"paused": True}),
        ("end", {}),
        ("rematch", {}),
        ("lobby", {}),
    ],
)
def test_a_guest_cannot_do_what_is_the_hosts_to_do(kind, fields):
    bench = Bench(start=False)
    before = bench.stored_room
    assert bench["guest"].refused(kind, **fields) == "not-allowed"
    assert bench.stored_room == before


def test_everyone_sees_who_has_which_aid_and_only_its_seat_gets_the_memory():
    bench = Bench()
    bench["host"].do("edit-seat", seat=1, memory_aid=True, head_start_ms=500)
    seat = bench.open("watcher").room["seats"][1]
    assert (seat["memory_aid"], seat["head_start_ms"], seat["count_marks"]) == (True, 500, False)
    assert bench["guest"].state["memory"] == bench.state.observe(1).memory
    assert "memory" not in bench["host"].state


def test_a_locked_room_lets_its_own_people_back_but_nobody_new():
    bench = Bench()
    bench["host"].do("lock", locked=True)
    assert bench.open("guest").room["you"]["seats"] == [1]
    with pytest.raises(Refusal, match="locked"):
        bench.open("stranger")


def test_a_removed_player_is_cut_off_for_good_and_a_bot_finishes_for_them():
    bench = Bench()
    guest = bench.pages.pop("guest")
    bench["host"].do("remove-device", device=1)
    assert guest.outbox[-1]["code"] == "removed"
    told = len(guest.outbox)
    bench.finish()
    assert len(guest.outbox) == told
    with pytest.raises(Refusal, match="taken you out"):
        bench.open("guest")


def test_a_command_that_was_on_its_way_from_a_removed_device_does_nothing():
    bench = Bench(start=False)
    bench["host"].do("remove-device", device=1)
    bench["guest"].ask("sit")
    assert [seat["device"] for seat in bench["host"].room["seats"]] == [0, None]


def test_a_pause_stops_people_and_bots_until_it_is_lifted():
    bench = Bench(seats=[{"bot": "easy"}, "host"])
    host = bench["host"]
    host.do("pause", paused=True)
    before = bench.state.position()
    bench.wait(600)
    assert host.move("draw")["message"] == "The game is paused."
    assert bench.state.position() == before
    host.do("pause", paused=False)
    bench.wait(5)
    assert bench.state.position() != before


def test_rematches_keep_a_tally_and_an_ended_game_counts_for_nobody():
    bench = Bench(options={"categories": 5})
    host, tally = bench["host"], {"Mango": 0, "Bonbon": 0}
    for _game in range(3):
        bench.finish()
        for winner in host.state["ending"]["winners"]:
            tally[host.names[winner]] += 1
        host.do("rematch")
    host.do("end")
    bench.restart()
    assert {seat["name"]: seat["wins"] for seat in bench["guest"].room["seats"]} == tally
    assert (bench["guest"].room["status"], bench["guest"].room["games"]) == ("ended", 4)
    assert bench["host"].state["moves"] == {}


@pytest.mark.parametrize("by_way_of", [["rematch"], ["lobby", "start"]])
def test_a_move_for_the_last_game_cannot_land_on_the_next(by_way_of):
    host = Bench()["host"]
    decision = host.state["decision"]
    for command in ["end", *by_way_of]:
        host.do(command)
    assert host.move("draw", decision=decision)["code"] == "stale"


def test_a_bot_stands_in_until_the_player_is_back():
    bench = Bench(seats=["guest", "host"])
    bench.close(bench["guest"])
    assert not bench["host"].room["seats"][0]["online"]
    bench["host"].do("stand-in", seat=0)
    bench.wait_for(lambda: bench["host"].state["moves"])
    guest = bench.open("guest")
    assert guest.room["seats"][0]["stand_in"] is None
    assert guest.state["view"] == bench.state.observe(0).view


def test_a_newcomers_move_is_not_taken_for_a_resent_one_of_someone_who_left():
    bench = Bench(seats=["guest", "host"])
    bench["guest"].move("draw", id="1")
    bench["host"].move("draw")
    members.leave(bench.table, "guest")
    bench.go_round()
    tablet = bench.open("tablet")
    tablet.do("claim", seat=0)
    bench["host"].do("answer-claim", claim=tablet.room["claims"][0]["claim"], allow=True)
    decision = tablet.state["decision"]
    tablet.move("draw", id="1")
    assert tablet.state["decision"] == decision + 1


def test_every_tab_of_a_player_who_is_back_is_offered_her_moves():
    bench = Bench(seats=["guest", "host"])
    bench["host"].do("stand-in", seat=0)
    bench.open("guest")
    assert bench["guest"].state["moves"] == {"0": bench.state.moves(0)}


def test_a_resent_command_applies_once_and_gets_the_same_answer_across_a_restart():
    bench = Bench(start=False)
    first = bench["guest"].do("sit", id="again")
    bench.restart()
    assert bench["guest"].do("sit", id="again") == first
    assert len(bench["host"].room["seats"]) == 3


def test_a_bot_does_not_keep_a_connected_players_seat_through_a_rematch():
    bench = Bench(seats=["host", "guest", "third"])
    bench.close(bench.pages.pop("third"))
    for seat in (1, 2):
        bench["host"].do("stand-in", seat=seat)
    bench["host"].do("end")
    bench["host"].do("rematch")
    stand_ins = {seat["name"]: seat["stand_in"] for seat in bench["host"].room["seats"]}
    assert stand_ins == {"Mango": None, "Bonbon": None, "Abra": "medium"}


def test_whoever_is_removed_in_a_game_wins_nothing_and_is_not_in_its_record():
    bench = Bench(seats=["host", "guest"], options={"categories": 5})
    bench.pages.pop("guest").do("edit-seat", seat=1, name="Rude")
    bench.table.room.seats[1].wins = 3
    bench["host"].do("remove-device", device=1)
    bench.finish()
    assert [(seat.name, seat.bot) for seat in bench.header.seats][1] == ("Mochi", "medium")
    assert bench["host"].room["seats"][1]["wins"] <= 1
    assert "Rude" not in str(bench.open("watcher").outbox)


@pytest.mark.parametrize("start", [False, True])
def test_removing_the_wrong_device_can_be_undone(start):
    bench = Bench(start=start)
    bench["guest"].do("edit-seat", seat=1, name="Gran")
    bench.table.room.seats[1].wins = 3
    host = bench["host"]
    before = bench.open("guest").room["seats"][1]
    host.do("remove-device", device=1)
    assert host.room["removed"] == [{"device": 1, "names": ["Gran"]}]
    host.do("lock", locked=True)
    host.do("restore-device", device=1)
    assert bench.open("guest").room["seats"][1] == before


def test_the_host_can_tell_the_tv_from_a_spectator_even_while_it_is_off():
    bench = Bench()
    tv, stranger = bench.open("tv", tv=True), bench.open("stranger")
    bench.close(tv)
    kinds = {device["device"]: device["tv"] for device in bench["host"].room["devices"]}
    assert (kinds[tv.device], kinds[stranger.device]) == (True, False)


def test_whoever_loses_his_chair_in_a_locked_room_cannot_sit_again():
    bench = Bench(seats=["host", "guest", {"open": True}], start=False)
    bench["host"].do("lock", locked=True)
    bench["host"].do("remove-seat", seat=1)
    assert "locked" in bench["guest"].ask("sit")["message"]
    assert "locked" in bench["guest"].ask("claim", seat=1)["message"]
    assert bench["host"].do("sit")["seat"] == 1


def test_whoever_sits_down_too_late_is_in_the_next_game():
    bench = Bench()
    late = bench.open("late")
    assert late.do("sit", name="Gran", avatar=7)["seat"] is None
    assert [device["waiting"] for device in bench["host"].room["devices"]] == [0, 0, 1]
    bench["host"].do("end")
    bench["host"].do("rematch")
    assert (late.names[2], late.state["seat"]) == ("Gran", 2)


def test_no_more_wait_for_the_next_game_than_it_has_room_for():
    bench = Bench("cats-back-home", seats=["host"] * 3)
    late = bench.open("late")
    late.do("sit")
    assert "4 players" in late.ask("sit")["message"]


def test_removed_devices_and_absent_spectators_leave_room_for_others():
    bench = Bench()
    for number in range(70):
        bench["host"].do("remove-device", device=bench.open(f"pest-{number}").device)
        bench.close(bench.open(f"passer-by-{number}"))
    assert len(bench.open("friend").room["devices"]) == 64
    assert bench["guest"].room["you"]["seats"] == [1]
    with pytest.raises(Refusal, match="taken you out"):
        bench.open("pest-0")


def test_a_room_full_of_spectators_still_lets_a_player_back():
    bench = Bench()
    for number in range(62):
        bench.open(f"spectator-{number}")
    with pytest.raises(Refusal, match="64 devices"):
        bench.open("one-more")
    assert members.admit_by_key(bench.table, "phone", members.key_of(bench.table, "guest"))
    assert bench.open("phone").room["you"]["seats"] == [1]


def test_a_late_removal_cannot_hit_whoever_came_after_the_one_who_left():
    bench = Bench()
    number = bench.open("stranger").device
    members.leave(bench.table, "stranger")
    bench.open("tv", tv=True)
    assert bench["host"].refused("remove-device", device=number) == "not-found"
