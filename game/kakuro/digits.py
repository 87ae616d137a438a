"""Sets of digits as bit masks, with 1 in the lowest bit, and the sets that make each clue."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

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


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


@lru_cache(maxsize=1 << 14)
def remaining_sets(length: int, clue: int | None, placed: int) -> tuple[int, ...]:
    """The sets that could fill the empty cells of a run that holds the `placed` digits."""
    return tuple(mask ^ placed for mask in SETS[length, clue] if mask & placed == placed)


SINGLES = tuple(tuple(map(mask_of, digits)) for digits in DIGITS)
"""Each mask, split into masks of one digit."""

# A family of sets is a 512-bit number, with bit m on if it holds the set whose mask is m.
# Adding a digit to every set in a family that lacks it is then one shift.
_LACKING = {
    single: sum(1 << mask for mask in range(ALL_DIGITS + 1) if not mask & single)
    for single in SINGLES[ALL_DIGITS]
}
_FAMILIES = {key: sum(1 << mask for mask in sets) for key, sets in SETS.items()}


@lru_cache(maxsize=1 << 15)
def fit_run(clue: int | None, notes: tuple[int, ...]) -> tuple[int, ...]:
    """Each cell's notes that stand in some complete filling of the run; all 0 if there is none."""
    beginnings = [1]
    for mask in notes:
        family, longer = beginnings[-1], 0
        for single in SINGLES[mask]:
            longer |= (family & _LACKING[single]) << single
        beginnings.append(longer)
    family = beginnings.pop() & _FAMILIES[len(notes), clue]
    fitting = []
    for mask in reversed(notes):
        beginning = beginnings.pop()
        shorter = kept = 0
        for single in SINGLES[mask]:
            if sets := family >> single & _LACKING[single] & beginning:
                shorter |= sets
                kept |= single
        family = shorter
        fitting.append(kept)
    return tuple(reversed(fitting))
