import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE_SECONDS = 20


class Follower:
    """A real WebSocket to a running site."""

    def __init__(self, site_url, path, origin=None, cookie="", **options):
        self.received = 0
        address = f"{site_url.replace('http', 'ws')}/ws/{path}"
        self._connection = connect(
            address,
            origin=site_url if origin is None else origin or None,
            proxy=None,
            additional_headers={"Cookie": cookie},
            **options,
        )

    def __enter__(self):
        self.socket = self._connection.__enter__()
        return self

    def __exit__(self, *error):
        self._connection.__exit__(*error)

    def next(self):
        text = self.socket.recv(PATIENCE_SECONDS)
        self.received += 1
        return json.loads(text)

    def until(self, condition):
        while not condition(message := self.next()):
            pass
        return message

    def closing_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda message: False)
        return closed.value.rcvd.code


def names(message):
    return [row["name"] for row in message.get("results", [])]
