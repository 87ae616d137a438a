import pytest

from charts.errands import asking
from charts.errands.models import Errand
from charts.errands.tasks import run_errands
from charts.models import Chart, Status
from charts.pool import drills
from charts.pool.models import Drill
from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.merging import merge_guest
from leaderboard.learning.models import Study
from leaderboard.models import Attempt
from summandum_site.accounts.models import Player
from tests.factories import make_chart
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller, refusal

LESSON = "learn/summandum/subtraction/"
DRILL = f"{LESSON}drill/"


def progress(caller):
    return {
        study["topic"]: (study["finished_at"] is not None, study["drills_solved"])
        for study in caller.read("learn/").json()["studies"]
    }


def test_a_guest_keeps_their_own_progress(guest):
    guest.call(LESSON, {"drills_solved": 2})
    assert progress(guest) == {"subtraction": (False, 2)}
    first = guest.call(LESSON, {"finished": True}).json()["finished_at"]
    again = guest.call(LESSON, {"finished": True, "drills_solved": 1}).json()
    assert (again["finished_at"], again["drills_solved"]) == (first, 3)
    assert progress(Caller()) == {}


def test_progress_is_merged_exported_and_deleted(guest, ada):
    guest.call(LESSON, {"finished": True, "drills_solved": 2})
    guest.call("learn/kakuro/start/", {"finished": True})
    ada.call(LESSON, {"drills_solved": 3})
    account = Player.objects.get(name="Ada")
    merge_guest(guest_key=Player.objects.get(name=None).key, account=account)
    assert progress(ada) == {"subtraction": (True, 5), "start": (True, 0)}
    exported = export_data(account)["studies"]
    assert [(study["kind"], study["drills_solved"]) for study in exported] == [
        ("summandum", 5),
        ("kakuro", 0),
    ]
    delete_account(player=account)
    assert not Study.objects.exists()


@pytest.mark.parametrize(
    "path", ["go/chain/", "kakuro/crowding/", "kakuro/trial/drill/", "kakuro/start/drill/"]
)
def test_an_unknown_topic_is_not_found(guest, path):
    assert refusal(guest.call(f"learn/{path}"))[0] == 404


@pytest.mark.parametrize("count", [-1, 101, "many"])
def test_an_unfit_count_changes_nothing(guest, count):
    assert refusal(guest.call(LESSON, {"drills_solved": count}))[0] == 400
    assert progress(guest) == {}


def test_a_drill_is_dealt_once_and_is_no_chart(guest):
    made = [drills.make_drill("summandum", "subtraction") for _ in range(2)]
    for drill in made:
        dealt = guest.call(DRILL).json()
        assert (dealt["entries"], dealt["solution"]) == (list(drill.entries), drill.solution)
        assert dealt["hint"]["idea"] == "subtraction"
    assert (Drill.objects.count(), Chart.objects.count(), Attempt.objects.count()) == (0, 0, 0)


def test_a_request_leaves_the_making_to_a_worker(guest, monkeypatch):
    monkeypatch.setattr(asking, "send_task", lambda task: None)
    assert [guest.call(DRILL).status_code for _ in range(2)] == [503, 503]
    assert (Drill.objects.count(), Errand.objects.count()) == (0, 1)
    run_errands()
    assert guest.call(DRILL).status_code == 200


def test_the_twin_of_any_chart_is_never_dealt(guest):
    spoilt, fit = (drills.make_drill("summandum", "subtraction") for _ in range(2))
    upside_down = "\n".join(reversed(spoilt.text.splitlines()))
    make_chart(text=upside_down, status=Status.DRAFT)
    assert guest.call(DRILL).json()["solution"] == fit.solution
    assert list(drills.fill()) == []
    assert not Drill.objects.exists()
