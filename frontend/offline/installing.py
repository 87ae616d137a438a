"""What a browser needs to install the site as an app: the manifest and the service worker."""

import json
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.kinds import KINDS

ICONS = [("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable")]
# After a post to one of these, the browser may be somebody else's.
HANDOVERS = ["account_logout", "account-delete", "admin:login", "admin:logout"]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"offline/icons/{name}-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    app = {
        "id": reverse("atlas"),
        "name": settings.SITE_NAME,
        "description": _("Play sum puzzles, with a connection or without."),
        "lang": get_language(),
        "start_url": reverse("atlas"),
        "display": "standalone",
        "background_color": "#16404d",
        "theme_color": "#16404d",
        "categories": ["games"],
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with each release and language, which is how a browser learns of one."""
    as_they_are = [reverse("offline"), *(reverse("help", args=[kind]) for kind in KINDS)]
    language = get_language()
    parts = () if language == settings.LANGUAGE_CODE else ("first", "rest")
    texts = [f"texts/{language}/{part}.json" for part in parts]
    kit = {
        "release": settings.STATIC_URL,
        "filesChange": settings.DEBUG,
        "language": language,
        "files": [static(name) for name in (*_players_files(), *texts)],
        "atlas": reverse("offline-atlas"),
        "elsewhere": reverse("offline-elsewhere"),
        "standIns": {
            "^/(shelves/[^/]+/)?$": reverse("offline-atlas"),
            "^/charts/[^/]+/$": reverse("offline-chart"),
            **{f"^{path}$": path for path in as_they_are},
        },
        "handovers": [reverse(name) for name in HANDOVERS],
    }
    script = json.dumps(static("offline/worker.js"))
    text = f"self.kit = {json.dumps(kit)};\nimportScripts({script});\n"
    return HttpResponse(text, content_type="text/javascript")


@cache
def _players_files() -> list[str]:
    """All of them, so that an open page finds any module after its release has left the server."""
    names = sorted(
        path.relative_to(folder).as_posix()
        for folder in settings.STATICFILES_DIRS
        for path in folder.rglob("*")
        if path.suffix in {".js", ".css", ".svg"}
    )
    return ["django_htmx/htmx-2.min.js", *names]
