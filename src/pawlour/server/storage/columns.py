"""Kinds of column that behave alike in SQLite and PostgreSQL."""

import re
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.expression import ColumnElement
from sqlalchemy.types import TypeEngine

RECENCY_SEQUENCE = "recency"
# SQLite's own integers have 64 bits, and only under this name does it number rows by itself.
LongInteger = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

_ESCAPED = re.compile("\x01([01])")


class Text(sa.TypeDecorator[str]):
    """Of any length and with any letter, as in SQLite. PostgreSQL cannot hold a NUL itself."""

    impl = sa.Text
    cache_ok = True

    def __init__(self, usual_length: int | None = None) -> None:
        super().__init__()
        self.usual_length = usual_length

    def load_dialect_impl(self, dialect: sa.Dialect) -> TypeEngine[Any]:
        is_sized = self.usual_length and dialect.name == "sqlite"
        return sa.String(self.usual_length) if is_sized else sa.Text()

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        if value is None or dialect.name == "sqlite":
            return value
        return value.replace("\x01", "\x011").replace("\x00", "\x010")

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        if value is None or dialect.name == "sqlite":
            return value
        return _ESCAPED.sub(lambda escape: chr(int(escape[1])), value)


class NextInOrder(ColumnElement[float]):
    """Greater than any `recency` that the table has."""

    inherit_cache = True
    type = sa.Double()
    _traverse_internals = [  # noqa: RUF012
        ("table_name", sa.sql.visitors.InternalTraversal.dp_string)
    ]

    def __init__(self, table_name: str) -> None:
        self.table_name = table_name


@compiles(NextInOrder)
def _after_the_greatest(element: NextInOrder, *_given: object, **_named: object) -> str:
    return f"(SELECT coalesce(max(recency), 0) + 1 FROM {element.table_name})"


@compiles(NextInOrder, "postgresql")
def _from_a_sequence(*_given: object, **_named: object) -> str:
    """Writers that each read the greatest would all be in each other's way."""
    return f"nextval('{RECENCY_SEQUENCE}')"
