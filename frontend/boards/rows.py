"""A leaderboard's rows as HTML, for its page and for its socket."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from charts.models import Chart
from leaderboard.boards.feeds import BoardFeed
from leaderboard.boards.ranking import Row
from leaderboard.live.feeds import Message
from summandum_site.base.languages import cache_per_language


def draw_rows(slug: str, rows: Sequence[Row], own_id: int | None = None) -> SafeString:
    """A sprint's rows have no `slug`. Viewers whose `own_id` is not among them share a drawing."""
    return _draw(slug, tuple(rows), own_id if any(row.id == own_id for row in rows) else None)


# Cached by their content, so never stale. Drawing them is most of the page's work.
@cache_per_language(maxsize=256)
def _draw(slug: str, rows: tuple[Row, ...], own_id: int | None) -> SafeString:
    context = {"slug": slug, "rows": rows, "own_id": own_id}
    return render_to_string("boards/rows.html", context)


class DrawnBoardFeed(BoardFeed):
    """Drawn once for all who watch, so that none of them has to fetch the page again."""

    def describe(self, chart: Chart, rows: list[Row], count: int) -> Message:
        return super().describe(chart, rows, count) | {"html": draw_rows(chart.slug, rows)}
