from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from summandum_site.accounts import lifecycle
from summandum_site.accounts.forms import DeleteAccountForm, RenameForm
from summandum_site.accounts.players import account_of
from summandum_site.rate_limits import spend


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
            lifecycle.rename(player=player, name=form.cleaned_data["name"])
        except ValidationError as error:
            form.add_error("name", error)
        else:
            messages.success(request, f"You are now {player.name}, on every board.")
            return redirect("account")
    return render(request, "account/rename.html", {"form": form})


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = account_of(request)
    form = DeleteAccountForm(_posted(request), player=player)
    if form.is_valid():
        lifecycle.delete_account(player=player)
        logout(request)
        messages.success(request, "Your account and all its times are deleted.")
        return redirect("atlas")
    return render(request, "account/delete.html", {"form": form})


@require_safe
@login_required
def download(request: HttpRequest) -> HttpResponse:
    data = lifecycle.export_data(account_of(request))
    response = JsonResponse(data, json_dumps_params={"ensure_ascii": False})
    response["Content-Disposition"] = content_disposition_header(True, "summandum-data.json") or ""
    return response
