"""No arranging takes a played chart's board, begun attempts or place in a profile away."""

from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import timezone

from charts.models import Chart, Status
from leaderboard.boards import claims
from leaderboard.models import TimeStatus
from tests.charts.printing.reading import CHOICES, captions, clues, read_pages
from tests.factories import make_account, make_shelf, make_time
from tests.frontend.desk.desk import CHARTS, SHELVES, fresh, open_chart, text_of


@pytest.fixture
def client(db):
    """A guest who has loaded a page."""
    guest = Client()
    guest.get("/")
    return guest


def tomorrow():
    return f"{timezone.now() + timedelta(days=1):%Y-%m-%dT%H:%M}"


def date_retired(desk, chart):
    desk.act("retire", chart)
    return desk.act("publish", chart, publish_at=tomorrow())


HIDING_ACTS = {
    "draft": lambda desk, chart: desk.act("make_draft", chart),
    "draft shelf": lambda desk, chart: desk.act("make_draft", chart.shelf),
    "date": lambda desk, chart: desk.post(
        f"{CHARTS}{chart.pk}/change/", status="published", publish_at=tomorrow()
    ),
    "date shelf": lambda desk, chart: desk.post(
        f"{SHELVES}{chart.shelf_id}/change/", title="A", status="published", publish_at=tomorrow()
    ),
    "move": lambda desk, chart: desk.act("move", chart, shelf=make_shelf(status=Status.DRAFT).pk),
    "move in the editor": lambda desk, chart: desk.post(
        f"/admin/editor/chart/{chart.pk}/",
        text=chart.text,
        shelf=make_shelf(status=Status.DRAFT).pk,
    ),
}
ACTS = {name: act for name, act in HIDING_ACTS.items() if "editor" not in name} | {
    "retire": lambda desk, chart: desk.act("retire", chart),
    "retire shelf": lambda desk, chart: desk.act("retire", chart.shelf),
    "date retired": date_retired,
}


@pytest.mark.parametrize("act", ACTS)
def test_a_played_chart_stays_within_its_players_reach(desk, chart, client, act):
    time = make_time(chart, make_account("Ada"))
    attempt = open_chart(client, chart).json()["id"]
    ACTS[act](desk, chart)
    stranger, address = Client(), chart.get_absolute_url()
    assert open_chart(stranger, chart).status_code == 404
    assert "No longer in the atlas" not in stranger.get("/").text
    assert "Ada" in stranger.get(f"{address}leaderboard/").text
    assert "Ada" in stranger.get(f"/api/v1{address}leaderboard/").text
    profile = stranger.get("/api/v1/profile/?name=Ada").json()
    assert (profile["solved"], profile["latest"][0]["id"]) == (1, time.pk)
    assert f'href="{address}"' in client.get("/").text
    assert open_chart(client, chart).json()["id"] == attempt
    assert client.get(f"{address}print/").status_code == 200


@pytest.mark.parametrize("act", HIDING_ACTS)
def test_the_desk_asks_before_it_hides_a_chart_that_nobody_played(desk, chart, client, act):
    question = HIDING_ACTS[act](desk, chart)
    assert "This hides 1 chart that players can open now" in text_of(question)
    assert client.get(chart.get_absolute_url()).status_code == 200
    assert not LogEntry.objects.exists()
    if "editor" in act:
        fields = question.context["form"].data.dict()
    else:
        fields = dict(question.context["carried"])
    desk.post(question.wsgi_request.get_full_path(), **fields, may_hide="")
    assert client.get(chart.get_absolute_url()).status_code == 404


def test_the_answer_key_has_the_players_numbers(desk, shelf, charts, draft, client):
    desk.act("retire", charts[0])
    Chart.objects.filter(pk=draft.pk).update(position=0)
    order = CHOICES | {"per_page": 6, "last": 3}
    [players] = read_pages(client.post(f"/shelves/{shelf.slug}/print/", order).content)
    [curators] = read_pages(desk.post(f"/admin/print/shelf/{shelf.pk}/", **order).content)
    assert (captions(curators), clues(curators)) == (captions(players), clues(players))
    [all_five] = read_pages(
        desk.post(f"/admin/print/shelf/{shelf.pk}/", **order | {"last": 5}).content
    )
    assert [line.split("·  ")[1] for line in captions(all_five)[3:5]] == ["Draft 1", "Retired 1"]
    assert desk.get(f"{CHARTS}{charts[1].pk}/change/").context["title"] == "Chart 1"


def test_a_guests_print_neither_locks_a_shelf_nor_counts_as_an_opening(desk, shelf, charts, client):
    assert client.post(f"/shelves/{shelf.slug}/print/", CHOICES | {"last": 4}).status_code == 200
    assert not any(fresh(chart).is_locked for chart in charts)
    assert "Openings0" in text_of(desk.get(f"{CHARTS}{charts[0].pk}/change/"))
    assert open_chart(client, charts[0]).json()["mode"] == "local"
    assert "Openings1" in text_of(desk.get(f"{CHARTS}{charts[0].pk}/change/"))
    assert "Deleted 3 charts" in text_of(desk.act("delete_selected", *charts[1:]))


def test_a_play_test_has_its_own_clock_a_way_back_and_a_print(desk, draft, stopped_clock):
    desk.client.force_login(desk.curator)
    desk.client.post(f"/charts/{draft.slug}/print/", CHOICES)
    stopped_clock.shift(3600)
    assert open_chart(desk.client, draft).json()["elapsed_ms"] == 0
    stopped_clock.shift(5)
    assert open_chart(desk.client, draft).json()["elapsed_ms"] == 5000
    assert f'href="{CHARTS}{draft.pk}/change/"' in desk.get(draft.get_absolute_url()).text
    assert not fresh(draft).is_locked


@pytest.mark.parametrize("status", [TimeStatus.LISTED, TimeStatus.HELD, TimeStatus.VOIDED])
def test_a_curator_watches_a_time_at_the_price_of_their_own(desk, chart, client, status):
    time = make_time(chart)
    claims.set_status(time=time, status=status)
    call = f"/api/v1/charts/{chart.slug}/replays/{time.pk}/"
    assert desk.get(call).status_code == 403
    assert "Judge this time" in desk.post(f"/admin/moderation/time/{time.pk}/watch/").text
    assert len(desk.get(call).json()["moves"]) == len(chart.solution)
    assert open_chart(desk.client, chart).json()["reason"] == "assisted"
    attempt = open_chart(client, chart).json()["id"]
    client.post(f"/api/v1/attempts/{attempt}/hint/", {"entries": [None] * 8}, "application/json")
    assert client.get(call).status_code == (403 if status == TimeStatus.LISTED else 404)


def test_a_voided_time_names_its_shelf_and_number(desk, shelf, charts, client):
    time = make_time(charts[2])
    claims.set_status(time=time, status=TimeStatus.VOIDED)
    client.force_login(time.player)
    for page in (
        client.get("/account/reviews/"),
        desk.get("/admin/moderation/time/?status=voided"),
    ):
        assert f"{shelf.title} · Chart 3" in text_of(page)
