"""The simplest forced step from a player's entries.

Easy steps take a cell's own two runs. Medium steps try one run's sets against the runs that cross
it. Hard steps carry notes along a chain of runs. Expert steps add up a region as one link of
such a chain. Past those comes a trial.
"""

from collections.abc import Iterator
from itertools import islice

from game.kakuro.chains import Link, Pencil, find_link
from game.kakuro.digits import ALL_DIGITS, DIGITS, mask_of
from game.kakuro.pattern import Pattern
from game.kakuro.position import Position
from game.kakuro.reasons import FEW_SETS, Argument
from game.kakuro.regions import Region, find_regions
from game.kakuro.tokens import Clues
from game.kakuro.trials import find_trial
from game.rules import Entries
from game.steps import Step

_CHAINS_COMPARED = 8
_REGIONS_COMPARED = 6


def explain(pattern: Pattern, clues: Clues, entries: Entries) -> Iterator[Step]:
    """Stops early only on a chart that the entries leave with no solution, or with several."""
    position = Position(pattern, clues, entries)
    while position.open_runs:
        step = _easy_step(position) or _medium_step(position) or _hard_step(position)
        if step is None or step.value is None:
            return
        yield step
        position.enter(step.cell, step.value)


def candidates(pattern: Pattern, clues: Clues, entries: Entries) -> list[tuple[int, ...]]:
    notes = Position(pattern, clues, entries).notes
    return [() if entry else DIGITS[mask] for entry, mask in zip(entries, notes, strict=True)]


def _easy_step(position: Position) -> Step | None:
    if not position.singles:
        return None

    def effort(run: int) -> tuple[int, int]:
        return len(position.sets[run]), len(position.empty[run])

    def simplicity(cell: int) -> tuple[bool, int, int, int]:
        first, second = sorted(map(effort, position.runs_of[cell]))
        return first != (1, 1), first[0] * second[0], first[1] + second[1], cell

    cell = min(position.singles, key=simplicity)
    first, second = sorted(position.runs_of[cell], key=effort)
    argument, (digit,) = Argument(position), DIGITS[position.notes[cell]]
    if effort(first) == (1, 1):
        argument.subtract(first, cell)
        return argument.conclude("last_cell", cell, digit)
    if len(position.sets[second]) == 1:
        argument.list_sets(first)
        argument.list_sets(second)
        return argument.conclude("crossing_sets", cell, digit)
    first, second = sorted((first, second), key=lambda run: position.allowed[run].bit_count())
    if len(position.sets[first]) <= FEW_SETS:
        argument.list_sets(first)
    argument.exclude(first, cell, ALL_DIGITS)
    argument.exclude(second, cell, ALL_DIGITS)
    return argument.conclude("excluded_digits", cell, digit)


def _medium_step(position: Position) -> Step | None:
    options = [
        (
            len(position.empty[run]) + len(position.sets[run]),
            not _is_only_place(position, run, cell, digit),
            cell,
            run,
            digit,
        )
        for run, settled in position.settling_runs().items()
        for cell, digit in settled
    ]
    if not options:
        return None
    _, by_crossing_off, cell, run, digit = min(options)
    argument = Argument(position)
    if not by_crossing_off:
        argument.corner(run, cell, digit)
        return argument.conclude("only_place", cell, digit)
    notes = {member: position.notes[member] for member in position.cells[run]}
    argument.follow([find_link(position, run, notes, [cell])])
    return argument.conclude("crossed_off_sets", cell, digit)


def _is_only_place(position: Position, run: int, cell: int, digit: int) -> bool:
    single = mask_of(digit)
    return all(digits & single for digits in position.sets[run]) and not any(
        position.notes[other] & single for other in position.empty[run] if other != cell
    )


def _hard_step(position: Position) -> Step | None:
    pencil = Pencil(position)
    if chain := _shortest_chain(pencil, []):
        return _follow(position, "chain", chain)
    if pencil.broken:
        return None
    return _region_step(pencil) or _trial_step(pencil)


def _shortest_chain(pencil: Pencil, settled: list[int]) -> list[Link]:
    """Cross off until a cell is settled, unless one is. No links if the notes come to a stop."""
    while pencil.pending and not settled:
        settled = pencil.advance()
    return min(map(pencil.chain_to_cell, settled[:_CHAINS_COMPARED]), key=len, default=[])


def _follow(position: Position, idea: str, chain: list[Link]) -> Step:
    argument = Argument(position)
    argument.follow(chain)
    ((cell, single),) = chain[-1].results.items()
    return argument.conclude(idea, cell, DIGITS[single][0])


def _region_step(pencil: Pencil) -> Step | None:
    """Try each of the smallest regions that cross something off. If none is enough, keep one."""
    regions = find_regions(pencil.position)
    while not pencil.broken:
        useful = list(islice((r for r in regions if r.narrows(pencil.notes)), _REGIONS_COMPARED))
        if not useful:
            break
        branches = [pencil.branch() for _ in useful]
        chains = [
            _shortest_chain(branch, branch.sum_up([region]))
            for branch, region in zip(branches, useful, strict=True)
        ]
        if any(chains):
            return _follow(pencil.position, "region_sum", min(filter(None, chains), key=_reading))
        pencil = branches[0]
    return None


def _reading(chain: list[Link]) -> int:
    """Roughly how much there is to take in."""
    regions = (link.source for link in chain if isinstance(link.source, Region))
    return sum(2 + len(link.premises) for link in chain) + sum(len(r.runs) for r in regions)


def _trial_step(pencil: Pencil) -> Step | None:
    if not (trial := find_trial(pencil)):
        return None
    argument = Argument(pencil.position)
    argument.refute_rivals(trial)
    return argument.conclude("trial", trial.cell, trial.digit)
