"""The facts of a Kakuro step. Each is about the run that comes first in its `groups`."""

from dataclasses import dataclass
from typing import NamedTuple

from game.steps import Fact

Digits = tuple[int, ...]


class Remainder(NamedTuple):
    """The digits that a run holds, and its other cells with their total."""

    placed: Digits
    cells: tuple[int, ...]
    total: int


@dataclass(frozen=True, slots=True)
class Sets(Fact):
    """Every set of digits that can make the remainder."""

    remainder: Remainder
    sets: tuple[Digits, ...]


@dataclass(frozen=True, slots=True)
class Repeats(Fact):
    """The run holds these digits already."""

    digits: Digits


@dataclass(frozen=True, slots=True)
class Bound(Fact):
    """`others` are the smallest digits that the remainder's other cells can hold, or largest."""

    remainder: Remainder
    cell: int
    others: Digits
    is_ceiling: bool


@dataclass(frozen=True, slots=True)
class NoSet(Fact):
    """With any of these digits in the cell, the remainder takes a repeat."""

    remainder: Remainder
    cell: int
    digits: Digits


@dataclass(frozen=True, slots=True)
class Needed(Fact):
    """Each set that the run has left holds this digit."""

    digit: int


@dataclass(frozen=True, slots=True)
class OnlyPlace(Fact):
    """One cell of the run has the needed digit among its candidates."""

    cell: int
    digit: int


@dataclass(frozen=True, slots=True)
class Partner(Fact):
    """The run leaves two cells this total, and these are the candidates of the other one."""

    cell: int
    other: int
    total: int
    digits: Digits


@dataclass(frozen=True, slots=True)
class Locked(Fact):
    """These cells have just as many candidates between them, so they use them all."""

    cells: tuple[int, ...]
    digits: Digits


@dataclass(frozen=True, slots=True)
class Squeeze(Fact):
    """`others` are the smallest candidate or entry of each other cell of the run, or largest."""

    cell: int
    total: int
    others: Digits
    is_ceiling: bool


@dataclass(frozen=True, slots=True)
class Fillings(Fact):
    """Every way to fill the whole run from its candidates, cell by cell. With none, it breaks."""

    total: int
    fillings: tuple[Digits, ...]


@dataclass(frozen=True, slots=True)
class FittingSets(Fact):
    """Those of the run's sets that its candidates can still hold."""

    sets: tuple[Digits, ...]


@dataclass(frozen=True, slots=True)
class NoFilling(Fact):
    """With any of these digits in the cell, the other candidates cannot complete the run."""

    cell: int
    total: int
    digits: Digits
