"""The contract of a Store, which each one must keep."""

import inspect
import time
from dataclasses import replace

import pytest

from pawlour.app.store import CodeRow, Conflict, ProfileRow, RecordRow, Store, VariantRow
from pawlour.table import members
from pawlour.table.protocol.commands import NewRoom
from pawlour.table.results import Result
from pawlour.table.room.creation import new_room
from pawlour.table.room.learner import Learner
from pawlour.table.table import Table
from pawlour.table.writes import Earned
from tests.server.running import StackedDealer


class Played:
    """A table of Catowl whose every change is saved."""

    def __init__(self, store, browser="ann", code="BCDFGH", learner=None):
        request = NewRoom(game="catowl", options={"cards": 6}, seats=[{}])
        self.store, self.revision = store, 0
        self.room = new_room(request, browser, code)
        self.room.practice = learner
        self.table = Table(self.room, StackedDealer(1))
        self.table.open(start=True)
        self.save()

    def save(self):
        self.writes = self.table.take_writes()
        self.store.save_table(self.writes, self.revision)
        self.revision += self.writes.room_changed

    def move(self):
        self.table.flow.recorded.play(0, "pass", "tap")
        self.save()

    def finish(self):
        while self.room.status == "playing":
            self.move()
        return self.room.record


def ids(rows):
    return [row.id for row in rows]


def test_each_store_has_each_method_and_all_are_async(store):
    names = [name for name in vars(Store) if not name.startswith("_")]
    assert len(names) > 25
    assert all(inspect.iscoroutinefunction(getattr(store.store, name)) for name in names)


def test_a_table_is_loaded_as_it_was_saved(store):
    game = Played(store)
    game.move()
    loaded = store.load_table(game.room.id)
    assert (loaded.row.owner, loaded.row.revision) == ("ann", 1)
    assert loaded.row.data == game.room.model_dump_json().encode()
    assert [(step.number, step.command) for step in loaded.steps] == [(0, None), (1, "tap")]
    assert b'"catowl"' in loaded.header
    assert store.room_with_code("BCDFGH") == game.room.id
    assert [store.load_table("none"), store.room("none"), store.room_with_code("X")] == [None] * 3


def test_a_write_that_is_behind_is_a_conflict_and_changes_nothing(store):
    game = Played(store)
    game.move()
    before = store.load_table(game.room.id)
    with pytest.raises(Conflict):
        store.save_table(replace(game.writes, room_changed=True), game.revision)
    with pytest.raises(Conflict):
        store.save_table(replace(game.writes, room_changed=True, steps=[]), game.revision + 1)
    with pytest.raises(Conflict):
        Played(store, "bo", code=game.room.code)
    assert store.load_table(game.room.id) == before
    assert store.counts().rooms == 1


def test_rooms_are_listed_by_their_members_and_by_their_owner(store):
    first, second = Played(store), Played(store, code="CDFGHJ")
    members.admit(first.table, "bo")
    first.save()
    assert ids(store.rooms_joined(["ann", "bo"])) == [first.room.id, second.room.id]
    assert store.rooms_owned("ann") == [second.room.id, first.room.id]
    assert (ids(store.rooms_joined(["bo"])), store.rooms_owned("bo")) == ([first.room.id], [])
    assert sorted(store.room(first.room.id).members) == ["ann", "bo"]


def test_a_game_has_readers_only_once_it_is_finished_and_lasts_until_the_last_gives_it_up(store):
    store.join_owner("ann's phone", "ann")
    game = Played(store, "ann's phone")
    for browser in ("ann", "bo"):
        members.admit(game.table, browser)
    game.move()
    assert store.record(game.room.record) is None and store.records_of("ann", 9) == []
    record = game.finish()
    stored = store.record(record)
    assert (sorted(stored.readers), stored.length) == (
        ["ann", "bo"],
        game.table.flow.recorded.steps,
    )
    assert b"winners" in stored.row.outcome and store.records_of("bo", 9) == [stored.row]
    store.delete_room(game.room.id)
    store.give_up_record("ann", record)
    assert store.steps(record, stored.length - 1, 9) == [game.writes.steps[-1].data]
    store.give_up_record("bo", record)
    assert (store.record(record), store.steps(record, 0, 9)) == (None, [])


def test_an_unfinished_game_goes_with_its_room(store):
    game = Played(store)
    store.delete_room(game.room.id)
    assert (store.room(game.room.id), store.steps(game.room.record, 0, 9)) == (None, [])


