"""Crossing off notes from run to run, and picking out the few links that a conclusion rests on."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.kakuro.digits import ALL_DIGITS, SINGLES, is_single
from game.kakuro.position import Position
from game.kakuro.regions import Region

Source = int | Region
"""What crosses off notes: a run, by its index, or a region."""


class Moment(NamedTuple):
    """One look at one run or region."""

    time: int
    source: Source


class Premise(NamedTuple):
    """Those digits that a cell lacks which matter to a link."""

    lacking: int
    carried: bool
    """Whether that comes from an earlier link or a supposition, not from the crossing run alone."""


@dataclass(frozen=True, slots=True)
class Link:
    """Given its premises, the source leaves the notes in `results`: none, if it breaks."""

    source: Source
    premises: dict[int, Premise]
    results: dict[int, int]


Supposition = tuple[int, int]
"""A cell, and as a mask the digit that it is supposed to hold."""

Goals = dict[Moment, dict[int, int]]
"""For each look that matters, the notes of each cell that it has to cross off."""


class Pencil:
    """Notes that remember which look at which run crossed each one off."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.notes = list(position.notes)
        self.pending: Iterable[int] = position.open_runs
        self.supposition: Supposition | None = None
        self.broken: Moment | None = None
        self._crossed: dict[int, tuple[tuple[Moment, int], ...]] = {}
        self._time = 0

    def branch(self) -> Self:
        """A copy that can go on by itself."""
        branch = copy(self)
        branch.notes, branch._crossed = list(self.notes), dict(self._crossed)
        return branch

    def suppose(self, cell: int, single: int) -> Self:
        trial = self.branch()
        trial.notes[cell] = single
        trial.supposition = (cell, single)
        trial._crossed.pop(cell, None)
        trial.pending = self.position.runs_of[cell]
        return trial

    def advance(self) -> list[int]:
        """Look once at each pending run, and give the cells that this settles.

        All looks start from the same notes, so that short chains are found before long ones.
        """
        return self._look_at(sorted(self.pending))

    def sum_up(self, regions: Iterable[Region]) -> list[int]:
        """As `advance`, with regions in place of the runs, of which none may be pending."""
        return self._look_at(regions)

    def _look_at(self, sources: Iterable[Source]) -> list[int]:
        position = self.position
        looks = [(source, _fit(position, source, self.notes)) for source in sources]
        pending: set[int] = set()
        self.pending, settled = pending, []
        for source, fitting in looks:
            self._time += 1
            for cell in _empty_cells(position, source):
                kept = self.notes[cell] & fitting[cell]
                if not kept:
                    self.broken, self.pending = Moment(self._time, source), ()
                    return []
                if kept != self.notes[cell]:
                    crossed = (Moment(self._time, source), self.notes[cell] ^ kept)
                    self._crossed[cell] = (*self._crossed.get(cell, ()), crossed)
                    self.notes[cell] = kept
                    pending.update(run for run in position.runs_of[cell] if run != source)
                    if is_single(kept):
                        settled.append(cell)
        return settled

    def chain_to_cell(self, cell: int) -> list[Link]:
        """The links that leave the cell with the notes that it has now."""
        goals = {moment: {cell: lost} for moment, lost in self._crossed.get(cell, ())}
        return _prune(self._trace(goals), {cell})

    def chain_to_break(self) -> list[Link]:
        if self.broken is None:
            return []
        goals = {self.broken: {_empty_cells(self.position, self.broken.source)[0]: ALL_DIGITS}}
        return _prune(self._trace(goals), set())

    def _first_notes(self, cell: int) -> int:
        if self.supposition and self.supposition[0] == cell:
            return self.supposition[1]
        return self.position.notes[cell]

    def _trace(self, goals: Goals) -> list[Link]:
        """Walk back from the goals, adding each earlier crossing-off that one cannot do without."""
        needed = []
        while goals:
            moment = max(goals)
            goal = goals.pop(moment)
            notes = {cell: self._first_notes(cell) for cell in _cells(self.position, moment.source)}
            earlier = [
                (then, cell, single)
                for cell in notes
                for then, lost in self._crossed.get(cell, ())
                if then < moment
                for single in SINGLES[lost]
            ]
            for _, cell, single in earlier:
                notes[cell] ^= single
            for then, cell, single in sorted(earlier, reverse=True):
                notes[cell] ^= single
                fitting = _fit(self.position, moment.source, notes)
                if any(fitting[target] & lost for target, lost in goal.items()):
                    notes[cell] ^= single
                    wanted = goals.setdefault(then, {})
                    wanted[cell] = wanted.get(cell, 0) | single
            needed.append((moment.source, goal))
        return self._replay(reversed(needed))

    def _replay(self, looks: Iterable[tuple[Source, dict[int, int]]]) -> list[Link]:
        """Take the needed looks alone, so that each link states only what the reader can know."""
        known: dict[int, int] = {}
        links = []
        for source, targets in looks:
            notes = {c: known.get(c) or self._first_notes(c) for c in _cells(self.position, source)}
            link = find_link(self.position, source, notes, targets)
            if any(notes[cell] != left for cell, left in link.results.items()) or not link.results:
                links.append(link)
            if not link.results:
                break
            known |= link.results
        return links


def _cells(position: Position, source: Source) -> Sequence[int]:
    return source.ties if isinstance(source, Region) else position.cells[source]


def _empty_cells(position: Position, source: Source) -> Sequence[int]:
    return source.ties if isinstance(source, Region) else position.empty[source]


def _fit(
    position: Position, source: Source, notes: Sequence[int] | dict[int, int]
) -> dict[int, int]:
    return source.fit(notes) if isinstance(source, Region) else position.fit(source, notes)


def _prune(links: list[Link], wanted: set[int]) -> list[Link]:
    """Drop the results that neither the conclusion nor a later link uses."""
    kept = []
    for link in reversed(links):
        results = {cell: left for cell, left in link.results.items() if cell in wanted}
        if results or not link.results:
            kept.append(Link(link.source, link.premises, results))
            carried = {cell for cell, premise in link.premises.items() if premise.carried}
            wanted = wanted - results.keys() | carried
    return kept[::-1]


def find_link(
    position: Position, source: Source, notes: dict[int, int], targets: Iterable[int]
) -> Link:
    """What the source leaves of the targets' notes, with only the premises that this takes."""
    fitting = _fit(position, source, notes)
    results = {cell: fitting[cell] for cell in sorted(targets)}
    allowed = ALL_DIGITS if isinstance(source, Region) else position.allowed[source]
    empty = _empty_cells(position, source)
    loosest_first = sorted(empty, key=lambda cell: -notes[cell].bit_count())
    whole = [(cell, allowed) for cell in loosest_first]
    by_digit = [(cell, one) for cell in loosest_first for one in SINGLES[allowed & ~notes[cell]]]
    for cell, restored in whole + by_digit:
        if restored & ~notes[cell]:
            loosened = notes | {cell: notes[cell] | restored}
            if results.items() <= _fit(position, source, loosened).items():
                notes = loosened
    premises = {}
    for cell in empty:
        if lacking := allowed ^ notes[cell]:
            premises[cell] = Premise(lacking, bool(lacking & position.notes[cell]))
    return Link(source, premises, results if any(results.values()) else {})
