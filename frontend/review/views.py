from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from charts.models import Chart
from frontend.shell.chart_names import name_chart
from leaderboard.attempts.admission import own_attempt_at
from leaderboard.refusals import Conflict
from leaderboard.review.admission import check_reviewable


@require_safe
def review(request: HttpRequest, slug: str) -> HttpResponse:
    """The page holds no moves. Its script asks the API for them."""
    attempt = own_attempt_at(request, slug)
    context = {
        "attempt": attempt,
        **name_chart(attempt.chart, current_catalogue()),
    }
    try:
        check_reviewable(attempt)
    except Conflict as refusal:
        can_open = Chart.objects.released().filter(pk=attempt.chart_id).exists()
        context |= {"refusal": refusal.detail, "can_open": can_open}
    return render(request, "review/page.html", context)
