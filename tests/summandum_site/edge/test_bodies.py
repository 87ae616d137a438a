import socket
from contextlib import ExitStack

import httpx
import pytest

from summandum_site.base.middleware import MEGABYTE
from summandum_site.edge import bodies


@pytest.fixture
def stall(site):
    """Begins a POST of so many bytes, and sends only the first."""
    with ExitStack() as stack:

        def stall(length):
            caller = stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 20))
            head = f"POST /accounts/login/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {length}"
            caller.sendall(f"{head}\r\n\r\nx".encode())
            # Once this is answered, the server has also met the caller.
            assert others.get("/health/live/").status_code == 200
            return caller

        others = stack.enter_context(httpx.Client(base_url=site.url, timeout=20))
        yield stall


def status_for(caller):
    return int(caller.recv(12)[-3:])


def small_post(site):
    return httpx.post(f"{site.url}/api/v1/free-play/", json={}, timeout=5).json()["code"]


@pytest.mark.parametrize("length", [99, 2 * MEGABYTE])
def test_callers_who_never_finish_their_bodies_hold_no_thread(site, stall, settings, length):
    for _ in range(settings.WEB_THREADS * 2):
        stall(length)
    assert small_post(site) == "csrf_failed"


def test_a_body_that_stops_arriving_is_given_up(stall, monkeypatch):
    monkeypatch.setattr(bodies, "SILENT_SECONDS", 0.1)
    assert status_for(stall(99)) == 408


def test_the_longest_silent_caller_makes_room_for_a_new_one(site, stall, monkeypatch):
    monkeypatch.setattr(bodies, "SILENT_SECONDS", 60)
    monkeypatch.setattr(bodies, "MOST_ARRIVING", 3)
    first, *_ = (stall(99) for _ in range(3))
    assert small_post(site) == "csrf_failed"
    assert status_for(first) == 408


def test_only_so_many_uploads_are_taken_at_once(stall):
    *_, last = (stall(2 * MEGABYTE) for _ in range(bodies.MOST_UPLOADS + 1))
    assert status_for(last) == 503


def test_a_body_that_is_too_large_is_refused_unread(stall):
    assert status_for(stall(33 * MEGABYTE)) == 413


def test_a_body_arrives_whole_whether_it_is_small_or_large(site):
    with httpx.Client(base_url=site.url, timeout=20) as client:
        client.get("/accounts/login/")
        for size in 10, MEGABYTE // 2, 2 * MEGABYTE:
            form = {"padding": "x" * size, "csrfmiddlewaretoken": client.cookies["csrftoken"]}
            assert client.post("/accounts/login/", data=form).status_code == 200


def test_a_body_of_unknown_length_is_refused(site):
    answer = httpx.post(f"{site.url}/api/v1/free-play/", content=iter([b"{}"]))
    assert (answer.status_code, answer.json()["code"]) == (411, "length_required")
