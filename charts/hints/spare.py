"""The words of hints that a browser with no network completes from a saved chart's solution."""

from typing import Any

from django.utils.translation import gettext as _

from charts.hints.stages import Stage, describe_stages, make_stages, wording_of
from charts.wording.marks import COLOURS
from charts.wording.sentences import say, wrong_entry
from game.hints import WRONG_ENTRY

NUMBER = "{number}"
UNEXPLAINED = "unexplained"


def spare_hints(kind: str) -> dict[str, dict[str, Any]]:
    """Each is a hint without its cell and groups, and with NUMBER where the number goes."""
    wording = wording_of(kind)
    marked = {"groups": [{"colour": COLOURS[0].code, "mark": COLOURS[0].mark}]}
    answer = say(_("The number here is %(number)s."), number=NUMBER)
    look = _("Look where the board is marked: just one number is missing there.")
    excuse = _(
        "The reason that was saved may not fit your entries, and a new one needs a connection."
    )
    hints = {
        WRONG_ENTRY: _hint(WRONG_ENTRY, _stages("answer", [wrong_entry(NUMBER)], {})),
        UNEXPLAINED: _hint(
            UNEXPLAINED, _stages("look", [excuse], {}) + _stages("answer", [answer], {})
        ),
    }
    for group, idea in wording.last_cell_ideas.items():
        stages = [
            *_stages("look", [look], marked),
            *_stages("idea", wording.ideas[idea].introduce(), marked),
            *_stages("answer", [answer], marked),
        ]
        hints[group] = _hint(idea, stages)
    return hints


def _stages(kind: str, sentences: list[str], picture: Stage) -> list[Stage]:
    return make_stages(kind, sentences, sentences, picture)


def _hint(idea: str, stages: list[Stage]) -> dict[str, Any]:
    return {"idea": idea} | describe_stages(stages)
