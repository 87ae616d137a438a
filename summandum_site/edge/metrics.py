"""A web process's figures for Prometheus. They have a port of their own, never the site's."""

import socket
from http import HTTPMethod
from ipaddress import ip_address
from time import perf_counter

from django.conf import settings
from django.urls import Resolver404, resolve
from prometheus_client import Counter, Gauge, Histogram, start_http_server

from summandum_site.edge.messages import Application, Message, Receive, Scope, Send

REQUESTS = Counter("summandum_requests", "Answers begun", ["route", "method", "status"])
SECONDS = Histogram("summandum_request_seconds", "From a request's head to its answer's", ["route"])
OPEN = Gauge("summandum_open_connections", "Requests under way, and sockets", ["type"])


def serve_metrics(address: str) -> None:
    """At `PORT` on loopback, or at `HOST:PORT`. Raises ValueError or OSError."""
    host, _, port = address.rpartition(":")
    if not port.isdecimal() or not 0 < int(port) < 65536:
        raise ValueError("it is neither PORT nor HOST:PORT")
    found = socket.getaddrinfo(host.strip("[]") or "127.0.0.1", None, type=socket.SOCK_STREAM)
    listened = ip_address(found[0][4][0])
    if listened.is_global or listened.is_unspecified:
        raise ValueError("metrics are never public, so give a loopback or private address")
    start_http_server(int(port), str(listened))


def _route_of(path: str) -> str:
    """Its name, since a path may hold a player's name or an event's code."""
    if path.startswith(settings.STATIC_URL):
        return "static"
    try:
        match = resolve(path)
    except Resolver404:
        return "unknown"
    return match.view_name


def measured(application: Application) -> Application:
    async def measuring(scope: Scope, receive: Receive, send: Send) -> None:
        began = perf_counter()

        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = _route_of(scope["path"])
                method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
                REQUESTS.labels(route, method, message["status"]).inc()
                SECONDS.labels(route).observe(perf_counter() - began)
            await send(message)

        with OPEN.labels(scope["type"]).track_inprogress():
            await application(scope, receive, noting)

    return measuring
