"""A bot that is named as module:Class."""

import json
import sys

import pytest

import pawlour
from pawlour.records.replay import read_record
from tests.bots.own_bots import line_of, mine  # noqa: F401

pytestmark = pytest.mark.usefixtures("mine")
SHORT = "--rule categories=4 --rule hand_size=3"


class First:
    def choose(self, observation):
        return observation.moves[0]


def test_it_plays_as_the_same_object_would_and_is_never_imported_here():
    named = pawlour.simulate("kooky-cats", ["mine:First", "medium"], games=6, seed=1)
    here = pawlour.simulate("kooky-cats", [First(), "medium"], games=6, seed=1)
    assert (named.bots[0], named.wins, named.moves) == ("mine:First", here.wins, here.moves)
    assert "mine" not in sys.modules


def test_its_random_choices_follow_the_seed_with_any_workers():
    alone, shared, other = (
        pawlour.simulate("kooky-cats", ["mine:Any"] * 2, games=4, seed=seed, workers=workers)
        for seed, workers in [(1, 1), (1, 2), (2, 1)]
    )
    assert alone == shared and alone.moves != other.moves


def test_each_seat_has_an_object_of_its_own():
    assert pawlour.simulate("kooky-cats", ["mine:Loyal"] * 3, games=3).moves


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Raises", f'mine.py", line {line_of("whiskers")}, in choose'),
        ("Stalls", f"in 0.3 s, at .*mine.py, line {line_of('sum(')}"),
        ("Cheats", "chose 'ask 9 alley'"),
        ("Counts", "chose .*3.*, and not .*envs.decode"),
        ("Wraps", "IndexError.*RuntimeError: No policy"),
        ("Exits", "status 3"),
        ("Asks", "EOFError"),
    ],
)
def test_a_failure_is_told_with_her_line_and_none_of_ours(name, words):
    with pytest.raises(pawlour.BotError, match=f"(?s)^mine:{name}, in seat 0, .*{words}") as caught:
        pawlour.simulate("kooky-cats", [f"mine:{name}", "easy"], games=1)
    assert "bot_process" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("yours:First", "is not in /.*, nor installed. No module named 'yours'"),
        ("mine:Frist", "is not in .*mine.py. Did you mean 'First'"),
        ("mine:Needy", "no arguments .* 'path'"),
        ("mine:made", "Name its class, First"),
        ("mine:Endless", "seconds_a_move = None"),
        ("mine.First", "as module:Class"),
        ("mine:Mute", "no method choose"),
        ("mine.py:First", "as module:Class"),
        ("mine:", "as module:Class"),
    ],
)
def test_a_name_that_does_not_load_is_refused_at_once(name, words):
    with pytest.raises(pawlour.PawlourError, match=words):
        pawlour.bot(name)


def test_it_plays_and_races_in_the_terminal_and_its_record_loads_no_code(command, tmp_path):
    flags = "--rule mode=snatch --rule cards=6 --rule max_cards=30 --pace instant --save game.json"
    status, out, _ = command(f"play catowl --players 3 --bots mine:Quick,mine:First,easy {flags}")
    assert (status, "Quick (mine:Quick)" in out) == (0, True)
    (tmp_path / "mine.py").unlink()
    record = read_record((tmp_path / "game.json").read_bytes())
    assert [seat.own_bot for seat in record.seats] == ["mine:Quick", "mine:First", None]
    assert record.steps[1].seat == 0
    assert command("replay game.json --all")[0] == 0


@pytest.mark.long
def test_it_is_playtested_and_balanced_for(command, tmp_path):
    flags = f"kooky-cats --bots mine:First,medium --games 20 --workers 1 {SHORT}"
    assert command(f"playtest {flags}")[0] == 0
    [variant] = json.loads((tmp_path / "kooky-cats-playtest.json").read_text())["variants"]
    assert variant["metrics"]["bot.1"]["value"] < variant["metrics"]["bot.2"]["value"]
    assert "Bot 1: mine:First" in (tmp_path / "kooky-cats-playtest.html").read_text()
    command(f"balance {flags} --goal 'turns<90' --vary dogs=0,1 -o mine.toml")
    assert pawlour.load("mine.toml").players == 2
