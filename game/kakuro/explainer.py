"""The simplest forced step from a player's entries, and the grade that the same ideas give.

Easy steps take a cell's own two runs. Medium steps try one run's sets against the runs that cross
it. Hard steps carry notes along a chain of runs. Past those comes a trial.
"""

from collections.abc import Iterator

from game.grid import Grade
from game.kakuro.chains import Pencil, find_link
from game.kakuro.digits import ALL_DIGITS, DIGITS, is_single, mask_of
from game.kakuro.pattern import Pattern
from game.kakuro.position import Position
from game.kakuro.reasons import FEW_SETS, Argument
from game.kakuro.tokens import Clues
from game.kakuro.trials import find_trial
from game.rules import Entries
from game.steps import Step

_CHAINS_COMPARED = 8


def explain(pattern: Pattern, clues: Clues, entries: Entries) -> Iterator[Step]:
    """Stops early only on a chart that the entries leave with no solution, or with several."""
    position = Position(pattern, clues, entries)
    while position.open_runs:
        step = _easy_step(position) or _medium_step(position) or _hard_step(position)
        if step is None or step.value is None:
            return
        yield step
        position.enter(step.cell, step.value)


def grade(pattern: Pattern, clues: Clues) -> Grade | None:
    position = Position(pattern, clues, [None] * len(pattern.places))
    needed = Grade.EASY
    while position.open_runs:
        if position.singles:
            cell = position.singles.pop()
            position.enter(cell, DIGITS[position.notes[cell]][0])
        elif settling := position.settling_runs():
            needed = Grade.MEDIUM
            position.enter(*next(iter(settling.values()))[0])
        else:
            pencil = Pencil(position)
            while pencil.pending:
                pencil.advance()
            return Grade.HARD if not pencil.broken and all(map(is_single, pencil.notes)) else None
    return needed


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
    pencil, argument = Pencil(position), Argument(position)
    while pencil.pending:
        if settled := pencil.advance():
            chains = {cell: pencil.chain_to_cell(cell) for cell in settled[:_CHAINS_COMPARED]}
            cell = min(chains, key=lambda cell: len(chains[cell]))
            argument.follow(chains[cell])
            return argument.conclude("chain", cell, DIGITS[pencil.notes[cell]][0])
    if pencil.broken or not (trial := find_trial(pencil)):
        return None
    argument.refute_rivals(trial)
    return argument.conclude("trial", trial.cell, trial.digit)
