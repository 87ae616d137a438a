"""A part-filled chart, and what each run says by itself about its empty cells."""

from collections.abc import Sequence

from game.kakuro.digits import DIGITS, fit_run, is_single, mask_of, remaining_sets, union
from game.kakuro.pattern import Pattern
from game.kakuro.tokens import Clues
from game.rules import Entries


class Position:
    """Runs go by their index in the pattern. `notes` are the entry, or what both runs allow."""

    def __init__(self, pattern: Pattern, clues: Clues, entries: Entries) -> None:
        self.pattern = pattern
        self.clues = clues
        self.entries = list(entries)
        self.cells = [run.cells for run in pattern.runs]
        self.runs_of: list[list[int]] = [[] for _ in pattern.places]
        for run, cells in enumerate(self.cells):
            for cell in cells:
                self.runs_of[cell].append(run)
        self.notes = [mask_of(entry) if entry else 0 for entry in entries]
        self.empty = [[cell for cell in cells if not entries[cell]] for cells in self.cells]
        self.sets = [self._find_sets(run) for run in range(len(clues))]
        self.allowed = list(map(union, self.sets))
        self.open_runs = {run for run, empty in enumerate(self.empty) if empty}
        self.singles: set[int] = set()
        self._settling: dict[int, list[tuple[int, int]]] = {}
        self._changed_runs = set(self.open_runs)
        for cell, entry in enumerate(entries):
            if not entry:
                self._update_notes(cell)

    def enter(self, cell: int, digit: int) -> None:
        self.entries[cell] = digit
        self.notes[cell] = mask_of(digit)
        self.singles.discard(cell)
        for run in self.runs_of[cell]:
            self.empty[run].remove(cell)
            self.sets[run] = self._find_sets(run)
            self.allowed[run] = union(self.sets[run])
            self._changed_runs.add(run)
            if not self.empty[run]:
                self.open_runs.remove(run)
            for neighbour in self.empty[run]:
                self._update_notes(neighbour)

    def crossing(self, cell: int, run: int) -> int:
        return sum(self.runs_of[cell]) - run

    def placed(self, run: int) -> list[int]:
        return [entry for cell in self.cells[run] if (entry := self.entries[cell])]

    def need(self, run: int) -> int:
        return (self.clues[run] or 0) - sum(self.placed(run))

    def fit(self, run: int, notes: Sequence[int] | dict[int, int]) -> dict[int, int]:
        """The notes of a run's cells that survive when its sets are tried against all of them."""
        cells = self.cells[run]
        fitting = fit_run(self.clues[run], tuple([notes[cell] for cell in cells]))
        return dict(zip(cells, fitting, strict=True))

    def settling_runs(self) -> dict[int, list[tuple[int, int]]]:
        """Each run whose sets, tried against the notes, settle cells; and those cells' digits."""
        for run in self._changed_runs:
            fitting = self.fit(run, self.notes)
            settled = [(c, DIGITS[fitting[c]][0]) for c in self.empty[run] if is_single(fitting[c])]
            if settled:
                self._settling[run] = settled
            else:
                self._settling.pop(run, None)
        self._changed_runs.clear()
        return self._settling

    def _find_sets(self, run: int) -> tuple[int, ...]:
        digits = self.placed(run)
        placed = union(map(mask_of, digits))
        if placed.bit_count() < len(digits):
            return ()
        return remaining_sets(len(self.cells[run]), self.clues[run], placed)

    def _update_notes(self, cell: int) -> None:
        across, down = self.runs_of[cell]
        notes = self.allowed[across] & self.allowed[down]
        if notes != self.notes[cell]:
            self.notes[cell] = notes
            self._changed_runs.update((across, down))
            if is_single(notes):
                self.singles.add(cell)
            else:
                self.singles.discard(cell)
