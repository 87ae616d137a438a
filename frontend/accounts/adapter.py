from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled

from frontend.accounts.mailing import queue_mail
from summandum_site.accounts.guessing import trust_browser
from summandum_site.accounts.models import NAME_TAKEN, Player
from summandum_site.base.languages import paragraph
from summandum_site.base.rate_limits import client_address, say_wait, spend


class AccountAdapter(DefaultAccountAdapter):
    """Makes allauth's "username" a player's name, and hands its mail to the outbox."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": gettext_lazy("That name and password do not go together."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return Player.objects.clean_free_name(username)

    def add_message(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        # A dialog says its own piece. A queued message would pop up over the next chart.
        if not self.is_ajax(request):
            super().add_message(request, *args, **kwargs)

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        user = super().save_user(request, user, form, commit=False)
        if settings.LANGUAGE_COOKIE_NAME in request.COOKIES:
            user.language = get_language()
        try:
            spend("sign_up", client_address(request))
            with transaction.atomic():
                user.save()
        except Throttled as refusal:
            cause = _("Too many have signed up from this network.")
            form.add_error(None, paragraph(cause, say_wait(refusal)))
        except IntegrityError:  # Someone took the name since the form was checked.
            form.add_error("username", NAME_TAKEN)
        else:
            return user
        page = render(request, "account/signup.html", {"form": form})
        if self.is_ajax(request):
            page = self.ajax_response(request, page, form=form)
        raise ImmediateHttpResponse(page)

    def set_password(self, user: Any, password: str) -> None:
        user.set_password(password)
        # A whole save would undo a bar, a rename or a deletion that came meanwhile.
        user.save(update_fields=["password"])
        trust_browser(self.request, user)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        player = context["user"]
        spend("mail", f"{player.pk}:{email}")
        spend("mail_by_recipient", email)
        texts = {name: value for name, value in context.items() if isinstance(value, str)}
        queue_mail(self.request, template_prefix, email, name=player.name, **texts)
