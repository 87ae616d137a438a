"""The facts of a Summandum step, in words that a beginner can check against the chart."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from charts.games.summandum.ideas import IDEAS
from charts.wording.lists import all_of, one_of, signed, spans
from charts.wording.marks import Colour
from charts.wording.sentences import Wording, say
from game.steps import Entry, Fact, FurtherTrials, Subtraction
from game.summandum import facts
from game.summandum.facts import EDGES
from game.summandum.grid import SummandumGrid


class SummandumWording(Wording):
    grid: SummandumGrid
    ideas = IDEAS
    last_cell_ideas = {"sum": "subtraction", "no_sum": "last_number"}

    def cell_by_letter(self, letter: str) -> str:
        return _("header %(letter)s") % {"letter": letter}

    def cell_by_place(self, cell: int) -> str:
        name = _("column %(number)s") if cell < self.grid.size else _("row %(number)s")
        return name % {"number": cell % self.grid.size + 1}

    def groups_by_colour(self, groups: tuple[int, ...], colour: Colour) -> str:
        if groups[0] < EDGES:
            return self.groups_by_clue(groups)
        name = ngettext("the %(colour)s sum %(mark)s", "the %(colour)s sums %(mark)s", len(groups))
        return name % {"colour": colour.name, "mark": colour.mark}

    def groups_by_clue(self, groups: tuple[int, ...]) -> str:
        if groups[0] < EDGES:
            return _("the left edge") if groups[0] else _("the top edge")
        name = ngettext("the sum %(totals)s", "the sums %(totals)s", len(groups))
        return name % {"totals": all_of(self.grid.clues[group - EDGES].total for group in groups)}

    def coloured(self, fact: Fact) -> list[tuple[int, ...]]:
        edges: list[tuple[int, ...]] = [(group,) for group in fact.groups if group < EDGES]
        return [*edges, sums] if (sums := _sums(fact)) else edges

    def tried(self, fact: Fact) -> tuple[Entry, ...]:
        return fact.entries if isinstance(fact, facts.Misfit) else ()

    def look(self) -> str:
        step = self.step
        match step.facts[0]:
            case Subtraction() | facts.ExtremeSum():
                sentence = _("Look at %(cell)s, and at %(sum)s in its line.")
                return say(sentence, cell=self.cell(step.cell), sum=self.group(*step.groups))
            case first if isinstance(first, facts.Wanted) or step.idea == "last_number":
                return say(_("Look along %(edge)s."), edge=self.group(*first.groups))
            case _:
                return say(_("Look at %(cell)s."), cell=self.cell(step.cell))

    def tell(self, fact: Fact) -> Iterator[str]:
        match fact:
            case Subtraction(cell, total, (known,)):
                (other,) = set(self.grid.rules.groups[fact.groups[0]].cells) - {cell}
                yield self._sum(cell, other, total)
                sentence = _(
                    "%(other)s is %(known)s, so %(cell)s takes the rest: %(total)s − %(known)s."
                )
                names = {"other": self.cell(other), "cell": self.cell(cell)}
                yield say(sentence, known=known, total=total, **names)
            case facts.ExtremeSum((cell, other), total):
                yield self._sum(cell, other, total)
                yield (
                    _("Both must be as large as a header can be.")
                    if total
                    else _("Both must be as small as a header can be.")
                )
            case facts.Taken(numbers, is_supposed):
                sentence = (
                    _("%(edge)s would then have %(numbers)s, and takes no number twice.")
                    if is_supposed
                    else _("%(edge)s already has %(numbers)s, and takes no number twice.")
                )
                yield say(sentence, edge=self.group(*fact.groups), numbers=all_of(spans(numbers)))
                yield from list(self.outcomes(fact)) or self._unused(numbers)
            case facts.Carry(source, numbers, cell, total):
                yield self._sum(source, cell, total)
                yield self.options(source, numbers)
                yield from self.outcomes(fact)
            case facts.Wanted() | facts.OutOfReach() | facts.Misfit() | facts.NoPlace():
                yield from self._place_number(fact)
            case facts.Forced((cell, number), following, is_only_place):
                sentence = (
                    _("Following the sums, only %(cell)s can then take its edge’s %(number)s.")
                    if is_only_place
                    else _("Following the sums, %(cell)s can then only be %(number)s.")
                )
                yield say(sentence, cell=self.cell(cell), number=number)
                yield from self.follow(following)
            case FurtherTrials():
                yield from super().tell(fact)
                yield _("Here is one of those trials.")
            case _:
                yield from super().tell(fact)

    def answer(self) -> str:
        first, step = self.step.facts[0], self.step
        if not isinstance(first, facts.Wanted):
            return super().answer()
        sentence = _("No other place on %(edge)s can take it, so %(cell)s is %(number)s.")
        edge, cell = self.group(*first.groups), self.cell(step.cell)
        return say(sentence, edge=edge, cell=cell, number=step.value)

    def _unused(self, taken: tuple[int, ...]) -> Iterator[str]:
        if unused := [number for number in range(self.grid.size) if number not in taken]:
            sentence = _("Any other header there must be %(numbers)s.")
            yield say(sentence, numbers=one_of(spans(unused)))

    def _sum(self, cell: int, other: int, total: int) -> str:
        sentence = _("%(cell)s and %(other)s add up to %(total)s.")
        return say(sentence, cell=self.cell(cell), other=self.cell(other), total=total)

    def _place_number(self, fact: Fact) -> Iterator[str]:
        most = self.grid.size - 1
        match fact:
            case facts.Wanted(number):
                sentence = _("%(edge)s must have the number %(number)s somewhere.")
                yield say(sentence, edge=self.group(*fact.groups), number=number)
            case facts.NoPlace(number):
                sentence = _("That leaves no place for %(number)s on %(edge)s.")
                yield say(sentence, edge=self.group(*fact.groups), number=number)
            case facts.OutOfReach(cells, number, is_too_large):
                sentence = (
                    _(
                        "The %(number)s is too large for %(cells)s: "
                        "%(sums)s would each need a header below 0."
                    )
                    if is_too_large
                    else _(
                        "The %(number)s is too small for %(cells)s: "
                        "%(sums)s would each need a header above %(most)s."
                    )
                )
                names, sums = all_of(map(self.cell, cells)), self.group(*_sums(fact))
                yield say(sentence, number=number, cells=names, sums=sums, most=most)
            case facts.Misfit(entries):
                (cell, number), (last, forced) = entries[0], entries[-1]
                yield say(
                    _(
                        "Try %(number)s in %(cell)s, and follow %(sums)s: "
                        "%(last)s would be %(forced)s."
                    ),
                    number=number,
                    cell=self.cell(cell),
                    sums=self.group(*_sums(fact)),
                    last=self.cell(last),
                    forced=signed(forced),
                )
                if 0 <= forced <= most:
                    sentence = _("That would be a second %(number)s on %(edge)s.")
                    yield say(sentence, number=forced, edge=self.group(last // self.grid.size))
                else:
                    yield say(_("But headers only go from 0 to %(most)s."), most=most)


def _sums(fact: Fact) -> tuple[int, ...]:
    return tuple(group for group in fact.groups if group >= EDGES)


WORDING = SummandumWording
