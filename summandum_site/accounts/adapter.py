from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import render

from summandum_site.accounts.models import NAME_TAKEN, Player
from summandum_site.accounts.names import name_key


class AccountAdapter(DefaultAccountAdapter):
    """Makes allauth's "username" a player's name."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not go together.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in a few minutes.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return Player.objects.clean_free_name(username)

    def add_message(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        # A dialog says its own piece. A queued message would pop up over the next chart.
        if not self.is_ajax(request):
            super().add_message(request, *args, **kwargs)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        # Failures are counted by name, so every spelling of one must count as one.
        credentials["username"] = name_key(credentials.get("username") or "")
        return super().authenticate(request, **credentials)

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        user = super().save_user(request, user, form, commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:  # Someone took the name since the form was checked.
            form.add_error("username", NAME_TAKEN)
            page = render(request, "account/signup.html", {"form": form})
            if self.is_ajax(request):
                page = self.ajax_response(request, page, form=form)
            raise ImmediateHttpResponse(page) from None
        return user
