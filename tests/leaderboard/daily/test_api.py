from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from charts.models import Chart, Origin
from leaderboard.daily import days
from tests.factories import PASSWORD, make_account, make_solve, make_time
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller, refusal
from tests.leaderboard.daily.stock import make_daily, stock_pool
from tests.summandum_site.routes import routes

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


DAY = timedelta(days=1)


def todays(caller):
    return next(d for d in caller.read("daily/").json()["results"] if d["kind"] == "summandum")


def streak(caller, kind="summandum"):
    (found,) = (s for s in caller.read("daily/").json()["streaks"] if s["kind"] == kind)
    return found["current"], found["longest"]


def test_reading_makes_no_chart_and_playing_makes_it_once(guest):
    (stock,) = stock_pool("summandum", *days.plan_for("summandum", days.today()))
    with CaptureQueriesContext(connection) as queries:
        assert todays(guest)["slug"] is None
        assert "/daily/summandum/play/" in guest.get("/daily/").text
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}

    assert guest.submit("/daily/summandum/play/").url == stock.get_absolute_url()
    assert guest.call("daily/", {"kind": "summandum"}).json() == todays(guest)
    assert (todays(guest)["slug"], todays(guest)["state"]) == (stock.slug, "new")
    assert Chart.objects.filter(origin=Origin.DAILY).count() == 1


def test_an_unknown_game_or_month_is_refused(guest):
    assert refusal(guest.call("daily/", {"kind": "chess"})) == (400, "invalid")
    assert guest.submit("/daily/chess/play/").status_code == 404
    assert "month: " in guest.read("daily/archive/?month=2027-13").json()["detail"]
    for month in ("0001-01", "9999-12"):
        assert guest.read(f"daily/archive/?month={month}").json()["results"] == []
    for month in ("0000-01", "0001-01", "2027-02", "2027-04", "2027-13", "9999-12"):
        assert guest.get(f"/daily/archive/{month}/").status_code == 404


@pytest.mark.parametrize("is_curator", [False, True])
def test_no_route_gives_tomorrows_chart_even_to_one_who_knows_its_slug(is_curator):
    today, tomorrow = make_daily(), make_daily(days.today() + DAY)
    caller = Caller(make_account(is_staff=is_curator, is_superuser=is_curator))
    by_slug = [f"/{path}" for path, _ in routes() if "charts/<slug:slug>/" in path]
    assert len(by_slug) >= 10
    paths = [r.replace("<slug:slug>", tomorrow.slug).replace("<int:time_id>", "1") for r in by_slug]
    if is_curator:
        by_id = ["charts/chart/{}/change", "editor/chart/{}", "print/chart/{}"]
        by_id += ["charts/chart/{}/history", "charts/chart/{}/delete"]
        paths += [f"/admin/{path.format(tomorrow.pk)}/" for path in by_id]
    for path in paths:
        posted = caller.post(path, {"page": str(uuid4())}, "application/json", headers=caller.token)
        assert {caller.get(path).status_code, posted.status_code} <= {302, 404, 405}, path
    assert not tomorrow.attempts.exists()

    for path in ("/daily/", "/daily/archive/2027-03/", "/api/v1/daily/", "/api/v1/daily/archive/"):
        text = caller.get(path).text
        assert today.slug in text
        assert tomorrow.slug not in text
    assert tomorrow.slug not in caller.get("/admin/charts/chart/", follow=True).text


def test_at_midnight_todays_chart_joins_the_archive(guest, stopped_clock):
    march, april = make_daily(date(2027, 3, 31)), make_daily(date(2027, 4, 1))
    stopped_clock.move_to("2027-03-31 23:59:59.999+00:00", tick=False)
    assert todays(guest)["slug"] == march.slug
    assert guest.read("daily/").json()["next_at"] == "2027-04-01T00:00:00Z"
    assert guest.open_chart(april).status_code == 404

    stopped_clock.shift(timedelta(milliseconds=1))
    assert todays(guest)["slug"] == april.slug
    archive = guest.read("daily/archive/?month=2027-03").json()
    assert [daily["slug"] for daily in archive["results"]] == [march.slug]
    assert archive["first_day"] == "2027-03-31"
    assert "/daily/archive/2027-03/" in guest.get("/daily/").text
    assert march.slug in guest.get("/daily/archive/2027-03/").text
    assert [guest.open_chart(chart).status_code for chart in (march, april)] == [201, 201]


