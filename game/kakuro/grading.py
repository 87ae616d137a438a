"""A chart's grade: the lowest level of the explainer's ideas that finishes it."""

from game.grid import Grade
from game.kakuro.chains import Pencil
from game.kakuro.digits import DIGITS, is_single
from game.kakuro.pattern import Pattern
from game.kakuro.position import Position
from game.kakuro.regions import find_regions
from game.kakuro.tokens import Clues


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
            return _grade_with_notes(position)
    return needed


def _grade_with_notes(position: Position) -> Grade | None:
    pencil, needed = Pencil(position), Grade.HARD
    while True:
        while pencil.pending:
            pencil.advance()
        if pencil.broken:
            return None
        for cell, notes in enumerate(pencil.notes):
            if is_single(notes) and not position.entries[cell]:
                position.enter(cell, DIGITS[notes][0])
        if not position.open_runs:
            return needed
        needed = Grade.EXPERT
        pencil.sum_up(find_regions(position))
        if not pencil.pending:
            return None
