"""Hands a request to a thread whole, and takes the answer back whole.

a2wsgi streams both, which makes a thread wait on the event loop four times a request, and on a
slow caller for as long as the caller likes. Only large uploads are worth that.
"""

import asyncio
from contextlib import closing
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import WSGIMiddleware, build_environ

from summandum_site.middleware import MEGABYTE


class Gateway(WSGIMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        if b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > MEGABYTE:
            await super().__call__(scope, receive, send)
            return

        body: Any = await _read_body(receive)
        if body is None:
            return
        start, content = await asyncio.get_running_loop().run_in_executor(
            self.executor, self._answer, build_environ(scope, body)
        )
        await send({"type": "http.response.start", **start})
        await send({"type": "http.response.body", "body": content})

    def _answer(self, environ: Any) -> tuple[dict[str, Any], bytes]:
        start: dict[str, Any] = {}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        application: Any = self.app
        with closing(application(environ, start_response)) as chunks:
            return start, b"".join(chunks)


async def _read_body(receive: Any) -> BytesIO | None:
    """None if the caller hangs up first."""
    body = BytesIO()
    while (message := await receive())["type"] == "http.request":
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            body.seek(0)
            return body
    return None
