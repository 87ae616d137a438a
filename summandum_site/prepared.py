"""Querysets that are compiled to SQL once, for the few that nearly every request runs.

Building and compiling a queryset costs several times what running it does.
"""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import DateField, DateTimeField, Expression, Field, Model, QuerySet, UUIDField
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]
from django.db.models.sql import Query, UpdateQuery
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

    def execute(self, cursor: CursorWrapper, values: dict[str, Any]) -> None:
        for name, value in values.items():
            if adapter := ADAPTERS.get(type(value)):
                values[name] = adapter.get_db_prep_value(value, cursor.db)
        params = [values[p.name] if isinstance(p, Slot) else p for p in self.params]
        cursor.execute(self.sql, params)


class Selection(Statement):
    def __init__(self, query: Query) -> None:
        super().__init__(query)
        columns = [column for column, _, _ in self.compiler.select]
        self.converters = self.compiler.get_converters(columns)
        self.model = query.model if query.default_cols else None
        if self.model:
            own: Any = self.compiler.klass_info
            self.names = [columns[index].target.attname for index in own["select_fields"]]
            self.related = get_related_populators(own, self.compiler.select, DEFAULT_DB_ALIAS)

    def run(self, values: dict[str, Any]) -> list[Any]:
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            self.execute(cursor, values)
            rows: Iterable[Any] = cursor.fetchall()
        if self.converters:
            rows = map(tuple, self.compiler.apply_converters(rows, self.converters))
        return [self._instance(self.model, row) for row in rows] if self.model else list(rows)

    def _instance(self, model: type[Model], row: Any) -> Model:
        instance = model.from_db(DEFAULT_DB_ALIAS, self.names, row[: len(self.names)])
        for related in self.related:
            related.populate(row, instance)
        return instance


class Prepared(Generic[Row]):
    """Decorates a function from values to a queryset of one model's instances, or of tuples.

    The function runs once, on slots. So it may only compare fields with its arguments, and must
    take the time as one of them.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._statement: Selection | None = None

    def all(self, **values: object) -> list[Row]:
        if self._statement is None:
            self._statement = Selection(self._build(**_slots(values)).query)
        return self._statement.run(values)

    def first(self, **values: object) -> Row | None:
        return next(iter(self.all(**values)), None)


class PreparedUpdate:
    """As `Prepared`, for the rows to update. Every call must change the same fields."""

    def __init__(self, build: Callable[..., QuerySet[Any]]) -> None:
        self._build = build
        self._statement: Statement | None = None

    def update(self, changes: dict[str, Any], **values: object) -> int:
        """How many rows were changed."""
        if self._statement is None:
            query: Any = self._build(**_slots(values)).query.chain(UpdateQuery)
            query.add_update_values({name: Slot(f"new {name}") for name in changes})
            self._statement = Statement(query)
        model: Any = self._statement.compiler.query.model
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            for name, value in changes.items():
                values[f"new {name}"] = model._meta.get_field(name).get_db_prep_save(
                    value, cursor.db
                )
            self._statement.execute(cursor, values)
            return int(cursor.rowcount)


def _slots(names: Iterable[str]) -> dict[str, Slot]:
    return {name: Slot(name) for name in names}
