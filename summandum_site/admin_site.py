from typing import Any

from django.conf import settings
from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver

# The first tells the address of any row, even tomorrow's daily chart. The account has the others.
UNWANTED_ROUTES = {"view_on_site", "password_change", "password_change_done"}


class Desk(AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} curators’ desk"
    index_title = "Desk"
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLResolver | URLPattern]:
        routes = super().get_urls()
        return [route for route in routes if getattr(route, "name", "") not in UNWANTED_ROUTES]

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().login(request, {"title": "Sign in", **(extra_context or {})})
