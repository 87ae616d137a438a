"""A forced step as data: its idea, and the facts that lead to its number. It holds no words.

Every fact stays true as further right entries are made, so that a step can be saved and shown
later. Here are the facts that every game has. A game's own are in its `facts.py`.
"""

from dataclasses import dataclass
from typing import NamedTuple

Entry = tuple[int, int]
"""A cell and a number for it."""


class Note(NamedTuple):
    """The candidates that a fact leaves in a cell, and those that it strikes out."""

    cell: int
    left: tuple[int, ...]
    struck: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """One link of an argument. `groups` index `Rules.groups`, with the one that it uses first."""

    groups: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class WrongEntry(Fact):
    number: int


@dataclass(frozen=True, slots=True)
class Subtraction(Fact):
    """All of a group's cells but one are filled, with the numbers in `others`."""

    cell: int
    total: int
    others: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Supposition(Fact):
    """An entry and those that follow from it, which stand until the next `Refutation`."""

    entry: Entry
    following: tuple[Entry, ...] = ()


@dataclass(frozen=True, slots=True)
class FurtherTrials(Fact):
    """Only trials within the trial show that the supposition fails."""


@dataclass(frozen=True, slots=True)
class Refutation(Fact):
    """The supposed entry has led to a dead end."""

    entry: Entry


@dataclass(frozen=True, slots=True)
class Step:
    """A forced number and why, or with no `value` a wrong entry."""

    cell: int
    value: int | None
    idea: str
    facts: tuple[Fact, ...]

    @property
    def groups(self) -> tuple[int, ...]:
        """The groups that it rests on, in the order of their use."""
        return tuple(dict.fromkeys(group for fact in self.facts for group in fact.groups))
