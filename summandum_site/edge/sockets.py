"""Each socket is an open file. Sockets are refused while HTTP still has files to spare."""

import resource
from contextlib import suppress

from summandum_site.edge.messages import Application, Receive, Scope, Send

# macOS claims to have no hard limit, but may refuse more than the second.
WANTED_FILES = (65_536, 10_240)
FEWEST_FILES_FOR_HTTP = 512


def raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return


def _most_sockets() -> int:
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return files - min(max(FEWEST_FILES_FOR_HTTP, files // 4), files // 2)


class SocketLimit:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._open >= _most_sockets():
            await receive()
            await send({"type": "websocket.close"})
            return
        self._open += 1
        try:
            await self._application(scope, receive, send)
        finally:
            self._open -= 1
