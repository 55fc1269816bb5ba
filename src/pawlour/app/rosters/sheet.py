"""Rows of cells, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pawlour.app.rosters.roster import MAX_PUPILS, too_many

# Room for staff, leavers and headings.
MAX_ROWS = 10 * MAX_PUPILS
# Enough to see that one line of names has too many.
_MOST_CELLS = 2 * MAX_PUPILS
_LONGEST_CELL = 200


@dataclass(frozen=True)
class Row:
    number: int
    cells: Sequence[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]  # None is empty.
    # Commas part its cells, so "Birch, Amelia" may have been cut in two.
    has_commas: bool = False
    # A space follows them, as when a person types.
    is_typed: bool = False
    is_garbled: bool = False

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def rows_of(lines: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, cells in enumerate(lines, 1):
        if "".join(cells).strip():
            rows.append(Row(number, [cell.strip()[:_LONGEST_CELL] for cell in cells[:_MOST_CELLS]]))
            if len(rows) > MAX_ROWS:
                raise too_many()
    return rows
