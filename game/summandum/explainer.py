"""Finds the simplest forced step from a player's entries, with the facts that force it."""

from collections.abc import Iterator, Sequence

from game.rules import Entries
from game.steps import Fact, Note, Step, Subtraction
from game.summandum.clues import Clue, link_headers
from game.summandum.cover import Cover
from game.summandum.facts import EDGES, ExtremeSum
from game.summandum.ideas import IDEAS, Idea
from game.summandum.lookahead import argue_crowding, argue_trial
from game.summandum.position import Position
from game.summandum.reasons import Reasons, group_of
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
        step = _apply_idea(position, board) or _make_trial(position, board, clues)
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
                fact = Subtraction(cell, total, (entry,), groups=(EDGES + index,))
                return Step(cell, total - entry, Idea.SUBTRACTION.value, (fact,))
    return None


def _apply_idea(position: Position, board: Entries) -> Step | None:
    for idea, _, find in IDEAS:
        far = idea in (Idea.CHAIN, Idea.CHAIN_PLACE, Idea.CROWDING)
        reasons = Reasons(position.cover.links, board, far=far)
        steps = [
            Step(cell, value, idea.value, tuple(_argue(position, reasons, idea, cell, value)))
            for cell, value in find(position)
        ]
        if steps:
            return min(steps, key=lambda step: (len(step.facts), len(step.groups)))
    return None


def _argue(position: Position, reasons: Reasons, idea: Idea, cell: int, value: int) -> list[Fact]:
    edge = cell // reasons.size
    match idea:
        case Idea.EXTREME_SUM:
            link = next(link for link in reasons.links[cell] if link.total == 2 * value)
            return [ExtremeSum((cell, link.other), link.total, groups=(group_of(link),))]
        case Idea.LAST_NUMBER:
            return [reasons.edge_holds(edge, [Note(cell, (value,))])]
        case Idea.ONLY_NUMBER | Idea.CHAIN:
            return reasons.narrow(cell, [value])
        case Idea.ONLY_PLACE | Idea.CHAIN_PLACE:
            return reasons.corner(edge, value, [cell])
        case _:
            return argue_crowding(position, reasons, cell, value)


def _make_trial(position: Position, board: Entries, clues: Sequence[Clue]) -> Step | None:
    found = search(position.cover.size, clues)
    if found.count != 1 or not position.leads_to(found.solutions[0]):
        return None
    reasons = Reasons(position.cover.links, board, far=True)
    (cell, value), facts = argue_trial(position, reasons, found.solutions[0])
    return Step(cell, value, Idea.TRIAL.value, tuple(facts))
