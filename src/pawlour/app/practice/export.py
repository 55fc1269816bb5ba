"""Answers as CSV, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from pawlour.engine.parts.practice import Answer, Practice


def as_text(name: str) -> str:
    """Marks what a spreadsheet would take for a formula, a number, a date or a truth value."""
    return name if name[:1].isalpha() and name.lower() not in ("true", "false") else f"'{name}"


def _fact(value: object) -> object:
    """One from a household's file may be any text."""
    return as_text(value) if isinstance(value, str) and not value.isdecimal() else value


def write_csv(practice: Practice, answers: Iterable[tuple[str, Answer]]) -> bytes:
    file, columns = io.StringIO(), ["name", "time", *practice.facts, "right", "seconds"]
    # Quoting keeps a name in one cell where spreadsheets split on semicolons.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for name, answer in answers:
        row = {
            **{name: _fact(value) for name, value in answer.facts.items()},
            "name": as_text(name),
            # Spreadsheets take a time with a T or a zone in it for text.
            "time": f"{datetime.fromtimestamp(answer.at, UTC):%Y-%m-%d %H:%M:%S}",
            "right": int(answer.is_right),
            "seconds": None if answer.ms is None else answer.ms / 1000,
        }
        writer.writerow(row.get(column) for column in columns)
    # Without the byte order mark, Excel misreads accents.
    return file.getvalue().encode("utf-8-sig")
