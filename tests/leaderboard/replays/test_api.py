import pytest

from charts.models import Chart, Origin, Status
from leaderboard.boards import claims
from leaderboard.models import TimeStatus
from tests.factories import make_account, make_chart, make_time, solving_moves
from tests.leaderboard.api.calls import Caller, refusal

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def time(chart):
    return make_time(chart, make_account("Ben"), 30_000)


def path_of(time, chart=None):
    return f"charts/{(chart or time.chart).slug}/replays/{time.pk}/"


def test_a_replay_opens_only_once_you_have_solved_that_chart(guest, chart, time):
    assert refusal(guest.read(path_of(time))) == (403, "not_solved")
    guest.solve(make_chart(index=1))
    attempt = guest.begin(chart)
    assert guest.finish(attempt, chart, moves=[[0, 0, 0]]).status_code == 422
    assert refusal(guest.read(path_of(time))) == (403, "not_solved")
    page = guest.get(f"/{path_of(time)}")
    assert (page.status_code, "Solve it first" in page.text) == (403, True)

    own_moves = [[0, 0, None], *solving_moves(chart)]
    guest.finish(attempt, chart, moves=own_moves)
    replay = guest.read(path_of(time)).json()
    assert (replay["name"], replay["time_ms"], replay["text"]) == ("Ben", 30_000, chart.text)
    assert replay["moves"] == solving_moves(chart)
    assert replay["yours"] == {"time_ms": 60_000, "late": False, "moves": own_moves}
    assert guest.get(f"/{path_of(time)}").status_code == 200


def test_a_local_solve_opens_replays_but_has_none_of_its_own(guest, chart, time):
    guest.finish(guest.begin(chart), chart, interrupted=True)
    assert guest.read(path_of(time)).json()["yours"] is None
    assert "no replay of your own solve" in guest.get(f"/{path_of(time)}").text


def test_your_own_replay_stands_alone(time):
    assert Caller(time.player).read(path_of(time)).json()["yours"] is None


@pytest.mark.parametrize("status", [TimeStatus.HELD, TimeStatus.VOIDED, TimeStatus.BARRED])
def test_only_a_listed_time_has_a_replay(guest, chart, time, status):
    guest.solve(chart)
    claims.set_status(time=time, status=status)
    assert guest.read(path_of(time)).status_code == 404
    assert guest.get(f"/{path_of(time)}").status_code == 404


def test_a_times_id_leads_nowhere_from_another_chart(guest, chart):
    guest.solve(chart)
    unlisted = make_time(make_chart(index=1, origin=Origin.FREE))
    assert guest.read(path_of(unlisted, chart)).status_code == 404
    assert guest.read(f"charts/{chart.slug}/replays/{10**30}/").status_code == 404


@pytest.mark.parametrize("status", [Status.RETIRED, Status.DRAFT])
def test_a_chart_that_leaves_the_atlas_keeps_its_replays(guest, time, status):
    guest.solve(time.chart)
    Chart.objects.update(status=status)
    assert guest.read(path_of(time)).status_code == 200
