"""What might hold the site up. Each cause lasts for as long as its context is open."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import psutil
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.services.visitor import Visitor

CAUSES = {}
MOST_TRIES = 4


def cause(title):
    def register(function):
        CAUSES[title] = contextmanager(function)
        return function

    return register


def at_once(site, act, sessions, status):
    """Each session, or a guest for each None, does `act` and must get `status` in the end."""
    visitors = [Visitor(site.url, timeout=300) for _ in sessions]
    for visitor, session in zip(visitors, sessions, strict=True):
        if session:
            visitor.cookies.set("sessionid", session)

    def insist(visitor, number):
        for _ in range(MOST_TRIES):
            if "not_ready" not in (answer := act(visitor, number)).text[:30]:
                break
            print("    A caller waited until the deadline, and was told to try again.")
        return answer

    with ThreadPoolExecutor(len(visitors)) as threads:
        answers = threads.map(insist, visitors, range(len(visitors)))
        yield
        for answer in answers:
            assert answer.status_code in status, (answer.status_code, answer.text[:300])


@cause("A first start, and four open the daily Kakuro or host a race")
def first_start(site, facts):
    def act(visitor, number):
        if number % 2:
            return visitor.call("daily/", {"kind": "kakuro"})
        return visitor.call("races/", {"kind": "kakuro", "size": 9, "grade": "medium"})

    yield from at_once(site, act, [None] * 4, {200, 201})


@cause("Four password resets, with the mail server hanging")
def resets(site, facts):
    def act(visitor, number):
        return visitor.post("/accounts/password/reset/", data={"email": f"{number}@example.com"})

    yield from at_once(site, act, [None] * 4, {302})


@cause("Thirty ask for a hard 20×20")
def large_charts(site, facts):
    choice = {"kind": "summandum", "size": 20, "grade": "hard"}
    yield from at_once(site, lambda v, _: v.call("free-play/", choice), [None] * 30, {201})


@cause("A curator bars a player who has 5,000 times")
def bar(site, facts):
    def act(curator, _):
        form = {"act": "bar", "reason": "A solver.", "player": facts["cheat"], "name": "Cheat"}
        page = curator.post("/admin/moderation/queue/decide/", data=form, follow_redirects=True)
        assert "Nothing was changed" not in page.text
        return page

    yield from at_once(site, act, [facts["curator"]], {200})


@cause("Four PDFs of 333 charts")
def pdfs(site, facts):
    def act(visitor, number):
        order = {"paper": "a4", "per_page": (1, 2, 4, 6)[number], "first": 1}
        address = f"/shelves/{facts['shelf']}/print/"
        answer = visitor.post(address, data=order | {"last": facts["printed"]})
        assert answer.content.startswith(b"%PDF"), answer.status_code
        return answer

    yield from at_once(site, act, [None] * 4, {200})


@cause("Four data downloads, each of 110 logs of 20,000 moves")
def downloads(site, facts):
    yield from at_once(site, lambda v, _: v.get("/account/data/"), facts["hoarders"], {200})


@cause("Four POSTs that declare 2 MB and stall")
def stalled_bodies(site, facts):
    head = b"POST /accounts/login/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 2000000\r\n\r\n"
    with ExitStack() as callers:
        for _ in range(4):
            caller = callers.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            caller.sendall(head + b"x")
        yield


@cause("1,002 sockets, at a limit of 1,024 files")
def sockets(site, facts):
    server = psutil.Process(site.process.pid)
    soft, hard = server.rlimit(psutil.RLIMIT_NOFILE)
    server.rlimit(psutil.RLIMIT_NOFILE, (1024, hard))
    with ExitStack() as stack:
        stack.callback(server.rlimit, psutil.RLIMIT_NOFILE, (soft, hard))
        for _ in range(1002):
            with suppress(InvalidStatus):
                address = f"ws://127.0.0.1:{site.port}/ws/records/"
                stack.enter_context(connect(address, origin=site.url))
        yield


@cause("The worker is killed")
def killed_worker(site, facts):
    worker = facts["worker"]
    if worker:
        worker.kill()
    for child in psutil.Process(site.process.pid).children():
        child.kill()
    time.sleep(0.1)
    yield
    if worker:
        worker.start()
