"""Summandum charts for tests."""

from hypothesis import strategies as st

from game.summandum.clues import Clue
from game.summandum.grid import SummandumGrid


def chart(text):
    return SummandumGrid.from_tokens([row.split() for row in text.split("/")])


def with_clues(size, clues):
    return SummandumGrid(size, tuple(sorted(Clue(*clue) for clue in clues)))


def without(grid, spare):
    return with_clues(grid.size, [clue for clue in grid.clues if clue != spare])


def from_published(puzzle):
    tokens = [["." if total is None else str(total) for total in row] for row in puzzle["grid"]]
    return SummandumGrid.from_tokens(tokens)


def thinned(size, random):
    """A chart with one solution and no spare clue, however hard."""
    top, left = random.sample(range(size), size), random.sample(range(size), size)
    sums = [(r, c, left[r] + top[c]) for r in range(size) for c in range(size)]
    while (grid := with_clues(size, random.sample(sums, 3 * size))).search().count != 1:
        pass
    for clue in random.sample(grid.clues, len(grid.clues)):
        if without(grid, clue).search().count == 1:
            grid = without(grid, clue)
    return grid


@st.composite
def any_chart(draw, largest=7):
    """Some sums of a real solution, of which one may be damaged."""
    size = draw(st.integers(2, largest))
    random = draw(st.randoms(use_true_random=True))
    top, left = random.sample(range(size), size), random.sample(range(size), size)
    crossings = [(r, c) for r in range(size) for c in range(size)]
    chosen = random.sample(crossings, random.randint(size // 2, 2 * size))
    totals = {(r, c): left[r] + top[c] for r, c in chosen}
    if random.random() < 0.4:
        totals[random.choice(crossings)] = random.randrange(2 * size - 1)
    return with_clues(size, [(*crossing, total) for crossing, total in totals.items()])
