import json
import re
from unittest.mock import patch

import pytest
from django.utils import translation

from charts.errands import asking, standby
from charts.errands.tasks import run_errands
from charts.hints import saved
from charts.hints.spare import spare_hints
from summandum_site.base.exchange import Exchange, NotReady
from tests.factories import make_chart

pytestmark = pytest.mark.django_db


@pytest.fixture
def explained():
    """Counts the solves that are explained, from an empty cache."""
    saved._packed_steps.cache_clear()
    with patch.object(saved, "describe_solve", wraps=saved.describe_solve) as spy:
        yield spy


def test_a_chart_is_explained_once_in_each_language(explained, pseudo):
    chart = make_chart("kakuro")
    english = saved.steps_as_json(chart)
    with translation.override(pseudo):
        foreign = [json.loads(saved.steps_as_json(chart)) for _ in range(2)][-1]
        foreign += spare_hints("kakuro").values()
    assert saved.steps_as_json(chart) == english
    assert explained.call_count == 2
    assert foreign[0]["idea"] == json.loads(english)[0]["idea"]
    for stage in (stage for hint in foreign for stage in hint["stages"]):
        assert not re.search("[a-z]", (stage["text"] + stage["spoken"]).replace("{number}", ""))


def test_a_large_chart_is_explained_by_a_worker_and_then_kept(explained, monkeypatch):
    monkeypatch.setattr(standby, "step_in", lambda: None)
    monkeypatch.setattr(asking, "send_task", lambda task: None)
    chart, exchange = make_chart("kakuro", size=15), Exchange()
    with pytest.raises(NotReady):
        exchange.run(lambda: saved.steps_as_json(chart))
    assert not explained.called
    run_errands()
    steps = exchange.run(lambda: saved.steps_as_json(chart))
    assert len(json.loads(steps)) == len(chart.solution)
    assert (saved.steps_as_json(chart), explained.call_count) == (steps, 1)
