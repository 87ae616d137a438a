"""The facts of a Summandum step. Groups 0 and 1 are the edges, and the clues follow them."""

from dataclasses import dataclass

from game.steps import Entry, Fact, Supposition

EDGES = 2


@dataclass(frozen=True, slots=True)
class ExtremeSum(Fact):
    """Two headers make 0, or the largest sum that there can be."""

    cells: tuple[int, int]
    total: int


@dataclass(frozen=True, slots=True)
class Taken(Fact):
    """An edge holds these numbers, or would if what is supposed were so."""

    numbers: tuple[int, ...]
    is_supposed: bool


@dataclass(frozen=True, slots=True)
class Carry(Fact):
    """A sum carries the candidates of one of its headers over to the other."""

    source: int
    numbers: tuple[int, ...]
    cell: int
    total: int


@dataclass(frozen=True, slots=True)
class Wanted(Fact):
    """An edge must hold this number. Its notes are the number in each header that is open."""

    number: int


@dataclass(frozen=True, slots=True)
class OutOfReach(Fact):
    """Each of these headers has a sum for which the number is too large, or too small."""

    cells: tuple[int, ...]
    number: int
    is_too_large: bool


@dataclass(frozen=True, slots=True)
class Misfit(Fact):
    """The first entry forces the others in turn, and the last is out of range or a repeat."""

    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class NoPlace(Fact):
    """No header of an edge is left for this number."""

    number: int


@dataclass(frozen=True, slots=True)
class Forced(Supposition):
    """Within a trial: the only number for a header, or the only header for a number."""

    is_only_place: bool = False
