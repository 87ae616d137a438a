"""Sets of digits as bit masks, with 1 in the lowest bit, and the sets that make each clue."""

from functools import lru_cache

ALL_DIGITS = 0b111_111_111
LARGEST_CLUE = 45

DIGITS = tuple(
    tuple(digit for digit in range(1, 10) if mask >> (digit - 1) & 1)
    for mask in range(ALL_DIGITS + 1)
)
"""The digits of each mask, in rising order."""


def _group_sets() -> dict[tuple[int, int | None], list[int]]:
    sets: dict[tuple[int, int | None], list[int]] = {}
    for mask in sorted(range(1, ALL_DIGITS + 1), key=DIGITS.__getitem__):
        for clue in (sum(DIGITS[mask]), None):
            if clue or mask.bit_count() == 1:
                sets.setdefault((mask.bit_count(), clue), []).append(mask)
    return sets


SETS = _group_sets()
"""The sets for a run's length and clue. A one-cell run with no clue takes any digit."""


def mask_of(digit: int) -> int:
    return 1 << (digit - 1)


def is_single(mask: int) -> bool:
    return mask.bit_count() == 1


@lru_cache(maxsize=1 << 14)
def remaining_sets(length: int, clue: int | None, placed: int) -> tuple[int, ...]:
    """The sets that could fill the empty cells of a run that holds the `placed` digits."""
    return tuple(mask ^ placed for mask in SETS[length, clue] if mask & placed == placed)
