"""The facts of a Kakuro step, in words that a beginner can check against the chart."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from charts.games.kakuro.ideas import IDEAS
from charts.games.kakuro.region_wording import tell_region
from charts.wording.lists import addition, all_of, one_of, spans, worked_sum
from charts.wording.marks import Colour
from charts.wording.sentences import Wording, say
from game.kakuro import facts
from game.kakuro.grid import KakuroGrid
from game.kakuro.reasons import FEW_SETS
from game.steps import Fact, FurtherTrials, Subtraction


class KakuroWording(Wording):
    grid: KakuroGrid
    ideas = IDEAS
    last_cell_ideas = {"sum": "last_cell"}

    @cached_property
    def _mentions(self) -> Counter[int]:
        return Counter()

    @cached_property
    def _told_sets(self) -> dict[int, facts.Remainder]:
        """For each run whose few sets were listed, the remainder that they make."""
        return {}

    @cached_property
    def _sounds(self) -> Counter[tuple[int, bool]]:
        """How many of the step's runs have each clue and direction."""
        runs = (self.grid.clued_runs[group] for group in self.step.groups)
        return Counter((clue, run.across) for clue, run in runs)

    def cell_by_letter(self, letter: str) -> str:
        return _("cell %(letter)s") % {"letter": letter}

    def cell_by_place(self, cell: int) -> str:
        row, column = self.grid.pattern.places[cell]
        name = _("the cell at row %(row)s, column %(column)s")
        return name % {"row": row + 1, "column": column + 1}

    def groups_by_colour(self, groups: tuple[int, ...], colour: Colour) -> str:
        name = ngettext("the %(colour)s run %(mark)s", "the %(colour)s runs %(mark)s", len(groups))
        return name % {"colour": colour.name, "mark": colour.mark}

    def groups_by_clue(self, groups: tuple[int, ...]) -> str:
        return all_of(map(self._run_by_clue, groups))

    def _run_by_clue(self, group: int) -> str:
        """With the clue's place the first time, and always if another run here sounds alike."""
        clue, run = self.grid.clued_runs[group]
        self._mentions[group] += 1
        if self._mentions[group] > 1 and self._sounds[clue, run.across] == 1:
            name = _("the %(clue)s across") if run.across else _("the %(clue)s down")
        elif run.across:
            name = _("the %(clue)s across (row %(row)s, column %(column)s)")
        else:
            name = _("the %(clue)s down (row %(row)s, column %(column)s)")
        row, column = run.clue_place
        return name % {"clue": clue, "row": row + 1, "column": column + 1}

    def look(self) -> str:
        step = self.step
        first, *others = step.groups
        match step.idea:
            case "last_cell":
                return say(_("Look at %(run)s."), run=self.group(first))
            case "crossing_sets" | "excluded_digits":
                sentence = _("Look at %(cell)s, where %(run)s crosses %(other)s.")
                run, other = self.group(first), self.group(others[0])
                return say(sentence, cell=self.cell(step.cell), run=run, other=other)
            case "only_place" | "crossed_off_sets":
                return say(_("Look at %(run)s and the runs that cross it."), run=self.group(first))
            case "region_sum":
                sentence = _("Look at the shaded region, and work towards %(cell)s.")
                return say(sentence, cell=self.cell(step.cell))
            case _:
                sentence = _("Start at %(run)s, and work towards %(cell)s.")
                return say(sentence, run=self.group(first), cell=self.cell(step.cell))

    def coloured(self, fact: Fact) -> list[tuple[int, ...]]:
        if isinstance(fact, facts.RegionFact):
            halves = (fact.across.groups, fact.down.groups)
            return [groups for groups in halves if groups[0] in fact.groups]
        return super().coloured(fact)

    def shaded(self, fact: Fact) -> tuple[int, ...]:
        # A bare fact is the picture of where to look, and of the answer.
        subject = self.step.facts[0] if type(fact) is Fact else fact
        if isinstance(subject, facts.RegionFact):
            return subject.cells
        if isinstance(fact, facts.Sets | facts.Bound | facts.NoSet) and fact.remainder.placed:
            return fact.remainder.cells
        return ()

    def is_key(self, fact: Fact) -> bool:
        return isinstance(fact, facts.RegionBalance) or super().is_key(fact)

    def tell(self, fact: Fact) -> Iterator[str]:
        match fact:
            case Subtraction():
                yield from self._subtract(fact)
            case facts.Sets() | facts.Bound() | facts.NoSet():
                yield from self._by_remainder(fact)
                yield from self.outcomes(fact)
            case facts.Repeats(digits):
                sentence = _("%(run)s already has %(digits)s, and no digit may repeat.")
                yield say(sentence, run=self.group(fact.groups[0]), digits=all_of(digits))
                yield from self.outcomes(fact)
            case facts.Needed(digit):
                sentence = _("Every set that %(run)s can use has the digit %(digit)s in it.")
                yield say(sentence, run=self.group(fact.groups[0]), digit=digit)
                yield say(_("Where can that %(digit)s go?"), digit=digit)
            case facts.OnlyPlace(cell, digit):
                sentence = _("In %(run)s, only %(cell)s can take that %(digit)s.")
                run = self.group(fact.groups[0])
                yield say(sentence, run=run, cell=self.cell(cell), digit=digit)
            case (
                facts.Partner()
                | facts.Locked()
                | facts.Squeeze()
                | facts.Fillings()
                | facts.FittingSets()
                | facts.NoFilling()
            ):
                yield from self._by_candidates(self.group(fact.groups[0]), fact)
                yield from self.outcomes(fact)
            case facts.RegionFact():
                yield from tell_region(self, fact)
            case FurtherTrials():
                yield from super().tell(fact)
                for group in fact.groups:
                    yield say(_("Watch %(run)s as you try them."), run=self.group(group))
            case _:
                yield from super().tell(fact)

    def _subtract(self, fact: Subtraction) -> Iterator[str]:
        run, cell, total = self.group(fact.groups[0]), self.cell(fact.cell), fact.total
        if not fact.others:
            sentence = _("%(cell)s is the whole of %(run)s, so it equals the clue.")
            yield say(sentence, cell=cell, run=run)
            return
        sentence = _("%(run)s must make %(total)s, and already has %(sum)s.")
        yield say(sentence, run=run, total=total, sum=worked_sum(fact.others))
        sentence = _("%(cell)s takes the rest: %(total)s − %(known)s.")
        yield say(sentence, cell=cell, total=total, known=sum(fact.others))

    def _by_remainder(self, fact: facts.Sets | facts.Bound | facts.NoSet) -> Iterator[str]:
        group = fact.groups[0]
        run, is_told = self.group(group), self._told_sets.pop(group, None) == fact.remainder
        if isinstance(fact, facts.Sets) and len(fact.sets) <= FEW_SETS:
            self._told_sets[group] = fact.remainder
            if is_told:
                sentence = _("As before, %(run)s is completed only by %(sets)s.")
                yield say(sentence, run=run, sets=one_of(map(addition, fact.sets)))
                return
        yield self._remainder(run, fact.remainder)
        yield self._by_itself(fact)

    def _remainder(self, run: str, remainder: facts.Remainder) -> str:
        placed, count = remainder.placed, len(remainder.cells)
        if placed:
            sentence = ngettext(
                "%(run)s has %(placed)s, which leaves %(total)s for its other %(count)s cell.",
                "%(run)s has %(placed)s, which leaves %(total)s for its other %(count)s cells.",
                count,
            )
        else:
            sentence = ngettext(
                "%(run)s makes %(total)s in %(count)s cell.",
                "%(run)s makes %(total)s in %(count)s cells.",
                count,
            )
        return say(sentence, run=run, placed=addition(placed), total=remainder.total, count=count)

    def _by_itself(self, fact: facts.Sets | facts.Bound | facts.NoSet) -> str:
        """What follows from a run's remainder alone."""
        match fact:
            case facts.Sets(sets=sets) if len(sets) <= FEW_SETS:
                sentence = _("With no repeat, that can only be %(sets)s.")
                return say(sentence, sets=one_of(map(addition, sets)))
            case facts.Sets(sets=sets):
                sentence = _("Many sets do that, so pencil in all their digits: %(digits)s.")
                return say(sentence, digits=all_of(spans(sorted(set().union(*sets)))))
            case facts.Bound(remainder, cell, others, is_ceiling):
                return self._bound(cell, remainder.total, others, is_ceiling=is_ceiling)
            case facts.NoSet(cell=cell, digits=digits):
                sentence = _("With %(digits)s in %(cell)s, it would have to repeat a digit.")
                return say(sentence, digits=one_of(digits), cell=self.cell(cell))

    def _bound(self, cell: int, total: int, others: facts.Digits, *, is_ceiling: bool) -> str:
        sentence = (
            ngettext(
                "%(cell)s is at most %(limit)s, as the other is at least %(sum)s.",
                "%(cell)s is at most %(limit)s, as the others make at least %(sum)s.",
                len(others),
            )
            if is_ceiling
            else ngettext(
                "%(cell)s is at least %(limit)s, as the other is at most %(sum)s.",
                "%(cell)s is at least %(limit)s, as the others make at most %(sum)s.",
                len(others),
            )
        )
        limit = total - sum(others)
        return say(sentence, sum=worked_sum(others), cell=self.cell(cell), limit=limit)

    def _by_candidates(self, run: str, fact: Fact) -> Iterator[str]:
        """What follows from the candidates that a run has left."""
        match fact:
            case facts.Partner(cell, other, total, digits):
                sentence = _("In %(run)s, %(cell)s and %(other)s make %(total)s.")
                yield say(
                    sentence, run=run, cell=self.cell(cell), other=self.cell(other), total=total
                )
                yield self.options(other, digits)
            case facts.Locked(cells, digits):
                sentence = ngettext(
                    "In %(run)s, %(cells)s must be %(digits)s, which may not repeat.",
                    "In %(run)s, %(cells)s must share %(digits)s between them.",
                    len(cells),
                )
                names = all_of(map(self.cell, cells))
                yield say(sentence, run=run, cells=names, digits=all_of(spans(digits)))
            case facts.Squeeze(cell, total, others, is_ceiling):
                yield say(_("The cells of %(run)s must make %(total)s."), run=run, total=total)
                yield self._bound(cell, total, others, is_ceiling=is_ceiling)
            case facts.Fillings(total, ()):
                sentence = _("Now %(run)s breaks: these candidates cannot make %(total)s.")
                yield say(sentence, run=run, total=total)
            case facts.Fillings(total, fillings):
                sentence = (
                    _("From left to right, %(run)s can now make %(total)s only as %(ways)s.")
                    if self.grid.clued_runs[fact.groups[0]][1].across
                    else _("From top to bottom, %(run)s can now make %(total)s only as %(ways)s.")
                )
                yield say(sentence, run=run, total=total, ways=one_of(map(addition, fillings)))
            case facts.FittingSets(sets):
                sentence = ngettext(
                    "Of the sets for %(run)s, only %(sets)s still fits the candidates.",
                    "Of the sets for %(run)s, only %(sets)s still fit the candidates.",
                    len(sets),
                )
                yield say(sentence, run=run, sets=all_of(map(addition, sets)))
            case facts.NoFilling(cell, total, digits):
                sentence = _(
                    "With %(digits)s in %(cell)s, the other candidates in %(run)s "
                    "cannot bring it to %(total)s without a repeat."
                )
                listed = one_of(spans(digits))
                yield say(sentence, digits=listed, cell=self.cell(cell), run=run, total=total)


WORDING = KakuroWording
