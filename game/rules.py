"""Cells and groups: the one shape that the rules of every game take."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

Entries = Sequence[int | None]
"""A number or None for each cell. A cell's number is its index here."""

Solution = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Group:
    """Cells that are all different, or add up to a total, or both."""

    cells: tuple[int, ...]
    total: int | None
    distinct: bool


@dataclass(frozen=True, slots=True)
class Rules:
    """Each cell takes a number from `low` to `high`, within its groups."""

    cell_count: int
    low: int
    high: int
    groups: tuple[Group, ...]

    def as_json(self) -> dict[str, Any]:
        """Not `asdict`, which copies every cell and would be most of an opening's work."""
        groups = [
            {"cells": group.cells, "total": group.total, "distinct": group.distinct}
            for group in self.groups
        ]
        return {"cell_count": self.cell_count, "low": self.low, "high": self.high, "groups": groups}
