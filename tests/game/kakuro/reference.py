"""The four grades and a handsome pattern, stated slowly and apart from the engine."""

from functools import cache
from itertools import combinations, product

from game.sizes import sides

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


def parts(cells, runs_of):
    """The sets of runs that these cells join."""
    part_of = {}
    for cell in cells:
        across, down = (part_of.setdefault(run, {run}) for run in runs_of[cell])
        if across is not down:
            across |= down
            part_of.update(dict.fromkeys(down, across))
    return {frozenset(part) for part in part_of.values()}


def cross_off_by_regions(grid, notes):
    """Take away every one, two and three open cells, and add up each part that comes loose."""
    groups, across = grid.rules.groups, grid.layout["across"]
    open_cells = {cell for cell, digits in enumerate(notes) if len(digits) > 1}
    runs_of = {c: [i for i, group in enumerate(groups) if c in group.cells] for c in open_cells}
    cuts = (cut for count in (1, 2, 3) for cut in combinations(open_cells, count))
    notes = list(notes)
    for region in {part for cut in cuts for part in parts(open_cells - {*cut}, runs_of)}:
        total, weights = 0, dict.fromkeys(range(len(notes)), 0)
        for run in region:
            sign = 1 if run < across else -1
            total += sign * groups[run].total
            for cell in groups[run].cells:
                weights[cell] += sign
        ties = [cell for cell, weight in weights.items() if weight]
        ways = [
            digits
            for digits in product(*(notes[cell] for cell in ties))
            if sum(weights[cell] * d for cell, d in zip(ties, digits, strict=True)) == total
        ]
        for cell, digits in zip(ties, zip(*ways, strict=True), strict=True):
            notes[cell] = frozenset(digits)
    return notes


def finishes(grid, level):
    rules, keeps_notes = grid.rules, level in ("hard", "expert")
    entries, notes = [None] * rules.cell_count, None
    while True:
        before = notes
        if not keeps_notes or notes is None:
            notes = plain_notes(rules, entries)
        looked_at, notes = notes, list(notes)
        for group in rules.groups if level != "easy" else ():
            for cell in group.cells:
                left = supported(group, cell, looked_at)
                if keeps_notes or len(left) == 1:
                    notes[cell] &= left
        if level == "expert" and notes == before:
            notes = cross_off_by_regions(grid, notes)
        entries = [min(digits) if len(digits) == 1 else None for digits in notes]
        if notes == before:
            return all(entries)


def reference_grade(grid):
    levels = ("easy", "medium", "hard", "expert")
    return next((level for level in levels if finishes(grid, level)), None)


def assert_handsome(grid, size):
    layout, groups = grid.layout, grid.rules.groups
    white = {tuple(place) for place in layout["places"]}
    columns, rows = sides(size)
    assert (layout["columns"], layout["rows"]) == (columns, rows)
    assert white == {(rows - row, columns - column) for row, column in white}
    assert {row for row, _ in white} == set(range(1, rows))
    assert {column for _, column in white} == set(range(1, columns))
    assert all(2 <= len(group.cells) <= 9 for group in groups)
    assert sum(len(group.cells) for group in groups) == 2 * len(white)
    assert len(white) >= 0.72 * (rows - 1) * (columns - 1)
    assert (rows - 1) * (columns - 1) < 100 or 2 * len(white) / len(groups) >= 3.3
    frontier = [white.pop()]
    for r, c in frontier:
        beside = white & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        frontier += beside
        white -= beside
    assert not white
