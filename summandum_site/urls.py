from django.contrib import admin
from django.urls import include, path

from summandum_site import errors, health

urlpatterns = [
    path("api/v1/", include("leaderboard.api.urls")),
    path("", include("frontend.urls")),
    path("", include("frontend.offline.urls")),
    path("", include("frontend.printing.urls")),
    path("", include("frontend.races.urls")),
    path("", include("frontend.reporting.urls")),
    path("", include("frontend.standing.urls")),
    path("account/", include("frontend.accounts.urls")),
    path("accounts/", include("allauth.account.urls")),
    path("admin/editor/", include("charts.editor.urls")),
    path("admin/print/", include("charts.printing.urls")),
    path("admin/", admin.site.urls),
    path(health.LIVE_PATH, health.live, name="live"),
    path("health/ready/", health.ready, name="ready"),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
