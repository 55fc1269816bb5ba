"""The contract of a Store's classes."""

from dataclasses import replace

from pawlour.app.store import ClassRow, ProfileRow, TabletRow
from pawlour.table.writes import Earned
from tests.app.test_store import Played, card

ROBINS = ClassRow("robins", 0, b"{}")


def test_a_class_changes_only_from_its_latest_revision(store):
    store.add_class(ROBINS, "ann")
    assert [store.change_class(ROBINS._replace(data=data)) for data in (b"1", b"2")] == [
        True,
        False,
    ]
    assert store.all_classes() == store.classes_taught("ann") == [ClassRow("robins", 1, b"1")]
    assert (store.classroom("wrens"), store.classes_taught("bo"), store.counts().classes) == (
        None,
        [],
        1,
    )


def test_a_class_keeps_its_last_teacher_and_follows_one_into_another_household(store):
    store.add_class(ROBINS, "ann")
    for owner in ("bo", "bo", "cy"):
        store.add_teacher("robins", owner)
    store.join_owner("cy", "bo")
    store.join_owner("bo", "di")
    store.join_owner("cy", "di")
    assert [teacher.owner for teacher in store.teachers_of("robins")] == ["ann", "di"]
    assert [store.remove_teacher("robins", owner) for owner in ("ann", "di")] == [True, False]


def test_a_tablet_earns_for_its_own_class_and_all_goes_with_the_class(store):
    for row in (ROBINS, ClassRow("wrens", 0, b"{}")):
        store.add_class(row, "ann")
        store.add_profile(ProfileRow(f"in-{row.id}", row.id, "Zoë", 3), [])
        store.save_tablet(TabletRow("tablet", row.id, 1.0, None, None))
    store.sign_in("tablet", "robins", "in-robins")
    assert (store.tablets_of("robins"), store.tablet("tablet").pupil) == ([], None)
    store.sign_in("tablet", "wrens", "in-wrens")
    assert [tablet.pupil for tablet in store.tablets_of("wrens")] == ["in-wrens"]
    earned = [Earned("tablet", pupil, card(1)) for pupil in ("in-robins", "in-wrens")]
    store.save_table(replace(Played(store).writes, room_changed=False, steps=[], results=earned), 1)
    assert [len(store.results(each.profile, "practice")) for each in earned] == [0, 1]
    store.delete_class("wrens")
    assert (
        store.tablet("tablet"),
        store.teachers_of("wrens"),
        store.results("in-wrens", "practice"),
    ) == (None, [], [])
    assert [row.id for row in store.all_profiles()] == ["in-robins"]
