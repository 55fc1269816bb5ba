"""People's games beside the bots', with planted players whose ways are known."""

import json
from collections import Counter
from pathlib import Path

import pytest

import pawlour
from pawlour.bots.simulator import chance_of_game
from pawlour.lab.people import comparison, telling
from pawlour.lab.people.comparison import compare_logs
from pawlour.lab.people.games import from_record
from pawlour.lab.people.likeness import TRIED, likeness_of
from pawlour.lab.people.tally import Tally, bots_tallies, tally_of
from pawlour.records.collected import CollectedLog
from pawlour.records.players import Player
from pawlour.records.record import parse_record, record_moves
from pawlour.table.protocol.commands import NewRoom, parse_message
from pawlour.table.protocol.screen import Screen
from pawlour.table.room.creation import new_room
from pawlour.table.room.model import Collecting
from pawlour.table.table import Table
from tests.lab.stand_ins import NAMES, plant, planted_record
from tests.server.running import StackedDealer

KIT_GAME = str(Path(pawlour.__file__).parent / "kit/templates/starter.py")
LONG = pytest.mark.long


@pytest.fixture(autouse=True)
def _few_bots(monkeypatch):
    monkeypatch.setattr(comparison, "BOT_GAMES", 40)


def planted(game, level, games):
    return [from_record(parse_record(planted_record(game, level, seed))) for seed in range(games)]


@pytest.mark.parametrize(
    ("name", "options", "games"),
    [
        ("kooky-cats", {}, 6),
        pytest.param("cats-back-home", {}, 10, marks=LONG),
        pytest.param("catowl", {"max_cards": 40}, 50, marks=LONG),
        pytest.param("catowl", {"mode": "snatch", "max_cards": 40}, 50, marks=LONG),
    ],
)
def test_planted_players_are_recognised(name, options, games):
    game = pawlour.load(name, 2, **options)
    found = [likeness_of(planted(game, level, games), 1, lambda: None).levels for level in TRIED]
    assert found == [[level] for level in TRIED]


@LONG
def test_levels_that_play_nearly_alike_are_not_told_apart_wrongly():
    """In the starter, an easy bot chooses little better than a random one."""
    game = pawlour.load(KIT_GAME, 2)
    silly, easy, clever = (
        likeness_of(planted(game, level, 20), 1, lambda: None).levels for level in TRIED
    )
    assert "random" in silly and "easy" in easy
    assert clever == ["medium"] and "medium" not in silly + easy


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("kooky-cats", {}),
        ("cats-back-home", {}),
        ("cats-back-home", {"edition": "prototype-1"}),
        ("catowl", {"mode": "snatch"}),
        (KIT_GAME, {}),
    ],
)
def test_a_record_is_counted_as_its_game_was_while_bots_played_it(name, options, monkeypatch):
    game, moves, moving = pawlour.load(name, 3, **options), [], Tally.moving

    def noting(tally, board, seat, move):
        moves.append((seat, game.move_texts[move]))
        moving(tally, board, seat, move)

    with monkeypatch.context() as patch:
        patch.setattr(Tally, "moving", noting)
        [live] = bots_tallies(game, "easy", 1, 7)
    seats = [Player(name=name) for name in NAMES[:3]]
    record = record_moves(game, game.new_with(chance_of_game(7, 0)), moves, seats)
    read = tally_of(from_record(parse_record(record)))
    for fact in ("turns", "leaders", "guessed_seconds", "cards", "offered", "chosen"):
        assert getattr(read, fact) == getattr(live, fact) and getattr(live, fact), fact


class Timed:
    """A collected table of two people at one screen, on a clock of the test's own."""

    def __init__(self, seed):
        request = NewRoom(game="catowl", options={"cards": 6}, seats=[{}, {}])
        room = new_room(request, "ann", "BCDFGH")
        room.collecting, self.now, self.entries = Collecting(share="link"), 0.0, []
        self.table, self.screen = Table(room, StackedDealer(seed)), Screen("ann")
        self.table.open(start=True)
        self.table.connect(self.screen)
        self.settle()

    def settle(self):
        while True:
            writes = self.table.take_writes()
            self.entries += [each.data for each in writes.collected] if writes else []
            self.table.publish(self.table.advance(self.now), self.now)
            if self.table.flow.stage == "open":
                return
            self.table.flow.act(self.now)

    def send(self, seconds, kind, **fields):
        self.now += seconds
        message = json.dumps({"type": kind, "id": str(self.now), **fields}).encode()
        self.table.receive(self.screen, parse_message(message), self.now)
        self.settle()

    def move(self, seconds):
        flow = self.table.flow
        [seat] = flow.recorded.actors
        move = pawlour.bot("medium", flow.decision).choose(flow.recorded.observe(seat))
        self.send(seconds, "move", seat=seat, decision=flow.decision, move=move)

    def finish(self, seconds):
        while self.table.room.status == "playing":
            self.move(seconds)
        return CollectedLog(self.entries, True)


