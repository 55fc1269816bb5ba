"""Each environment's page lists its fields, in the order in which an observation has them."""

import re
from pathlib import Path

import pytest

from pawlour import envs
from pawlour.games import SPECS
from tests.kit.games import file_of

PAGES = Path(__file__).parents[2] / "docs/envs"


@pytest.mark.parametrize("name", ["kooky-cats", "catowl", "cats-back-home", "kit"])
def test_a_page_lists_the_fields_in_order(name, tmp_path):
    layout = envs.raw_env(name if name in SPECS else file_of("fish-market", tmp_path)).layout
    page = (PAGES / f"{name}.md").read_text(encoding="utf-8")
    section = page.partition("## Observation")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `(\w+)`", section, re.MULTILINE) == list(layout.shapes)
