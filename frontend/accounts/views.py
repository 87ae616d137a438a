from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.http import content_disposition_header
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from frontend.accounts.forms import DeleteAccountForm, RenameForm
from leaderboard.accounts import renaming
from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.export import export_json
from leaderboard.models import TimeStatus
from leaderboard.moderation.notices import decisions_about
from leaderboard.profiles.privacy import set_privacy
from summandum_site.accounts.players import account_of, spend_as_player
from summandum_site.base.rate_limits import spend

# Signing in must lead to a page, and not to a file or an act.
SIGN_IN_TO_ACCOUNT = format_lazy(
    "{}?next={}", reverse_lazy("account_login"), reverse_lazy("account")
)


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = account_of(request)
    counts = player.attempts.aggregate(solved=Count("finished_at")) | player.times.aggregate(
        listed=Count("pk", filter=Q(status=TimeStatus.LISTED)),
        held=Count("pk", filter=Q(status=TimeStatus.HELD)),
    )
    emails = EmailAddress.objects.filter(user=player).order_by("email")
    context = counts | {
        "addresses": emails,
        "has_reviews": counts["held"] or player.is_barred or decisions_about(player).exists(),
    }
    return render(request, "accounts/account.html", context)


def _posted(request: HttpRequest) -> dict[str, str] | None:
    if request.method != "POST":
        return None
    spend("account", request.user.pk)
    return request.POST.dict()


@login_required
def rename(request: HttpRequest) -> HttpResponse:
    player = account_of(request)
    form = RenameForm(_posted(request), initial={"name": player.name})
    if form.is_valid():
        try:
            renaming.rename(player=player, name=form.cleaned_data["name"])
        except ValidationError as error:
            form.add_error("name", error)
        else:
            news = _("You are now %(name)s, on every leaderboard.")
            messages.success(request, news % {"name": player.name})
            return redirect("account")
    return render(request, "account/rename.html", {"form": form})


@require_POST
@login_required(login_url=SIGN_IN_TO_ACCOUNT, redirect_field_name=None)
def privacy(request: HttpRequest) -> HttpResponse:
    # Anything but a plain wish for a public profile closes it.
    is_private = (_posted(request) or {}).get("profile") != "public"
    set_privacy(player=account_of(request), is_private=is_private)
    news = _("Your profile is now private.") if is_private else _("Your profile is now public.")
    messages.success(request, news)
    return redirect("account")


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = account_of(request)
    form = DeleteAccountForm(_posted(request), player=player)
    if form.is_valid():
        delete_account(player=player)
        logout(request)
        messages.success(request, _("Your account and all its times are deleted."))
        return redirect("atlas")
    return render(request, "account/delete.html", {"form": form})


@require_safe
@login_required(login_url=SIGN_IN_TO_ACCOUNT, redirect_field_name=None)
def download(request: HttpRequest) -> StreamingHttpResponse:
    spend_as_player("download", request)
    parts = export_json(account_of(request))
    response = StreamingHttpResponse(parts, content_type="application/json")
    response["Content-Disposition"] = content_disposition_header(True, "summandum-data.json") or ""
    return response
