"""Querysets that are compiled to SQL once, for the few that nearly every request runs.

Building and compiling a queryset costs several times what running it does.
"""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateField, DateTimeField, Expression, Field, QuerySet, UUIDField
from django.db.models.sql import Query
from django.db.models.sql.compiler import SQLCompiler

Row = TypeVar("Row")

ADAPTERS: dict[type, Field[Any, Any]] = {
    date: DateField(),
    datetime: DateTimeField(),
    UUID: UUIDField(),
}


class Slot(Expression):
    """Stands in the compiled parameters for a value that each call brings."""

    def __init__(self, name: str) -> None:
        super().__init__(output_field=Field())
        self.name = name

    def as_sql(self, compiler: SQLCompiler, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Statement:
    def __init__(self, query: Query) -> None:
        self.compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = self.compiler.as_sql()
        columns = [column for column, _, _ in self.compiler.select]
        self.converters = self.compiler.get_converters(columns)
        self.model = query.model if query.default_cols else None
        self.names = [column.target.attname for column in columns] if self.model else []

    def run(self, values: dict[str, Any]) -> list[Any]:
        connection = connections[DEFAULT_DB_ALIAS]
        for name, value in values.items():
            if adapter := ADAPTERS.get(type(value)):
                values[name] = adapter.get_db_prep_value(value, connection)
        params = [values[p.name] if isinstance(p, Slot) else p for p in self.params]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, params)
            rows: Iterable[Any] = cursor.fetchall()
        if self.converters:
            rows = map(tuple, self.compiler.apply_converters(rows, self.converters))
        if self.model:
            return [self.model.from_db(DEFAULT_DB_ALIAS, self.names, row) for row in rows]
        return list(rows)


class Prepared(Generic[Row]):
    """Decorates a function from values to a queryset of one model's instances, or of tuples.

    The function runs once, on slots. So it may only compare fields with its arguments, and must
    take the time as one of them.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._statement: Statement | None = None

    def all(self, **values: object) -> list[Row]:
        if self._statement is None:
            self._statement = Statement(self._build(**{name: Slot(name) for name in values}).query)
        return self._statement.run(values)

    def first(self, **values: object) -> Row | None:
        return next(iter(self.all(**values)), None)
