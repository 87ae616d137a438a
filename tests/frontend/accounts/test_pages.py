import re

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.urls import reverse

from tests.factories import PASSWORD, make_account, make_chart, make_solve, make_time

pytestmark = pytest.mark.django_db


def test_the_account_page_counts_solves_listed_times_and_held_ones(client, chart):
    player = make_account()
    make_time(chart, player)
    make_time(make_chart(index=1), player, 900)
    make_solve(make_chart(index=2), player)
    client.force_login(player)
    page = client.get("/account/").text
    assert "3 charts solved." in page
    assert "1 time on the leaderboards." in page
    assert "1 of your times is held" in page
    assert reverse("reviews") in page
    client.force_login(make_account())
    assert reverse("reviews") not in client.get("/account/").text


@pytest.mark.parametrize(
    "name",
    [
        "account_logout",
        "account_inactive",
        "account_reauthenticate",
        "account_email",
        "account_email_verification_sent",
        "account_change_password",
        "account_set_password",
        "account_reset_password",
        "account_reset_password_done",
        "account_reset_password_from_key_done",
    ],
)
def test_allauths_pages_stand_in_the_sites_frame(client, name):
    client.force_login(make_account(password=PASSWORD))
    page = client.get(reverse(name), follow=True).text
    assert 'class="masthead"' in page
    assert page.count("<h1") == 1
    assert not re.search(r">[^<]*username", page, re.IGNORECASE)


def test_a_confirmation_link_asks_before_it_confirms(client):
    address = EmailAddress.objects.create(user=make_account("Ines"), email="ines@example.org")
    link = reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key])
    assert "Is ines@example.org the address of <bdi>Ines</bdi>?" in client.get(link).text
    assert "no longer works" in client.get(reverse("account_confirm_email", args=["old"])).text


@pytest.mark.django_db(transaction=True)
def test_the_reset_mail_gives_the_name_as_it_is_written(client, mailoutbox):
    make_account("O'Neil & Co", PASSWORD, email="crew@example.org")
    client.post(reverse("account_reset_password"), {"email": "crew@example.org"})
    (mail,) = mailoutbox
    assert mail.subject == "Summandum: Choose a new password"
    assert "You sign in with the name O'Neil & Co." in mail.body


def test_a_refused_password_is_not_sent_back(client):
    page = client.post(reverse("account_signup"), {"username": "x", "password1": PASSWORD}).text
    assert 'aria-invalid="true"' in page
    assert PASSWORD not in page
