import pytest

import pawlour
from pawlour.fair import way_of
from pawlour.games import SPECS

WAYS = [
    pawlour.load(spec.name, players=2, **options)
    for spec in SPECS.values()
    if spec.help
    for options in spec.help.ways.values()
]
each_way = pytest.mark.parametrize("game", WAYS, ids=way_of)
