from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from leaderboard.boards.chart_boards import find_listed_time
from leaderboard.moderation import notices
from leaderboard.moderation.models import LONGEST_REMARK
from leaderboard.moderation.reports import About, report
from leaderboard.refusals import Conflict
from leaderboard.sprints.results import find_result
from summandum_site.accounts.players import account_of, ensure_player, spend_as_player

MOST_LISTED = 50


class ReportForm(forms.Form):
    about = forms.TypedChoiceField(
        choices=[
            (About.TIME.value, gettext_lazy("The time")),
            (About.NAME.value, gettext_lazy("The name")),
        ],
        coerce=About,
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose the time or the name.")},
    )
    comment = forms.CharField(max_length=LONGEST_REMARK, required=False)


@require_http_methods(["GET", "HEAD", "POST"])
def report_row(request: HttpRequest, time_id: int, slug: str = "") -> HttpResponse:
    time = find_listed_time(slug, time_id) if slug else find_result(time_id)[0]
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        spend_as_player("report", request)
        try:
            is_new = report(reporter=ensure_player(request), time=time, **form.cleaned_data)
        except Conflict as refusal:
            form.add_error(None, str(refusal.detail))
        else:
            if is_new:
                messages.success(request, _("Thank you. A curator will look at it."))
            else:
                messages.success(request, _("Thank you. You have reported that already."))
            return redirect(time.board_url)
    return render(request, "moderation/report.html", {"time": time, "form": form})


@require_safe
@login_required
def reviews(request: HttpRequest) -> HttpResponse:
    player = account_of(request)
    decisions = notices.decisions_about(player).select_related("time__chart", "removed_name")
    context = {
        "why_barred": notices.why_barred(player),
        "times": notices.held_and_voided(player)[:MOST_LISTED],
        "decisions": decisions[:MOST_LISTED],
    }
    return render(request, "moderation/reviews.html", context)
