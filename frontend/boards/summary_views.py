from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from charts.models import Chart, Shelf
from charts.shipped_shelves import translate_shipped
from leaderboard.boards.records import RecordBoard
from leaderboard.boards.shelf_boards import ShelfBoard
from leaderboard.boards.sprint_boards import ResultBoard, leaders
from leaderboard.boards.summary_feeds import RecordsFeed, ShelfFeed
from summandum_site.accounts.players import find_player
from summandum_site.base.paging import asked_page, page_holding


@require_safe
def records(request: HttpRequest) -> HttpResponse:
    shelves = current_catalogue().shelves.values()
    context = {
        "sprint_boards": leaders(),
        "shelves": shelves,
        "version": RecordsFeed().version(),
        **summary_context(request, RecordBoard()),
    }
    return render(request, "boards/records.html", context)


@require_safe
def shelf_board(request: HttpRequest, slug: str) -> HttpResponse:
    shelf = get_object_or_404(_shelves(), slug=slug)
    shelf.title = translate_shipped(shelf.title)
    context = {
        "shelf": shelf,
        "version": ShelfFeed(slug).version(),
        **summary_context(request, ShelfBoard(shelf)),
    }
    return render(request, "boards/shelf_board.html", context)


def _shelves() -> QuerySet[Any]:
    """The published ones. One with no chart out has no page to play from."""
    charts = Chart.objects.published().filter(shelf=OuterRef("pk"))
    return Shelf.objects.published().annotate(has_charts=Exists(charts))


def summary_context(
    request: HttpRequest, board: RecordBoard | ShelfBoard | ResultBoard
) -> dict[str, Any]:
    """What boards/summary.html needs of the page that was asked for."""
    page = asked_page(request, board.count())
    own = board.row_of(find_player(request))
    return {
        "page": page,
        "rows": board.page(page.number),
        "own": own,
        "own_page": own and page_holding(own.rank),
    }
