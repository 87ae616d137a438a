from socket import create_connection

import httpx
import pytest

from summandum_site.edge import lingering


@pytest.mark.parametrize(
    ("path", "length", "status"),
    [("/api/v1/me/", 2**21, 413), ("/health/live/", 9, 405), ("/health/live/", 1, 405)],
)
def test_a_caller_who_stalls_after_an_early_answer_is_dropped(
    site, monkeypatch, path, length, status
):
    monkeypatch.setattr(lingering, "UNWANTED_BODY_SECONDS", 0.3)
    with create_connection(("127.0.0.1", site.port), timeout=4) as caller:
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {length}\r\n\r\n"
        caller.sendall(head.encode())
        with caller.makefile("rb") as answer:
            assert answer.readline().startswith(b"HTTP/1.1 %d" % status)
            caller.sendall(b"x")
            assert b"connection: close" in answer.read()


def test_a_caller_who_sends_it_all_gets_the_answer_and_others_stay_connected(site):
    with httpx.Client(base_url=site.url) as caller:
        assert caller.post("/api/v1/me/", content=b"x" * 2**24).status_code == 413
        assert "connection" not in caller.post("/api/v1/me/", content=b"{}").headers
