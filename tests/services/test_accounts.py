"""Accounts on PostgreSQL, Redis and a worker: requests that meet, and a mail server that hangs."""

import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.at_once import at_once
from tests.machine import wait_until
from tests.mail_server import MailServer
from tests.services.servers import Redis, Site, Worker
from tests.services.visitor import PASSWORD, Visitor

SLUGS = [f"summandum-4-{number:02}" for number in range(1, 5)]


@pytest.fixture(scope="module")
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def site(new_env, smtp):
    with Redis() as redis, Site(new_env(redis, EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}")) as site:
        yield site


def tab_of(visitor):
    tab = Visitor(visitor.base_url)
    tab.cookies, tab.page = visitor.cookies, visitor.page
    return tab


def sign_in(visitor, name):
    return visitor.post("/accounts/login/", data={"login": name, "password": PASSWORD})


def delete(visitor):
    return visitor.post("/account/delete/", data={"password": PASSWORD})


def in_order(site, table, calls):
    """Each call runs until it waits for a lock. Then `table` is opened to writes again."""
    url = site.env["DATABASE_URL"]
    waiting = "SELECT count(DISTINCT pid) FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(len(calls)) as threads, psycopg.connect(url) as gate:
        gate.execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE")
        running = []
        for call in calls:
            running.append(threads.submit(call))
            wait_until(lambda: gate.execute(waiting).fetchone()[0] >= len(running))
    return [answer.result().status_code for answer in running]


def test_a_sign_in_that_meets_the_deletion_says_so_and_leaves_the_guest_whole(site):
    account, guest = Visitor(site.url).sign_up("Leaving"), Visitor(site.url)
    guest.open_chart(SLUGS[0])
    calls = [lambda: delete(account), lambda: sign_in(guest, "Leaving")]
    assert in_order(site, "leaderboard_attempt", calls) == [302, 409]
    assert len(guest.get("/api/v1/me/progress/").json()["results"]) == 1


def test_a_claim_and_a_deletion_wait_for_a_merge(site):
    account, guest = Visitor(site.url).sign_up("Merging"), Visitor(site.url)
    guest.open_chart(SLUGS[0])
    opened = account.open_chart(SLUGS[0]).json()
    account.finish(opened).raise_for_status()
    calls = [lambda: sign_in(guest, "Merging"), lambda: account.claim(opened)]
    assert in_order(site, "leaderboard_attempt", calls) == [302, 201]

    guest = Visitor(site.url)
    guest.open_chart(SLUGS[1])
    calls = [lambda: sign_in(guest, "Merging"), lambda: delete(account)]
    assert in_order(site, "leaderboard_attempt", calls) in ([302, 302], [409, 302])
    assert Visitor(site.url).leaderboard(SLUGS[0])["count"] == 0


def test_a_merge_amid_every_other_write_fails_none_and_loses_no_solve(site):
    for turn in range(4):
        name = f"Busy {turn}"
        account, guest = Visitor(site.url).sign_up(name), Visitor(site.url)
        opened = guest.open_chart(SLUGS[1]).json()
        a, b, c, d = (tab_of(guest) for _ in range(4))
        answers = at_once(
            [
                lambda a=a, name=name: sign_in(a, name),
                lambda b=b, name=name: sign_in(b, name),
                lambda c=c, opened=opened, turn=turn: (time.sleep(turn / 25), c.finish(opened))[1],
                lambda d=d, turn=turn: (time.sleep(turn / 25), d.open_chart(SLUGS[2]))[1],
                lambda account=account: account.open_chart(SLUGS[2]),
            ]
        )
        assert all(answer.status_code < 500 for answer in answers), site.log
        solved = account.get(f"/api/v1/attempts/{opened['id']}/").json()["time_ms"] is not None
        assert solved == (answers[2].status_code == 200)


def test_right_passwords_are_refunded_in_redis(site):
    Visitor(site.url).sign_up("Regular")
    guesser = Visitor(site.url)
    for _ in range(29):
        guesser.cookies.delete("guest")
        guesser.post("/accounts/login/", data={"login": "Regular", "password": "a guess"})
    assert [sign_in(Visitor(site.url), "Regular").status_code for _ in range(2)] == [302, 302]


def test_resets_are_answered_while_the_mail_server_hangs_and_sent_when_it_wakes(site, smtp):
    def ask(address):
        return Visitor(site.url).post("/accounts/password/reset/", data={"email": address})

    addresses = [f"crew{number}@example.org" for number in range(4)]
    for address in addresses:
        form = {"username": address, "password1": PASSWORD, "email": address}
        Visitor(site.url).post("/accounts/signup/", data=form)
    smtp.hangs = True
    answers = at_once([lambda a=a: ask(a) for a in [*addresses, "nobody@example.org"]])
    assert {answer.status_code for answer in answers} == {302}
    with Worker(site.env):
        wait_until(lambda: smtp.greeted)
        assert (ask("somebody@example.org").status_code, smtp.mails) == (302, [])
        smtp.hangs = False
        wait_until(lambda: sorted(smtp.recipients) == addresses)
