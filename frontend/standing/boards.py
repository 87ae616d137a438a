from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from charts.models import Shelf
from leaderboard.ranking import PAGE_SIZE
from leaderboard.standing.records import RecordBoard
from leaderboard.standing.shelf_boards import ShelfBoard
from summandum_site.accounts.players import find_player


@require_safe
def records(request: HttpRequest) -> HttpResponse:
    shelves = Shelf.objects.published().values("slug", "title")
    context = {"shelves": shelves, **_page_of(request, RecordBoard())}
    return render(request, "frontend/standing/records.html", context)


@require_safe
def shelf_board(request: HttpRequest, slug: str) -> HttpResponse:
    shelf = get_object_or_404(Shelf.objects.published(), slug=slug)
    context = {"shelf": shelf, **_page_of(request, ShelfBoard(shelf))}
    return render(request, "frontend/standing/shelf_board.html", context)


def _page_of(request: HttpRequest, board: RecordBoard | ShelfBoard) -> dict[str, Any]:
    page = Paginator(range(board.count()), PAGE_SIZE).get_page(request.GET.get("page"))
    own = board.row_of(find_player(request))
    return {
        "page": page,
        "rows": board.page(page.number),
        "own": own,
        "own_page": own and (own.rank - 1) // PAGE_SIZE + 1,
    }
