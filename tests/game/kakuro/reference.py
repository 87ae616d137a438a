"""The three grades and a handsome pattern, stated slowly and apart from the engine."""

from functools import cache
from itertools import combinations

DIGITS = frozenset(range(1, 10))


@cache
def can_fill(total, options):
    """Whether different digits, one from each set of options, add up to the total."""

    def can_place(digits, index):
        return not digits or any(
            can_place(digits - {digit}, index + 1) for digit in digits & options[index]
        )

    return any(
        sum(digits) == total and can_place(frozenset(digits), 0)
        for digits in combinations(frozenset().union(*options), len(options))
    )


def supported(group, cell, notes):
    others = sorted((notes[other] for other in group.cells if other != cell), key=len)
    return frozenset(d for d in notes[cell] if can_fill(group.total, (frozenset([d]), *others)))


def plain_notes(rules, entries):
    """What each cell's own runs allow, given the entries alone."""
    given = [frozenset([entry]) if entry else DIGITS for entry in entries]
    notes = list(given)
    for group in rules.groups:
        for cell in group.cells:
            notes[cell] &= supported(group, cell, given)
    return notes


def finishes(rules, level):
    entries, notes = [None] * rules.cell_count, None
    while True:
        before = notes
        if level != "hard" or notes is None:
            notes = plain_notes(rules, entries)
        looked_at, notes = notes, list(notes)
        for group in rules.groups if level != "easy" else ():
            for cell in group.cells:
                left = supported(group, cell, looked_at)
                if level == "hard" or len(left) == 1:
                    notes[cell] &= left
        entries = [min(digits) if len(digits) == 1 else None for digits in notes]
        if notes == before:
            return all(entries)


def reference_grade(rules):
    return next((level for level in ("easy", "medium", "hard") if finishes(rules, level)), None)


def assert_handsome(grid, size):
    layout, groups = grid.layout, grid.rules.groups
    white = {tuple(place) for place in layout["places"]}
    assert (layout["rows"], layout["columns"]) == (size, size)
    assert white == {(size - row, size - column) for row, column in white}
    assert {row for row, _ in white} == {column for _, column in white} == set(range(1, size))
    assert all(2 <= len(group.cells) <= 9 for group in groups)
    assert sum(len(group.cells) for group in groups) == 2 * len(white)
    assert len(white) >= 0.72 * (size - 1) ** 2
    assert size < 11 or 2 * len(white) / len(groups) >= 3.3
    frontier = [white.pop()]
    for r, c in frontier:
        beside = white & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        frontier += beside
        white -= beside
    assert not white
