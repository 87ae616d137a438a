from datetime import timedelta

import pytest
from django.utils import timezone

from charts.models import Origin, Status
from charts.printing import forms
from leaderboard.models import Attempt
from tests.charts.printing.reading import CHOICES, captions, entries, read_pages
from tests.factories import make_chart, make_shelf, make_time


def test_the_page_warns_and_only_the_post_opens_the_chart_as_interrupted(client, chart):
    address = f"/charts/{chart.slug}/print/"
    assert "will not be ranked" in client.get(address).text
    assert not Attempt.objects.exists()
    answer = client.post(address, CHOICES | {"with_solutions": "on"})
    assert answer["Content-Disposition"] == f'attachment; filename="{chart.slug}.pdf"'
    assert [entries(page) for page in read_pages(answer.content)] == [[]]
    assert Attempt.objects.get().mode == "local"


def test_printing_keeps_a_time_that_is_already_set(client, chart):
    time = make_time(chart)
    client.force_login(time.player)
    client.post(f"/charts/{chart.slug}/print/", CHOICES)
    assert Attempt.objects.get().reason is None


def test_a_shelf_prints_just_the_published_charts_that_were_chosen(client, db):
    shelf = make_shelf(title="Harbours")
    statuses = [Status.PUBLISHED, Status.DRAFT, Status.PUBLISHED, Status.RETIRED, Status.PUBLISHED]
    charts = [make_chart(index=i, shelf=shelf, status=status) for i, status in enumerate(statuses)]
    answer = client.post(f"/shelves/{shelf.slug}/print/", CHOICES | {"first": 3, "last": 2})
    [page] = read_pages(answer.content)
    assert captions(page)[:-1] == ["Harbours  ·  Chart 2", "Harbours  ·  Chart 3"]
    assert set(Attempt.objects.values_list("chart", flat=True)) == {charts[2].pk, charts[4].pk}


@pytest.mark.parametrize(
    ("fields", "days_ago", "status"),
    [
        ({"status": Status.DRAFT}, 0, 404),
        ({"status": Status.RETIRED}, 0, 404),
        ({}, -1, 404),
        ({"origin": Origin.RACE}, 0, 404),
        ({"origin": Origin.POOL}, 0, 404),
        ({"origin": Origin.DAILY}, 0, 403),
        ({"origin": Origin.DAILY}, -1, 404),
        ({"origin": Origin.DAILY}, 1, 200),
        ({"origin": Origin.FREE}, 0, 200),
    ],
)
def test_only_a_chart_that_may_be_taken_away_is_printed(client, db, fields, days_ago, status):
    chart = make_chart(publish_at=timezone.now() - timedelta(days=days_ago), **fields)
    assert client.post(f"/charts/{chart.slug}/print/", CHOICES).status_code == status
    assert Attempt.objects.exists() == (status == 200)


def test_a_shelf_of_one_chart_leads_back_to_the_shelf(client, chart):
    shelf = f"/shelves/{chart.shelf.slug}/"
    assert f'href="{shelf}">Back to the shelf' in client.get(f"{shelf}print/").text


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"per_page": 3}, "valid choice"), ({"last": 9}, "less than"), ({"last": 2}, "at most")],
)
def test_a_refused_order_says_why_and_costs_no_first_solve(
    client, chart, monkeypatch, changes, words
):
    monkeypatch.setattr(forms, "MOST_SQUARES", 20)
    make_chart(index=1, shelf=chart.shelf)
    assert words in client.post(f"/shelves/{chart.shelf.slug}/print/", CHOICES | changes).text
    assert not Attempt.objects.exists()


def test_printing_is_rate_limited(client, chart, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"print": (1, 365 * 24 * 3600)}
    client.get(address := f"/charts/{chart.slug}/print/")
    assert [client.post(address, CHOICES).status_code for _ in range(2)] == [200, 429]