def test_minutes_are_by_the_clock_without_pauses():
    tables = [Timed(seed) for seed in range(5)]
    tables[0].move(3600)
    tables[1].send(0.001, "pause", paused=True)
    tables[1].send(100, "pause", paused=False)
    people = compare_logs([table.finish(30) for table in tables])
    moves = sum(table.table.flow.recorded.steps - 1 for table in tables)
    rows = {row.key: row for table in people.tables for row in table.rows}
    assert rows["minutes"].people.value == pytest.approx(moves / 2 / 5, abs=0.001)
    assert rows["wait.seconds"].people.value == pytest.approx(
        30 * rows["wait.moves"].people.value, abs=0.01
    )
    assert sum(rows[f"seat.{seat}"].people.value for seat in (1, 2)) == pytest.approx(1)


def test_it_tells_where_people_gave_up_and_when_there_are_too_few_games():
    left, ended, playing, relieved = (Timed(seed) for seed in range(4))
    for table in (left, ended, playing, relieved):
        table.move(60)
    ended.send(1, "end")
    relieved.send(1, "stand-in", seat=1)
    while relieved.table.room.status == "playing":
        if relieved.table.flow.recorded.actors == [1]:
            relieved.table.flow.act(relieved.now)
            relieved.settle()
        else:
            relieved.move(1)
    logs = [
        CollectedLog(each.entries, each is not playing) for each in (left, ended, playing, relieved)
    ]
    people = compare_logs([*logs, CollectedLog([b"{"], True)])
    assert people.fates == Counter(left=1, ended=1, playing=1)
    assert [(each.how, each.minutes, each.behind is None) for each in people.gave_up] == [
        ("left", 1, True),
        ("ended", 1, False),
        ("stand-in", 1, False),
    ]
    said = telling.summary(people)
    assert "Too few games to tell" in said and "Left out: 1 (" in said
    assert people.left_out["finished by a bot that stood in"] == 1 and not people.tables


def test_records_are_put_beside_the_bots_and_the_rest_of_a_folder_is_named(command):
    game = pawlour.load("kooky-cats", 2, categories=6)
    folder = plant(Path("games"), game, "medium", 6)
    good = (folder / "Zoë-kooky-cats-0.json").read_bytes()
    cheated = json.loads(good)
    cheated["steps"][1]["move"] = "pass"
    others = {
        "copy.json": good,
        "cut.json": good[:2000],
        "cheated.json": json.dumps(cheated).encode(),
        "photo.png": b"\x89PNG\r\n",
        "usual.json": planted_record(pawlour.load("kooky-cats", 2), "easy", 1),
        "owl.json": planted_record(pawlour.load("catowl", 2, cards=6), "easy", 1),
        "bots.json": planted_record(game, "easy", 9, bots=(0, 1)),
    }
    for name, data in others.items():
        (folder / name).write_bytes(data)
    status, said, errors = command("playtest --records games --games 20 --workers 1")
    assert status == 0 and all(name in errors for name in others)
    assert "Using 6 saved games of Kooky Cats" in errors
    assert "most like Clever bots" in said and "Minutes: people not known" in said
    page, figures = (
        Path(f"kooky-cats-playtest.{end}").read_text("utf-8") for end in ("html", "json")
    )
    people = json.loads(figures)["people"]
    assert (people["games"], people["resemble"]) == ({"finished": 6}, ["medium"])
    assert list(people["left_out"].values()) == [1] * 7 and people["refusals"] is None
    assert people["tables"]["length"]["minutes"]["people"] is None
    assert "most like Clever bots" in page
    assert not [name for name in NAMES if name in page + figures + said]
    status, _said, errors = command("playtest kooky-cats --rule categories=7 --records games")
    assert status and "no saved game that can be used" in errors


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Name a game"),
        ("--records nowhere", "Cannot read the folder nowhere"),
        ("--records .", "no saved game"),
        ("--records . --vary cards=6,8", "leave out --vary"),
        ("--records . --rule cards=6", "Name the game"),
        ("catowl kooky-cats --records .", "one game or variant at most"),
    ],
)
def test_bad_input_is_refused_by_name(command, line, cause):
    status, _said, errors = command(f"playtest {line}")
    assert status and cause in errors
