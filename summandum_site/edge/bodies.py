"""A request's body is read whole, on the event loop, before any thread sees the request."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from django.utils.translation import gettext_lazy as _

from summandum_site.base.middleware import MEGABYTE
from summandum_site.edge.messages import Receive, Refusal

KEPT_IN_MEMORY = 128 * 1024
SILENT_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 2000
MOST_ARRIVING = 128
MOST_UPLOADS = 8


class Bodies:
    def __init__(self) -> None:
        self._arriving: dict[asyncio.Timeout, None] = {}  # The longest silent is first.
        self._uploads = 0

    @asynccontextmanager
    async def read(self, length: int, receive: Receive) -> AsyncIterator[IO[bytes]]:
        """Raises Refusal, or ConnectionAbortedError if the caller hangs up."""
        is_upload = length > MEGABYTE
        if is_upload and self._uploads >= MOST_UPLOADS:
            raise Refusal(503, "busy", _("Too many uploads are under way. Try again shortly."))
        self._uploads += is_upload
        try:
            with SpooledTemporaryFile(KEPT_IN_MEMORY) as body:
                await self._fill(body, receive)
                yield body
        finally:
            self._uploads -= is_upload

    async def _fill(self, body: IO[bytes], receive: Receive) -> None:
        clock = asyncio.get_running_loop().time
        began, more = clock(), True
        while more:
            earned = began + body.tell() / SLOWEST_BYTES_A_SECOND
            try:
                async with asyncio.timeout_at(min(earned, clock()) + SILENT_SECONDS) as deadline:
                    self._admit(deadline)
                    message = await receive()
            except TimeoutError:
                raise Refusal(
                    408, "too_slow", _("The request stopped arriving. Try again.")
                ) from None
            finally:
                self._arriving.pop(deadline, None)
            if message["type"] != "http.request":
                raise ConnectionAbortedError
            body.write(message.get("body", b""))
            more = message.get("more_body", False)

    def _admit(self, deadline: asyncio.Timeout) -> None:
        """The longest silent makes room, so that those who stall cannot keep a finish out."""
        self._arriving[deadline] = None
        if len(self._arriving) > MOST_ARRIVING:
            stalled = next(iter(self._arriving))
            del self._arriving[stalled]
            if not stalled.expired():
                stalled.reschedule(0)
