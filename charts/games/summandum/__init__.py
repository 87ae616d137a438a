from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from charts.games.game import Discipline, Game
from game.grid import Grade
from game.summandum.grid import SummandumGrid

GAME = Game(
    SummandumGrid,
    name=gettext_noop("Summandum"),
    introduction=_("An addition table has lost its headers"),
    printed_rules=_(
        "Each edge takes every number from 0 up, once. "
        "A printed number is its row’s header plus its column’s."
    ),
    sizes=(4, 5, 6, 8, 10, 12, 16, 20),
    usual_size=6,
    # There are about 20 hard charts of size 4, and a few hundred of each grade of size 5.
    smallest_unseen_size=6,
    daily_sizes=(6, 6, 6, 8, 6, 8, 10),
    shelves={
        4: _("Eight small charts to find your feet on."),
        5: _("A little more room, and a little less to go on."),
        6: _("The long shelf: twelve headers a chart."),
    },
    disciplines=(
        Discipline(SummandumGrid, 6, Grade.EASY, range(42, 47)),
        Discipline(SummandumGrid, 8, Grade.EASY, range(60, 66)),
        Discipline(SummandumGrid, 10, Grade.EASY, range(77, 85)),
    ),
    shows_grades=False,  # Its shelves are sizes.
)
