"""A chart as an exact cover: one placing for each chain, using each number of each edge once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.rules import Solution
from game.summandum.clues import Clue, bits, find_chains, link_headers, number_index, slide


class Footprint(NamedTuple):
    """The placings that share a need with one placing, itself included, and its numbers."""

    clashes: int
    numbers: int


class Cover:
    """The ways to place each chain, all numbered, so that a set of placings is one integer.

    A need is a set of placings of which a solution takes exactly one: those of one chain, or those
    that put one number on one edge.
    """

    def __init__(self, size: int, clues: Sequence[Clue]) -> None:
        self.size = size
        self.links = link_headers(size, clues)
        self.chains = find_chains(self.links)
        self.chain_needs: list[int] = []
        self.number_needs = number_needs = [0] * (2 * size)
        self._owners: list[int] = []
        self._chain_of = {cell: i for i, chain in enumerate(self.chains) for cell in chain.base}
        self._footprints: dict[int, Footprint] = {}
        for owner, (base, ways) in enumerate(self.chains):
            first = len(self._owners)
            self._owners += [owner] * ways
            self.chain_needs.append(((1 << ways) - 1) << first)
            placings = [1 << index for index in range(first, first + ways)]
            for cell, value in base.items():
                number, step = (value, 1) if cell < size else (size + value, -1)
                for placing in placings:
                    number_needs[number] |= placing
                    number += step
        self.needs = self.chain_needs + number_needs
        self.everything = (1 << len(self._owners)) - 1

    def values(self, index: int) -> dict[int, int]:
        """The number that a placing gives each cell of its chain."""
        owner = self._owners[index]
        return slide(self.size, self.chains[owner].base, index - self._owners.index(owner))

    def footprint(self, index: int) -> Footprint:
        if index not in self._footprints:
            clashes, numbers = self.chain_needs[self._owners[index]], 0
            for cell, value in self.values(index).items():
                number = number_index(self.size, cell, value)
                clashes |= self.number_needs[number]
                numbers |= 1 << number
            self._footprints[index] = Footprint(clashes, numbers)
        return self._footprints[index]

    def twins(self, index: int) -> int:
        """The placings that take the very same numbers as this one."""
        twins = self._by_length[len(self.chains[self._owners[index]].base)]
        for number in bits(self.footprint(index).numbers):
            twins &= self.number_needs[number]
        return twins

    @cached_property
    def _by_length(self) -> dict[int, int]:
        placings: defaultdict[int, int] = defaultdict(int)
        for chain, need in zip(self.chains, self.chain_needs, strict=True):
            placings[len(chain.base)] |= need
        return placings

    def need_of(self, cell: int) -> int:
        """The placings of this cell's chain."""
        return self.chain_needs[self._chain_of[cell]]

    def find_placing(self, cell: int, value: int) -> int | None:
        """The placing that puts this number in this cell, if its chain then fits."""
        owner = self._chain_of[cell]
        base, ways = self.chains[owner]
        steps = value - base[cell] if cell < self.size else base[cell] - value
        return self._owners.index(owner) + steps if 0 <= steps < ways else None

    def holder(self, index: int, number: int) -> int:
        """The cell in which a placing puts one of its numbers."""
        entries = self.values(index).items()
        return next(cell for cell, v in entries if number_index(self.size, cell, v) == number)

    def subject(self, need: int) -> tuple[int, int | None]:
        """A chain's need gives a header of it and None; a number's, a header of its edge and it."""
        which = self.needs.index(need)
        if which < len(self.chains):
            return next(iter(self.chains[which].base)), None
        number = which - len(self.chains)
        return number, number % self.size

    def entry(self, need: int, index: int) -> tuple[int, int]:
        """The cell and the number by which a placing meets a need."""
        cell, number = self.subject(need)
        if number is None:
            return cell, self.values(index)[cell]
        return self.holder(index, cell), number

    def solution(self, chosen: int) -> Solution:
        entries = sorted(entry for index in bits(chosen) for entry in self.values(index).items())
        return tuple(value for _, value in entries)
