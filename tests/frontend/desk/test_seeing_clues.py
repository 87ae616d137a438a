"""A curator who sees a chart loses the first solve, but neither locks nor counts."""

import pytest

from charts.models import Chart
from leaderboard.models import Attempt
from tests.factories import finish_body
from tests.frontend.desk.desk import CHARTS, SHELVES, Desk, fresh, open_chart, text_of
from tests.frontend.desk.samples import SUMMANDUM


def see_thumbnail(desk, chart):
    assert "<svg" in desk.post(f"{CHARTS}drawings/", id=chart.pk).json()[str(chart.pk)]


def see_export(desk, chart):
    assert chart.text in desk.post(f"{SHELVES}{chart.shelf_id}/export/", format="grids").text


def see_preview(desk, chart):
    desk.check(chart.text)
    assert "<svg" in desk.on_job("drawings", id=desk.job.candidates.get().pk).text


@pytest.mark.parametrize("see", [see_thumbnail, see_export, see_preview])
def test_seeing_a_chart_opens_the_attempt_as_interrupted(desk, chart, see):
    see(desk, chart)
    attempt = Attempt.objects.get(player=desk.curator, chart=chart)
    assert (attempt.interrupted, attempt.by_curator) == (True, True)
    assert not fresh(chart).is_locked
    assert "Openings0" in text_of(desk.get(f"{CHARTS}{chart.pk}/change/"))
    assert open_chart(desk.client, chart).json()["mode"] == "local"


def test_it_interrupts_a_solve_that_was_under_way(desk, chart):
    assert open_chart(desk.client, chart).json()["mode"] == "timed"
    see_thumbnail(desk, chart)
    assert Attempt.objects.get().interrupted


def test_an_importer_has_seen_what_they_import(desk):
    desk.check(SUMMANDUM)
    desk.on_job("accept")
    assert Attempt.objects.get(player=desk.curator).interrupted
    assert not Chart.objects.get().is_locked


def test_no_clue_is_shown_before_the_warning_is_accepted(chart):
    desk = Desk(agreed=False)
    for address in (CHARTS, SHELVES, f"{CHARTS}{chart.pk}/change/"):
        page = desk.get(address)
        assert "The clues are hidden" in page.text
        assert chart.text not in page.text
        assert 'class="drawing"' not in page.text
    assert desk.post(f"{CHARTS}drawings/", id=chart.pk).status_code == 403
    assert desk.get(f"{CHARTS}?text__contains=4").status_code == 400
    assert not Attempt.objects.exists()

    desk.post(f"{CHARTS}clues/")
    see_thumbnail(desk, chart)
    desk.post(f"{CHARTS}clues/", hide="")
    assert desk.post(f"{CHARTS}drawings/", id=chart.pk).status_code == 403


def test_a_play_test_leaves_a_draft_unplayed(desk, draft):
    assert f'href="{draft.get_absolute_url()}">Play-test' in desk.get(CHARTS).text
    opened = open_chart(desk.client, draft).json()
    assert (opened["mode"], opened["text"]) == ("local", draft.text)
    finish = f"/api/v1/attempts/{opened['id']}/finish/"
    answer = desk.client.post(finish, finish_body(draft, 1000), "application/json")
    assert answer.json()["code"] == "interrupted"
    assert "Openings0" in text_of(desk.get(f"{CHARTS}{draft.pk}/change/"))
    desk.act("delete_selected", draft)
    assert not Chart.objects.exists()
