"""Clues, and the chains into which they tie the headers.

Cells 0 to N−1 are the column headers, and N to 2N−1 the row headers. The numbers of the two edges
are indexed likewise: v on the top edge is v, and v on the left edge is N+v. Sets are bit masks.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Clue(NamedTuple):
    row: int
    column: int
    total: int

    def holds_in(self, solution: Sequence[int]) -> bool:
        return solution[self.column] + solution[len(solution) // 2 + self.row] == self.total


class Link(NamedTuple):
    """A clue as one of its headers sees it. `clue` is its index among the clues."""

    other: int
    total: int
    clue: int


class Chain(NamedTuple):
    """Headers that clues tie together, so that any one of them decides the rest.

    Raising its column headers and lowering its row headers alike keeps every sum. `base` gives its
    cells their numbers at the low end of that slide, and `ways` steps of it stay within range.
    """

    base: dict[int, int]
    ways: int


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


def find_chains(links: Sequence[Sequence[Link]]) -> list[Chain]:
    """Every chain, with each way to fill it. A header with no clue is a chain of one."""
    size = len(links) // 2
    chains = []
    seen: set[int] = set()
    for cell in range(2 * size):
        if cell not in seen:
            base = follow(links, cell, 0)
            seen.update(base)
            chains.append(_measure(links, base))
    return chains


def _measure(links: Sequence[Sequence[Link]], base: dict[int, int]) -> Chain:
    size = len(links) // 2
    # How far along the slide each header is from the end of its range at which it starts.
    heights = [value if cell < size else size - 1 - value for cell, value in base.items()]
    repeats = len({(cell < size, value) for cell, value in base.items()}) < len(base)
    if repeats or any(base[a] + base[b] != total for a in base for b, total, _ in links[a]):
        return Chain(base, 0)
    low = min(heights)
    return Chain(slide(size, base, -low), max(0, size - max(heights) + low))


def slide(size: int, values: dict[int, int], steps: int) -> dict[int, int]:
    return {cell: value + steps if cell < size else value - steps for cell, value in values.items()}


def number_index(size: int, cell: int, value: int) -> int:
    return value if cell < size else size + value


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
