import pawlour
from pawlour.games import SPECS

LESSONS = SPECS["cats-back-home"].lessons()


def walk_through(lesson):
    """The state before each step, and the last one."""
    state = pawlour.load("cats-back-home", **lesson.options).from_position(lesson.position)
    before = []
    for step in lesson.steps:
        before.append(state.clone())
        state.play(step.seat, step.move)
    return before, state


def test_each_lesson_is_legal_and_the_learner_wins_the_last():
    assert [walk_through(lesson)[1].winners for lesson in LESSONS] == [[], [], [0]]


def test_the_learner_makes_every_kind_of_move_herself_and_is_told_each():
    own = [step for lesson in LESSONS for step in lesson.steps if step.seat == 0]
    kinds = {step.move.split()[0] for step in own}
    assert kinds == {"small", "big", "universal", "box", "u-turn", "end"}
    assert all(step.text for step in own)


def test_the_learner_is_told_to_end_a_turn_only_when_nothing_else_can_be_played():
    left = [
        state.moves(0)
        for lesson in LESSONS
        for step, state in zip(lesson.steps, walk_through(lesson)[0], strict=True)
        if (step.seat, step.move) == (0, "end")
    ]
    assert left == [["end"], ["end"]]


def test_only_the_rival_is_punished():
    events = [event for lesson in LESSONS for event in walk_through(lesson)[1].observe(0).events]
    assert [event["seat"] for event in events if event["type"] == "punished"] == [1]
