from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse


class Desk(AdminSite):
    site_header = site_title = "Summandum curators’ desk"
    index_title = "Desk"

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        # The site can be made before the models that the form needs are loaded.
        from summandum_site.accounts.forms import DeskLoginForm

        self.login_form = DeskLoginForm
        return super().login(request, extra_context)
