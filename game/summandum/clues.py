"""Clues, and the chains into which they tie the headers.

Cells 0 to N−1 are the column headers, and N to 2N−1 the row headers. A set of numbers on the two
edges is a bit mask: bit v is v on the top edge, and bit N+v is v on the left edge.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Clue(NamedTuple):
    row: int
    column: int
    total: int


class Link(NamedTuple):
    """A clue as one of its headers sees it. `clue` is its index among the clues."""

    other: int
    total: int
    clue: int


class Placing(NamedTuple):
    """Numbers for the cells of a chain, in its order, and the mask of those numbers."""

    values: tuple[int, ...]
    mask: int


@dataclass(frozen=True, slots=True)
class Chain:
    """Headers that clues tie together, so that any one of them decides the rest."""

    cells: tuple[int, ...]
    placings: tuple[Placing, ...]


def link_headers(size: int, clues: Sequence[Clue]) -> list[list[Link]]:
    links: list[list[Link]] = [[] for _ in range(2 * size)]
    for index, (row, column, total) in enumerate(clues):
        links[column].append(Link(size + row, total, index))
        links[size + row].append(Link(column, total, index))
    return links


def follow(links: Sequence[Sequence[Link]], cell: int, value: int) -> dict[int, int]:
    """The numbers that subtraction gives a chain, nearest first, if `cell` holds `value`."""
    values = {cell: value}
    reached = [cell]
    for header in reached:
        for other, total, _ in links[header]:
            if other not in values:
                values[other] = total - values[header]
                reached.append(other)
    return values


def find_chains(size: int, clues: Sequence[Clue]) -> list[Chain]:
    """Every chain, with each way to fill it. A header with no clue is a chain of one."""
    links = link_headers(size, clues)
    chains = []
    seen: set[int] = set()
    for cell in range(2 * size):
        if cell not in seen:
            base = follow(links, cell, 0)
            seen.update(base)
            agrees = all(base[a] + base[b] == total for a in base for b, total, _ in links[a])
            chains.append(Chain(tuple(base), tuple(_slide(size, base)) if agrees else ()))
    return chains


def _slide(size: int, base: dict[int, int]) -> Iterator[Placing]:
    """Raising the headers of one edge and lowering those of the other keeps every sum."""
    for shift in range(-size + 1, size):
        values = []
        mask = 0
        for cell, start in base.items():
            value = start + shift if cell < size else start - shift
            if not 0 <= value < size:
                break
            values.append(value)
            mask |= number_bit(size, cell, value)
        if mask.bit_count() == len(base):
            yield Placing(tuple(values), mask)


def number_bit(size: int, cell: int, value: int) -> int:
    return 1 << (value if cell < size else size + value)


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
