"""Querysets that are compiled to SQL once, for the few that nearly every request runs.

Building and compiling a queryset costs several times what running it does.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Expression, Field, QuerySet, Value
from django.db.models.sql.compiler import SQLCompiler

Row = TypeVar("Row")


class Slot(Expression):
    """Stands in the compiled parameters for a value that each call brings."""

    def __init__(self, name: str) -> None:
        super().__init__(output_field=Field())
        self.name = name

    def as_sql(self, compiler: SQLCompiler, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Prepared(Generic[Row]):
    """Decorates a function from values to a queryset of one model's instances, or of tuples.

    The function runs once, on slots. So it may only compare fields with its arguments, and must
    take the time as one of them.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._compiled: tuple[SQLCompiler, str, tuple[Any, ...]] | None = None

    def all(self, **values: object) -> list[Row]:
        if self._compiled is None:
            query = self._build(**{name: Slot(name) for name in values}).query
            compiler = query.get_compiler(connection.alias)
            self._compiled = compiler, *compiler.as_sql()
        compiler, sql, params = self._compiled

        adapted = {name: _adapt(value) for name, value in values.items()}
        with connection.cursor() as cursor:
            cursor.execute(sql, [adapted[p.name] if isinstance(p, Slot) else p for p in params])
            fetched = cursor.fetchall()
        rows: Any = compiler.results_iter([fetched], tuple_expected=True) if fetched else []
        if (model := compiler.query.model) and compiler.query.default_cols:
            names = [column.target.attname for column, _, _ in compiler.select]
            rows = (model.from_db(connection.alias, names, row) for row in rows)
        return list(rows)

    def first(self, **values: object) -> Row | None:
        return next(iter(self.all(**values)), None)


def _adapt(value: object) -> Any:
    if isinstance(value, int | str):
        return value
    return Value(value).output_field.get_db_prep_value(value, connection)
