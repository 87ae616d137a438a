from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from charts.models import Chart, Origin
from frontend.boards.rows import draw_rows
from frontend.shell.chart_names import name_chart
from leaderboard.attempts.admission import chart_to_open
from leaderboard.attempts.opening import attempt_at
from leaderboard.boards import ranking
from leaderboard.models import Board
from summandum_site.accounts.players import find_player
from summandum_site.base.paging import asked_page, page_holding


@require_safe
def leaderboard(request: HttpRequest, slug: str) -> HttpResponse:
    player = find_player(request)
    # A retired chart keeps its board, and a curator may see a draft's.
    released = Chart.objects.released().without_clues().filter(slug=slug).first()
    chart = released or chart_to_open(slug, player)[0]
    if chart.origin == Origin.OWN:
        raise Http404
    claims = Board.objects.filter(chart=chart).values_list("claims", flat=True).first() or 0
    page = asked_page(request, claims)
    attempt = attempt_at(chart, player)
    own = getattr(attempt, "claim", None)
    rank = ranking.rank_of(own) if own else attempt and ranking.rank_if_claimed(attempt)
    rows = ranking.page_of(chart.pk, page.number) if claims else []
    catalogue = current_catalogue()
    entry = catalogue.entries.get(slug)
    context = {
        "chart": chart,
        "can_open": attempt or Chart.objects.published().filter(pk=chart.pk).exists(),
        "page": page,
        "rows": rows,
        "drawn_rows": draw_rows(slug, rows, own.pk if own else None),
        "attempt": attempt,
        "own": own,
        "rank": rank,
        "own_page": page_holding(rank) if rank else None,
        "shelf": catalogue.shelves[entry.shelf_id] if entry else None,
        **name_chart(chart, catalogue),
    }
    return render(request, "boards/page.html", context)
