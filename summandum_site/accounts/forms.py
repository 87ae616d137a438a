from typing import Any

from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm

from summandum_site.accounts.adapter import AccountAdapter
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import MOST_CODE_POINTS


class RenameForm(forms.Form):
    name = forms.CharField(label="New name", max_length=MOST_CODE_POINTS)


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"})
    )

    def __init__(self, *args: Any, player: Player, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean_password(self) -> None:
        if not self.player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


class DeskLoginForm(AdminAuthenticationForm):
    """The admin's own form, under the same limit on wrong passwords as the site's."""

    def clean(self) -> dict[str, Any]:
        if not self.errors and self.request:
            self.user_cache = AccountAdapter().authenticate(self.request, **self.cleaned_data)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data
