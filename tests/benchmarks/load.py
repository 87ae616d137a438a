"""A keep-alive HTTP client, light enough to leave the server the bottleneck on two cores."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, suppress

import httptools

CSRF_TOKEN = "b" * 32


class Connection:
    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer
        self.parser = httptools.HttpResponseParser(self)
        self.answered = 0

    def on_body(self, chunk):
        self.body += chunk

    def on_message_complete(self):
        self.is_complete = True

    async def request(self, path, session="", body=None, cookie="", refusal=None):
        """A GET, or a POST of JSON or of a form's text. It must succeed, or get the `refusal`."""
        is_form = isinstance(body, str)
        content = b"" if body is None else (body if is_form else json.dumps(body)).encode()
        kind = "x-www-form-urlencoded" if is_form else "json"
        cookies = f"csrftoken={CSRF_TOKEN}", session and f"sessionid={session}", cookie
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Cookie: {'; '.join(filter(None, cookies))}\r\n"
            f"X-CSRFToken: {CSRF_TOKEN}\r\nContent-Type: application/{kind}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        )
        self.body, self.is_complete = b"", False
        self.writer.write(head.encode() + content)
        while not self.is_complete:
            data = await self.reader.read(1 << 20)
            assert data, "the server hung up"
            self.parser.feed_data(data)
        status = self.parser.get_status_code()
        assert 200 <= status < 300 or status == refusal, (path, status, self.body[:300])
        self.answered += 1
        return self.body


@asynccontextmanager
async def connect(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Connection(reader, writer)
    finally:
        writer.close()


async def requests_a_second(port, job, seconds, connections=8):
    """Repeat `job(connection)` on every connection, until time is up or it has no more to do."""
    start = time.perf_counter()

    async def repeat():
        async with connect(port) as connection:
            with suppress(StopAsyncIteration):
                while time.perf_counter() - start < seconds:
                    await job(connection)
            return connection.answered

    answered = await asyncio.gather(*(repeat() for _ in range(connections)))
    return sum(answered) / (time.perf_counter() - start)


async def slowest_of_most(port, requests, refusal=None):
    """The 95th percentile and the first of the waits for these, one at a time, in milliseconds."""
    waits = []
    async with connect(port) as connection:
        for request in requests:
            start = time.perf_counter()
            await connection.request(*request, refusal=refusal)
            waits.append((time.perf_counter() - start) * 1000)
    return sorted(waits)[round(len(waits) * 0.95) - 1], waits[0]
