"""Each act that changes where a chart's times count has the summaries recounted."""

import pytest

from charts.models import Status
from leaderboard.boards.recounting import stale_batches
from tests.factories import make_shelf, make_time
from tests.frontend.desk.desk import CHARTS, fresh

ACTS = {
    "move": lambda desk, chart: desk.act("move", chart, shelf=make_shelf().pk),
    "retire": lambda desk, chart: desk.act("retire", chart),
    "draft": lambda desk, chart: desk.act("make_draft", chart),
    "form": lambda desk, chart: desk.post(f"{CHARTS}{chart.pk}/change/", status=Status.RETIRED),
}


@pytest.mark.parametrize("act", ACTS)
def test_an_act_leaves_no_summary_stale(desk, chart, act):
    make_time(chart)
    ACTS[act](desk, chart)
    assert (fresh(chart).shelf, fresh(chart).status) != (chart.shelf, chart.status)
    assert stale_batches() == []
