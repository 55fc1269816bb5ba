import re
from pathlib import Path

import pytest

import pawlour
from pawlour.envs import Batch
from pawlour.games import SPECS

PAGES = Path(__file__).parents[2] / "docs" / "envs"


@pytest.mark.parametrize("name", SPECS)
def test_a_games_page_lists_its_actions_and_fields(name):
    text = (PAGES / f"{name}.md").read_text("utf-8")
    editions = [{}, {"edition": "prototype-1"}] if name == "cats-back-home" else [{}]
    layouts = [Batch(name, 1, **options).layout for options in editions]
    listed = [
        (field, tuple(int({"P": 4, "H": 16}.get(size, size)) for size in shape.split(" × ")))
        for field, shape in re.findall(r"^\| `(\w+)` \| ([^|]+) \|", text, re.M)
    ]
    assert listed == [field for layout in layouts for field in layout.shapes.items()]
    assert f"{layouts[0].size} bytes" in text
    verbs = [move.split()[0] for move in pawlour.load(name).move_texts]
    firsts = [(str(verbs.index(verb)), verb) for verb in dict.fromkeys(verbs)]
    assert re.findall(r"^\| (\d+) \| `([\w-]+)", text, re.M) == firsts
