import pytest
from django.db import OperationalError, connection

from leaderboard.models import Attempt
from summandum_site.accounts.models import Player
from tests.factories import finish_body
from tests.leaderboard.api.calls import Caller, refusal


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"elapsed_ms": -1}, "elapsed_ms"),
        ({"elapsed_ms": 10**30}, "elapsed_ms"),
        ({"elapsed_ms": "soon"}, "elapsed_ms"),
        ({"elapsed_ms": None}, "elapsed_ms"),
        ({"interrupted": "perhaps"}, "interrupted"),
        ({"discontinuous": []}, "discontinuous"),
        ({"moves": {}}, "moves"),
        ({"moves": [[0, 0]]}, "moves[0]"),
        ({"moves": [[0, 0, 0], [0, 8, 0]]}, "moves[1]"),
        ({"moves": [[0, -1, 0]]}, "moves[0]"),
        ({"moves": [[0, 0, 4]]}, "moves[0]"),
        ({"moves": [[0, 0, True]]}, "moves[0]"),
        ({"moves": [[0.5, 0, 0]]}, "moves[0]"),
        ({"moves": [[5, 0, 0], [4, 0, 1]]}, "moves[1]"),
        ({"moves": [[60_001, 0, 0]]}, "moves"),
        ({"moves": [[0, 0, 0]] * 20_001}, "moves"),
    ],
)
def test_a_malformed_finish_names_its_field_and_changes_nothing(guest, chart, changes, place):
    attempt = guest.begin(chart)
    answer = guest.call(f"attempts/{attempt}/finish/", finish_body(chart, 60_000) | changes)
    assert refusal(answer) == (400, "invalid")
    assert answer.json()["detail"].startswith(f"{place}: ")
    assert not Attempt.objects.get().is_solved


@pytest.mark.parametrize("page", [None, "", "not a uuid", [], {}, 1.5, 7, True, "\ud800"])
def test_a_page_must_be_a_uuid(guest, chart, page):
    answer = guest.call(f"charts/{chart.slug}/attempt/", {"page": page})
    assert refusal(answer) == (400, "invalid")
    assert answer.json()["detail"].startswith("page: ")
    assert not Player.objects.exists()


@pytest.mark.parametrize("entries", [None, [], [None] * 9, [9] * 8, ["1"] * 8, [[0]] * 8])
def test_malformed_entries_cost_no_hint(guest, chart, entries):
    answer = guest.call(f"attempts/{guest.begin(chart)}/hint/", {"entries": entries})
    assert answer.json()["detail"].startswith("entries")
    assert not Attempt.objects.get().assisted


@pytest.mark.parametrize(
    ("body", "content_type", "status"),
    [
        ("{", "application/json", 400),
        ("[]", "application/json", 400),
        ("null", "application/json", 400),
        ('{"page": NaN}', "application/json", 400),
        (b"\xff\xfe", "application/json", 400),
        ("[" * 100_000, "application/json", 400),
        ("page=1", "application/x-www-form-urlencoded", 415),
        (" " * 2**20 + "{}", "application/json", 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_body_is_refused(guest, chart, body, content_type, status):
    url = f"/api/v1/charts/{chart.slug}/attempt/"
    assert refusal(guest.post(url, body, content_type, headers=guest.token))[0] == status


@pytest.mark.parametrize("page", ["0", "-1", "x", "1e3", "9" * 30, "%00"])
def test_a_bad_page_number_is_named(guest, chart, page):
    answer = guest.read(f"charts/{chart.slug}/leaderboard/?page={page}")
    assert (answer.status_code, answer.json()["detail"][:5]) == (400, "page:")


def test_unknown_calls_and_methods_answer_in_the_same_shape(guest):
    assert refusal(guest.read("attempts/not-a-uuid/")) == (404, "not_found")
    assert refusal(guest.read("charts/none/leaderboard/")) == (404, "not_found")
    assert refusal(guest.call("shelves/")) == (405, "method_not_allowed")


def test_guests_and_accounts_both_need_the_csrf_token(guest, ada, chart):
    for caller in (guest, ada):
        url = f"/api/v1/charts/{chart.slug}/attempt/"
        answer = caller.post(url, {"page": caller.page}, "application/json")
        assert refusal(answer) == (403, "csrf_failed")


def test_one_players_writes_are_limited_until_the_next_minute(guest, ada, clock):
    assert {guest.call("me/visit/").status_code for _ in range(240)} == {204}
    refused = guest.call("me/visit/")
    assert (*refusal(refused), refused["Retry-After"]) == (429, "throttled", "60")
    assert ada.call("me/visit/").status_code == 204
    clock.shift(60)
    assert guest.call("me/visit/").status_code == 204


def test_new_guests_are_limited_by_address(chart, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"new_guest": (2, 60)}
    assert [Caller().open_chart(chart).status_code for _ in range(3)] == [201, 201, 429]


def test_a_database_that_cannot_write_gives_a_clear_503(guest, chart):
    def disk_is_full(execute, sql, *arguments):
        if sql.startswith("UPDATE"):
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    attempt = guest.begin(chart)
    guest.raise_request_exception = False
    with connection.execute_wrapper(disk_is_full):
        assert refusal(guest.finish(attempt, chart)) == (503, "unavailable")
    assert guest.finish(attempt, chart).status_code == 200
