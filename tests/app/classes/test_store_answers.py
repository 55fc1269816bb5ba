"""More of a Store's contract: moving a round, and reading the latest answers."""

from pawlour.app.store import ProfileRow
from pawlour.table.results import Result

SKILLS = ["catowl/count-1", "catowl/snatch-1"]


def answer(at, round_id="a", mode="count"):
    return Result(
        "practice", "catowl", True, {"mode": mode, "variant": 1, "round": round_id}, 9, at
    )


def add(store, name, log):
    assert store.add_profile(ProfileRow(name, name, name, 0), [])
    store.merge_results(name, "practice", log)


def times(results):
    return [result.at for result in results]


def test_a_round_moves_whole_and_takes_its_place_by_time(store):
    add(store, "ann", [answer(1), answer(3, "b"), answer(5, "b"), answer(7, "c")])
    add(store, "bea", [answer(2, "d"), answer(4, "d"), answer(6, "d")])
    puzzle = Result("puzzle", "catowl", True, {"round": "b"}, at=4)
    store.merge_results("ann", "puzzle", [puzzle])
    assert store.move_round("ann", "bea", "b") == 2
    assert store.results("ann", "practice") == [answer(1), answer(7, "c")]
    assert times(store.results("bea", "practice")) == [2, 3, 4, 5, 6]
    assert store.results("bea", "practice")[1] == answer(3, "b")
    assert store.results("ann", "puzzle") == [puzzle]


def test_a_move_that_cannot_be_made_loses_nothing(store):
    add(store, "ann", [answer(1)])
    add(store, "bea", [])
    for move in ("ann ann a", "ann gone a", "gone bea a", "ann bea other"):
        assert store.move_round(*move.split()) == 0
    assert [store.results(who, "practice") for who in ("ann", "bea")] == [[answer(1)], []]
    assert [store.move_round("ann", "bea", "a") for _twice in range(2)] == [1, 0]
    assert [store.results(who, "practice") for who in ("ann", "bea")] == [[], [answer(1)]]


def test_the_latest_answers_reach_back_for_a_skill_that_was_left(store):
    modes = ["remember"] + ["snatch"] * 3 + ["count"] * 5
    add(store, "ann", [answer(at, mode, mode) for at, mode in enumerate(modes)])
    add(store, "bea", [answer(20)])
    store.add_result("ann", Result("game", "catowl", True, {"mode": "snatch", "variant": 1}))
    assert times(store.latest_answers("ann", 3, SKILLS, 2)) == [2, 3, 6, 7, 8]
    assert store.latest_answers("ann", 99, [], 0) == store.results("ann", "practice")

    store.move_round("ann", "bea", "snatch")
    store.merge_results("bea", "practice", [answer(2.5, "brought", "snatch")])
    assert times(store.latest_answers("ann", 3, SKILLS, 2)) == [6, 7, 8]
    assert times(store.latest_answers("bea", 1, SKILLS, 2)) == [2.5, 3, 20]
    store.delete_profile("bea")
    assert store.latest_answers("bea", 1, SKILLS, 2) == []
