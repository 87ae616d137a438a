import re
from datetime import date

import pytest

from leaderboard.boards import claims
from leaderboard.models import TimeStatus
from leaderboard.verdict import Flag
from tests.factories import make_account, make_solve, make_time
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.daily.stock import make_daily

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def outcome(caller):
    (found,) = re.findall(r'<p class="outcome">(.*?)</p>', caller.get("/daily/").text)
    return re.findall(r">([^<]+)<", found)


def test_todays_card_says_what_became_of_your_solve():
    chart, player = make_daily(), make_account()
    caller = Caller(player)
    make_time(chart, time_ms=30_000)
    attempt = make_solve(chart, player)
    assert outcome(caller) == ["1:00.0", "Not claimed yet"]
    time = claims.claim_time(attempt=attempt)
    assert outcome(caller) == ["1:00.0", "Rank 2"]
    claims.set_status(time=time, status=TimeStatus.HELD)
    assert outcome(caller) == ["1:00.0", "Held for a curator"]
    claims.set_status(time=time, status=TimeStatus.VOIDED)
    assert outcome(caller) == ["1:00.0", "Off the board"]

    local = make_solve(chart, flags=frozenset({Flag.INTERRUPTED}))
    assert outcome(Caller(local.player)) == ["1:00.0", "The time stays local"]


def test_a_guest_is_led_from_play_to_continue_to_signing_up(guest):
    chart = make_daily()
    link = f'href="{chart.get_absolute_url()}">'
    assert f"{link}Play<" in guest.get("/daily/").text
    attempt = guest.begin(chart)
    assert f"{link}Continue<" in guest.get("/daily/").text
    guest.finish(attempt, chart)
    assert '/accounts/signup/?next=/daily/">Sign up to claim' in guest.get("/daily/").text


def test_the_card_names_the_three_fastest_as_text(guest):
    chart = make_daily()
    for seconds, name in enumerate(["<i>Ada", "Ben", "Cy", "Di"], 30):
        make_time(chart, make_account(name), seconds * 1000)
    names = re.findall(r'<td class="name">.*?<bdi>(.*?)</bdi>', guest.get("/daily/").text)
    assert names == ["&lt;i&gt;Ada", "Ben", "Cy"]


def test_the_archive_tells_each_days_state_and_shows_only_weeks_with_charts(guest, stopped_clock):
    stopped_clock.move_to("2027-03-10 12:00:00+00:00", tick=False)
    _, begun, late, kept = (make_daily(date(2027, 3, day)) for day in range(7, 11))
    guest.begin(begun)
    guest.solve(late)
    guest.solve(kept)
    page = guest.get("/daily/archive/2027-03/").text
    assert re.findall(r">(\d+)<span [^>]*> March, Summandum: ([^<]*)", page) == [
        ("7", "new"),
        ("8", "begun"),
        ("9", "solved"),
        ("10", "solved on the day"),
    ]
    assert "<td>14</td>" in page
    assert "<td>15</td>" not in page


def test_months_lead_from_the_first_chart_to_today_through_any_that_had_none(guest):
    assert "Archive" not in guest.get("/daily/").text
    make_daily(date(2026, 12, 31))

    def neighbours(path):
        return re.findall(r'href="/daily/archive/([\d-]+)/" rel=', guest.get(path).text)

    assert neighbours("/daily/") == ["2027-02"]
    assert neighbours("/daily/archive/2027-01/") == ["2026-12", "2027-02"]
    assert neighbours("/daily/archive/2026-12/") == ["2027-01"]
    assert "No daily chart has come out" in guest.get("/daily/archive/2027-01/").text
