from django.contrib import admin
from django.urls import include, path

from summandum_site.base import errors, health

urlpatterns = [
    path("api/v1/", include("leaderboard.urls")),
    path("", include("frontend.urls")),
    path("accounts/", include("allauth.account.urls")),
    path("admin/editor/", include("frontend.editor.urls")),
    path("admin/print/", include("frontend.desk.printing")),
    path("admin/", admin.site.urls),
    path(health.LIVE_PATH, health.live, name="live"),
    path("health/ready/", health.ready, name="ready"),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
