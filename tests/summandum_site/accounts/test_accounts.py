import json
import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session

from leaderboard.models import Attempt
from summandum_site.accounts.models import Player
from summandum_site.accounts.tasks import remove_old_visitors
from tests.factories import PASSWORD, make_account, make_time
from tests.leaderboard.api.calls import Caller

pytestmark = pytest.mark.django_db


def sign_in(name, password=PASSWORD):
    return Caller().submit("/accounts/login/", login=name, password=password)


def test_looking_at_pages_stores_nothing(client, chart):
    for url in ("/", chart.get_absolute_url(), "/api/v1/me/", "/api/v1/me/progress/"):
        assert client.get(url).status_code == 200
    assert {"csrftoken", "guest"} <= set(client.cookies)
    assert (Player.objects.count(), Session.objects.count(), Attempt.objects.count()) == (0, 0, 0)


def test_another_sites_form_cannot_replace_a_guest(client):
    assert "guest" not in client.post("/accounts/login/").cookies


def test_a_name_is_taken_in_every_case_and_signs_in_in_any():
    Caller().submit("/accounts/signup/", username="Alice", password1=PASSWORD)
    again = Caller().submit("/accounts/signup/", username="alice", password1=PASSWORD)
    assert "That name is taken" in again.text
    assert sign_in("ALICE").status_code == 302
    assert Player.objects.get().password.startswith("argon2")


def test_a_weak_password_is_refused():
    answer = Caller().submit("/accounts/signup/", username="Alice", password1="password")
    assert "too common" in answer.text


@pytest.mark.django_db(transaction=True)
def test_a_password_is_reset_by_the_link_in_an_email(mailoutbox):
    Caller().submit("/accounts/signup/", username="Al", password1=PASSWORD, email="al@example.com")
    browser = Caller()
    browser.submit("/accounts/password/reset/", email="AL@example.com")
    (mail,) = mailoutbox
    form = browser.get(re.search(r"http://\S+/key/\S+", mail.body)[0]).url
    browser.submit(form, password1="a newer harbour", password2="a newer harbour")
    assert sign_in("Al").status_code == 200
    assert sign_in("Al", "a newer harbour").status_code == 302


def test_changing_the_password_signs_other_devices_out():
    player = make_account("Al", PASSWORD)
    here, there = Caller(player), Caller(player)
    new = {"password1": "a newer harbour", "password2": "a newer harbour"}
    here.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert [device.read("me/").json()["name"] for device in (here, there)] == ["Al", None]


def test_the_hourly_limit_on_signing_up_tells_its_wait(settings, stopped_clock):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"sign_up": (0, 3600)}
    answer = Caller().submit("/accounts/signup/", username="Alice", password1=PASSWORD)
    assert ("Try again in 60 minutes." in answer.text, Player.objects.count()) == (True, 0)


def test_renaming_refuses_anothers_name_but_not_a_new_case_of_ones_own():
    make_account("Bo")
    browser = Caller(make_account("Al"))
    assert "That name is taken" in browser.submit("/account/rename/", name="BO").text
    browser.submit("/account/rename/", name="AL")
    assert browser.read("me/").json()["name"] == "AL"


def test_the_download_holds_the_players_own_data_and_no_password(chart):
    player = make_account("Al", PASSWORD, email="al@example.com")
    make_time(chart, player, 61_000)
    make_time(chart)
    download = Caller(player).get("/account/data/").getvalue().decode()
    (attempt,) = json.loads(download)["attempts"]
    assert (attempt["slug"], attempt["time_ms"], len(attempt["moves"])) == (chart.slug, 61_000, 8)
    assert json.loads(download)["emails"] == ["al@example.com"]
    assert "argon2" not in download


def test_deleting_an_account_needs_its_password_and_removes_its_times(chart):
    player = make_account("Al", PASSWORD)
    make_time(chart, player)
    browser = Caller(player)
    assert "not your password" in browser.submit("/account/delete/", password="wrong").text
    assert browser.names_on(chart) == ["Al"]
    browser.submit("/account/delete/", password=PASSWORD)
    assert (browser.names_on(chart), Player.objects.count(), Attempt.objects.count()) == ([], 0, 0)


def test_a_guest_lasts_a_year_from_the_last_visit(chart, time_machine):
    time_machine.move_to("2027-01-01")
    account, absent, returning = make_account(), Caller(), Caller()
    Caller(account)
    absent.open_chart(chart)
    kept = returning.open_chart(chart).json()["id"]
    time_machine.shift(timedelta(days=300))
    returning.call("me/visit/")
    time_machine.shift(timedelta(days=100))
    remove_old_visitors()
    assert str(Attempt.objects.get().pk) == kept
    assert (Player.objects.count(), Session.objects.count()) == (2, 0)
