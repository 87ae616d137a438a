from django.utils.translation import gettext_lazy as _

from charts.games.course import Course, Lesson, Prompt
from game.grid import Grade
from game.sizes import Oblong

FIRST_CHART = r"""
\   4\   13\  \
\3  .    .    17\
\15 .    .    .
\   \16  .    .
"""

PROMPTS = (
    Prompt(
        _(
            "An unbroken line of cells is a run. Its digits add up to the clue "
            "on its left, or above it. This run makes 15."
        ),
        (1,),
    ),
    Prompt(
        _("Use the digits 1 to 9, and none twice in a run. So this 4 is 1 + 3, never 2 + 2."), (3,)
    ),
    Prompt(
        _("3 across is 1 + 2, and 4 down is 1 + 3. Only 1 is in both. Choose cell A, then 1."),
        (0, 3),
        0,
    ),
    Prompt(_("Well done. This run makes 3, and has its 1. What is left for cell A?"), (0,), 1),
    Prompt(_("The same works downwards. This run makes 4. Fill cell A."), (3,), 2),
    Prompt(
        _("16 across can only be 7 + 9, and 17 down only 8 + 9. Which digit suits both in cell A?"),
        (2, 5),
        6,
    ),
    Prompt(_("Now finish 16 across."), (2,), 5),
    Prompt(_("And 17 down."), (5,), 4),
    Prompt(_("One cell to go. It must complete both 15 across and 13 down."), (1, 4), 3),
)

LESSONS = {
    "last_cell": Lesson(
        Grade.EASY,
        (
            _(
                "A run with one empty cell fills itself. "
                "If 15 across holds 3 and 8, its last cell is 15 − 3 − 8, or 4."
            ),
            _("After every digit that you enter, glance along both its runs for a last cell."),
        ),
    ),
    "crossing_sets": Lesson(
        Grade.EASY,
        (
            _(
                "Some clues have just one set of digits. "
                "In two cells, 3 is 1 + 2, 4 is 1 + 3, 16 is 7 + 9 and 17 is 8 + 9."
            ),
            _("In three cells, 6 is 1 + 2 + 3, and 24 is 7 + 8 + 9. The Sets tool lists them all."),
            _(
                "Where two such runs cross, the cell needs a digit from both sets. "
                "So start a chart at its smallest and largest clues."
            ),
        ),
    ),
    "excluded_digits": Lesson(
        Grade.EASY,
        (
            _(
                "A small clue bars large digits: 6 in two cells takes nothing above 5. "
                "A large clue bars small ones: 14 in two cells takes nothing below 5."
            ),
            _(
                "Where those two cross, only 5 is left. Look for a small clue that crosses a large "
                "one, and strike out any digit that either run already holds."
            ),
        ),
    ),
    "only_place": Lesson(
        Grade.MEDIUM,
        (
            _(
                "So far you have asked what a cell can take. Now ask where a digit can go. "
                "23 in three cells is 6 + 8 + 9, so it needs a 6 somewhere."
            ),
            _(
                "If the crossing runs keep the 6 out of two of those cells, it goes in the third. "
                "Try this on runs with few sets."
            ),
        ),
    ),
    "crossed_off_sets": Lesson(
        Grade.MEDIUM,
        (
            _(
                "A cell’s candidates are the digits that both its runs allow. "
                "Say that 11 across has two cells: one can be 1 or 3, and the other 8 or 9."
            ),
            _(
                "Only 3 + 8 makes 11, so both are settled. "
                "Use Notes to pencil in a short run’s candidates, then see which of them add up."
            ),
        ),
    ),
    "chain": Lesson(
        Grade.HARD,
        (
            _(
                "Crossing off may settle no cell, and still remove a candidate. "
                "That cell lies in a second run, which may now lose a set."
            ),
            _(
                "Keep notes. Whenever a cell loses a candidate, check its other run. "
                "Go on round the corners until some cell has one digit left."
            ),
        ),
    ),
    "region_sum": Lesson(
        Grade.EXPERT,
        (
            _(
                "Every cell counts once across and once down. "
                "So in a closed-off corner, the across and the down clues have the same total."
            ),
            _(
                "Now let one across run stick out by a cell. If the across clues make 30 and the "
                "down clues 26, that cell is 4."
            ),
            _(
                "If two or three cells stick out, you learn their sum or their difference. "
                "When crossing off stops, look for a corner that hangs on by so few cells."
            ),
        ),
    ),
}

COURSE = Course(FIRST_CHART, PROMPTS, LESSONS, drill_size=Oblong(7, 8))
