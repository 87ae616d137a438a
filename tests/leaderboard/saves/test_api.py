import random

import pytest

from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.merging import merge_guest
from leaderboard.models import Attempt
from leaderboard.saves import keeping
from leaderboard.saves.models import Save
from tests.factories import make_account, make_chart
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller, refusal

A, B, C, MARK = [1, [[0, 2, 0]]], [2, "undo"], [3, [[1, None, 6]]], [4, [["checkpoint", 0, 1]]]


def send(caller, chart, actions, start=0, key="phone", spent_ms=10, **more):
    body = {"id": key, "start": start, "actions": actions, "spent_ms": spent_ms, **more}
    return caller.call(f"charts/{chart.slug}/saves/", body)


def standing(caller, chart, query=""):
    saves = caller.read(f"charts/{chart.slug}/saves/{query}").json()["saves"]
    return {save["id"]: save["actions"] for save in saves if not save["is_dropped"]}


@pytest.fixture
def attempt(ada, chart):
    return ada.begin(chart)


def test_a_save_grows_whatever_the_order_and_the_repeats_of_its_calls(ada, chart, attempt):
    for actions, start, spent_ms in [
        ([A], 0, 5),
        ([A, B, C], 0, 9),
        ([B], 1, 99),
        ([C, MARK], 2, 8),
    ]:
        assert send(ada, chart, actions, start, spent_ms=spent_ms).status_code == 200
    assert standing(ada, chart) == {"phone": [A, B, C, MARK]}
    assert Save.objects.get().spent_ms == 9
    assert send(ada, chart, [], 4, spent_ms=70).json()["saves"][0]["spent_ms"] == 70
    assert standing(ada, chart, "?id=phone&length=4") == {"phone": None}
    assert standing(ada, chart, "?id=phone&length=3") == {"phone": [A, B, C, MARK]}


def test_other_moves_never_write_over_a_save(ada, chart, attempt):
    send(ada, chart, [A, B])
    assert refusal(send(ada, chart, [C], 1)) == (409, "diverged")
    assert refusal(send(ada, chart, [C], 3)) == (409, "diverged")
    assert refusal(send(ada, chart, [C], 1, key="gone")) == (409, "diverged")
    send(ada, chart, [A, C], key="laptop")
    assert standing(ada, chart) == {"phone": [A, B], "laptop": [A, C]}


def test_a_save_is_dropped_only_as_it_was_seen_and_returns_if_it_grows(ada, chart, attempt):
    send(ada, chart, [A, B])
    send(ada, chart, [C], key="laptop", drop=[{"id": "phone", "length": 1}])
    assert set(standing(ada, chart)) == {"phone", "laptop"}
    send(ada, chart, [], 1, key="laptop", drop=[{"id": "phone", "length": 2}])
    send(ada, chart, [], 2, spent_ms=500)
    assert set(standing(ada, chart)) == {"laptop"}
    send(ada, chart, [C], 2)
    assert standing(ada, chart) == {"phone": [A, B, C], "laptop": [C]}


def test_saving_costs_neither_the_ranking_nor_a_write(ada, chart, attempt, settings, stopped_clock):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"write": (2, 60), "save": (5, 60)}
    before = Attempt.objects.values().get()
    assert [send(ada, chart, [A]).status_code for _ in range(6)] == [200] * 5 + [429]
    assert Attempt.objects.values().get() == before
    assert ada.finish(attempt, chart).json()["time_ms"] >= 60_000


def test_a_solved_chart_takes_no_save_and_its_own_are_cleared_away(ada, chart, attempt):
    send(ada, chart, [A])
    ada.finish(attempt, chart)
    answer = send(ada, chart, [C], key="laptop").json()
    assert (answer["attempt"]["mode"], answer["saves"]) == ("practice", [])
    ada.begin(other := make_chart(index=1))
    send(ada, other, [A])
    assert Save.objects.get().chart == other


def test_a_chart_that_the_caller_has_not_opened_has_no_saves(ada, chart, attempt):
    send(ada, chart, [A])
    for other in (Caller(), Caller(make_account("Noor"))):
        assert other.read(f"charts/{chart.slug}/saves/").status_code == 404
        assert send(other, chart, [C]).status_code == 404
    assert Attempt.objects.count() == Save.objects.count() == 1


@pytest.mark.parametrize(
    "action",
    [
        [1],
        [-1, "undo"],
        [True, "undo"],
        [1, "<b>"],
        [1, "\u00e9"],
        [1, {}],
        [1, [[0, 1]]],
        [1, [[[0], 1, 2]]],
    ],
)
def test_a_malformed_action_is_named(ada, chart, attempt, action):
    assert send(ada, chart, [A, action]).json()["detail"].startswith("actions[1]:")
    assert not Save.objects.exists()


def test_a_history_past_its_limit_is_refused_and_the_rest_kept(ada, chart, attempt):
    send(ada, chart, [A] * 5000)
    assert refusal(send(ada, chart, [A] * 500, 5000)) == (413, "too_long")
    assert Save.objects.get().length == 5000


def test_a_player_keeps_the_newest_saves_that_have_moves(ada, chart, attempt, monkeypatch):
    for key in "abcde":
        send(ada, chart, [A], key=key)
    assert set(standing(ada, chart)) == set("bcde")
    monkeypatch.setattr(keeping, "MOST_SAVES_A_PLAYER", 4)
    ada.begin(other := make_chart(index=1))
    send(ada, other, [])
    assert standing(ada, other) == {}
    send(ada, other, [A])
    assert (set(standing(ada, chart)), standing(ada, other)) == (set("cde"), {"phone": [A]})

    monkeypatch.setattr(keeping, "MOST_PACKED_BYTES_A_PLAYER", 5000)
    noise = [[ms, "undo"] for ms in random.Random(1).sample(range(10**9), 600)]
    send(ada, chart, noise, 1, key="c")
    send(ada, other, noise, 1)
    assert "c" not in standing(ada, chart)
    assert len(standing(ada, other)["phone"]) == 601


def test_saves_join_the_account_are_exported_and_go_with_it(chart):
    guest, account = Caller(), make_account()
    for caller, key, actions in ((guest, "guest", [A]), (Caller(account), "own", [C])):
        caller.begin(chart)
        send(caller, chart, actions, key=key)
    merge_guest(guest_key=Save.objects.get(key="guest").player.key, account=account)
    assert standing(Caller(account), chart) == {"guest": [A], "own": [C]}
    exported = [(save["slug"], save["actions"]) for save in export_data(account)["saves"]]
    assert exported == [(chart.slug, [A]), (chart.slug, [C])]
    delete_account(player=account)
    assert not Save.objects.exists()
