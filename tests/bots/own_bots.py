"""A researcher's file of bots, sound and faulty."""

import pytest

MINE = """
import os, random

print("Loading")


class First:
    def choose(self, observation):
        print("Choosing")
        return observation.moves[0]


class Any:
    def choose(self, observation):
        return random.choice(observation.moves)


class Loyal:
    seat = None

    def choose(self, observation):
        assert self.seat in (None, observation.seat), "It has been shown two hands"
        self.seat = observation.seat
        return observation.moves[-1]


class Quick(First):
    def reaction_ms(self, observation):
        return 7


class Raises:
    def choose(self, observation):
        return {}["whiskers"]


class Stalls:
    seconds_a_move = 0.3

    def choose(self, observation):
        sum(range(10**12))


class Cheats:
    def choose(self, observation):
        return "ask 9 alley"


class Counts:
    def choose(self, observation):
        import numpy

        return numpy.int64(3)


class Exits:
    def choose(self, observation):
        os._exit(3)


class Asks:
    def choose(self, observation):
        return input()


class Mute:
    pass


class Wraps:
    def choose(self, observation):
        try:
            return [][0]
        except IndexError as error:
            raise RuntimeError("No policy") from error


class Needy(First):
    def __init__(self, path):
        pass


class Endless(First):
    seconds_a_move = None


made = First()
"""


def line_of(text):
    return MINE[: MINE.index(text)].count("\n") + 1


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """`mine.py`, in the current folder."""
    (tmp_path / "mine.py").write_text(MINE)
    monkeypatch.chdir(tmp_path)
