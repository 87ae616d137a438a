"""The last resort, for charts that no chain finishes: suppose a digit, and see a run break."""

import math
from dataclasses import dataclass
from typing import cast

from game.kakuro.chains import Link, Pencil
from game.kakuro.digits import DIGITS, SINGLES

_ROUNDS = (4, 10, math.inf)
_TRIALS_COMPARED = 4
_SEARCH_BUDGETS = 20


@dataclass(frozen=True, slots=True)
class Refutation:
    """Why a cell cannot hold a digit. Without links, it takes trials within the trial."""

    digit: int
    broken_run: int
    links: list[Link]


@dataclass(frozen=True, slots=True)
class Trial:
    """`opening` leaves the cell its digit and those that are refuted."""

    cell: int
    digit: int
    opening: list[Link]
    refutations: list[Refutation]

    @property
    def links(self) -> list[Link]:
        return [*self.opening, *(link for case in self.refutations for link in case.links)]


def find_trial(pencil: Pencil) -> Trial | None:
    """A short trial from notes that no run can cross off further. None if nothing is forced."""
    cells = [cell for cell, entry in enumerate(pencil.position.entries) if not entry]
    cells.sort(key=lambda cell: pencil.notes[cell].bit_count())
    pairs = [cell for cell in cells if pencil.notes[cell].bit_count() == 2]
    for choice in (pairs, cells[len(pairs) :]):
        for rounds in _ROUNDS:
            trials = []
            for cell in choice:
                if trial := _try_cell(pencil, cell, rounds):
                    trials.append(trial)
                if len(trials) == _TRIALS_COMPARED:
                    break
            if trials:
                return min(trials, key=lambda trial: len(trial.links))
    return _split_cases(pencil, cells[0])


def _follow(pencil: Pencil, cell: int, single: int, rounds: float) -> Pencil:
    trial = pencil.suppose(cell, single)
    while trial.pending and rounds > 0:
        trial.advance()
        rounds -= 1
    return trial


def _refute(trial: Pencil, single: int) -> Refutation:
    links = trial.chain_to_break()
    # A trial looks at no region, so it is a run that breaks.
    return Refutation(DIGITS[single][0], cast("int", links[-1].source), links)


def _try_cell(pencil: Pencil, cell: int, rounds: float) -> Trial | None:
    broken, survivor = {}, 0
    for single in SINGLES[pencil.notes[cell]]:
        trial = _follow(pencil, cell, single, rounds)
        if trial.broken:
            broken[single] = trial
        elif survivor:
            return None
        else:
            survivor = single
    if not survivor:
        return None
    refutations = [_refute(trial, single) for single, trial in broken.items()]
    return Trial(cell, DIGITS[survivor][0], pencil.chain_to_cell(cell), refutations)


def _split_cases(pencil: Pencil, cell: int) -> Trial | None:
    """Leave the digits that no single chain refutes to the solver, which tries every case."""
    # Only an imported chart gets here, and importing it compiled the solver.
    from game.kakuro.solver import BUDGET, search_notes

    position = pencil.position
    refutations = []
    survivors: list[int] = []
    for single in SINGLES[pencil.notes[cell]]:
        trial = _follow(pencil, cell, single, math.inf)
        if trial.broken:
            refutations.append(_refute(trial, single))
            continue
        search, broken_run = search_notes(
            position.pattern, position.clues, trial.notes, _SEARCH_BUDGETS * BUDGET
        )
        if search.count == 0:
            refutations.append(Refutation(DIGITS[single][0], broken_run, []))
        elif survivors or search.count != 1:
            return None
        else:
            survivors.append(DIGITS[single][0])
    if not survivors:
        return None
    return Trial(cell, survivors[0], pencil.chain_to_cell(cell), refutations)
