"""The bit work that `setup.py` has stand-ins for, which must agree compiled and interpreted."""

from random import Random

import pytest

from pawlour.engine.ints import int_list, lowest, members_of, size_of
from pawlour.engine.parts.encoding import History, RowWriter


def test_a_set_has_the_size_and_the_lowest_member_of_its_members():
    choices = Random(0)
    for size in range(57):
        members = sorted(choices.sample(range(56), size))
        packed = sum(1 << member for member in members)
        assert (size_of(packed), lowest(packed)) == (size, min(members, default=-1))
        assert members_of(packed) == members


@pytest.mark.parametrize("size", [0, 2, 3, 5000])
def test_a_list_that_is_filled_holds_only_that(size):
    numbers = int_list([1, 2, 3])
    numbers.fill(size, -113)  # Compiled code also uses this number to signal an error.
    numbers.push(7)
    assert numbers.to_list() == [-113] * size + [7]


def test_a_row_is_its_fields_bytes_whatever_their_sizes():
    choices, row = Random(0), RowWriter()
    for _row in range(2):
        expected = []
        for size in range(21):
            for bits in (1, 3, 5, 7):
                digits = [choices.getrandbits(bits) for _ in range(60 // bits)]
                packed = sum(digit << bits * place for place, digit in enumerate(digits))
                row.digits(packed, bits, min(size, len(digits)))
                expected += digits[:size]
            members = choices.getrandbits(30)
            row.members(members, size)
            row.number(20 * size)
            expected += [*(members >> place & 1 for place in range(size)), min(20 * size, 255)]
        assert list(row.take()) == expected
    assert row.take() == b""


@pytest.mark.parametrize("length", [0, 1, 3, 16])
def test_a_history_writes_its_latest_events_newest_first(length):
    choices, history, row = Random(0), History(length), RowWriter()
    expected = bytes(5 * length)
    for _event in range(40):
        event = choices.randbytes(5)
        history.add(*event)
        history.write(row)
        expected = (event + expected)[: 5 * length]
        assert row.take() == expected
