from urllib.parse import urlencode, urljoin

import pytest
from django.urls import reverse
from django.utils.html import escape

from charts.models import Origin, Status
from leaderboard.boards import claims
from leaderboard.models import TimeStatus
from leaderboard.profiles.profiles import Profile
from leaderboard.verdict import Flag
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time
from tests.leaderboard.api.calls import Caller, refusal
from tests.leaderboard.daily.stock import make_daily

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def test_a_profile_shows_records_streaks_and_progress(guest, django_assert_num_queries):
    ada, shelf = make_account("Ada"), make_shelf()
    charts = [make_chart(index=index, shelf=shelf) for index in range(4)]
    record, second = make_time(charts[0], ada), make_time(charts[1], ada)
    make_time(charts[1], time_ms=30_000)
    make_time(charts[3])
    make_solve(charts[2], ada, flags=frozenset({Flag.INTERRUPTED}))
    daily = make_time(make_daily(), ada)

    profile = guest.read("profile/?name=ADA").json()
    assert [profile[key] for key in ("name", "solved", "claimed", "record_count")] == [
        "Ada",
        4,
        3,
        2,
    ]
    assert [time["id"] for time in profile["records"]] == [daily.pk, record.pk]
    assert [time["id"] for time in profile["latest"]] == [daily.pk, second.pk, record.pk]
    (progress,) = profile["shelves"]
    assert (progress["charts"], progress["solved"], progress["claimed"]) == (4, 3, 2)
    assert {"kind": "summandum", "current": 1, "longest": 1, "days": 1} in profile["streaks"]
    assert "3 of 4 solved" in guest.get("/players/Ada/").text
    with django_assert_num_queries(2):  # One walk along the solves, and the records.
        Profile(ada)


def test_records_come_twenty_a_page(guest):
    ada = make_account("Ada")
    times = [make_time(make_chart("kakuro", index=index), ada) for index in range(21)]
    assert len(guest.read("profile/?name=Ada").json()["records"]) == 20
    (oldest,) = guest.read("profile/?name=Ada&page=2").json()["records"]
    assert oldest["id"] == times[0].pk
    assert times[0].chart.slug in guest.get("/players/Ada/?page=2").text


def test_a_profile_shows_nothing_private_or_unlisted(guest):
    ada = make_account("Ada", email="ada@example.com")
    draft_shelf = make_shelf(status=Status.DRAFT)
    hidden = [
        make_chart(origin=Origin.FREE),
        make_chart(origin=Origin.RACE),
        make_chart(index=3),
    ]
    times = [make_time(chart, ada) for chart in hidden]
    claims.set_status(time=times[-1], status=TimeStatus.VOIDED)
    make_solve(make_chart(index=2, shelf=draft_shelf), ada)
    hidden.append(make_time(make_chart(index=4), ada, 900).chart)

    assert guest.read("profile/?name=Ada").json()["claimed"] == 0
    shown = guest.read("profile/?name=Ada").text + guest.get("/players/Ada/").text
    secrets = [ada.email, str(ada.key), f'{draft_shelf.slug}"', *(chart.slug for chart in hidden)]
    assert [secret for secret in secrets if secret in shown] == []


@pytest.mark.parametrize(
    "name",
    ["..", "...", "a/b", "../x", "//", "a%2Fb", "50%", "a\\b", "?x#y", "<b>&", "שלום", "🐙🐙"],
)
def test_any_name_has_a_profile_at_an_address_that_browsers_leave_alone(guest, name):
    make_account(name)
    path = reverse("profile", args=[name])
    assert urljoin("http://site/", path) == f"http://site{path}"
    assert f"<h1><bdi>{escape(name)}</bdi></h1>" in guest.get(path).text
    assert guest.read(f"profile/?{urlencode({'name': name})}").json()["name"] == name


def test_guests_and_unknown_names_have_no_profile(guest, chart):
    guest.solve(chart)
    for name in ("Guest", "None", "%20", "%00", "%2500", "%25FF"):
        assert guest.get(f"/players/{name}/").status_code == 404
    assert refusal(guest.read("profile/?name=Guest")) == (404, "not_found")
    for query in ("", "?name=", "?name=a%00"):
        assert refusal(guest.read(f"profile/{query}")) == (400, "invalid")


def test_a_barred_account_is_seen_by_its_owner_alone(guest, ada):
    cheat = make_account("Cheat", is_barred=True)
    for other in (guest, ada):
        assert other.get("/players/Cheat/").status_code == 404
        assert other.read("profile/?name=Cheat").status_code == 404
    assert "only you can see this page" in Caller(cheat).get("/players/Cheat/").text
