"""Says why a placing that fits for now leaves no room for the rest: at once, or after a trial."""

from dataclasses import dataclass

from game.prose import listed
from game.rules import Solution
from game.summandum import phrases
from game.summandum.clues import bits
from game.summandum.ideas import Finding
from game.summandum.position import Position
from game.summandum.reasons import FEW, Argument

TRIALS_COMPARED = 12


def argue_crowding(argument: Argument, cell: int, value: int) -> None:
    position, size = argument.position, argument.size
    cover = position.cover
    ways = {cover.values(index)[cell]: index for index in bits(cover.need_of(cell) & position.live)}
    argument.narrow(cell, ways)
    argument.cite_chain(cell)
    argument.parts.append(f"so {argument.header(cell)} is {listed(sorted(ways), 'or')}")
    for guess, index in sorted(ways.items()):
        if guess != value and (starved := position.starved_by(index)) is not None:
            forced = [phrases.placed(size, *e) for e in cover.values(index).items() if e[0] != cell]
            forces = f"force {listed(forced)}, and so " if forced else ""
            argument.parts.append(
                f"choosing {guess} would {forces}leave {_lack(argument, starved)}: "
                f"{_blocked_ways(argument, starved, index)}"
            )


def _lack(argument: Argument, need: int) -> str:
    cell, number = argument.position.cover.subject(need)
    if number is None:
        argument.cite_chain(cell)
        return f"no number for {argument.header(cell)}"
    return f"no place for {number} on {argument.cite_edge(cell)}"


def _blocked_ways(argument: Argument, need: int, blocker: int) -> str:
    cover, size = argument.position.cover, argument.size
    ways = list(bits(need & argument.position.live))
    if len(ways) > FEW:
        return "each of the ways left for that needs a number that this choice takes"
    reasons = []
    for index in ways:
        cell, value = entry = cover.entry(need, index)
        shared = cover.footprint(index).numbers & cover.footprint(blocker).numbers
        argument.cite_chain(cell)
        if cell in cover.values(blocker):
            reasons.append(
                f"{argument.header(cell)} would already hold {cover.values(blocker)[cell]}"
            )
            continue
        number = next(bits(shared))
        if cover.holder(index, number) == cell:
            reasons.append(f"{value} would be taken on {argument.cite_edge(cell)}")
        else:
            reasons.append(
                f"{phrases.placed(size, *entry)} would force a second {number % size} "
                f"on {argument.cite_edge(number)}"
            )
    return "; ".join(reasons)


@dataclass(frozen=True, slots=True)
class _Failure:
    """An assumption, the entries that follow from it, and the need that they leave unmet.

    Where the trial `forks`, the entries are one line of several, all of which fail.
    """

    assumption: Finding
    entries: list[Finding]
    starved: int
    forks: bool

    @property
    def effort(self) -> int:
        return 2 + len(self.entries) + 100 * self.forks


def argue_trial(argument: Argument, solution: Solution) -> Finding:
    """Find the entry whose rivals are the quickest to refute, and refute them."""
    position, size = argument.position, argument.size
    cover = position.cover
    narrowest = sorted(position.needs, key=lambda need: (need & position.live).bit_count())
    trials = []
    for need in narrowest[:TRIALS_COMPARED]:
        entries = {cover.entry(need, index): index for index in bits(need & position.live)}
        right = next(entry for entry in entries if solution[entry[0]] == entry[1])
        failures = [_fail(position, entry, i) for entry, i in entries.items() if entry != right]
        trials.append((need, sorted(entries), right, failures))
    need, options, right, failures = min(trials, key=lambda t: sum(f.effort for f in t[3]))

    cell, number = cover.subject(need)
    if number is None:
        opening = f"{argument.header(cell)} can only be {listed((v for _, v in options), 'or')}"
    else:
        places = phrases.headers(size, [place for place, _ in options], "or")
        opening = f"{number} on {argument.cite_edge(cell)} can only go in {places}"
    argument.parts.append(f"this takes a trial. Following the sums, {opening}")
    for failure in failures:
        cell, value = failure.assumption
        for cited, _ in (failure.assumption, *failure.entries):
            argument.cite_chain(cited)
        argument.parts.append(f"suppose {argument.header(cell)} is {value}")
        line = ", then ".join(phrases.placed(size, *entry) for entry in failure.entries)
        lack = _lack(argument, failure.starved)
        if failure.forks:
            argument.parts.append(f"every way on from there fails. For one, {line} leaves {lack}")
        elif line:
            argument.parts.append(f"that forces {line}, and their sums leave {lack}")
        else:
            argument.parts.append(f"its sums leave {lack}")
    return right


def _fail(position: Position, assumption: Finding, index: int) -> _Failure:
    """Play a wrong placing out, taking the narrowest need each time, until one cannot be met."""
    start = position = position.after(index)
    moves: list[tuple[int, int]] = []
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
    entries = [position.cover.entry(*move) for move in moves]
    return _Failure(assumption, entries, need, forks=not _starves(start, moves, need))


def _starves(position: Position, moves: list[tuple[int, int]], starved: int) -> bool:
    """Whether each placing is the only way to meet its need, and the last leaves one unmet."""
    for need, index in moves:
        if need & position.live != 1 << index:
            return False
        position = position.after(index)
    return not starved & position.live
