from datetime import timedelta
from uuid import uuid4

import pytest

from charts.models import Chart, Origin
from leaderboard.accounts.deleting import delete_account
from leaderboard.models import Attempt, FastestTime
from leaderboard.sprints.models import Sprint
from leaderboard.sprints.scoring import result_of
from summandum_site.accounts.models import Player
from tests.factories import PASSWORD, backdate, make_account
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller, refusal
from tests.leaderboard.sprints.making import make_result, make_sprint, stock_reserve

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


@pytest.fixture(autouse=True)
def _commits_at_once(monkeypatch):
    """An account's result is claimed after the commit, which a test's transaction never makes."""
    monkeypatch.setattr("django.db.transaction.on_commit", lambda callback, **options: callback())


class Sprinter:
    def __init__(self, caller):
        stock_reserve()
        self.caller = caller
        started = caller.call("sprints/", {"kind": "summandum", "size": 6})
        assert started.status_code == 201
        self.path = f"sprints/{started.json()['id']}/"

    def open(self, page=None, query=""):
        return self.caller.call(f"{self.path}attempt/{query}", {"page": page or self.caller.page})

    def finish(self, opened, time_ms):
        backdate(opened["id"], time_ms)
        return self.caller.finish(opened["id"], Chart.objects.get(slug=opened["chart"]), time_ms)

    def solve(self, *times_ms):
        for time_ms in times_ms:
            assert self.finish(self.open().json(), time_ms).status_code == 200
        return self

    def give_up(self, number):
        return self.caller.call(f"{self.path}give-up/", {"number": number})

    def read(self, *fields):
        state = self.caller.read(self.path).json()
        return tuple(state[field] for field in fields or ("times_ms", "result_ms"))


@pytest.mark.parametrize(
    ("times_ms", "result_ms"),
    [
        ([50, 10, 40, 20, 31], 30),
        ([None, 10, 40, 20, 32], 31),
        ([7, 7, 7, 7, 7], 7),
        ([None, 10, None, 20, 30], None),
        ([10, 20, 30, 40], None),
    ],
)
def test_the_result_is_the_mean_of_the_middle_three(times_ms, result_ms):
    assert result_of(times_ms) == result_ms


def test_an_accounts_result_is_listed_as_its_sprint_ends_and_rests_cost_nothing(ada, stopped_clock):
    sprint = Sprinter(ada).solve(50_000, 10_000)
    assert sprint.read("times_ms", "result_ms", "number") == ([50_000, 10_000], None, 3)
    stopped_clock.shift(timedelta(hours=3))
    sprint.solve(40_000, 20_000, 30_000)
    assert sprint.read() == ([50_000, 10_000, 40_000, 20_000, 30_000], 30_000)
    assert sprint.read("claim")[0]["rank"] == 1
    assert refusal(sprint.open()) == (409, "sprint_over")
    assert len(set(Attempt.objects.values_list("chart", flat=True))) == 5


def test_a_reloaded_chart_counts_as_the_slowest_and_a_second_miss_leaves_no_result(ada):
    once, page = Sprinter(ada), str(uuid4())
    first, again = once.open().json(), once.open(page).json()
    assert (again["id"], again["reason"]) == (first["id"], "interrupted")
    assert refusal(once.finish(again, 9000)) == (422, "interrupted")
    assert once.solve(10_000, 20_000, 30_000, 70_000).read("result_ms") == (40_000,)

    twice = Sprinter(ada)
    twice.give_up(1), twice.give_up(2)
    assert twice.solve(9000, 9000, 9000).read() == ([None, None, 9000, 9000, 9000], None)
    assert refusal(ada.call(f"{twice.path}claim/")) == (409, "nothing_to_claim")


def test_a_repeated_call_neither_gives_up_nor_opens_the_next_chart(ada):
    sprint = Sprinter(ada)
    opened = sprint.open(query="?number=1").json()
    sprint.give_up(1), sprint.give_up(1)
    assert refusal(sprint.finish(opened, 9000)) == (422, "interrupted")
    assert sprint.open(query="?number=1").json()["id"] == opened["id"]
    assert refusal(sprint.open(query="?number=3")) == (409, "not_current")
    assert (sprint.read("times_ms"), Attempt.objects.count()) == (([None],), 1)


def test_starting_another_sprint_ends_the_open_one_and_deals_no_chart_again(ada):
    first = Sprinter(ada).solve(10_000)
    left = first.open().json()
    second = Sprinter(ada)
    assert first.read() == ([10_000, None, None, None, None], None)
    assert refusal(first.finish(left, 9000)) == (422, "interrupted")
    second.solve(10_000, 20_000, 30_000, 40_000)
    Sprinter(ada).solve(*[10_000] * 5)
    assert second.read("result_ms") == (30_000,)
    dealt = [pk for ids in Sprint.objects.values_list("chart_ids", flat=True) for pk in ids]
    assert len(dealt) == len(set(dealt)) == Chart.objects.filter(origin=Origin.SPRINT).count()


def test_a_sprints_chart_has_no_hint_copy_or_claim_of_its_own(ada):
    sprint = Sprinter(ada)
    opened = sprint.open().json()
    entries = {"entries": [None] * opened["rules"]["cell_count"]}
    for call in ("hint", "notes"):
        assert refusal(ada.call(f"attempts/{opened['id']}/{call}/", entries)) == (409, "no_hints")
    assert ada.call(f"charts/{opened['chart']}/offline/").status_code == 404
    assert sprint.finish(opened, 9000).status_code == 200
    assert refusal(ada.claim(opened["id"])) == (409, "nothing_to_claim")
    assert ada.read(f"attempts/{opened['id']}/").json()["rank"] is None


def test_only_the_six_disciplines_are_offered(guest):
    answer = guest.call("sprints/", {"kind": "kakuro", "size": 6})
    assert answer.json() == {"code": "invalid", "detail": "size: Choose one of these: 7, 9, 11."}


def test_a_guest_claims_after_signing_in_and_the_later_open_sprint_goes_on(guest, stopped_clock):
    account = make_account("Ada", PASSWORD)
    accounts_own = make_sprint(account, [10_000])
    stopped_clock.shift(60)
    done = Sprinter(guest).solve(*[20_000] * 5)
    begun = Sprinter(guest)
    opened = begun.open().json()
    assert refusal(guest.call(f"{done.path}claim/")) == (403, "account_needed")

    guest.sign_in("Ada")
    assert not FastestTime.objects.exists()
    assert [guest.call(f"{done.path}claim/").json()["rank"] for _ in range(2)] == [1, 1]
    assert begun.finish(opened, 9000).status_code == 200
    assert begun.read("times_ms", "number") == ([9000], 2)
    accounts_own.refresh_from_db()
    assert accounts_own.is_over


def test_sprints_are_exported_and_deleted_with_their_account():
    player = make_account()
    make_result(player, 20_000), make_sprint(player, [None])
    exported = export_data(player)["sprints"]
    assert sorted(len(sprint["times_ms"]) for sprint in exported) == [1, 5]
    delete_account(player=player)
    assert not Player.objects.exists()
    assert not Sprint.objects.exists()
    assert Caller().read("sprint-boards/summandum-6/all-time/").json()["count"] == 0
