"""From ASGI's messages to WSGI's, and back."""

import sys
from collections.abc import Awaitable, Callable, Iterable
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse
from django.utils import translation

from summandum_site.base.errors import error_response

Message = dict[str, Any]
Scope = dict[str, Any]
Environ = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]


class Refusal(Exception):  # noqa: N818
    """The edge's own answer, for a request that Django does not get or does not finish."""

    def __init__(self, status: int, code: str, detail: object) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail = status, code, detail

    def response(self, environ: Environ) -> HttpResponse:
        request = WSGIRequest(environ)
        with translation.override(translation.get_language_from_request(request)):
            response = error_response(request, self.status, self.code, self.detail)
        # Some of the body may be unread.
        response["Connection"] = "close"
        return response


def environ_of(scope: Scope) -> Environ:
    """PEP 3333's description of a request, as yet with an empty body."""
    name, port = scope.get("server") or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": name,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for header, content in scope["headers"]:
        if b"_" in header:  # It could pass for the header with a hyphen.
            continue
        key, value = header.decode("latin-1").upper().replace("-", "_"), content.decode("latin-1")
        if key not in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            key = f"HTTP_{key}"
        separator = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = environ[key] + separator + value if key in environ else value
    return environ


def head(status: int, headers: Iterable[tuple[str, str]]) -> Message:
    lines = [
        (name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
    ]
    return {"type": "http.response.start", "status": status, "headers": lines}


def part(content: bytes, *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": content, "more_body": more}


async def send_response(response: HttpResponse, send: Send) -> None:
    response["Cache-Control"] = "no-store"
    response["Content-Length"] = len(response.content)
    await send(head(response.status_code, response.items()))
    await send(part(response.content))
