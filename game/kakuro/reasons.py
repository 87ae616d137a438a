"""Sets out why a digit is forced, as facts that each follow from those before."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.kakuro import facts
from game.kakuro.chains import Link
from game.kakuro.digits import ALL_DIGITS, DIGITS, SINGLES, is_single, mask_of, union
from game.kakuro.position import Position
from game.kakuro.regions import Region
from game.kakuro.trials import Trial
from game.steps import Fact, FurtherTrials, Note, Refutation, Step, Subtraction, Supposition

FEW_SETS = 4
"""More than this are no help to a reader."""
FEW_FILLINGS = 3


class Argument:
    """The facts so far, and as masks the candidates that their reader has pencilled in."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.facts: list[Fact] = []
        self._known: dict[int, int] = {}
        self._listed: set[int] = set()
        self._balanced: set[Region] = set()

    def conclude(self, idea: str, cell: int, digit: int) -> Step:
        return Step(cell, digit, idea, tuple(self.facts))

    def groups(self, *runs: int) -> tuple[int, ...]:
        """The runs as indexes in `Rules.groups`, which leaves out those with no clue."""
        clues = self.position.clues
        return tuple(run - clues[:run].count(None) for run in runs if clues[run] is not None)

    def candidates(self, cell: int) -> int:
        entry = self.position.entries[cell]
        return mask_of(entry) if entry else self._known.get(cell, ALL_DIGITS)

    def narrow(self, cell: int, kept: int) -> Note:
        before = self.candidates(cell)
        self._known[cell] = before & kept
        return Note(cell, DIGITS[before & kept], DIGITS[before & ~kept])

    def subtract(self, run: int, cell: int) -> None:
        placed = tuple(self.position.placed(run))
        self.facts.append(Subtraction(cell, self._total(run), placed, groups=self.groups(run)))

    def list_sets(self, run: int) -> None:
        """Pencil into a run's cells the digits of its sets, unless that has been done."""
        if run not in self._listed:
            self._listed.add(run)
            allowed, cells = self.position.allowed[run], self.position.empty[run]
            self._known = dict.fromkeys(cells, allowed) | self._known
            self._add_sets(run, cells, self.groups(run))

    def exclude(self, run: int, cell: int, digits: int) -> None:
        """Show why a run, by itself, keeps these digits out of one of its cells."""
        position = self.position
        digits &= self.candidates(cell) & ~position.allowed[run]
        if not digits:
            return
        crossing = position.crossing(cell, run)
        groups = self.groups(run, crossing) if crossing in self._listed else self.groups(run)
        remainder = self._remainder(run)
        placed = union(map(mask_of, remainder.placed))
        unused, others = DIGITS[ALL_DIGITS ^ placed], len(remainder.cells) - 1
        bounds = [
            (extremes, kept, is_ceiling)
            for extremes, kept, is_ceiling in _bounds(
                remainder.total, unused[:others], unused[len(unused) - others :]
            )
            if digits & ~placed & ~kept
        ]
        repeats = digits & placed
        rest = digits & ~placed & ~union(~kept for _, kept, _ in bounds)
        reasons, sets = bool(repeats) + len(bounds) + bool(rest), len(position.sets[run])
        if digits != repeats and (sets == 1 or (reasons > 1 and sets <= FEW_SETS)):
            self._add_sets(run, [cell], groups)
            return
        if repeats:
            notes = (self.narrow(cell, ~repeats),)
            self.facts.append(facts.Repeats(DIGITS[repeats], groups=groups, notes=notes))
        for extremes, kept, is_ceiling in bounds:
            notes = (self.narrow(cell, kept),)
            self.facts.append(
                facts.Bound(remainder, cell, extremes, is_ceiling, groups=groups, notes=notes)
            )
        if rest:
            notes = (self.narrow(cell, ~rest),)
            self.facts.append(
                facts.NoSet(remainder, cell, DIGITS[rest], groups=groups, notes=notes)
            )

    def corner(self, run: int, cell: int, digit: int) -> None:
        """Show that a run needs a digit, and that the crossing runs leave it this one cell."""
        self.list_sets(run)
        groups = self.groups(run)
        self.facts.append(facts.Needed(digit, groups=groups))
        for other in self.position.empty[run]:
            if other != cell:
                self.exclude(self.position.crossing(other, run), other, mask_of(digit))
        notes = (self.narrow(cell, mask_of(digit)),)
        self.facts.append(facts.OnlyPlace(cell, digit, groups=groups, notes=notes))

    def follow(self, links: Sequence[Link]) -> None:
        """For each link: its run's sets, what the crossing runs take away, and what that leaves."""
        position = self.position
        # A region's sum needs no candidates, and tells the reader what they are wanted for.
        if region := next((link.source for link in links if isinstance(link.source, Region)), None):
            self._balance(region)
        for link in links:
            run = link.source
            if isinstance(run, Region):
                self._fit_ties(run, link)
                continue
            self.list_sets(run)
            for cell, premise in link.premises.items():
                self.exclude(position.crossing(cell, run), cell, premise.lacking)
            fitting = self._fit(run, {})
            if not any(fitting.values()):
                groups = self.groups(run)
                self.facts.append(facts.Fillings(self._total(run), (), groups=groups))
                return
            narrowed = [cell for cell in link.results if fitting[cell] != self.candidates(cell)]
            self._cross_off(run, {cell: fitting[cell] for cell in narrowed})

    def refute_rivals(self, trial: Trial) -> None:
        cell = trial.cell
        self.follow(trial.opening)
        for run in self.position.runs_of[cell]:
            self.exclude(run, cell, ALL_DIGITS)
        for case in trial.refutations:
            before = dict(self._known), set(self._listed)
            self._known[cell] = mask_of(case.digit)
            self.facts.append(Supposition((cell, case.digit)))
            self.follow(case.links)
            if not case.links:
                self.facts.append(FurtherTrials(groups=self.groups(case.broken_run)))
            self._known, self._listed = before
            notes = (self.narrow(cell, ~mask_of(case.digit)),)
            self.facts.append(Refutation((cell, case.digit), notes=notes))

    def _describe(self, region: Region) -> tuple[facts.Half, facts.Half, tuple[int, ...]]:
        position, runs = self.position, set(region.runs)
        members = {cell for run in runs for cell in position.cells[run]}
        inside = sorted(cell for cell in members if runs.issuperset(position.runs_of[cell]))

        def half(*, across: bool) -> facts.Half:
            own = [run for run in region.runs if position.pattern.runs[run].across == across]
            outside = [cell for run in own for cell in position.cells[run] if cell not in inside]
            placed = tuple(entry for cell in outside if (entry := position.entries[cell]))
            ties = region.across if across else region.down
            return facts.Half(self.groups(*own), tuple(map(self._total, own)), placed, ties)

        return half(across=True), half(across=False), tuple(inside)

    def _balance(self, region: Region) -> None:
        """Add up a region across and down, unless that has been done."""
        if region in self._balanced:
            return
        self._balanced.add(region)
        across, down, cells = self._describe(region)
        groups = across.groups + down.groups
        self.facts += [
            facts.RegionFact(across, down, cells, groups=groups),
            facts.RegionTotal(across, down, cells, is_across=True, groups=across.groups),
            facts.RegionTotal(across, down, cells, is_across=False, groups=down.groups),
            facts.RegionBalance(across, down, cells),
        ]

    def _fit_ties(self, region: Region, link: Link) -> None:
        self._balance(region)
        allowed = self.position.allowed
        for cell, premise in link.premises.items():
            runs = self.position.runs_of[cell]
            for run in sorted(runs, key=lambda run: (premise.lacking & allowed[run]).bit_count()):
                self.exclude(run, cell, premise.lacking)
        for cell in link.results:
            known = {tie: self.candidates(tie) for tie in region.ties}
            others = tuple((tie, DIGITS[mask]) for tie, mask in known.items() if tie != cell)
            note = self.narrow(cell, region.fit(known)[cell])
            if others and note.struck:
                self.facts.append(facts.TiesFit(*self._describe(region), others, notes=(note,)))

    def _total(self, run: int) -> int:
        return self.position.clues[run] or 0

    def _remainder(self, run: int) -> facts.Remainder:
        position = self.position
        placed, cells = tuple(position.placed(run)), tuple(position.empty[run])
        return facts.Remainder(placed, cells, position.need(run))

    def _add_sets(self, run: int, cells: Iterable[int], groups: tuple[int, ...]) -> None:
        sets = tuple(DIGITS[digits] for digits in self.position.sets[run])
        notes = tuple(self.narrow(cell, self.position.allowed[run]) for cell in cells)
        self.facts.append(facts.Sets(self._remainder(run), sets, groups=groups, notes=notes))

    def _fit(self, run: int, limits: dict[int, int]) -> dict[int, int]:
        cells = self.position.cells[run]
        notes = {cell: self.candidates(cell) & limits.get(cell, ALL_DIGITS) for cell in cells}
        return self.position.fit(run, notes)

    def _fillings(self, run: int, notes: dict[int, int]) -> Iterator[facts.Digits]:
        cell = next((cell for cell, mask in notes.items() if not is_single(mask)), None)
        if cell is None:
            yield tuple(DIGITS[mask][0] for mask in notes.values())
            return
        for single in SINGLES[notes[cell]]:
            yield from self._fillings(run, self.position.fit(run, notes | {cell: single}))

    def _cross_off(self, run: int, results: dict[int, int]) -> None:
        """Give the plainest reasons why a run's candidates leave these cells no more than this."""
        groups, total = self.groups(run), self._total(run)
        results = {
            cell: left
            for cell, left in results.items()
            if not (self._partner(run, cell) or self._lock(run, cell, left))
        }
        if not results:
            return
        fillings = tuple(islice(self._fillings(run, self._fit(run, {})), FEW_FILLINGS + 1))
        if len(fillings) <= FEW_FILLINGS:
            notes = tuple(self.narrow(cell, left) for cell, left in results.items())
            self.facts.append(facts.Fillings(total, fillings, groups=groups, notes=notes))
            return
        for cell, left in results.items():
            if not (self._squeeze(run, cell, left) or self._sift_sets(run, cell, left)):
                note = self.narrow(cell, left)
                self.facts.append(
                    facts.NoFilling(cell, total, note.struck, groups=groups, notes=(note,))
                )

    def _partner(self, run: int, cell: int) -> bool:
        """Subtract the other cell's candidates, if the run has just two that are open."""
        other, *more = (other for other in self.position.empty[run] if other != cell)
        if more:
            return False
        total, digits = self.position.need(run), DIGITS[self.candidates(other)]
        notes = (self.narrow(cell, union(mask_of(total - digit) for digit in digits)),)
        self.facts.append(
            facts.Partner(cell, other, total, digits, groups=self.groups(run), notes=notes)
        )
        return True

    def _lock(self, run: int, cell: int, left: int) -> bool:
        """Strike out what other cells use up between them, if that leaves the cell `left`."""
        others = {c: self.candidates(c) for c in self.position.empty[run] if c != cell}
        for digits in sorted(set(others.values()), key=lambda mask: (mask.bit_count(), mask)):
            cells = tuple(other for other, mask in others.items() if not mask & ~digits)
            if len(cells) == digits.bit_count() and self.candidates(cell) & ~digits == left:
                notes = (self.narrow(cell, left),)
                self.facts.append(
                    facts.Locked(cells, DIGITS[digits], groups=self.groups(run), notes=notes)
                )
                return True
        return False

    def _squeeze(self, run: int, cell: int, left: int) -> bool:
        """Strike out what is too large or small beside the others. Says if that was enough."""
        total, groups = self._total(run), self.groups(run)
        others = [DIGITS[self.candidates(c)] for c in self.position.cells[run] if c != cell]
        smallest, largest = tuple(map(min, others)), tuple(map(max, others))
        for extremes, kept, is_ceiling in _bounds(total, smallest, largest):
            if self.candidates(cell) & ~kept:
                notes = (self.narrow(cell, kept),)
                self.facts.append(
                    facts.Squeeze(cell, total, extremes, is_ceiling, groups=groups, notes=notes)
                )
        return self.candidates(cell) == left

    def _sift_sets(self, run: int, cell: int, left: int) -> bool:
        """Strike out what the few sets that still fit rule out. Says if that was enough."""
        cells, groups, sets = self.position.empty[run], self.groups(run), self.position.sets[run]
        fitting = [digits for digits in sets if self._fit(run, dict.fromkeys(cells, digits))[cell]]
        if len(fitting) > FEW_SETS:
            return False
        if len(fitting) < len(sets):
            notes = (self.narrow(cell, union(fitting)),)
            listed = tuple(DIGITS[digits] for digits in fitting)
            self.facts.append(facts.FittingSets(listed, groups=groups, notes=notes))
        elsewhere = union(self.candidates(other) for other in cells if other != cell)
        is_cornered = not left & elsewhere and all(digits & left == left for digits in fitting)
        if is_cornered and self.candidates(cell) != left:
            digit, notes = DIGITS[left][0], (self.narrow(cell, left),)
            self.facts.append(facts.Needed(digit, groups=groups))
            self.facts.append(facts.OnlyPlace(cell, digit, groups=groups, notes=notes))
        return self.candidates(cell) == left


def _bounds(
    total: int, smallest: facts.Digits, largest: facts.Digits
) -> Iterator[tuple[facts.Digits, int, bool]]:
    """For each extreme of the other cells: it, the digits that it leaves, and if it caps them."""
    yield smallest, (1 << max(total - sum(smallest), 0)) - 1, True
    yield largest, -(1 << max(total - sum(largest) - 1, 0)), False
