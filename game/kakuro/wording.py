"""Each idea in words that a beginner can check against the chart."""

from collections.abc import Iterator, Sequence

from game.grid import Step
from game.kakuro.chains import Link
from game.kakuro.digits import ALL_DIGITS, DIGITS, mask_of, union
from game.kakuro.phrases import Names, addition, either, list_sets
from game.kakuro.position import Position
from game.kakuro.trials import Trial
from game.prose import listed, sentences

_MOST_SETS_LISTED = 4
_MOST_LINKS_IN_FULL = 2
_MOST_LINKS_IN_BRIEF = 9


def last_cell(position: Position, cell: int, run: int) -> Step:
    names, placed, digit = Names(position, [run]), position.placed(run), position.need(run)
    if placed:
        total = f"{addition(placed)} = {sum(placed)}" if len(placed) > 1 else placed[0]
        parts = [
            f"this is the last empty cell of {names.run(run)}, which already has {total}",
            f"that leaves {position.clues[run]} − {sum(placed)} = {digit}",
        ]
    else:
        parts = [f"this is the only cell of {names.run(run)}, so it is {digit}"]
    return _step(names, cell, digit, "last_cell", parts)


def crossing_sets(position: Position, cell: int, first: int, second: int) -> Step:
    names, (digit,) = Names(position, [first, second]), DIGITS[position.notes[cell]]
    parts = [
        _sets(names, first),
        _sets(names, second),
        f"this cell is in both runs, and the only digit that they share is {digit}",
    ]
    return _step(names, cell, digit, "crossing_sets", parts)


def excluded_digits(position: Position, cell: int, first: int, second: int) -> Step:
    names, (digit,) = Names(position, [first, second]), DIGITS[position.notes[cell]]
    allowed = position.allowed[first]
    if len(position.sets[first]) <= _MOST_SETS_LISTED:
        parts = [_sets(names, first)]
    else:
        parts = list(_exclusions(names, first, ALL_DIGITS ^ allowed))
    parts += _exclusions(names, second, allowed ^ mask_of(digit))
    parts.append(f"that leaves only {digit} for this cell")
    return _step(names, cell, digit, "excluded_digits", parts)


def only_place(position: Position, cell: int, digit: int, run: int) -> Step:
    crossings = [position.crossing(other, run) for other in position.empty[run] if other != cell]
    names = Names(position, [run, *crossings])
    parts = [
        _sets(names, run),
        f"so one of its empty cells must be {digit}",
        f"{listed(map(names.run, crossings))} cannot take {digit}"
        f" where {'it crosses' if len(crossings) == 1 else 'they cross'}, so it goes in this cell",
    ]
    return _step(names, cell, digit, "only_place", parts)


def crossed_off_sets(position: Position, cell: int, link: Link) -> Step:
    names, (digit,) = _names_for(position, [link]), DIGITS[link.results[cell]]
    return _step(names, cell, digit, "crossed_off_sets", list(_in_full(names, link, cell)))


def chain(position: Position, cell: int, links: Sequence[Link]) -> Step:
    names, (digit,) = _names_for(position, links), DIGITS[links[-1].results[cell]]
    parts = list(_follow(names, links, cell, _MOST_LINKS_IN_FULL))
    return _step(names, cell, digit, "chain", parts)


def trial(position: Position, found: Trial) -> Step:
    cell = found.cell
    broken_runs = [case.broken_run for case in found.refutations]
    names = _names_for(position, found.links, [*position.runs_of[cell], *broken_runs])
    options = union(map(mask_of, [found.digit, *(case.digit for case in found.refutations)]))
    parts = ["no digit is forced directly, so make a trial"]
    parts += _in_brief(names, found.opening, cell)
    if not found.opening or len(found.opening) > _MOST_LINKS_IN_BRIEF:
        parts.append(f"this cell can only be {either(options)}")
    for case in found.refutations:
        parts.append(f"suppose that this cell is {case.digit}")
        if case.links:
            parts += _follow(names, case.links, cell, 1)
        else:
            parts.append(
                "that takes further trials, and every one of them ends in a broken run, "
                f"most often {names.run(case.broken_run)}"
            )
    parts.append(f"so this cell is {found.digit}")
    return _step(names, cell, found.digit, "trial", parts)


def _step(names: Names, cell: int, digit: int, idea: str, parts: Sequence[str]) -> Step:
    return Step(cell, digit, idea, sentences(parts), names.groups)


def _names_for(position: Position, links: Sequence[Link], others: Sequence[int] = ()) -> Names:
    crossings = (
        position.crossing(cell, link.run)
        for link in links
        for cell in (*link.premises, *link.results)
    )
    return Names(position, [*(link.run for link in links), *crossings, *others])


