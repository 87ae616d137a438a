"""First clues for a large chart: many short chains, of which few clues are spare.

One header of each edge gets no clue. Any clue that is a header's only one is then needed, since
without it two headers of one edge could trade numbers. In a short chain nearly every clue is such.
"""

from collections.abc import Sequence
from random import Random

from game.grid import Grade
from game.summandum.clues import Clue
from game.summandum.cover import Cover
from game.summandum.ideas import deduce
from game.summandum.position import Position

HEADERS_PER_CHAIN = 3
# A header joins a chain as one more spoke if any of so many random chains allows that.
CHAINS_TRIED = 4
# With fewer headers left to tie, the end of a chart is nearly always easy.
FEWEST_LOOSE = 16
DRAWS = 150


def without_two_lines(size: int, sums: Sequence[Clue], random: Random) -> list[Clue]:
    """The sums outside one row and one column, whose headers thus get no clue."""
    row, column = random.randrange(size), random.randrange(size)
    return [clue for clue in sums if clue.row != row and clue.column != column]


def is_a_headers_only_clue(clue: Clue, clues: Sequence[Clue]) -> bool:
    rows, columns, _ = zip(*clues, strict=True)
    return 1 in (rows.count(clue.row), columns.count(clue.column))


def scatter(size: int, sums: Sequence[Clue], grade: Grade, random: Random) -> list[Clue]:
    """Some of `sums` that the ideas of just this grade finish. None of them if no draw does.

    Each draw keeps the chains that the ideas have filled, and ties the other headers anew.
    """
    crossings = {(clue.column, size + clue.row): clue for clue in sums}
    clued = loose = {header for crossing in crossings for header in crossing}
    kept: list[Clue] = []
    for _ in range(DRAWS):
        clues = kept + [crossings[tie] for tie in _tie(size, sorted(loose), random)]
        position, hardest = deduce(Position.start(Cover(size, clues)), grade)
        if not position.needs and hardest == grade:
            return clues
        if len(empty := clued.intersection(position.empty_cells())) >= FEWEST_LOOSE:
            loose = empty
            kept = [clue for clue in clues if clue.column not in loose]
    return []


def _tie(size: int, headers: list[int], random: Random) -> list[tuple[int, int]]:
    """Pairs of a column header and a row header that part these headers into short chains."""
    random.shuffle(headers)
    columns, rows = [h for h in headers if h < size], [h for h in headers if h >= size]
    count = round(len(headers) / HEADERS_PER_CHAIN)
    ties = list(zip(columns, rows, strict=False))[:count]
    chains = [list(tie) for tie in ties]
    for header in columns[len(chains) :] + rows[len(chains) :]:
        for chain in random.choices(chains, k=CHAINS_TRIED):
            partners = [other for other in chain if (other < size) != (header < size)]
            if len(partners) == 1:
                break
        partner = random.choice(partners)
        ties.append((min(header, partner), max(header, partner)))
        chain.append(header)
    return ties
