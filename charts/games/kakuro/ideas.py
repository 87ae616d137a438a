"""Kakuro's ideas, simplest first: their names, and each in a sentence or two."""

from django.utils.translation import gettext_lazy as _

from charts.wording.sentences import Idea

IDEAS = {
    "last_cell": Idea(
        _("Last cell"),
        _("When all but one of a run’s cells are filled, subtract their digits from the clue."),
    ),
    "crossing_sets": Idea(
        _("Crossing sets"),
        _(
            "Some sums can be made from just one set of digits. "
            "Where two such runs cross, the cell takes a digit that both sets have."
        ),
    ),
    "excluded_digits": Idea(
        _("Excluded digits"),
        _(
            "A cell must suit both its runs. "
            "Strike out each digit that is too large, too small or a repeat for either."
        ),
    ),
    "only_place": Idea(
        _("Only place"),
        _("When a run cannot do without some digit, see which of its cells can take it."),
    ),
    "crossed_off_sets": Idea(
        _("Crossed-off sets"),
        _(
            "Pencil in a run’s candidates, and strike out those that the crossing runs forbid. "
            "Then see how the rest can make its sum."
        ),
    ),
    "chain": Idea(
        _("Chain"),
        _(
            "A candidate struck out in one run is lost to the crossing run too. "
            "Carry that from run to run, until a cell has one left."
        ),
    ),
    "region_sum": Idea(
        _("Region sum"),
        _(
            "Add up a region by its across clues, then by its down clues. "
            "The difference belongs to the few cells that stick out."
        ),
    ),
    "trial": Idea(
        _("Trial"),
        _("Suppose a digit, and follow what it forces. If a run breaks, that digit was wrong."),
    ),
}
