"""The ideas by which people start a chain, simplest first. Subtraction then fills the chain.

Each idea only gets easier to use as a chart fills, so the order of the steps never changes a grade.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum

from game.grid import EASY_TO_HARD, Grade
from game.steps import Entry
from game.summandum.clues import bits
from game.summandum.position import Position

MOST_WAYS_COMPARED = 3
"""Weighing more ways than this against the rest of the chart is a search, and no longer an idea."""


class Idea(StrEnum):
    SUBTRACTION = "subtraction"
    EXTREME_SUM = "extreme_sum"
    LAST_NUMBER = "last_number"
    ONLY_NUMBER = "only_number"
    ONLY_PLACE = "only_place"
    CHAIN = "chain"
    CHAIN_PLACE = "chain_place"
    CROWDING = "crowding"
    TRIAL = "trial"


def _extreme_sum(position: Position) -> Iterator[Entry]:
    cover = position.cover
    for cell in position.empty_cells():
        for link in cover.links[cell]:
            if link.total in (0, 2 * (cover.size - 1)):
                yield cell, link.total // 2


def _last_number(position: Position) -> Iterator[Entry]:
    for cell in position.empty_cells():
        if (lacking := position.lacking(cell)).bit_count() == 1:
            yield cell, lacking.bit_length() - 1


def _only_number(position: Position) -> Iterator[Entry]:
    for cell, numbers in position.fits_at_a_glance().items():
        if numbers.bit_count() == 1:
            yield cell, numbers.bit_length() - 1


def _only_place(position: Position) -> Iterator[Entry]:
    size = position.cover.size
    fits = position.fits_at_a_glance()
    for left in (False, True):
        edge = {cell: numbers for cell, numbers in fits.items() if (cell >= size) == left}
        once = twice = 0
        for numbers in edge.values():
            twice |= once & numbers
            once |= numbers
        for cell, numbers in edge.items():
            for value in bits(numbers & ~twice):
                yield cell, value


def _chain(position: Position) -> Iterator[Entry]:
    for need in position.cover.chain_needs:
        if (ways := need & position.live).bit_count() == 1:
            yield from position.cover.values(ways.bit_length() - 1).items()


def _chain_place(position: Position) -> Iterator[Entry]:
    cover = position.cover
    for number, need in enumerate(cover.number_needs):
        if (ways := need & position.live).bit_count() == 1:
            yield cover.holder(ways.bit_length() - 1, number), number % cover.size


def _crowding(position: Position) -> Iterator[Entry]:
    for need in position.cover.chain_needs:
        if (ways := need & position.live).bit_count() <= MOST_WAYS_COMPARED:
            kept = [index for index in bits(ways) if position.starved_by(index) is None]
            if len(kept) == 1:
                yield from position.cover.values(kept[0]).items()


IDEAS: tuple[tuple[Idea, Grade, Callable[[Position], Iterator[Entry]]], ...] = (
    (Idea.EXTREME_SUM, Grade.EASY, _extreme_sum),
    (Idea.LAST_NUMBER, Grade.EASY, _last_number),
    (Idea.ONLY_NUMBER, Grade.EASY, _only_number),
    (Idea.ONLY_PLACE, Grade.MEDIUM, _only_place),
    (Idea.CHAIN, Grade.MEDIUM, _chain),
    (Idea.CHAIN_PLACE, Grade.MEDIUM, _chain_place),
    (Idea.CROWDING, Grade.HARD, _crowding),
)

_level = EASY_TO_HARD.index


def deduce(position: Position, limit: Grade = Grade.HARD) -> tuple[Position, Grade]:
    """Go as far as the ideas up to a grade allow. Also gives the hardest grade that was needed."""
    hardest = Grade.EASY
    ideas = [(grade, find) for _, grade, find in IDEAS if _level(grade) <= _level(limit)]
    while position.needs:
        found = next(((grade, found) for grade, find in ideas for found in find(position)), None)
        if found is None or (following := position.entering(*found[1])) is None:
            break
        position = following
        hardest = max(hardest, found[0], key=_level)
    return position, hardest
