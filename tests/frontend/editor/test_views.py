import pytest

from charts.models import Chart, Origin, Status
from charts.shipping import read_shipped
from leaderboard.models import Attempt
from tests.curators import make_staff, sign_in_as_curator
from tests.factories import make_account, make_chart, make_shelf, make_solve

NEW = "/admin/editor/summandum/"


@pytest.fixture
def curator(client, db):
    return sign_in_as_curator(client)


@pytest.fixture
def other():
    """An unsaved chart that differs from `chart`."""
    return next(read_shipped("summandum-5", "summandum"))


def test_a_drawn_chart_is_proved_and_ends_its_shelf_as_a_draft(client, curator, chart, other):
    text = other.text.replace("\n", "\r\n")
    client.post(NEW, {"text": text, "shelf": chart.shelf_id, "author": "Åsa"})
    saved = chart.shelf.charts.last()
    assert (saved.text, saved.solution, saved.grade) == (other.text, other.solution, other.grade)
    assert (saved.status, saved.position, saved.author) == (Status.DRAFT, 2, "Åsa")
    assert saved.attempts.values_list("player", "interrupted").get() == (curator.pk, True)
    assert not saved.is_locked


def test_a_refused_chart_says_why_and_stays_on_the_board(client, curator, chart, other):
    for text, shelf, cause in [
        (". 1\n. .", chart.shelf, "two solutions"),
        ("0 0\n. .", chart.shelf, "no solution"),
        ("9 .\n. .", chart.shelf, "impossible sum"),
        (chart.text, chart.shelf, f"as {chart.slug}"),
        (other.text, make_shelf("kakuro"), "valid choice"),
    ]:
        answer = client.post(NEW, {"text": text, "shelf": shelf.pk})
        assert cause in answer.text
        assert answer.context["sketch"].text == text
    assert Chart.objects.count() == 1


def test_a_stored_charts_clues_take_the_warning_and_a_post(client, chart):
    address = f"/admin/editor/chart/{chart.pk}/"
    sign_in_as_curator(client, agreed=False)
    assert "data-square" not in client.post(address).text
    sign_in_as_curator(client)
    assert "data-square" not in client.get(address).text
    assert not Attempt.objects.exists()
    assert chart.text in client.post(address).text
    assert Attempt.objects.get().by_curator


def test_an_unplayed_chart_is_changed_in_place(client, curator, chart, other):
    client.post(f"/admin/editor/chart/{chart.pk}/", {"text": other.text, "shelf": chart.shelf_id})
    saved = Chart.objects.get()
    assert (saved.slug, saved.status, saved.position) == (chart.slug, chart.status, chart.position)
    assert (saved.solution, saved.rows) == (other.solution, 5)
    assert "Saved in the editor." in client.get(f"/admin/charts/chart/{chart.pk}/history/").text


def test_a_chart_that_a_player_opened_meanwhile_is_saved_as_a_copy(client, curator, chart, other):
    client.post(address := f"/admin/editor/chart/{chart.pk}/")
    make_solve(chart)
    answer = client.post(address, {"text": other.text, "shelf": chart.shelf_id}, follow=True)
    assert "since players have opened" in answer.text
    assert list(Chart.objects.values_list("text", "status")) == [
        (chart.text, Status.PUBLISHED),
        (other.text, Status.DRAFT),
    ]


@pytest.mark.parametrize("origin", [Origin.POOL, Origin.DAILY, Origin.RACE])
def test_a_chart_that_is_on_no_shelf_stays_unseen(client, curator, origin):
    assert client.post(f"/admin/editor/chart/{make_chart(origin=origin).pk}/").status_code == 404


@pytest.mark.parametrize(
    ("kind", "body", "cause"),
    [
        ("summandum", {"change": "resize", "rows": 21}, "2 to 20 rows"),
        ("summandum", {"change": "resize", "rows": ""}, "whole number"),
        ("kakuro", {"change": "fill"}, "one-cell run"),
    ],
)
@pytest.mark.django_db(transaction=True)
def test_a_refused_change_leaves_the_board_as_it_was(client, curator, kind, body, cause):
    text = {"summandum": "1 .\n. .", "kakuro": "\\ \\ \\\n\\ . .\n\\ . \\"}[kind]
    answer = client.post(f"/admin/editor/{kind}/redraw/", body | {"text": text})
    assert cause in answer.text
    assert answer.context["sketch"].text == text


def test_bad_requests_get_a_4xx(client, curator):
    assert client.get("/admin/editor/chess/").status_code == 404
    assert client.post(f"{NEW}examine/", {"text": "?"}).status_code == 400
    assert client.get(f"{NEW}?shelf=x").status_code == 200


def test_only_curators_reach_any_part_of_the_editor(client, chart):
    parts = ["", "examine/", "redraw/", "offer/"]
    addresses = [f"/admin/editor/chart/{chart.pk}/", *(NEW + part for part in parts)]
    for outsider, status in ((make_account(), 302), (make_staff("view_chart"), 403)):
        client.force_login(outsider)
        assert {client.post(each, {"text": chart.text}).status_code for each in addresses} == {
            status
        }
    client.force_login(make_staff("add_chart"))
    assert client.post(addresses[0]).status_code == 403