def test_a_device_that_takes_over_a_seat_gets_its_replays(store):
    game = Played(store)
    record = game.finish()
    assert members.admit_by_key(game.table, "new phone", members.key_of(game.table, "ann"))
    game.save()
    assert ids(store.records_of("new phone", 9)) == [record]
    assert store.rooms_owned("new phone") == [game.room.id]


def test_uploads_are_newest_first_whatever_their_times_and_have_a_limit(store):
    rows = [RecordRow(name, b"header", b"{}", -time) for time, name in enumerate("abc")]
    assert [store.add_upload("ann", row, [b"1", b"2"], 2) for row in rows] == [True, True, False]
    assert store.records_of("ann", 9) == [rows[1], rows[0]]
    assert store.records_of("ann", 1) == [rows[1]]
    assert (store.steps("a", 1, 5), store.record("c")) == ([b"2"], None)


def test_a_variant_is_saved_only_over_what_was_seen(store):
    one, two = (VariantRow(name, "ann", "catowl", name, 2, b"{}", 0.0) for name in "12")
    assert store.save_variant(one, []) and not store.save_variant(two, [])
    assert store.save_variant(two, [one])
    renamed = one._replace(name="Zoë")
    assert store.save_variant(renamed, [two, one])
    assert (store.variants_of("ann"), store.variants_of("bo")) == ([renamed, two], [])
    store.delete_variant("2")
    assert (store.variant("1"), store.variant("2"), store.counts().variants) == (renamed, None, 1)


def card(number, at=0.0):
    return Result("practice", "catowl", number > 1, {"number": number}, 100 * number, at)


def test_a_profile_keeps_its_results_and_one_room_until_it_is_deleted(store):
    zoe, sam = ProfileRow("z", "ann", "Zoë", 3, "es", "z"), ProfileRow("s", "ann", "Sam", 0)
    assert store.add_profile(zoe, []) and not store.add_profile(sam, [])
    assert store.add_profile(sam, [zoe]) and store.profiles_of("ann") == [zoe, sam]
    game = Played(store, learner=Learner(profile="z"))
    earned = [Earned("ann", "z", card(number)) for number in range(4)]
    strays = [Earned("bo", "z", card(5)), Earned("ann", "deleted", card(6))]
    store.save_table(replace(game.writes, room_changed=False, steps=[], results=earned + strays), 1)
    store.add_result("z", Result("puzzle", "catowl", True, {}))
    assert [replace(each, at=0.0) for each in store.results("z", "practice")] == [
        *map(card, range(4))
    ]
    assert [each.at > 0 for each in store.results("z", "puzzle")] == [True]
    assert store.results("z", "game") == store.results("s", "practice") == []
    assert store.swap_practice_room("z", game.room.id) is None
    assert store.swap_practice_room("z", None) == game.room.id
    store.change_profile(renamed := zoe._replace(name="Zo", avatar=9, language="en", updated=5.0))
    assert store.all_profiles() == [renamed, sam]
    store.delete_profile("z")
    store.change_profile(zoe)
    store.add_result("z", card(1))
    assert store.merge_results("z", "practice", [card(1)]) == 0
    assert (store.profile("z"), store.profile("s"), store.results("z", "practice")) == (
        None,
        sam,
        [],
    )
    assert store.swap_practice_room("z", game.room.id) == game.room.id


def test_results_are_merged_by_time_and_each_is_kept_once(store):
    store.add_profile(ProfileRow("z", "ann", "Zoë", 3), [])
    # Two in one instant, and a clock that went back.
    own = [card(1, 10.0), card(2, 10.0), card(3, 30.0), card(4, 25.0)]
    assert store.merge_results("z", "practice", own) == 4
    assert store.merge_results("z", "practice", own) == 0
    assert store.merge_results("z", "practice", [card(0, 5.0), *own[:2], card(5, 20.0)]) == 2
    store.add_result("z", card(6))
    assert [each.facts["number"] for each in store.results("z", "practice")] == [
        0,
        1,
        2,
        5,
        3,
        4,
        6,
    ]


