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


class Half(NamedTuple):
    """A region's runs of one direction. Outside it, they hold only `placed` and the `ties`."""

    groups: tuple[int, ...]
    clues: tuple[int, ...]
    placed: Digits
    ties: tuple[int, ...]

    @property
    def total(self) -> int:
        """Of the region's cells and these ties."""
        return sum(self.clues) - sum(self.placed)


@dataclass(frozen=True, slots=True)
class RegionFact(Fact):
    """A fact about the `cells` where the runs of two halves cross."""

    across: Half
    down: Half
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RegionTotal(RegionFact):
    """What one half leaves for the region and its own ties."""

    is_across: bool


@dataclass(frozen=True, slots=True)
class RegionBalance(RegionFact):
    """The region is in both totals, so the ties make up the difference between them."""


@dataclass(frozen=True, slots=True)
class TiesFit(RegionFact):
    """The candidates of the other ties, with which the balance limits the cell in `notes`."""

    others: tuple[tuple[int, Digits], ...]
