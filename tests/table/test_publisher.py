import ast
from pathlib import Path

import pytest

import pawlour
from pawlour.table.table import Table
from tests.table.bench import Bench
from tests.web.scenes import SHORT

SOURCE = Path(pawlour.__file__).parent


def all_of_the_game(table):
    flow = table.flow
    plain = {key: repr(value) for key, value in vars(flow).items() if key != "room"}
    screens = [(screen.seats, screen.lifted) for screen in table.screens]
    race = repr(flow.referee.race)
    return table.room.model_dump(), flow.recorded.state.position(), plain, race, screens


@pytest.mark.parametrize(
    ("game", "options"), [*SHORT.items(), ("catowl", {"mode": "snatch", "variant": 2, "cards": 6})]
)
def test_publishing_changes_nothing_in_the_game(game, options, monkeypatch):
    publish, changes = Table.publish, []

    def watched(table, news, now):
        before = table.flow and all_of_the_game(table)
        publish(table, news, now)
        changes.append(before and all_of_the_game(table) != before)

    monkeypatch.setattr(Table, "publish", watched)
    bench = Bench(game, seats=["host", "host", {"bot": "medium"}], options=options)
    page = bench["host"]
    for _move in range(30):
        state = page.last("state") or {}
        if "curtain" in state:
            page.ask("lift", seat=state["curtain"])
        for seat, moves in list(state.get("moves", {}).items())[:1]:
            page.move(moves[0], int(seat))
        bench.wait(2)
    assert len(changes) > 20 and not any(changes)


def test_only_the_publisher_puts_a_message_in_an_outbox():
    def fills(node):
        appends = isinstance(node, ast.Attribute) and node.attr in ("append", "extend", "insert")
        target = node.value if appends else node.target if isinstance(node, ast.AugAssign) else None
        return getattr(target, "attr", "") == "outbox"

    nodes = {path: ast.walk(ast.parse(path.read_bytes())) for path in SOURCE.rglob("*.py")}
    assert [path.stem for path in nodes if any(map(fills, nodes[path]))] == ["publisher"]


@pytest.mark.parametrize(("game", "options"), SHORT.items())
def test_what_a_table_keeps_for_its_messages_is_never_stale(game, options):
    bench = Bench(game, options=options)
    recorded, state = bench.table.flow.recorded, bench.state
    while state.actors and recorded.steps < 30:
        for seat in (0, 1, None):
            assert recorded.view(seat) == state.observe(seat).view
        assert recorded.history(0) == state.history()
        seat = state.actors[0]
        recorded.play(seat, bench.dealer.chance.choice(state.moves(seat)))
    assert recorded.steps > 2
