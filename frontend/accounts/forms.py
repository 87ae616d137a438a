from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled

from frontend.accounts.mailing import queue_mail
from summandum_site.accounts.mail import PASSWORD_RESET
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import MOST_CODE_POINTS
from summandum_site.base.languages import paragraph
from summandum_site.base.rate_limits import say_wait, spend


class RenameForm(forms.Form):
    name = forms.CharField(max_length=MOST_CODE_POINTS)


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"})
    )

    def __init__(self, *args: Any, player: Player, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean_password(self) -> None:
        if not self.player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class ResetPasswordForm(forms.Form):
    """In place of allauth's. It looks up no account, so its answer tells nothing of any."""

    email = forms.EmailField(max_length=254)

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"].lower()
        try:
            spend("mail", address)
        except Throttled as refusal:
            cause = _("That address was asked for just now: look in its inbox.")
            raise forms.ValidationError(paragraph(cause, say_wait(refusal))) from None
        return address

    def save(self, request: HttpRequest) -> None:
        queue_mail(request, PASSWORD_RESET, self.cleaned_data["email"])
