"""Orders for what the pool lacks, and that no race gets a chart that anyone has seen."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from charts.errands import asking, standby
from charts.errands.models import LEASE, LIFETIME, Errand
from charts.errands.tasks import run_errands, run_next
from charts.facts import facts_of
from charts.models import Chart, Origin, Status
from charts.pool import drills, reserve, stock, supply, tasks
from game.grid import Grade
from game.kinds import KINDS
from summandum_site.base.exchange import NotReady
from tests.factories import make_chart
from tests.leaderboard.api.calls import refusal
from tests.machine import wait_until
from tests.markup import markup
from tests.services.visitor import Visitor

CHOICE = {"kind": "summandum", "size": 6, "grade": Grade.EASY}


@pytest.fixture
def steps_in(monkeypatch):
    """No worker hears of an order. Gives a list that grows each time that the standby is called."""
    calls = []
    monkeypatch.setattr(asking, "send_task", lambda task: None)
    monkeypatch.setattr(standby, "step_in", lambda: calls.append(True))
    return calls


def ask(key, origin=Origin.FREE):
    """The chart, or None if the request must wait."""
    with suppress(NotReady):
        return supply.take_chart(**CHOICE, origin=origin, order_key=key)
    return None


def test_a_chart_that_was_ordered_is_kept_from_later_askers(db, steps_in):
    assert (ask("first"), ask("second")) == (None, None)
    run_next()
    assert (ask("second"), ask("third")) == (None, None)
    assert ask("first").origin == Origin.FREE
    assert Errand.objects.count() == 2


def test_the_chart_of_a_caller_who_hung_up_joins_the_pool(db, steps_in, stopped_clock):
    ask("gone")
    run_errands()
    ask("gone too")
    stopped_clock.shift(LIFETIME)
    run_errands()
    tasks.fill_pool()
    assert ask("next") == Chart.objects.get()


def test_the_standby_leaves_a_busy_worker_alone_and_replaces_a_dead_one(
    db, steps_in, stopped_clock, monkeypatch
):
    def die(*choice):
        raise SystemExit

    ask("first"), ask("second"), ask("second")
    with suppress(SystemExit), monkeypatch.context() as patch:
        patch.setattr(stock, "generate_facts", die)
        run_next()
    stopped_clock.shift(LEASE / 2)
    ask("second")
    assert not steps_in
    stopped_clock.shift(LEASE / 2)
    ask("second")
    assert steps_in
    run_errands()
    assert None not in (ask("first"), ask("second"))


def test_waiting_callers_hold_no_thread_and_spend_their_limits_once(site, steps_in, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"new_chart": (1, 10**9), "write": (1, 10**9)}
    paths = ["free-play/", "races/"] * settings.WEB_THREADS
    with ThreadPoolExecutor(len(paths)) as threads:
        answers = threads.map(lambda path: Visitor(site.url).call(path, CHOICE), paths)
        wait_until(lambda: Errand.objects.count() == len(paths) and steps_in)
        assert httpx.get(f"{site.url}/records/").status_code == 200
        run_errands()
        assert {answer.status_code for answer in answers} == {201}
    assert (Chart.objects.count(), Errand.objects.count()) == (len(paths), 0)


def test_eighteen_races_on_a_hard_four_by_four_repeat_no_chart(ada):
    choice = {"kind": "summandum", "size": 4, "grade": "hard"}
    statuses = [ada.call("races/", choice).status_code for _ in range(18)]
    raced = [chart.grid.fingerprint for chart in Chart.objects.filter(origin=Origin.RACE)]
    assert set(statuses) <= {201, 409}
    assert len(set(raced)) == len(raced) == statuses.count(201) > 9


@pytest.fixture
def only_chart(db, monkeypatch):
    """A size with one chart, which the generator gives reordered. It is given as played freely."""
    chart = make_chart(origin=Origin.FREE)
    twin = KINDS[chart.kind].from_tokens(list(zip(*chart.grid.tokens, strict=True)))
    monkeypatch.setattr(type(twin), "generate", lambda *order: twin)
    assert facts_of(twin, (), None)["text"] != chart.text
    return chart


def test_a_size_that_is_used_up_is_refused_for_a_race_and_repeated_in_free_play(
    only_chart, ada, client
):
    choice = CHOICE | {"size": 4}
    assert refusal(ada.call("races/", choice)) == (409, "used_up")
    page = client.post(
        "/races/", {"kind": "summandum", "summandum-size": 4, "summandum-grade": "easy"}
    )
    assert (page.status_code, "run out of new charts" in page.text) == (400, True)
    assert Chart.objects.count() == 1
    assert ada.call("free-play/", choice).status_code == 201


@pytest.mark.parametrize("origin", [Origin.RACE, Origin.DAILY])
def test_free_play_gives_no_race_or_daily_chart_away(
    only_chart, ada, origin, settings, monkeypatch
):
    make_chart(origin=Origin.POOL, status=Status.DRAFT)
    Chart.objects.filter(pk=only_chart.pk).update(origin=origin)
    assert refusal(ada.call("free-play/", CHOICE | {"size": 4})) == (409, "used_up")
    settings.POOL_SIZE = 1
    monkeypatch.setattr(stock, "CHOICES", [("summandum", 4, Grade.EASY)])
    monkeypatch.setattr(reserve, "DISCIPLINES", {})
    monkeypatch.setattr(drills, "BATCH", 0)
    tasks.fill_pool()
    assert Chart.objects.count() == 1


def test_a_race_passes_over_a_stocked_chart_whose_twin_was_played(db):
    make_chart(size=6, origin=Origin.FREE)
    twin = make_chart(size=6, origin=Origin.POOL, status=Status.DRAFT)
    assert twin.grade == Grade.EASY
    assert ask("race", Origin.RACE) not in (twin, None)
    assert ask("free") == twin


def test_races_offer_no_size_with_too_few_charts(db, client):
    for size, is_raced in [(4, False), (5, False), (6, True)]:
        option = f'name="summandum-size" value="{size}"'
        assert option in markup(client.get("/free/"))
        assert (option in markup(client.get("/races/"))) is is_raced
