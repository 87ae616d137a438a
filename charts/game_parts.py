"""Finds a game's own modules by its kind, so that only `game.kinds` lists the games."""

from importlib import import_module
from types import ModuleType


def part_of(kind: str, *name: str) -> ModuleType:
    """The package `charts.games.KIND`, or its module of this name."""
    return import_module(".".join(("charts.games", kind, *name)))
