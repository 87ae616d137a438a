"""Counts solutions by exact cover, always branching on the need with the fewest placings left."""

from collections import defaultdict
from collections.abc import Sequence

from game.grid import Search
from game.summandum.clues import Clue, bits
from game.summandum.cover import Cover

BUDGET = 500_000
"""Branches tried before a chart is called undecided: a few seconds' work."""


def search(size: int, clues: Sequence[Clue], budget: int = BUDGET) -> Search:
    cover = Cover(size, clues)
    clashes = cover.clashes
    twins = _find_twins(cover)
    found: list[int] = []

    def branch(live: int, needs: list[int], chosen: int) -> None:
        nonlocal budget
        if not needs:
            found.append(chosen)
            return
        for index in bits(min([need & live for need in needs], key=int.bit_count)):
            if len(found) == 2 or budget < 0:
                return
            budget -= 1
            before = len(found)
            bit = 1 << index
            branch(live & ~clashes[index], [need for need in needs if not need & bit], chosen | bit)
            if len(found) == before:
                live &= ~twins[index]

    branch(cover.everything, cover.needs, 0)
    return Search(tuple(map(cover.solution, found)), within_budget=budget >= 0)


def _find_twins(cover: Cover) -> list[int]:
    """For each placing, those with the same numbers.

    Their chains have one shape and can trade places, so where one placing fails they all do.
    """
    alike: defaultdict[int, int] = defaultdict(int)
    for index, (_, placing) in enumerate(cover.placings):
        alike[placing.mask] |= 1 << index
    return [alike[placing.mask] for _, placing in cover.placings]