def _sets(names: Names, run: int) -> str:
    sets = names.position.sets[run]
    can_be = f"can only be {list_sets(sets)}" if len(sets) == 1 else f"can be {list_sets(sets)}"
    if names.position.placed(run):
        return f"{names.need(run)}: with no repeat, that {can_be}"
    return f"{names.need(run)}, so it {can_be}"


def _exclusions(names: Names, run: int, digits: int) -> Iterator[str]:
    """Why the run by itself keeps each of these digits out of a cell."""
    position = names.position
    placed = union(map(mask_of, position.placed(run)))
    if not digits & ~placed:
        yield f"{names.run(run)} already has {listed(DIGITS[digits])}"
        return
    yield names.need(run)
    if digits & placed:
        yield f"it cannot repeat {either(digits & placed)}"
    need, others = position.need(run), len(position.empty[run]) - 1
    unused = DIGITS[ALL_DIGITS ^ placed]
    smallest, largest = unused[:others], unused[-others:]
    most, least = need - sum(smallest), need - sum(largest)
    unexplained = DIGITS[digits & ~placed]
    if unexplained[-1] > most:
        yield f"{_others(smallest, 'at least')}, so this one is at most {most}"
    if unexplained[0] < least:
        yield f"{_others(largest, 'at most')}, so this one is at least {least}"
    if rest := [digit for digit in unexplained if least <= digit <= most]:
        yield (
            f"{'with ' + listed(rest, 'or')} here, the rest would have to make "
            f"{listed((need - digit for digit in rest), 'or')}, which takes a repeated digit"
        )


def _others(digits: Sequence[int], bound: str) -> str:
    if len(digits) == 1:
        return f"its other empty cell is {bound} {digits[0]}"
    return f"its other empty cells make {bound} {addition(digits)} = {sum(digits)}"


def _follow(names: Names, links: Sequence[Link], subject: int, in_full: int) -> Iterator[str]:
    """A short chain in full; a longer one in brief up to its last link."""
    brief = 0 if len(links) <= in_full else len(links) - 1
    yield from _in_brief(names, links[:brief], subject)
    for link in links[brief:]:
        yield from _in_full(names, link, subject)


def _in_brief(names: Names, links: Sequence[Link], subject: int) -> Iterator[str]:
    if len(links) > _MOST_LINKS_IN_BRIEF:
        runs = listed(names.run(link.run) for link in links)
        yield f"fill in notes, then cross off those that fit no set of these runs in turn: {runs}"
        return
    for link in links:
        yield f"the sets that fit {names.run(link.run)} leave {_results(names, link, subject)}"


def _in_full(names: Names, link: Link, subject: int) -> Iterator[str]:
    position, run = names.position, link.run
    sets = position.sets[run]
    yield _sets(names, run) if len(sets) <= _MOST_SETS_LISTED else names.need(run)
    yield from _premises(names, link, subject)
    if not link.results:
        yield f"no set fits that, so {names.run(run)} breaks"
        return
    fitting = [digits for digits in sets if _fits(position, link, digits)]
    results = _results(names, link, subject)
    if len(fitting) < len(sets) and len(fitting) <= _MOST_SETS_LISTED:
        verb = "fits" if len(fitting) == 1 else "fit"
        yield f"only {list_sets(fitting, 'and')} still {verb}, which leaves {results}"
    else:
        yield f"that leaves {results}"


def _premises(names: Names, link: Link, subject: int) -> Iterator[str]:
    """First what earlier links or a supposition gave, then what crossing runs say by themselves."""
    position = names.position
    carried, crossed = [], []
    for cell, premise in link.premises.items():
        crossing = position.crossing(cell, link.run)
        allowed = position.allowed[crossing]
        if premise.carried:
            carried.append(f"{names.cell(cell, link.run, subject)} is {either(premise.notes)}")
        elif allowed.bit_count() <= premise.lacking.bit_count() + 1:
            crossed.append(f"{names.run(crossing)} allows only {either(allowed)}")
        else:
            crossed.append(f"{names.run(crossing)} rules out {listed(DIGITS[premise.lacking])}")
    if carried:
        yield f"by now {listed(carried)}"
    if crossed:
        yield f"where {'they cross' if len(crossed) > 1 else 'it crosses'}, {'; '.join(crossed)}"


def _fits(position: Position, link: Link, digits: int) -> bool:
    notes = {cell: position.notes[cell] for cell in position.cells[link.run]}
    for cell in position.empty[link.run]:
        notes[cell] = digits & ~link.premises[cell].lacking if cell in link.premises else digits
    return any(position.fit(link.run, notes).values())


def _results(names: Names, link: Link, subject: int) -> str:
    return listed(
        f"{either(notes)} for {names.cell(cell, link.run, subject)}"
        for cell, notes in link.results.items()
    )
