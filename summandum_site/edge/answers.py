"""Django's answer to a request, taken a part at a time, so that no thread waits for its reader."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db import close_old_connections
from django.http.response import HttpResponseBase

from summandum_site.edge.messages import Environ, Message, head, part

Handler = Callable[[Environ, Any], HttpResponseBase]

PART_BYTES = 256 * 1024


class Answer:
    """Making one, `read` and `close` each run Django's code, and so belong in a thread.

    It may be another thread each time: a stream must keep no cursor or transaction over a `yield`.
    """

    head: Message

    def __init__(self, handler: Handler, environ: Environ) -> None:
        environ["wsgi.input"].seek(0)
        self._response: Any = handler(environ, self._start)
        self._chunks = (
            chunk[start : start + PART_BYTES]
            for chunk in self._response
            for start in range(0, len(chunk), PART_BYTES)
        )
        self.is_open = True
        self.first_part = self.read()

    def _start(self, status: str, headers: Iterable[tuple[str, str]]) -> None:
        self.head = head(int(status[:3]), headers)

    def read(self) -> Message:
        chunks, size = [], 0
        try:
            for chunk in self._chunks:
                chunks.append(chunk)
                size += len(chunk)
                if size >= PART_BYTES:
                    close_old_connections()
                    return part(b"".join(chunks), more=True)
        except BaseException:
            self.close()
            raise
        self.close()
        return part(b"".join(chunks))

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._response.close()
