import logging
from functools import cache

from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import resolve
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from summandum_site.base.errors import error_response

logger = logging.getLogger(__name__)

LIVE_PATH = "health/live/"


@require_safe
def live(request: HttpRequest) -> HttpResponse:
    """The edge calls this on the event loop, so that it answers when no thread can."""
    return JsonResponse({"status": "live"})


@require_safe
def ready(request: HttpRequest) -> HttpResponse:
    """503 unless the front page can be made. Redis is not asked, since the site works without."""
    try:
        require_migrations()
        request.resolver_match = front = resolve("/")
        if front.func(request, *front.args, **front.kwargs).status_code == 200:
            return JsonResponse({"status": "ready"})
    except Exception:
        logger.exception("The site is not ready.")
    return error_response(
        request, 503, "unavailable", _("The site is not ready. Its log says why.")
    )


@cache  # Only a success is kept.
def require_migrations() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise OperationalError("The database is not migrated. Run `summandum prepare`.")
