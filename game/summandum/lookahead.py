"""Shows why a placing that fits for now leaves no room for the rest: at once, or after a trial."""

from dataclasses import dataclass

from game.rules import Solution
from game.steps import Entry, Fact, FurtherTrials, Note, Refutation, Supposition
from game.summandum.clues import bits, follow
from game.summandum.cover import Cover
from game.summandum.facts import Forced
from game.summandum.position import Position
from game.summandum.reasons import Reasons, group_of

TRIALS_COMPARED = 12

Move = tuple[int, int]
"""A need, and the placing that meets it."""


@dataclass(frozen=True, slots=True)
class _Failure:
    """A supposed entry, the moves that follow from it, and the need that they leave unmet.

    Where the trial `forks`, the moves are one line of several, all of which fail.
    """

    entry: Entry
    moves: list[Move]
    starved: int
    forks: bool = False

    @property
    def effort(self) -> int:
        return 2 + len(self.moves) + 100 * self.forks


def argue_crowding(position: Position, reasons: Reasons, cell: int, value: int) -> list[Fact]:
    cover = position.cover
    ways = {cover.values(index)[cell]: index for index in bits(cover.need_of(cell) & position.live)}
    failures = [
        _Failure((cell, guess), [], starved)
        for guess, index in sorted(ways.items())
        if guess != value and (starved := position.starved_by(index)) is not None
    ]
    return reasons.narrow(cell, ways) + _refute(cover, reasons, (cell, value), failures)


def argue_trial(
    position: Position, reasons: Reasons, solution: Solution
) -> tuple[Entry, list[Fact]]:
    """Find the entry whose rivals are the quickest to refute, and refute them."""
    cover = position.cover
    narrowest = sorted(position.needs, key=lambda need: (need & position.live).bit_count())
    trials = []
    for need in narrowest[:TRIALS_COMPARED]:
        entries = {cover.entry(need, index): index for index in bits(need & position.live)}
        right = next(entry for entry in entries if solution[entry[0]] == entry[1])
        failures = [_fail(position, entry, i) for entry, i in entries.items() if entry != right]
        trials.append((need, list(entries), right, failures))
    need, options, right, failures = min(trials, key=lambda t: sum(f.effort for f in t[3]))
    return right, _limit(cover, reasons, need, options) + _refute(cover, reasons, right, failures)


def _limit(cover: Cover, reasons: Reasons, need: int, options: list[Entry]) -> list[Fact]:
    """Show that no entry but these can meet a need."""
    cell, number = cover.subject(need)
    if number is None:
        return reasons.narrow(cell, [value for _, value in options])
    return reasons.corner(cell // cover.size, number, [place for place, _ in options])


def _refute(cover: Cover, reasons: Reasons, right: Entry, failures: list[_Failure]) -> list[Fact]:
    found: list[Fact] = []
    options = sorted([right, *(failure.entry for failure in failures)])
    for failure in failures:
        following, groups = _chain(cover, failure.entry)
        found.append(Supposition(failure.entry, following, groups=groups))
        if failure.forks:
            found.append(FurtherTrials())
        supposed = dict((failure.entry, *following))
        for need, index in failure.moves:
            entry, is_place = cover.entry(need, index), cover.subject(need)[1] is not None
            following, groups = _chain(cover, entry)
            found.append(
                Supposition(entry, following, groups=groups)
                if failure.forks
                else Forced(entry, following, is_place, groups=groups)
            )
            supposed |= cover.values(index)
        found += _limit(cover, reasons.supposing(supposed), failure.starved, [])
        options.remove(failure.entry)
        cell, number = failure.entry
        note = Note(cell, tuple(value for place, value in options if place == cell), (number,))
        found.append(Refutation(failure.entry, notes=(note,)))
    return found


def _chain(cover: Cover, entry: Entry) -> tuple[tuple[Entry, ...], tuple[int, ...]]:
    """The entries that subtraction adds to one, and the sums that give them."""
    values = follow(cover.links, *entry)
    groups = {group_of(link) for cell in values for link in cover.links[cell]}
    return tuple(values.items())[1:], tuple(sorted(groups))


def _fail(position: Position, entry: Entry, index: int) -> _Failure:
    """Play a wrong placing out, taking the narrowest need each time, until one cannot be met."""
    start = position = position.after(index)
    moves: list[Move] = []
    while True:
        live = position.live
        _, need = min(((need & live).bit_count(), need) for need in position.needs)
        if not need & live:
            break
        moves.append((need, next(bits(need & live))))
        position = position.after(moves[-1][1])
    # Forced entries that play no part in the failure only lengthen the hint.
    for move in moves[::-1]:
        if _starves(start, rest := [other for other in moves if other != move], need):
            moves = rest
    return _Failure(entry, moves, need, forks=not _starves(start, moves, need))


def _starves(position: Position, moves: list[Move], starved: int) -> bool:
    """Whether each placing is the only way to meet its need, and the last leaves one unmet."""
    for need, index in moves:
        if need & position.live != 1 << index:
            return False
        position = position.after(index)
    return not starved & position.live
