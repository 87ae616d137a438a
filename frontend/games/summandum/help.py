"""What How to play shows of Summandum, beside its template."""

from django.utils.translation import gettext_lazy as _

from frontend.help.examples import Example, Scene

EXAMPLE = Example(
    "summandum",
    ". . 4 2\n5 . . .\n. 0 . .\n. . . 3",
    (
        Scene(_("Each edge takes 0, 1, 2 and 3. A printed number is the sum of its two headers.")),
        Scene(_("Only 0 + 0 makes 0, so both of these headers are 0."), (5,), ((1, 0), (6, 0))),
        Scene(
            _("No header here can exceed 2, and each edge has used its 0. That leaves 1 + 1."),
            (3,),
            ((3, 1), (4, 1)),
        ),
        Scene(_("This column’s header is 1, so its 3 needs a 2 on the left."), (6,), ((7, 2),)),
        Scene(_("The left edge lacks only 3, which forces its last header."), (1,), ((5, 3),)),
        Scene(_("That row’s clue is 5, and 5 − 3 is 2."), (4,), ((0, 2),)),
        Scene(_("The top edge lacks only 3, and the clue agrees: 1 + 3 is 4."), (0, 2), ((2, 3),)),
        Scene(_("Every sum is right and neither edge repeats a number. Solved.")),
    ),
)

CONTEXT: dict[str, object] = {}
