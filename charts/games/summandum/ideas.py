"""Summandum's ideas, simplest first: their names, and each in a sentence or two."""

from django.utils.translation import gettext_lazy as _

from charts.wording.sentences import Idea

IDEAS = {
    "subtraction": Idea(
        _("Subtraction"),
        _("When one header of a sum is known, subtract it from the sum to get the other."),
    ),
    "extreme_sum": Idea(
        _("Extreme sum"),
        _("The smallest possible sum, and the largest, can each be made in just one way."),
    ),
    "last_number": Idea(
        _("Last number"),
        _("When all but one of an edge’s headers are filled, the last takes the unused number."),
    ),
    "only_number": Idea(
        _("Only number"),
        _("Strike out each number that a header’s edge or its sums forbid, until one is left."),
    ),
    "only_place": Idea(
        _("Only place"),
        _("Every number stands somewhere on each edge. See which headers can take it."),
    ),
    "chain": Idea(
        _("Chain"),
        _(
            "Sums tie headers into a chain. What limits one header limits the next, "
            "so carry its candidates along from sum to sum."
        ),
    ),
    "chain_place": Idea(
        _("Place by chains"),
        _(
            "Every number stands somewhere on each edge. "
            "Try it in each header, and follow the sums until something does not fit."
        ),
    ),
    "crowding": Idea(
        _("Crowding"),
        _(
            "A number can suit its own sums and still be wrong, "
            "if they use up what another header needs, or another number’s only place."
        ),
    ),
    "trial": Idea(
        _("Trial"),
        _("Suppose a number, and follow what it forces. At a dead end, that number was wrong."),
    ),
}
