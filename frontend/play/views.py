from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from charts.catalogue import Catalogue, current_catalogue
from charts.desk.pages import shelf_page
from charts.models import Chart, Origin
from frontend.shell.chart_names import name_chart
from leaderboard.attempts.admission import Superseded, chart_to_open
from leaderboard.attempts.progress import solved_slugs
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import find_player


@require_safe
def chart(request: HttpRequest, slug: str) -> HttpResponse:
    """The page holds no clues. Its script posts for them, which starts the clock."""
    player, catalogue = find_player(request), current_catalogue()
    try:
        chart, is_play_test = chart_to_open(slug, player)
    except Superseded as moved:
        return redirect(moved.successor)
    context = {
        "chart": chart,
        "is_play_test": is_play_test,
        "next_url": _next_url(chart, player, catalogue),
        **name_chart(chart, catalogue),
    }
    if is_play_test:
        desk = reverse("admin:charts_chart_change", args=[chart.pk])
        context |= {"subtitle": _("Play-test"), "exit_url": desk, "next_url": _next_to_test(chart)}
    return render(request, "play/page.html", context)


def _next_to_test(chart: Chart) -> str:
    """The shelf's next chart, or after the last one the shelf's page at the desk."""
    later = Chart.objects.filter(shelf=chart.shelf_id, position__gt=chart.position)
    following = later.without_clues().first()
    return following.get_absolute_url() if following else shelf_page(chart.shelf_id or 0)


def _next_url(chart: Chart, player: Player | None, catalogue: Catalogue) -> str | None:
    """The next chart that the player has not solved, or the page that has more like it."""
    if chart.origin == Origin.FREE:
        return reverse("free-play")
    if chart.origin == Origin.OWN:
        return reverse("own-charts")
    if chart.origin == Origin.DAILY:
        return reverse("daily")
    if not (entry := catalogue.entries.get(chart.slug)):
        return None
    solved = solved_slugs(player)
    unsolved = (other for other in catalogue.following(entry) if other.slug not in solved)
    return next((reverse("chart", args=[other.slug]) for other in unsolved), None)
