"""Finds solutions by exact cover, always branching on the need with the fewest placings left."""

from collections.abc import Sequence

from game.grid import Search
from game.rules import Solution
from game.summandum.clues import Clue, bits
from game.summandum.cover import Cover

BUDGET = 400_000
"""Branches tried before a chart is called undecided: a few seconds' work."""


def search(size: int, clues: Sequence[Clue], budget: int = BUDGET) -> Search:
    solutions, within_budget = find_solutions(Cover(size, clues), 2, budget)
    return Search(tuple(solutions), within_budget)


def find_solutions(cover: Cover, most: int, budget: int) -> tuple[list[Solution], bool]:
    """Up to `most` solutions, and whether the budget lasted."""
    found: list[int] = []

    def branch(live: int, needs: list[int], chosen: int) -> None:
        nonlocal budget
        if not needs:
            found.append(chosen)
            return
        for index in bits(min([need & live for need in needs], key=int.bit_count)):
            bit = 1 << index
            if len(found) == most or budget < 0:
                return
            if not live & bit:
                continue
            budget -= 1
            before = len(found)
            left = live & ~cover.footprint(index).clashes
            branch(left, [need for need in needs if not need & bit], chosen | bit)
            if len(found) == before:
                # Chains of one shape can trade places, so where one fails they all do.
                live &= ~cover.twins(index)

    branch(cover.everything, cover.needs, 0)
    return [cover.solution(chosen) for chosen in found], budget >= 0
