"""A part-solved chart, in which each chain is either filled or empty."""

from dataclasses import dataclass
from typing import Self

from game.rules import Entries, Solution
from game.summandum.cover import Cover


@dataclass(frozen=True, slots=True)
class Position:
    """`live` holds the placings that still fit, `used` the numbers taken, `needs` those unmet."""

    cover: Cover
    live: int
    used: int
    needs: list[int]

    @classmethod
    def start(cls, cover: Cover) -> Self:
        return cls(cover, cover.everything, 0, cover.needs)

    @classmethod
    def of(cls, cover: Cover, entries: Entries) -> "Position | None":
        """With every chain filled that has an entry. None if that plainly leads to no solution."""
        position: Position | None = cls.start(cover)
        for chain in cover.chains:
            known = [(cell, entry) for cell in chain.base if (entry := entries[cell]) is not None]
            if position and known:
                position = position.entering(*known[0])
        return position if position and all(n & position.live for n in position.needs) else None

    def entering(self, cell: int, value: int) -> "Position | None":
        """With this cell's chain filled from this number, if it fits."""
        index = self.cover.find_placing(cell, value)
        return self.after(index) if index is not None and self.live >> index & 1 else None

    def leads_to(self, solution: Solution) -> bool:
        return all(self.entering(cell, solution[cell]) for cell in self.empty_cells())

    def after(self, index: int) -> "Position":
        cover = self.cover
        bit = 1 << index
        clashes, numbers = cover.footprint(index)
        return Position(
            cover,
            self.live & ~clashes,
            self.used | numbers,
            [need for need in self.needs if not need & bit],
        )

    def empty_cells(self) -> list[int]:
        cover = self.cover
        chains = zip(cover.chains, cover.chain_needs, strict=True)
        return [cell for chain, need in chains if need & self.live for cell in chain.base]

    def lacking(self, cell: int) -> int:
        """The numbers that the edge of this cell still lacks, as bits from 0."""
        size = self.cover.size
        return ~self.used >> (size if cell >= size else 0) & ((1 << size) - 1)

    def fits_at_a_glance(self) -> dict[int, int]:
        """For each empty header, the numbers that leave each sum in its line a free partner."""
        size = self.cover.size
        lacking = self.lacking(0), self.lacking(size)
        falling = [int(f"{numbers:0{size}b}"[::-1], 2) for numbers in lacking]
        fits = {}
        for cell in self.empty_cells():
            numbers = lacking[cell >= size]
            for link in self.cover.links[cell]:
                numbers &= falling[cell < size] << link.total >> (size - 1)
            fits[cell] = numbers
        return fits

    def starved_by(self, index: int) -> int | None:
        """A need that this placing would leave with no way to be met, the narrowest if several."""
        left = self.live & ~self.cover.footprint(index).clashes | 1 << index
        starved = (need for need in self.needs if not need & left)
        return min(starved, key=lambda need: (need & self.live).bit_count(), default=None)
