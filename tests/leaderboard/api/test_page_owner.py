"""A page names its player, and a finish that is refused for that keeps its time."""

import pytest
from django.contrib.sessions.models import Session

from leaderboard.models import Attempt
from tests.factories import backdate, finish_body, make_account, make_chart
from tests.leaderboard.api.calls import Caller, refusal

pytestmark = pytest.mark.django_db


def call_as(caller, owner, path, body, receipt=""):
    headers = caller.token | {"X-Player": str(owner), "X-Receipt": receipt}
    return caller.post(f"/api/v1/{path}", body, "application/json", headers=headers)


def test_a_page_opens_nothing_for_whoever_came_after_its_player():
    ada, path = make_account(), f"charts/{make_chart().slug}/attempt/"
    guest, other = Caller(), Caller(make_account())
    body = {"page": guest.page}
    assert refusal(call_as(guest, ada.key, path, body)) == (403, "signed_out")
    assert refusal(call_as(other, ada.key, path, body)) == (403, "other_player")
    assert refusal(call_as(guest, "nobody", path, body)) == (403, "other_player")
    assert not Attempt.objects.exists()


def test_a_guests_page_goes_on_for_the_account_that_the_guest_joined():
    caller = Caller()
    guest = caller.cookies["player"].value
    caller.sign_up("Ada")
    account = caller.read("me/").json()["key"]
    assert caller.cookies["player"].value == f"{account}.{guest}"
    assert call_as(caller, guest, "me/visit/", {}).status_code == 204


def test_a_receipt_fixes_the_time_of_the_very_finish_that_it_was_given_for(clock):
    ada, chart = make_account(), make_chart()
    caller = Caller(ada)
    attempt = caller.begin(chart, ago_ms=10_000)
    path, body = f"attempts/{attempt}/finish/", finish_body(chart, 10_000)
    Session.objects.all().delete()
    for unfit in ([], "{"):
        assert call_as(caller, ada.key, path, unfit).status_code == 403
    too_early = call_as(caller, ada.key, path, body | {"moves": []}).json()["receipt"]
    receipt = call_as(caller, ada.key, path, body).json()["receipt"]
    assert caller.cookies["player"].value.startswith(str(ada.key))

    clock.shift(60)
    assert call_as(caller, ada.key, path, body, receipt).json()["receipt"] == receipt
    caller = Caller(ada)
    assert call_as(caller, ada.key, path, body, receipt).json() == {
        "time_ms": 10_000,
        "late": False,
    }

    Attempt.objects.update(finished_at=None)
    backdate(attempt, 70_000)
    assert call_as(caller, ada.key, path, body, too_early).json()["time_ms"] == 69_500
