from allauth.account.models import EmailAddress
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from leaderboard.models import TimeStatus
from leaderboard.moderation.notices import decisions_about
from summandum_site.accounts.players import account_of


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = account_of(request)
    counts = player.attempts.aggregate(
        solved=Count("finished_at"),
        listed=Count("claim", filter=Q(claim__status=TimeStatus.LISTED)),
        held=Count("claim", filter=Q(claim__status=TimeStatus.HELD)),
    )
    emails = EmailAddress.objects.filter(user=player).values_list("email", flat=True)
    context = counts | {
        "email": ", ".join(emails),
        "has_reviews": counts["held"] or player.is_barred or decisions_about(player).exists(),
    }
    return render(request, "frontend/account.html", context)