def test_any_solve_on_the_day_counts_for_that_games_streak(guest, stopped_clock):
    guest.solve(make_daily())
    for flag in ("interrupted", "discontinuous"):
        stopped_clock.shift(DAY)
        chart = make_daily()
        assert guest.finish(guest.begin(chart), chart, **{flag: True}).status_code == 422
    assert (streak(guest), streak(guest, "kakuro")) == ((3, 3), (0, 0))
    stopped_clock.shift(DAY)
    assert streak(guest) == (3, 3)
    stopped_clock.shift(DAY)
    assert streak(guest) == (0, 3)


@pytest.mark.parametrize(
    ("opening", "finish", "days"),
    [
        ("01 23:59:00", "01 23:59:59.999", 1),
        ("01 23:58:00", "02 00:02:00", 1),
        ("01 12:00:00", "02 00:59:59", 1),
        ("01 23:58:00", "02 01:00:00", 0),
        ("02 00:00:00", "02 00:02:00", 0),
    ],
)
def test_a_chart_opened_on_its_day_counts_until_an_hour_after(
    guest, stopped_clock, opening, finish, days
):
    chart = make_daily()
    stopped_clock.move_to(f"2027-03-{opening}+00:00", tick=False)
    attempt = guest.open_chart(chart).json()["id"]
    stopped_clock.move_to(f"2027-03-{finish}+00:00", tick=False)
    assert guest.finish(attempt, chart, 50_000).status_code == 200
    assert streak(guest) == (days, days)
    (archived,) = guest.read("daily/archive/").json()["results"]
    assert (archived["state"], archived["solved_on_the_day"]) == ("solved", bool(days))


def test_a_shelf_chart_that_came_out_today_starts_no_streak(guest, chart):
    Chart.objects.update(publish_at=days.start_of(days.today()))
    guest.solve(chart)
    assert streak(guest) == (0, 0)


def test_a_guests_streak_goes_on_after_signing_up(guest, stopped_clock):
    guest.solve(make_daily())
    stopped_clock.shift(DAY)
    guest.solve(make_daily())
    guest.sign_up("Ada")
    assert guest.read("me/").json()["name"] == "Ada"
    assert streak(guest) == (2, 2)
    stopped_clock.shift(DAY)
    guest.solve(make_daily())
    assert streak(guest) == (3, 3)


def test_a_guests_day_is_kept_where_the_accounts_later_claim_replaces_its_attempt(
    guest, stopped_clock
):
    account, first = make_account("Ada", PASSWORD), make_daily()
    guest.solve(first)
    stopped_clock.shift(DAY)
    make_time(first, account)
    second = make_daily()
    make_solve(second, account)
    guest.solve(second)

    guest.sign_in("Ada")
    assert guest.read("me/").json()["name"] == "Ada"
    assert streak(guest) == (2, 2)
    exported = export_data(account)["daily_solves"]
    assert [solve["day"] for solve in exported] == ["2027-03-01", "2027-03-02"]


def test_the_line_to_share_holds_the_result_and_nothing_of_the_grid(guest, stopped_clock):
    guest.solve(make_daily())
    stopped_clock.shift(DAY)
    chart = make_daily()
    attempt = guest.begin(chart, 83_456)
    assert (todays(guest)["state"], todays(guest)["share"]) == ("begun", None)
    guest.finish(attempt, chart, 83_456)
    assert todays(guest)["share"] == (
        f"Daily Summandum, 2 Mar 2027 · 4×4 {chart.grade} · solved in 1:23.4 · 2 days in a row"
        f" · http://testserver/charts/{chart.slug}/"
    )


def test_the_line_owns_up_to_a_hint(guest):
    chart = make_daily()
    attempt = guest.begin(chart)
    guest.call(f"attempts/{attempt}/notes/", {"entries": [None] * 8})
    guest.finish(attempt, chart)
    assert " · solved with a hint · http" in todays(guest)["share"]
    assert streak(guest) == (1, 1)
