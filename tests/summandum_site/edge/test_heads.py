from contextlib import closing
from http.client import HTTPConnection
from time import sleep

import pytest
from websockets.sync.client import connect

from summandum_site.edge import heads

SECONDS = 0.3


@pytest.fixture(autouse=True)
def _short_deadline(monkeypatch):
    monkeypatch.setattr(heads, "HEAD_SECONDS", SECONDS)


@pytest.fixture
def caller(site):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=20)) as connection:
        connection.connect()
        yield connection


def ask(caller):
    caller.request("GET", "/health/live/")
    answer = caller.getresponse()
    answer.read()
    return answer.status


@pytest.mark.parametrize("earlier_requests", [0, 1])
@pytest.mark.parametrize("begun", [b"\r\n", b"GET / HTTP/1.1\r\nHost: 127"])
def test_a_caller_who_never_finishes_the_headers_is_dropped(caller, earlier_requests, begun):
    for _ in range(earlier_requests):
        ask(caller)
    caller.sock.sendall(begun)
    assert caller.sock.recv(1) == b""


def test_a_byte_now_and_then_buys_no_time(caller):
    caller.sock.sendall(b"GET / HTTP/1.1\r\nPadding: ")
    with pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(200):
            caller.sock.sendall(b"x")
            sleep(SECONDS / 10)


def test_idle_connections_and_sockets_outlast_the_deadline(site, caller):
    assert ask(caller) == 200
    with connect(f"ws://127.0.0.1:{site.port}/ws/atlas/", origin=site.url) as atlas:
        atlas.recv(20)
        sleep(2 * SECONDS)
        atlas.send("ping")
        assert "pong" in atlas.recv(20)
    assert ask(caller) == 200
