"""A class at practice, on a server that is killed in mid-lesson."""

from random import Random

import pytest

from tests.app.classes import stored
from tests.app.classes.school import School
from tests.app.classes.simulated import SimulatedClass
from tests.server.running import ServerProcess


def check_no_answer_strays(server, pupils, tablets, rounds, restart_after):
    names = [f"Pupil {number}" for number in range(pupils)]
    skill = {name: 0.4 + 0.55 * place / pupils for place, name in enumerate(names)}
    chance = {name: Random(name) for name in names}
    simulated = SimulatedClass(
        School(server, names), tablets, lambda name, _facts: chance[name].random() < skill[name]
    )

    simulated.practise(rounds, restart_after=restart_after)

    for name, given in simulated.given.items():
        kept = stored.results(server, simulated.pupils[name])
        assert len(given) == 10 * rounds
        assert [{key: answer[key] for key in given[0]} for answer in kept] == given


def test_each_answer_is_kept_for_the_child_who_gave_it(server):
    check_no_answer_strays(server, pupils=5, tablets=2, rounds=1, restart_after=[15])


@pytest.mark.long
def test_28_pupils_on_eight_tablets_lose_nothing_when_the_server_is_killed(tmp_path):
    with ServerProcess(tmp_path / "school.db") as server:
        check_no_answer_strays(server, pupils=28, tablets=8, rounds=3, restart_after=[205, 555])
