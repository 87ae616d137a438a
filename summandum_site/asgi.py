"""Only WebSockets need ASGI. HTTP goes to Django's WSGI handler, which is over twice as fast."""

from typing import Any

from channels.routing import URLRouter
from django.conf import settings
from django.core.wsgi import get_wsgi_application

wsgi: Any = get_wsgi_application()

# These import models, so they wait for the line above to set Django up.
from frontend.sockets import socket_patterns  # noqa: E402
from leaderboard.api.board_cache import BoardCache  # noqa: E402
from leaderboard.live.publishing import Broadcaster  # noqa: E402
from summandum_site.base.celery import app as celery  # noqa: E402
from summandum_site.edge.database_watch import DatabaseWatch  # noqa: E402
from summandum_site.edge.gateway import Gateway  # noqa: E402
from summandum_site.edge.lingering import lingering  # noqa: E402
from summandum_site.edge.metrics import measured  # noqa: E402
from summandum_site.edge.sockets import SocketLimit  # noqa: E402

# Celery would set each task up at its first use, which two threads cannot safely do at once.
celery.finalize()

watch = DatabaseWatch()
http = lingering(BoardCache(Gateway(wsgi, watch, threads=settings.WEB_THREADS), watch))
router: Any = URLRouter(socket_patterns)
sockets = SocketLimit(router)


async def dispatch(scope: Any, receive: Any, send: Any) -> None:
    # Even a process with no sockets has to tell the others of its changes.
    Broadcaster.on_this_loop()
    await (sockets if scope["type"] == "websocket" else http)(scope, receive, send)


application = measured(dispatch) if settings.METRICS_ADDRESS else dispatch
