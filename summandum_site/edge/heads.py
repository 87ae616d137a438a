"""Uvicorn waits for ever for a request's headers, so callers who stall would use up its files."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEAD_SECONDS = 10


class TimedHeads(HttpToolsProtocol):
    """It overrides only the callbacks that asyncio and httptools document."""

    _deadline: asyncio.TimerHandle | None = None
    _is_between_requests = True

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Browsers and proxies connect ahead of need, so this one is only idle as yet.
        self._allow(self.config.timeout_keep_alive)

    def data_received(self, data: bytes) -> None:
        if self._is_between_requests:
            self._is_between_requests = False
            self._allow(HEAD_SECONDS)
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._allow(None)
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_between_requests = True
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._allow(None)
        super().connection_lost(exc)

    def _allow(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.transport.close)
