"""Finds the simplest forced step from a player's entries, and puts it in words."""

from collections.abc import Iterator, Sequence

from game.grid import Step
from game.prose import sentences
from game.rules import Entries
from game.summandum.clues import Clue, link_headers
from game.summandum.cover import Cover
from game.summandum.ideas import IDEAS, Idea
from game.summandum.lookahead import argue_crowding, argue_trial
from game.summandum.phrases import header
from game.summandum.position import Position
from game.summandum.reasons import Argument
from game.summandum.solver import search


def explain(size: int, clues: Sequence[Clue], entries: Entries) -> Iterator[Step]:
    """Stops early where nothing more is forced, or where the entries fit no solution."""
    board = list(entries)
    cover = Cover(size, clues)
    while True:
        while step := _subtract(size, clues, board):
            board[step.cell] = step.value
            yield step
        position = Position.of(cover, board)
        if position is None or not position.needs:
            return
        step = _apply_idea(position) or _make_trial(position, clues)
        if step is None:
            return
        board[step.cell] = step.value
        yield step


def candidates(size: int, clues: Sequence[Clue], entries: Entries) -> list[tuple[int, ...]]:
    links = link_headers(size, clues)
    edges = set(entries[:size]), set(entries[size:])

    def allows(cell: int, value: int) -> bool:
        return value not in edges[cell // size] and all(
            0 <= total - value < size and entries[other] in (None, total - value)
            for other, total, _ in links[cell]
        )

    return [
        tuple(value for value in range(size) if entry is None and allows(cell, value))
        for cell, entry in enumerate(entries)
    ]


def _subtract(size: int, clues: Sequence[Clue], board: Entries) -> Step | None:
    for index, (row, column, total) in enumerate(clues):
        for known, cell in ((column, size + row), (size + row, column)):
            entry = board[known]
            if entry is not None and board[cell] is None and 0 <= total - entry < size:
                one, other = header(size, known), header(size, cell)
                words = sentences(
                    [
                        f"{one} is {entry}, and it adds up to {total} with {other}",
                        f"so {other} is {total} − {entry} = {total - entry}",
                    ]
                )
                return Step(cell, total - entry, Idea.SUBTRACTION.value, words, (2 + index,))
    return None


def _apply_idea(position: Position) -> Step | None:
    for idea, _, find in IDEAS:
        if steps := [_put_in_words(position, idea, *finding) for finding in find(position)]:
            return min(steps, key=lambda step: len(step.explanation))
    return None


def _put_in_words(position: Position, idea: Idea, cell: int, value: int) -> Step:
    argument = Argument(position, far=idea in (Idea.CHAIN, Idea.CHAIN_PLACE, Idea.CROWDING))
    match idea:
        case Idea.EXTREME_SUM:
            link = next(link for link in argument.links[cell] if link.total == 2 * value)
            argument.cite_clue(link)
            argument.parts += [
                f"{argument.header(cell)} and {argument.header(link.other)} add up to {link.total}",
                f"no header is {'above' if value else 'below'} {value}, "
                f"so only {value} + {value} makes that",
            ]
        case Idea.LAST_NUMBER:
            argument.parts.append(
                f"{argument.cite_edge(cell)} takes each number from 0 to {argument.size - 1} once, "
                f"and lacks only {value}"
            )
        case Idea.ONLY_NUMBER | Idea.CHAIN:
            argument.narrow(cell, [value])
        case Idea.ONLY_PLACE | Idea.CHAIN_PLACE:
            argument.corner(cell, value)
        case _:
            argue_crowding(argument, cell, value)
    return _conclude(argument, idea, cell, value)


def _make_trial(position: Position, clues: Sequence[Clue]) -> Step | None:
    found = search(position.cover.size, clues)
    if found.count != 1 or not position.leads_to(found.solutions[0]):
        return None
    argument = Argument(position, far=True)
    return _conclude(argument, Idea.TRIAL, *argue_trial(argument, found.solutions[0]))


def _conclude(argument: Argument, idea: Idea, cell: int, value: int) -> Step:
    words = sentences([*argument.parts, f"{argument.header(cell)} must be {value}"])
    return Step(cell, value, idea.value, words, tuple(sorted(argument.groups)))