def test_an_owners_last_device_takes_all_her_things_along_and_any_other_takes_none(store):
    for browser in ("ann", "bo"):
        store.note_device(browser)
    store.join_owner("phone", "ann")
    game = Played(store)
    record = game.finish()
    store.add_profile(ProfileRow("z", "ann", "Zoë", 3), [])
    store.save_variant(VariantRow("v", "ann", "catowl", "Quick", 2, b"{}", 0.0), [])
    store.save_code(CodeRow("recovery", "ann", None))

    def held(owner):
        lists = store.profiles_of(owner), store.variants_of(owner), store.records_of(owner, 9)
        return [*(row.id for rows in lists for row in rows), *store.rooms_owned(owner)]

    store.join_owner("ann", "bo")
    assert (held("ann"), held("bo")) == (["z", "v", record, game.room.id], [])
    store.join_owner("phone", "bo")
    assert (held("ann"), held("bo")) == ([], ["z", "v", record, game.room.id])
    assert [device.browser for device in store.devices_of("bo")] == ["bo", "ann", "phone"]
    assert (store.code("recovery"), store.owner_of("ann")) == (None, "bo")


def test_a_device_at_home_stays_so_whatever_owner_it_joins(store):
    store.note_device("tablet")
    assert store.home_owner() is None and store.device("laptop") is None
    store.note_device("laptop", True)
    store.note_device("laptop")
    store.join_owner("laptop", "tablet")
    assert (store.home_owner(), store.device("tablet").at_home) == ("tablet", False)


def test_an_owner_has_one_code_of_each_kind_and_each_is_spent_once(store):
    codes = [
        CodeRow(name, "ann", expires)
        for name, expires in zip("abcd", (None, 1.0, None, 2.0), strict=True)
    ]
    for code in (CodeRow("other", "bo", None), *codes):
        store.save_code(code)
    assert sorted(store.codes_of("ann")) == codes[2:]
    assert [store.code(name) for name in "abcd"] == [None, None, *codes[2:]]
    assert [store.spend_code("d"), store.spend_code("d"), store.code("d")] == [True, False, None]
    store.delete_codes("ann")
    assert (store.codes_of("ann"), len(store.codes_of("bo"))) == ([], 1)


def test_settings_are_a_browsers_own_and_have_a_limit(store):
    saved = [store.save_setting("ann", name, value, 2) for name, value in ("a1", "b2", "c3", "a4")]
    assert saved == [True, True, False, True]
    assert (store.settings_of("ann"), store.settings_of("bo")) == ({"a": "4", "b": "2"}, {})
    store.delete_settings("ann", "a")
    assert store.settings_of("ann") == {"b": "2"}
    store.delete_settings("ann")
    assert store.counts().settings == 0


def test_a_playtest_keeps_its_place_and_its_files(store):
    store.save_playtest("a", b"running", {})
    store.save_playtest("b", b"running", {})
    store.save_playtest("a", b"nearly", {"report": b"."})
    store.save_playtest("a", b"done", {"report": b"..."})
    assert list(store.playtests().items()) == [("b", b"running"), ("a", b"done")]
    assert [store.playtest_file(each, "report") for each in "ab"] == [b"...", None]
    store.delete_playtest("a")
    assert (list(store.playtests()), store.playtest_file("a", "report")) == (["b"], None)


@pytest.mark.parametrize("odd", ["a\x00b", "a\x010b", "x" * 5000, "%s'\\", "\U0001f431"])
def test_any_text_is_a_name_of_its_own(store, odd):
    assert [store.room(odd), store.record(odd), store.profile(odd), store.share(odd)] == [None] * 4
    kept = VariantRow(odd[:100], "ann", odd, odd, 2, b"{}", 1.0, odd, odd)
    assert store.save_variant(kept, [])
    assert store.variant(kept.id) == kept
    assert store.variant("a") is store.variant("a\x01b") is None


def test_only_a_lobby_that_was_never_played_in_goes_when_it_is_idle(store):
    def lobby(code):
        table = Table(new_room(NewRoom(game="catowl"), "ann", code), StackedDealer(1))
        table.open(start=False)
        store.save_table(table.take_writes(), 0)
        return table.room.id

    idle, open_now = lobby("BBBBBB"), lobby("CCCCCC")
    under_way, back_in_lobby = Played(store, code="DDDDDD"), Played(store, code="FFFFFF")
    back_in_lobby.finish()
    back_in_lobby.room.status, back_in_lobby.room.record = "lobby", None
    back_in_lobby.table.flow = None
    back_in_lobby.table.change_room()
    back_in_lobby.save()

    assert store.delete_idle_lobbies(time.time() - 60, []) == 0
    assert store.delete_idle_lobbies(time.time() + 60, [open_now]) == 1
    assert store.room(idle) is None
    assert {*store.rooms_owned("ann")} == {open_now, under_way.room.id, back_in_lobby.room.id}
