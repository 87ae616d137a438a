"""A chart as an exact cover: one placing for each chain, using each number of each edge once."""

from collections.abc import Sequence

from game.rules import Solution
from game.summandum.clues import Clue, bits, find_chains


class Cover:
    """The placings of all chains, numbered, so that a set of them is one integer.

    A need is a set of placings of which a solution takes exactly one: those of one chain, or those
    that put one number on one edge.
    """

    def __init__(self, size: int, clues: Sequence[Clue]) -> None:
        self.size = size
        self.chains = find_chains(size, clues)
        self.placings = [(chain, placing) for chain in self.chains for placing in chain.placings]
        self.everything = (1 << len(self.placings)) - 1
        self.chain_needs: list[int] = []
        self.number_needs = [0] * (2 * size)
        met: list[tuple[int, list[int]]] = []
        for chain in self.chains:
            need = ((1 << len(chain.placings)) - 1) << len(met)
            self.chain_needs.append(need)
            for placing in chain.placings:
                numbers = list(bits(placing.mask))
                for number in numbers:
                    self.number_needs[number] |= 1 << len(met)
                met.append((need, numbers))
        self.needs = self.chain_needs + self.number_needs
        self.clashes: list[int] = []
        """For each placing, all that share a need with it, itself included."""
        for clashes, numbers in met:
            for number in numbers:
                clashes |= self.number_needs[number]
            self.clashes.append(clashes)

    def solution(self, chosen: int) -> Solution:
        entries = [0] * (2 * self.size)
        for index in bits(chosen):
            chain, placing = self.placings[index]
            for cell, value in zip(chain.cells, placing.values, strict=True):
                entries[cell] = value
        return tuple(entries)
