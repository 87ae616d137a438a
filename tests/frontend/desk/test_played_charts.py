"""Once a player has opened a chart, nothing deletes it or changes its clues."""

from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.db.models import ProtectedError
from django.test.utils import CaptureQueriesContext

from charts.desk import deleting
from charts.models import Chart, Shelf, Status
from leaderboard.attempts.opening import open_attempt
from tests.factories import make_account
from tests.frontend.desk.desk import CHARTS, SHELVES, fresh, order_of, text_of
from tests.frontend.desk.samples import SUMMANDUM


@pytest.fixture
def played(charts):
    open_attempt(player=make_account(), chart=charts[2], page=uuid4())
    return charts[2]


def test_what_nobody_played_is_deleted_after_a_question(desk, shelf, charts):
    assert "Delete 2 charts?" in text_of(desk.ask("delete_selected", *charts[:2]))
    assert "This removes 4 charts" in text_of(desk.get(f"{SHELVES}{shelf.pk}/delete/"))
    assert order_of(shelf) == charts
    desk.act("delete_selected", *charts[:2])
    desk.post(f"{CHARTS}{charts[2].pk}/delete/", confirmed="")
    assert order_of(shelf) == charts[3:]
    desk.act("delete_selected", shelf)
    assert not Shelf.objects.exists()
    assert not Chart.objects.exists()


@pytest.mark.parametrize("status", Status)
def test_no_page_deletes_a_played_chart_or_its_neighbours(desk, shelf, charts, played, status):
    Chart.objects.update(status=status)
    answers = [
        desk.post(f"{CHARTS}{played.pk}/delete/", confirmed="", post="yes"),
        desk.post(f"{SHELVES}{shelf.pk}/delete/", confirmed="", post="yes"),
        desk.act("delete_selected", *charts, post="yes"),
        desk.act("delete_selected", charts[0], select_across=1),
        desk.act("delete_selected", shelf),
    ]
    assert all("Players have opened 1 chart here" in text_of(answer) for answer in answers)
    assert order_of(shelf) == charts
    assert played.attempts.exists()


def test_nor_does_code_that_read_the_chart_before_it_was_opened(shelf, charts):
    stale = fresh(charts[2])
    open_attempt(player=make_account(), chart=charts[2], page=uuid4())
    shelves = Shelf.objects.all()
    for delete in (
        stale.delete,
        Chart.objects.all().delete,
        shelf.delete,
        lambda: deleting.delete_shelves(shelves),
    ):
        with pytest.raises(ProtectedError), transaction.atomic():
            delete()
    assert order_of(shelf) == charts


def test_a_refused_deletion_offers_retiring_and_a_copy(desk, played):
    page = desk.get(f"{CHARTS}{played.pk}/delete/")
    assert "Retire instead Edit a copy" in text_of(page)
    desk.post(page.context["back"], action="retire", _selected_action=page.context["selected"])
    assert list(Chart.objects.filter(status=Status.RETIRED)) == [played]


def test_its_form_changes_credits_but_neither_clues_nor_slug(desk, played):
    address = f"{CHARTS}{played.pk}/change/"
    page = text_of(desk.get(address))
    assert "Edit a copy" in page
    assert "Delete…" not in page
    desk.post(address, status="published", author="Ada", text=SUMMANDUM, slug="new", kind="kakuro")
    saved = fresh(played)
    assert (saved.author, saved.text, saved.slug) == ("Ada", played.text, played.slug)
    desk.post(address, status="published", _saveasnew="")
    desk.post(f"{CHARTS}add/", text="1 1\n1 1", kind="summandum", shelf=played.shelf_id)
    assert Chart.objects.count() == 4


def test_deleting_takes_as_many_queries_for_three_charts_as_for_one(charts, client):
    counts = []
    assert charts[0].slug in client.get("/").text
    for doomed in (charts[:1], charts[1:]):
        with CaptureQueriesContext(connection) as queries:
            Chart.objects.filter(pk__in=[chart.pk for chart in doomed]).delete()
        counts.append(len(queries))
        assert doomed[0].slug not in client.get("/").text
    assert counts[0] == counts[1]
