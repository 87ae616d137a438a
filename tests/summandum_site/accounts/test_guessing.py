import re

import pytest

from tests.factories import PASSWORD, make_account
from tests.leaderboard.api.calls import Caller

NEW_PASSWORD = "a newer harbour"


@pytest.fixture(autouse=True)
def alice(db, stopped_clock, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    return make_account("Alice", PASSWORD, email="alice@example.org", is_staff=True)


def browser_at(address):
    browser = Caller()
    browser.defaults["REMOTE_ADDR"] = address
    return browser


def attempt(browser, password=PASSWORD):
    answer = browser.submit("/accounts/login/", login="Alice", password=password)
    if answer.status_code == 302:
        return "in"
    return "limited" if "Too many wrong passwords" in answer.text else "wrong"


def guess(address, times):
    """By a script that drops its cookies."""
    browser, answers = browser_at(address), []
    for _ in range(times):
        browser.cookies.pop("guest", None)
        answers.append(attempt(browser, "a guess"))
    return answers


@pytest.mark.parametrize(
    ("url", "field"), [("/accounts/login/", "login"), ("/admin/login/", "username")]
)
def test_a_browser_gets_ten_guesses_however_the_name_is_spelled(url, field, stopped_clock):
    browser = Caller()
    for name in ["alice", "\uff21lice"] * 5:
        assert "Too many" not in browser.submit(url, **{field: name}, password="a guess").text
    right = {field: "Alice", "password": PASSWORD}
    assert "Try again in 5 minutes." in browser.submit(url, **right).text
    assert Caller().submit(url, **right).status_code == 302
    stopped_clock.shift(300)
    assert browser.submit(url, **right).status_code == 302


def test_an_address_gets_thirty_and_locks_out_no_other():
    assert guess("192.0.2.1", 31) == ["wrong"] * 30 + ["limited"]
    assert attempt(browser_at("192.0.2.1")) == "limited"
    assert attempt(browser_at("192.0.2.2")) == "in"


def test_a_classmate_cannot_lock_out_a_browser_that_has_signed_in_before():
    own = browser_at("192.0.2.1")
    assert attempt(own) == "in"
    own.submit("/accounts/logout/")
    assert guess("192.0.2.1", 31)[-1] == "limited"
    assert attempt(own) == "in"


def test_guesses_from_many_addresses_slow_each_and_leave_the_owner_a_way_in(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"guess_by_anyone": (6, 300)}
    for number in range(6):
        guess(f"192.0.2.{number}", 1)
    assert guess("192.0.2.100", 4) == ["wrong"] * 3 + ["limited"]
    assert attempt(browser_at("192.0.2.200")) == "in"


def test_right_passwords_are_not_counted(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"guess_by_place": (2, 300)}
    assert [attempt(Caller()) for _ in range(3)] == ["in"] * 3


def test_a_reset_lifts_the_lock_and_the_next_guesses_do_not_bring_it_back(
    mailoutbox, django_capture_on_commit_callbacks
):
    own = browser_at("192.0.2.1")
    assert [attempt(own, "forgotten") for _ in range(11)][-1] == "limited"
    with django_capture_on_commit_callbacks(execute=True):
        own.submit("/accounts/password/reset/", email="alice@example.org")
    form = own.get(re.search(r"http://\S+/key/\S+", mailoutbox[0].body)[0]).url
    own.submit(form, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    assert guess("192.0.2.1", 31)[-1] == "limited"
    assert attempt(own, NEW_PASSWORD) == "in"
