import socket
from contextlib import ExitStack

import httpx

from summandum_site.middleware import MEGABYTE


def test_callers_who_never_finish_their_bodies_hold_no_thread(site, settings):
    token = "b" * 32
    head = (
        f"POST /api/v1/free-play/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: csrftoken={token}\r\n"
        f"X-CSRFToken: {token}\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{{"
    )
    with ExitStack() as stack:
        for _ in range(settings.WEB_THREADS * 2):
            caller = stack.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            caller.sendall(head.encode())
        assert httpx.get(f"{site.url}/health/ready/", timeout=20).status_code == 200


def test_a_body_arrives_whole_whether_it_is_small_or_large(site):
    with httpx.Client(base_url=site.url, timeout=20) as client:
        client.get("/accounts/login/")
        for size in 10, MEGABYTE // 2, 2 * MEGABYTE:
            form = {"padding": "x" * size, "csrfmiddlewaretoken": client.cookies["csrftoken"]}
            assert client.post("/accounts/login/", data=form).status_code == 200


def test_a_body_of_unknown_length_is_refused(site):
    answer = httpx.post(f"{site.url}/api/v1/free-play/", content=iter([b"{}"]))
    assert (answer.status_code, answer.json()["code"]) == (411, "length_required")
