"""Ends a connection whose request was answered with its body unread, as with 413.

Left open, its caller could stall for ever. Closed at once, one who is still sending would get a
reset in place of the answer.
"""

import asyncio
from contextlib import suppress

from summandum_site.edge.messages import Application, Message, Receive, Scope, Send, part

UNWANTED_BODY_SECONDS = 30
CLOSE = (b"connection", b"close")


def lingering(application: Application) -> Application:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        if headers.get(b"content-length", b"0") != b"0" or b"transfer-encoding" in headers:
            call = _CallWithBody(receive, send)
            receive, send = call.receive, call.send
        await application(scope, receive, send)

    return serve


class _CallWithBody:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._is_unread, self._lingers = True, False

    async def receive(self) -> Message:
        message = await self._receive()
        self._is_unread = message.get("more_body", False)
        return message

    async def send(self, message: Message) -> None:
        if "headers" in message:
            # An answer that closes by itself is for a caller who has had time enough.
            self._lingers = self._is_unread and CLOSE not in message["headers"]
            if self._lingers:
                message = message | {"headers": [*message["headers"], CLOSE]}
        elif self._lingers and not message.get("more_body"):
            await self._send(message | {"more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(UNWANTED_BODY_SECONDS):
                    while self._is_unread:
                        await self.receive()
            message = part(b"")
        await self._send(message)
