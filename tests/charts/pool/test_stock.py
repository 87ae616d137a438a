from datetime import timedelta

import pytest

from charts.models import Chart, Origin, Status
from charts.pool import drills, reserve, stock, tasks
from charts.pool.supply import take_chart
from game.grid import Grade
from tests.factories import make_chart, make_solve
from tests.leaderboard.api.calls import Caller, refusal

pytestmark = pytest.mark.django_db

CHOICE = {"kind": "summandum", "size": 5, "grade": Grade.EASY}


def test_free_play_hands_out_the_pool_and_refills_it(
    settings, monkeypatch, django_capture_on_commit_callbacks
):
    settings.POOL_SIZE = 2
    monkeypatch.setattr(reserve, "DISCIPLINES", {})
    monkeypatch.setattr(drills, "BATCH", 0)
    monkeypatch.setattr(stock, "CHOICES", [tuple(CHOICE.values())])
    tasks.fill_pool()
    tasks.fill_pool()
    stocked = set(Chart.objects.values_list("slug", flat=True))
    assert (len(stocked), Chart.objects.published().count()) == (2, 0)

    with django_capture_on_commit_callbacks(execute=True):
        slug = Caller().call("free-play/", CHOICE).json()["slug"]
    chart = Chart.objects.get(slug=slug)
    assert slug in stocked
    assert (chart.size, chart.grid.grade()) == (5, Grade.EASY)
    assert Caller().open_chart(chart).json()["mode"] == "timed"
    assert Chart.objects.filter(origin=Origin.POOL).count() == 2


def test_only_free_play_gets_a_chart_that_is_in_the_source():
    starter = make_chart(size=5, origin=Origin.STARTER, status=Status.DRAFT)
    choice = CHOICE | {"grade": Grade(starter.grade)}
    assert take_chart(**choice, origin=Origin.RACE) != starter
    assert take_chart(**choice, origin=Origin.FREE) == starter


def test_free_play_names_a_size_that_it_lacks_and_is_rate_limited(time_machine):
    time_machine.move_to("2027-03-01", tick=False)
    browser = Caller()
    assert browser.call("free-play/", CHOICE | {"size": 21}).json()["detail"].startswith("size:")
    assert {browser.call("free-play/", CHOICE).status_code for _ in range(20)} == {201}
    assert refusal(browser.call("free-play/", CHOICE)) == (429, "throttled")


def test_an_unsolved_free_chart_goes_ninety_days_after_it_was_last_opened(time_machine):
    time_machine.move_to("2027-03-01")
    _, opened, reopened, solved = (make_chart(index=i, origin=Origin.FREE) for i in range(4))
    shelved = make_chart(index=4)
    make_solve(solved)
    Caller().open_chart(opened)
    time_machine.shift(timedelta(days=89))
    Caller().open_chart(reopened)
    tasks.remove_unsolved_free_charts()
    assert Chart.objects.count() == 5
    time_machine.shift(timedelta(days=2))
    tasks.remove_unsolved_free_charts()
    assert set(Chart.objects.all()) == {reopened, solved, shelved}
