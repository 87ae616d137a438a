from uuid import uuid4

import pytest
from django.utils import timezone

from charts.models import Origin
from leaderboard.hints.serializers import StepSerializer
from tests.factories import make_chart
from tests.leaderboard.api.calls import refusal

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.mark.parametrize("kind", ["summandum", "kakuro"])
def test_hints_alone_finish_a_chart_as_assisted(guest, kind):
    chart = make_chart(kind)
    attempt, entries = guest.begin(chart), [None] * len(chart.solution)
    for _ in chart.solution:
        hint = guest.call(f"attempts/{attempt}/hint/", {"entries": entries}).json()
        assert hint["explanation"]
        entries[hint["cell"]] = hint["value"]
    assert entries == chart.solution
    spare = guest.call(f"attempts/{attempt}/hint/", {"entries": entries})
    assert refusal(spare) == (409, "nothing_to_hint")
    assert refusal(guest.finish(attempt, chart)) == (422, "assisted")


def test_a_hint_names_a_wrong_entry_and_not_the_right_one(guest, chart):
    entries = [None] * 7 + [(chart.solution[7] + 1) % 4]
    hint = guest.call(f"attempts/{guest.begin(chart)}/hint/", {"entries": entries}).json()
    assert (hint["cell"], hint["value"], hint["idea"]) == (7, None, "wrong_entry")


@pytest.mark.parametrize("call", ["hint", "notes"])
def test_the_attempt_is_still_assisted_after_a_reload(guest, chart, call):
    attempt = guest.begin(chart)
    assert guest.call(f"attempts/{attempt}/{call}/", {"entries": [None] * 8}).status_code == 200
    assert guest.open_chart(chart, page=str(uuid4())).json()["reason"] == "assisted"
    assert refusal(guest.finish(attempt, chart)) == (422, "assisted")


def test_saving_for_offline_brings_every_step_and_keeps_the_time_local(guest, chart):
    saved = guest.call(f"charts/{chart.slug}/offline/").json()
    steps = sorted((step["cell"], step["value"]) for step in saved["steps"])
    assert steps == list(enumerate(chart.solution))
    assert (saved["mode"], saved["reason"]) == ("local", "assisted")


def test_a_daily_chart_can_be_saved_only_once_its_day_is_over(guest, stopped_clock):
    daily = make_chart(origin=Origin.DAILY, publish_at=timezone.now().replace(hour=0))
    assert refusal(guest.call(f"charts/{daily.slug}/offline/")) == (409, "not_today")
    stopped_clock.shift(12 * 3600)
    assert guest.call(f"charts/{daily.slug}/offline/").status_code == 200


def test_a_chart_saved_for_offline_is_begun_only_once_it_is_opened(guest, chart):
    def states():
        return [row["state"] for row in guest.read("me/progress/").json()["results"]]

    guest.call(f"charts/{chart.slug}/offline/")
    assert (states(), "Continue" in guest.get("/").text) == ([], False)
    assert [guest.open_chart(chart).json()["mode"] for _ in range(2)] == ["local"] * 2
    assert (states(), "Continue" in guest.get("/").text) == (["begun"], True)


def test_the_offline_steps_are_the_hints_that_the_api_gives(guest):
    chart = make_chart("kakuro")
    saved, entries = (
        guest.call(f"charts/{chart.slug}/offline/").json(),
        [None] * len(chart.solution),
    )
    for step in saved["steps"][:8]:
        assert guest.call(f"attempts/{saved['id']}/hint/", {"entries": entries}).json() == step
        assert StepSerializer(step).data == step
        entries[step["cell"]] = step["value"]
