"""Whether one chart holds another. Here a header goes by its number, so order does not matter."""

from itertools import product

from game.grid import Match, Tokens
from game.rules import Solution

# A smaller chart has so few forms that most lie within some other, once its lines are reordered.
SELDOM_ALIKE_FROM = 8

Pairs = set[tuple[int, int]]
"""For each clue, the numbers of its row's header and its column's."""


class SummandumLikeness:
    """Finds another chart in this one: in any disguise, with lines added, or clues more or less."""

    def __init__(self, tokens: Tokens, solution: Solution) -> None:
        self._size, self._printed = len(solution) // 2, _printed(tokens)
        clues, top = _pairs(tokens, solution), self._size - 1
        views = [clues, {(b, a) for a, b in clues}]
        views += [{(top - a, top - b) for a, b in view} for view in views]
        self._views = [(view, _implied(view)) for view in views]

    def __call__(self, tokens: Tokens, solution: Solution) -> Match:
        if not self._holds(tokens, solution):
            return Match.NONE
        theirs = _printed(tokens)
        is_unmoved = theirs <= self._printed or self._printed <= theirs
        return Match.SURE if is_unmoved or len(tokens) >= SELDOM_ALIKE_FROM else Match.POSSIBLE

    def _holds(self, tokens: Tokens, solution: Solution) -> bool:
        size = len(solution) // 2
        if size > self._size:
            return False
        theirs, is_same_size = _pairs(tokens, solution), size == self._size
        their_sums = _implied(theirs)
        # A small chart lies somewhere in a large one by chance, but not apart from the rest.
        most_added = max(1, len(theirs) // 2) if is_same_size else len(theirs) // 6
        shifts = range(self._size - size + 1)
        for (clues, sums), down, across in product(self._views, shifts, shifts):
            holds_theirs = all((a + down, b + across) in sums for a, b in theirs)
            if holds_theirs or is_same_size:
                shifted = {(a - down, b - across) for a, b in clues}
                added = sum(0 <= a < size or 0 <= b < size for a, b in shifted - their_sums)
                if added <= (most_added if holds_theirs else 0):
                    return True
        return False


def _printed(tokens: Tokens) -> set[tuple[int, int, str]]:
    rows = enumerate(tokens)
    return {(r, c, text) for r, row in rows for c, text in enumerate(row) if text.isdecimal()}


def _pairs(tokens: Tokens, solution: Solution) -> Pairs:
    size = len(solution) // 2
    return {(solution[size + row], solution[column]) for row, column, _ in _printed(tokens)}


def _implied(clues: Pairs) -> Pairs:
    """With every crossing whose sum follows from these by adding and subtracting."""
    chains: list[tuple[set[int], set[int]]] = []
    for row, column in clues:
        met = [chain for chain in chains if row in chain[0] or column in chain[1]]
        chains = [chain for chain in chains if chain not in met]
        chains.append(({row}.union(*(r for r, _ in met)), {column}.union(*(c for _, c in met))))
    return {pair for rows, columns in chains for pair in product(rows, columns)}
