"""The sentences that add up a region of a Kakuro."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from charts.wording.lists import all_of, worked_sum
from charts.wording.sentences import Wording, say
from game.kakuro.facts import Half, RegionBalance, RegionFact, RegionTotal, TiesFit

# A longer sum would not fit on a phone's line, so only its total is given.
MOST_TERMS = 12


def tell_region(wording: Wording, fact: RegionFact) -> Iterator[str]:
    match fact:
        case RegionTotal():
            yield from _add_up(wording, fact.across if fact.is_across else fact.down)
        case RegionBalance():
            yield _("The shaded region is in both totals, so it cancels out.")
            larger, smaller = _by_total(fact)
            result = f"{larger.total} − {smaller.total}"
            # A lone tie's number waits for the last stage.
            if len(larger.ties + smaller.ties) > 1:
                result += f" = {larger.total - smaller.total}"
            sentence = _("Subtracting gives %(ties)s = %(result)s.")
            yield say(sentence, ties=_ties(wording, fact), result=result)
        case TiesFit():
            larger, smaller = _by_total(fact)
            sentence = _("The region showed that %(ties)s = %(result)s.")
            yield say(sentence, ties=_ties(wording, fact), result=larger.total - smaller.total)
            for cell, digits in fact.others:
                yield wording.options(cell, digits)
            yield from wording.outcomes(fact)
        case _:
            sentence = _("The shaded region is every cell that is in both %(across)s and %(down)s.")
            across, down = wording.group(*fact.across.groups), wording.group(*fact.down.groups)
            yield say(sentence, across=across, down=down)


def _add_up(wording: Wording, half: Half) -> Iterator[str]:
    sentence = ngettext(
        "%(runs)s has the clue %(sum)s.", "%(runs)s have the clues %(sum)s.", len(half.clues)
    )
    yield say(sentence, runs=wording.group(*half.groups), sum=_sum(half.clues))
    cells = all_of([_("the shaded region"), *map(wording.cell, half.ties)])
    if half.placed:
        sentence = _(
            "Take away the digits outside the region, %(placed)s, "
            "and %(total)s is left for %(cells)s."
        )
        yield say(sentence, placed=_sum(half.placed), total=half.total, cells=cells)
    else:
        yield say(_("That is the total of %(cells)s."), cells=cells)


def _sum(numbers: tuple[int, ...]) -> str:
    return (
        worked_sum(numbers)
        if len(numbers) <= MOST_TERMS
        else f"{numbers[0]}+…+{numbers[-1]} = {sum(numbers)}"
    )


def _by_total(fact: RegionFact) -> list[Half]:
    return sorted((fact.across, fact.down), key=lambda half: -half.total)


def _ties(wording: Wording, fact: RegionFact) -> str:
    """As the left side of an equation whose right side is not negative."""
    larger, smaller = _by_total(fact)
    added = " + ".join(map(wording.cell, larger.ties))
    return " − ".join([added, *map(wording.cell, smaller.ties)])
