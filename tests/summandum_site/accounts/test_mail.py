import re

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.test.utils import CaptureQueriesContext

from summandum_site.accounts.models import OutgoingMail, Player
from summandum_site.accounts.tasks import send_due_mail
from tests.factories import make_account
from tests.leaderboard.api.calls import Caller
from tests.mail_server import MailServer

HOME = "home@example.org"


@pytest.fixture
def smtp(db, settings, stopped_clock):
    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    return server


def ask(address):
    return Caller().submit("/accounts/password/reset/", email=address)


def test_one_mail_lets_every_account_on_a_shared_address_recover(smtp):
    confirmed, second = make_account("Ann", email=HOME), make_account("Bo", email="bo@example.org")
    EmailAddress.objects.create(user=confirmed, email=HOME, verified=True)
    EmailAddress.objects.create(user=second, email=HOME)
    make_account("李明", email="Home@Example.org")
    make_account("Closed", email=HOME, is_active=False)
    make_account("Neighbour", email="next-door@example.org")
    ask("HOME@example.org")
    with smtp:
        send_due_mail()
    (mail,) = smtp.mails
    links = dict(re.findall(r"(\S+)\s+(http\S+/key/\S+)", mail.get_content()))
    assert list(links) == ["Ann", "Bo", "李明"]
    for name, link in links.items():
        browser, password = Caller(), f"the harbour of {name}"
        browser.submit(browser.get(link).url, password1=password, password2=password)
        assert Player.objects.get(name=name).check_password(password)


def test_any_address_gets_the_same_answer_from_the_same_work(smtp):
    make_account(email=HOME)
    answers = []
    for address in (HOME, "nobody@example.org"):
        with CaptureQueriesContext(connection) as queries:
            answer = ask(address)
        answers.append((answer.status_code, answer.url, len(queries)))
    assert answers[0] == answers[1]
    with smtp:
        send_due_mail()
    assert (smtp.recipients, OutgoingMail.objects.count()) == ([HOME], 0)


def test_a_fourth_request_is_told_the_true_wait(smtp, stopped_clock):
    stopped_clock.shift(70)
    assert [ask(HOME).status_code for _ in range(3)] == [302] * 3
    assert "Try again in 4 minutes." in ask(HOME).text


def test_mail_waits_for_a_server_that_is_down_and_goes_once(smtp, stopped_clock):
    make_account(email=HOME)
    ask(HOME)
    send_due_mail()
    with smtp:
        for _ in range(2):
            stopped_clock.shift(60)
            send_due_mail()
    assert smtp.recipients == [HOME]


def test_a_server_that_hangs_is_tried_once_a_minute_and_given_up_after_a_day(
    smtp, settings, stopped_clock
):
    settings.EMAIL_TIMEOUT, smtp.hangs = 0.5, True
    make_account(email=HOME)
    with smtp:
        for _ in range(3):
            ask(HOME)
            send_due_mail()
        assert OutgoingMail.objects.filter(server_failed=True).count() == 1
        smtp.hangs = False
        stopped_clock.shift(24 * 60 * 60 + 1)
        send_due_mail()
    assert (smtp.mails, OutgoingMail.objects.count()) == ([], 0)


def test_a_refused_address_holds_up_no_other(smtp):
    smtp.refusals = {"gone@example.org": "550 No such user", "full@example.org": "452 Later"}
    for address in [*smtp.refusals, HOME]:
        make_account(email=address)
        ask(address)
    with smtp:
        send_due_mail()
    assert (smtp.recipients, OutgoingMail.objects.get().address) == ([HOME], "full@example.org")


def test_an_address_is_marked_until_its_link_is_followed_and_the_link_can_be_sent_again(smtp):
    EmailAddress.objects.create(user=make_account(), email=HOME, verified=True)
    browser = Caller(make_account("O'Neil", email=HOME))
    assert "Not confirmed" in browser.get("/accounts/email/").text
    assert "(not confirmed)" in browser.get("/account/").text
    answers = [browser.submit("/accounts/email/", email=HOME, action_send="") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [302, 302, 302, 429]
    assert (answers[-1]["Retry-After"], "in 5 minutes" in answers[-1].text) == ("300", True)
    with smtp:
        send_due_mail()
    text = smtp.mails[0].get_content()
    assert text.startswith("Hello O'Neil,")
    browser.submit(re.search(r"http\S+/confirm-email/\S+", text)[0])
    assert "Not confirmed" not in browser.get("/accounts/email/").text
    assert "(not confirmed)" not in browser.get("/account/").text
