"""A class at practice, on a server that is killed in mid-lesson."""

from random import Random

import pytest

from tests.app.classes import stored
from tests.app.classes.known_pupils import findings, known_class
from tests.app.classes.school import School
from tests.app.classes.simulated import SimulatedClass
from tests.server.running import ServerProcess

pytestmark = pytest.mark.across_servers


def check_no_answer_strays(server, names, tablets, answers_right, rounds, restart_after):
    school = School(server, names)
    simulated = SimulatedClass(school, tablets, answers_right)

    simulated.practise(rounds, restart_after=restart_after)

    for name, given in simulated.given.items():
        kept = stored.results(server, simulated.pupils[name])
        assert len(given) == 10 * rounds
        assert [{key: answer[key] for key in given[0]} for answer in kept] == given
    return school


def test_each_answer_is_kept_for_the_child_who_gave_it(server):
    chance = {name: Random(name) for name in "ABCDE"}
    check_no_answer_strays(
        server, [*chance], 2, lambda name, _: chance[name].random() < 0.7, 1, [15]
    )


@pytest.mark.long
def test_28_pupils_on_eight_tablets_outlast_a_killed_server_and_show_in_the_grid(
    tmp_path,
):
    """The server deals by real chance, so a false alarm, rare as it is, can fail this."""
    pupils, planted = known_class(Random(0))
    chance = {str(place): Random(place) for place in range(len(pupils))}

    def answers_right(name, facts):
        return pupils[int(name)].gets_right(facts, chance[name])

    with ServerProcess(tmp_path / "school.db") as server:
        school = check_no_answer_strays(server, [*chance], 8, answers_right, 30, [205, 5555])
        assert findings(school.teacher.http.get(f"{school.path}/grid").json()) == planted
