"""The puzzles, held against the public rules and against players who really play them."""

import runpy
import zlib
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import pawlour
from pawlour.games.cats_back_home.puzzles.grading import difficulty_of
from pawlour.games.cats_back_home.puzzles.layout import Layout
from pawlour.games.cats_back_home.puzzles.part import LADDER_FILE, PUZZLES
from pawlour.games.cats_back_home.puzzles.solver import Maze

GAME = pawlour.load("cats-back-home", players=2)
LADDER = {chapter.name: chapter.puzzles for chapter in PUZZLES.ladder()}
ALL = [puzzle for chapter in LADDER.values() for puzzle in chapter]
SPECIALS = ["big", "box", "universal", "u-turn"]


def start(layout):
    return GAME.from_position({"game": GAME.name, **PUZZLES.position(layout), "over": False})


def moves(state):
    return [move for move in state.moves(0) if move != "end"]


def after(state, move):
    state = state.clone()
    state.play(0, move)
    return state


def solutions(state):
    """Every one, by the public API and with none of the solver's short cuts."""
    if state.is_over:
        return [[]]
    return [[move, *rest] for move in moves(state) for rest in solutions(after(state, move))]


def hinted(layout):
    state, played = start(layout), []
    while not state.is_over:
        played.append(GAME.move_texts[PUZZLES.best_move(layout, state.board)])
        state.play(0, played[-1])
    assert (state.winners, state.end_reason) == ([0], "home")
    return played


def test_the_ladder_has_a_hundred_different_puzzles_from_one_step_to_many():
    assert len({one.id for one in ALL}) == len({one.layout for one in ALL}) == len(ALL) >= 100
    assert len(hinted(ALL[0].layout)) == 1
    assert len(hinted(ALL[-1].layout)) >= 10
    assert {one.grade for one in ALL} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("chapter", LADDER)
def test_each_is_solved_by_its_hints_and_has_the_grade_that_is_measured(chapter):
    grades = []
    for puzzle in LADDER[chapter]:
        difficulty = difficulty_of(Maze(Layout.read(puzzle.layout)))
        assert len(hinted(puzzle.layout)) == difficulty.moves
        grades.append(difficulty.grade)
    assert [puzzle.grade for puzzle in LADDER[chapter]] == grades == sorted(grades)


@pytest.mark.parametrize("card", SPECIALS)
def test_a_special_card_is_new_in_its_chapter_and_every_solution_there_plays_it(card):
    for puzzle in ALL[: ALL.index(LADDER[card][0])]:
        assert card not in start(puzzle.layout).observe(0).view["hand"]
    for puzzle in LADDER[card]:
        found = solutions(start(puzzle.layout))
        assert found and all(any(move.startswith(card) for move in way) for way in found)


def test_a_big_kitten_cannot_be_left_for_last_and_a_box_can_be_laid_wrongly():
    for puzzle in LADDER["big"][1:]:
        for way in solutions(start(puzzle.layout)):
            kinds = [move.split()[0] for move in way]
            assert kinds != sorted(kinds, reverse=True)
    for puzzle in LADDER["box"][1:]:
        ways = solutions(start(puzzle.layout))
        spoilt = False
        for way in ways[:20]:
            state = start(puzzle.layout)
            for made, move in enumerate(way):
                good = {other[made] for other in ways if other[:made] == way[:made]}
                spoilt |= any(each.startswith("box") for each in set(moves(state)) - good)
                state.play(0, move)
        assert spoilt, puzzle.id


def test_no_small_kitten_would_do_for_a_universal():
    for puzzle in LADDER["universal"]:
        for way in ("up", "right", "down", "left"):
            assert not solutions(start(puzzle.layout.replace("universal", f"small-{way}", 1)))


def test_the_chances_are_those_of_real_play():
    layout, random = LADDER["u-turn"][10].layout, Random(0)
    difficulty = difficulty_of(Maze(Layout.read(layout)))

    def greedy(state):
        safe = [m for m in moves(state) if (then := after(state, m)).is_over or moves(then)]
        return [move for move in safe if not move.startswith("box")] or safe

    for choices, chance in ((moves, difficulty.blind), (greedy, difficulty.greedy)):
        first, won = start(layout), 0
        for _try in range(1000):
            state = first.clone()
            while offered := choices(state):
                state.play(0, random.choice(offered))
            won += state.is_over
        assert 0 < chance < 1
        assert abs(Fraction(won, 1000) - chance) < 4 * (chance * (1 - chance) / 1000) ** 0.5


def test_the_solver_knows_when_there_is_no_way():
    assert not Maze(Layout.read("b2 up//small-up up")).is_solvable
    layout = "b2 up//small-left small-down left down"
    assert hinted(layout) == ["small b3 left", "small a3 down"]
    layout = "b1 up//small-left small-up left up"
    assert PUZZLES.best_move(layout, after(start(layout), "small b2 left").board) is not None
    layout = "b2 up//small-left box left"
    assert PUZZLES.best_move(layout, after(start(layout), "box b3").board) is None


def test_a_day_has_the_same_puzzle_on_every_machine():
    """This runs both compiled and interpreted."""
    days = [date.min, date.max, *(date(2028, 2, 23) + timedelta(days) for days in range(14))]
    layouts = [PUZZLES.daily(day) for day in days]
    assert len(set(layouts)) == len(days)
    assert all(len(hinted(layout)) >= 4 for layout in layouts)
    assert zlib.crc32("\n".join(layouts).encode()) == 2330869109


@pytest.mark.long
def test_each_day_of_three_years_has_a_puzzle_that_can_be_solved():
    for days in range(3 * 365):
        assert hinted(PUZZLES.daily(date(2027, 1, 1) + timedelta(days)))


@pytest.mark.long
def test_the_script_makes_the_same_ladder_again():
    script = runpy.run_path(str(Path(__file__).parents[3] / "scripts/puzzle_ladder.py"))
    made = [line for name in LADDER for line in script["lines"](name, script["chapter"](name))]
    assert made == LADDER_FILE.read_text().splitlines()
