from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from charts.games.game import Discipline, Game, LineFormat
from game.grid import Grade
from game.kakuro.grid import KakuroGrid
from game.kakuro.puzzlink import write_address
from game.sizes import Oblong

# A phone shows 11 columns with no zoom. A short one shows 13 rows, and a tall one 17.
PORTRAITS = (Oblong(7, 10), Oblong(9, 13), Oblong(11, 13), Oblong(11, 17))

GAME = Game(
    KakuroGrid,
    name=gettext_noop("Kakuro"),
    introduction=_("A crossword of sums"),
    printed_rules=_("White cells take 1 to 9. The digits of a run differ, and add up to its clue."),
    sizes=(6, 7, 9, 11, 13, 15, 20, 25, *PORTRAITS),
    usual_size=9,
    smallest_unseen_size=6,
    daily_sizes=(7, 9, 9, 11, 9, 11, 15),
    shelves={
        7: _("A few minutes each."),
        9: _("Longer runs begin to cross."),
        11: _("The size for a coffee break."),
        15: _("Charts to settle in with."),
    },
    disciplines=(
        Discipline(KakuroGrid, 7, Grade.EASY, range(100, 109)),
        Discipline(KakuroGrid, 9, Grade.MEDIUM, range(204, 223)),
        Discipline(KakuroGrid, 11, Grade.HARD, range(345, 380)),
    ),
    shows_grades=True,
    graded_shelves={Grade.EXPERT: _("Each of these needs a region sum.")},
    exports={
        "puzzlink": LineFormat("puzz.link addresses, one a line", "-addresses.txt", write_address)
    },
)
