from contextlib import nullcontext

import pytest

from charts.facts import facts_of
from charts.games import DISCIPLINES
from charts.models import Chart, Origin
from charts.pool import reserve
from game.effort import effort_of
from game.errors import ChartError
from tests.factories import make_chart

SIX = DISCIPLINES["summandum-6"]


@pytest.mark.parametrize("discipline", DISCIPLINES.values(), ids=DISCIPLINES)
def test_a_disciplines_band_is_narrow_and_a_good_share_of_new_charts_fall_in_it(discipline):
    grids = (
        discipline.grid.generate(discipline.size, discipline.grade, seed) for seed in range(25)
    )
    fit = [effort for effort in map(effort_of, grids) if effort in discipline.efforts]
    assert len(fit) >= 6
    assert discipline.efforts[-1] <= 1.15 * discipline.efforts[0]


def test_an_empty_reserve_is_filled_for_the_request_with_charts_within_the_band(db):
    make_chart(size=6, origin=Origin.STARTER)
    dealt = Chart.objects.filter(pk__in=reserve.deal(SIX, 5, seen=[]))
    efforts = [effort_of(chart.grid) for chart in dealt]
    assert len({chart.fingerprint for chart in dealt}) == 5
    assert all(effort in SIX.efforts for effort in efforts)
    assert Chart.objects.filter(origin=Origin.STARTER).exists()


def test_no_twin_of_a_seen_or_listed_chart_is_dealt(db):
    seen, listed, fresh = (reserve.make_chart(SIX) for _ in range(3))
    make_chart(text=listed.text)
    assert reserve.deal(SIX, 1, seen=[seen.fingerprint]) == [fresh.pk]


@pytest.mark.parametrize(("origin", "is_allowed"), [(Origin.SPRINT, True), (Origin.STARTER, False)])
def test_once_no_new_chart_is_left_only_a_harmless_twin_will_do(
    db, monkeypatch, origin, is_allowed
):
    first = reserve.make_chart(SIX)
    facts = facts_of(first.grid, first.solution, first.grade)
    monkeypatch.setattr(reserve, "generate_facts", lambda *choice: facts)
    Chart.objects.update(origin=origin)
    with pytest.raises(ChartError):
        reserve.make_chart(SIX)
    Chart.objects.update(text="The same, reordered")
    with nullcontext() if is_allowed else pytest.raises(ChartError):
        assert reserve.make_chart(SIX).fingerprint == first.fingerprint
