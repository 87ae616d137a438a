import re
from datetime import date

import pytest

from leaderboard.boards import claims
from leaderboard.models import TimeStatus
from leaderboard.verdict import Flag
from tests.factories import make_account, make_solve, make_time
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.daily.stock import make_daily
from tests.markup import markup

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def outcome(caller):
    (found,) = re.findall(r'<p class="outcome">(.*?)</p>', markup(caller.get("/daily/")))
    return re.findall(r">([^<]+)<", found)


def test_todays_card_says_what_became_of_your_solve():
    chart, player = make_daily(), make_account()
    caller = Caller(player)
    make_time(chart, time_ms=30_000)
    attempt = make_solve(chart, player)
    assert outcome(caller) == ["1:00.0", "Not claimed"]
    time = claims.claim_time(attempt=attempt)
    assert outcome(caller) == ["1:00.0", "Rank 2"]
    claims.set_status(time=time, status=TimeStatus.HELD)
    assert outcome(caller) == ["1:00.0", "Held for a curator"]
    claims.set_status(time=time, status=TimeStatus.VOIDED)
    assert outcome(caller) == ["1:00.0", "Not on the leaderboard"]

    local = make_solve(chart, flags=frozenset({Flag.INTERRUPTED}))
    assert outcome(Caller(local.player)) == ["1:00.0", "Not ranked"]


def test_a_guest_is_led_from_play_to_continue_to_signing_up(guest):
    chart = make_daily()
    link = f'href="{chart.get_absolute_url()}" aria-label="'
    assert f"{link}Play today" in markup(guest.get("/daily/"))
    attempt = guest.begin(chart)
    assert f"{link}Continue today" in markup(guest.get("/daily/"))
    guest.finish(attempt, chart)
    assert '/accounts/signup/?next=/daily/">Sign up to claim' in markup(guest.get("/daily/"))


def test_the_card_names_the_three_fastest_as_text(guest):
    chart = make_daily()
    for seconds, name in enumerate(["<i>Ada", "Ben", "Cy", "Di"], 30):
        make_time(chart, make_account(name), seconds * 1000)
    names = re.findall(r'<td class="name">.*?<bdi>(.*?)</bdi>', markup(guest.get("/daily/")))
    assert names == ["&lt;i&gt;Ada", "Ben", "Cy"]


def test_the_archive_tells_each_days_state_and_shows_only_weeks_with_charts(guest, stopped_clock):
    stopped_clock.move_to("2027-03-10 12:00:00+00:00", tick=False)
    _, begun, late, kept = (make_daily(date(2027, 3, day)) for day in range(7, 11))
    guest.begin(begun)
    guest.solve(late)
    guest.solve(kept)
    page = markup(guest.get("/daily/archive/2027-03/"))
    assert re.findall(r'"(\d+) March, Summandum: ([^"]*)', page) == [
        ("7", "New"),
        ("8", "Begun"),
        ("9", "Solved later"),
        ("10", "Solved on the day"),
    ]
    assert "<td>14</td>" in page
    assert "<td>15</td>" not in page
    for language, first in {"en": "Monday", "es": "lunes", "ja": "日曜日"}.items():
        page = guest.get(f"/daily/archive/2027-03/?language={language}").text
        assert re.findall(r'abbr="(\w+)"', page)[0] == first


def test_months_lead_from_the_first_chart_to_today_through_any_that_had_none(guest):
    assert "Archive" not in markup(guest.get("/daily/"))
    make_daily(date(2026, 12, 31))

    def neighbours(path):
        return re.findall(r'href="/daily/archive/([\d-]+)/" rel=', markup(guest.get(path)))

    assert neighbours("/daily/") == ["2027-02"]
    assert neighbours("/daily/archive/2027-01/") == ["2026-12", "2027-02"]
    assert neighbours("/daily/archive/2026-12/") == ["2027-01"]
    assert "No daily chart has come out" in markup(guest.get("/daily/archive/2027-01/"))
