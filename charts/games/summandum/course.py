from django.utils.translation import gettext_lazy as _

from charts.games.course import Course, Lesson, Prompt
from game.grid import Grade

FIRST_CHART = """
3 1 .
. . 3
. 0 .
"""

PROMPTS = (
    Prompt(
        _(
            "This addition table has lost its headers. "
            "The top edge takes 0, 1 and 2, once each, and so does the left edge."
        ),
        (0, 1),
    ),
    Prompt(
        _(
            "A printed number is the header above it plus the header on its left. "
            "A dot in the table asks for nothing."
        ),
        (2,),
    ),
    Prompt(_("Only 0 + 0 makes 0. Choose header A, then 0."), (5,), 1),
    Prompt(_("Well done. The other header of that sum is 0 too. Fill header A."), (5,), 5),
    Prompt(_("This 1 has a 0 above it. What must header A add to make 1?"), (3,), 3),
    Prompt(_("One header leads to the next. This 3 has a 1 on its left. Fill header A."), (2,), 0),
    Prompt(_("The top edge holds 2 and 0. Which number is left for header A?"), (0,), 2),
    Prompt(_("One header to go. Use its sum or its edge: they agree."), (4, 1), 4),
)

LESSONS = {
    "subtraction": Lesson(
        Grade.EASY,
        (
            _(
                "A sum ties two headers together. "
                "If the sum is 7 and one header is 3, the other is 7 − 3, or 4."
            ),
            _("After every header that you fill, look along its line for another sum."),
        ),
    ),
    "extreme_sum": Lesson(
        Grade.EASY,
        (
            _(
                "A sum of 0 can only be 0 + 0. "
                "And where the headers run from 0 to 6, as they do here, 12 can only be 6 + 6."
            ),
            _("Look for these two sums first. Each gives you two headers at once."),
        ),
    ),
    "last_number": Lesson(
        Grade.EASY,
        (
            _(
                "Each edge holds every number once. "
                "So its last empty header takes the missing number, even with no sum to help."
            ),
            _("The line under the keypad says which numbers each edge lacks."),
        ),
    ),
    "only_number": Lesson(
        Grade.EASY,
        (
            _(
                "A header is never more than a sum in its line. Nor can it be too small: "
                "with headers up to 6, a sum of 9 needs at least 3 from each."
            ),
            _(
                "So a line with both a 3 and a 9 has the header 3. Look for a small sum in line "
                "with a large one, and strike out the numbers already used."
            ),
        ),
    ),
    "only_place": Lesson(
        Grade.MEDIUM,
        (
            _(
                "So far you have asked what a header can take. Now ask where a number can go. "
                "Each edge needs its 0, its 6 and all between."
            ),
            _(
                "A 6 cannot head a line with a sum below 6, nor a 0 one with a sum above 6. "
                "So try the largest and smallest numbers first."
            ),
        ),
    ),
    "chain": Lesson(
        Grade.MEDIUM,
        (
            _(
                "A sum passes a limit on. If a column’s header is at most 2 and its sum with a row "
                "is 7, that row’s header is at least 5."
            ),
            _(
                "The row’s other sums then limit other columns. "
                "Start at a very small or very large sum, and use Notes as you go."
            ),
        ),
    ),
    "chain_place": Lesson(
        Grade.MEDIUM,
        (
            _(
                "This joins the last two ideas. A number may seem to fit in several headers, "
                "until you try it there and subtract along the sums."
            ),
            _(
                "If that gives a repeat, or a number out of range, it does not go there. "
                "When one header remains, the number is placed."
            ),
        ),
    ),
    "crowding": Lesson(
        Grade.HARD,
        (
            _(
                "Find a header with two or three candidates, and suppose one. "
                "Subtraction fills its whole chain, which uses up numbers on both edges."
            ),
            _(
                "If that leaves another header no number, or a number no header, "
                "the candidate was wrong. Strike it out, and keep the one that survives."
            ),
        ),
    ),
}

COURSE = Course(FIRST_CHART, PROMPTS, LESSONS, drill_size=7)
