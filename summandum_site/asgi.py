"""Only WebSockets need ASGI. HTTP goes to Django's WSGI handler, which is over twice as fast."""

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.wsgi import get_wsgi_application

http = WSGIMiddleware(get_wsgi_application(), workers=settings.WEB_THREADS)  # type: ignore[arg-type]

application = ProtocolTypeRouter({"http": http})
