"""What a game's wording provides, and the sentences that all games share.

Offline, a saved step is shown whatever else the player has filled in. So a sentence may say what
a group holds and what a cell can be, but not what is empty, lacking or still needed.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _

from charts.wording.lists import all_of, one_of, spans
from charts.wording.marks import Colour, Marks
from game.grid import Grid
from game.steps import Entry, Fact, FurtherTrials, Note, Refutation, Step, Supposition

ENTRIES_IN_A_SENTENCE = 5


class Idea(NamedTuple):
    name: Promise
    meaning: Promise

    def introduce(self) -> list[str]:
        return [say(_("The idea is “%(name)s”."), name=self.name), str(self.meaning)]


def say(sentence: str, **names: object) -> str:
    """Fill in a translated sentence, which may start with a name."""
    text = sentence % names
    return text[0].upper() + text[1:]


def wrong_entry(number: object) -> str:
    sentence = _("The chart cannot be finished with %(number)s here. Erase it and look again.")
    return say(sentence, number=number)


class Wording(ABC):
    """The sentences of one step. They point by `marks`, or with none by clues and places."""

    # By `Step.idea`, simplest first.
    ideas: ClassVar[Mapping[str, Idea]]
    # The idea that fills a group's one empty cell: for a group with a `sum`, and for one without.
    last_cell_ideas: ClassVar[Mapping[str, str]]

    def __init__(self, grid: Grid, step: Step, marks: Marks | None) -> None:
        self.grid = grid
        self.step = step
        self.marks = marks

    @abstractmethod
    def cell_by_letter(self, letter: str) -> str: ...

    @abstractmethod
    def cell_by_place(self, cell: int) -> str: ...

    @abstractmethod
    def groups_by_colour(self, groups: tuple[int, ...], colour: Colour) -> str: ...

    @abstractmethod
    def groups_by_clue(self, groups: tuple[int, ...]) -> str: ...

    @abstractmethod
    def look(self) -> str:
        """Where to look, without the number."""

    def cell(self, cell: int) -> str:
        if self.marks:
            return self.cell_by_letter(self.marks.letters.of(cell))
        return self.cell_by_place(cell)

    def group(self, *groups: int) -> str:
        if self.marks:
            return self.groups_by_colour(groups, self.marks.colours.of(groups))
        return self.groups_by_clue(groups)

    def coloured(self, fact: Fact) -> list[tuple[int, ...]]:
        """The fact's groups, in lots that take one colour each."""
        return [(group,) for group in fact.groups]

    def shaded(self, fact: Fact) -> tuple[int, ...]:
        return ()

    def tried(self, fact: Fact) -> tuple[Entry, ...]:
        """Entries that are supposed for this one fact."""
        return ()

    def is_key(self, fact: Fact) -> bool:
        """Whether a reader who skips through a long hint should stop at this fact."""
        strikes = any(note.struck and note.cell == self.step.cell for note in fact.notes)
        return strikes or isinstance(fact, Refutation)

    def tell(self, fact: Fact) -> Iterator[str]:
        """A fact's sentences. A game tells its own, and leaves the rest to this."""
        match fact:
            case Supposition((cell, number), following):
                sentence = _("Suppose that %(cell)s is %(number)s.")
                yield say(sentence, cell=self.cell(cell), number=number)
                yield from self.follow(following)
            case FurtherTrials():
                yield _("From here it takes further trials, and every one of them fails.")
            case Refutation((cell, number)):
                sentence = _("That is a dead end, so %(cell)s cannot be %(number)s.")
                yield say(sentence, cell=self.cell(cell), number=number)
            case _:
                raise NotImplementedError(f"{type(self).__name__} has no words for {fact}.")

    def follow(self, entries: tuple[Entry, ...]) -> Iterator[str]:
        for start in range(0, len(entries), ENTRIES_IN_A_SENTENCE):
            some = entries[start : start + ENTRIES_IN_A_SENTENCE]
            listed = all_of(f"{self.cell(cell)} = {number}" for cell, number in some)
            yield say(_("Subtraction then gives %(entries)s."), entries=listed)

    def options(self, cell: int, numbers: tuple[int, ...]) -> str:
        low, high = self.grid.rules.low, self.grid.rules.high
        if len(numbers) > high - low:
            sentence = _("%(cell)s could be anything from %(low)s to %(high)s.")
            return say(sentence, cell=self.cell(cell), low=low, high=high)
        sentence = _("%(cell)s can only be %(numbers)s.")
        return say(sentence, cell=self.cell(cell), numbers=one_of(spans(numbers)))

    def outcomes(self, fact: Fact) -> Iterator[str]:
        """What a fact does to each cell in which it strikes something out."""
        return (self._outcome(note) for note in fact.notes if note.struck)

    def _outcome(self, note: Note) -> str:
        cell, left, struck = self.cell(note.cell), spans(note.left), spans(note.struck)
        if not left:
            return say(_("That leaves nothing for %(cell)s."), cell=cell)
        # The number itself waits for the last stage.
        is_answer = (note.cell, *note.left) == (self.step.cell, self.step.value)
        is_sought = self.step.idea == "only_place" and self.step.value in note.struck
        is_long = len(left) > 1 and len(note.left) > max(len(note.struck), 3)
        if is_answer or is_sought or is_long:
            sentence = _("That rules out %(numbers)s for %(cell)s.")
            return say(sentence, numbers=all_of(struck), cell=cell)
        return say(_("That leaves %(numbers)s for %(cell)s."), numbers=one_of(left), cell=cell)

    def answer(self) -> str:
        cell = self.cell(self.step.cell)
        return say(_("So %(cell)s is %(number)s."), cell=cell, number=self.step.value)
