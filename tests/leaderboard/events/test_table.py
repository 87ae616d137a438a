import csv
from io import StringIO
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.translation import override

from leaderboard.events.models import Event
from leaderboard.events.spreadsheet import as_text, write_csv
from leaderboard.models import FastestTime
from tests.leaderboard.api.calls import refusal


def take_hint(event, caller, attempt, call="hint"):
    entries = [None] * len(event.charts[0].solution)
    return caller.call(f"attempts/{attempt}/{call}/", {"entries": entries})


def test_no_clue_leaves_before_the_opening(coming, ada, stopped_clock):
    mia = coming.join("Mia")
    coming.join("Ms Ada", ada)
    coming.move_to("opens_at")
    stopped_clock.shift(-0.001)
    for caller in (mia, ada):
        assert refusal(coming.try_open(caller)) == (409, "not_begun")
        assert coming.charts[0].slug not in coming.read(caller).text
    coming.move_to("opens_at")
    assert coming.try_open(mia).json()["text"] == coming.charts[0].text


def test_places_go_by_most_solved_then_the_servers_time(event):
    names = "Idle", "Slow", "Quick", "Tied", "Both"
    _, slow, quick, tied, both = map(event.join, names)
    for member, seconds in ((slow, 30), (quick, 20), (tied, 20), (both, 100)):
        event.solve(member, 1, seconds)
    event.solve(both, 2, 50)
    event.open(quick, 2)
    assert event.places() == [(1, "Both"), (2, "Quick"), (2, "Tied"), (4, "Slow"), (None, "Idle")]
    assert event.row("Both")["total_ms"] == 150_000
    assert [cell["state"] for cell in event.row("Quick")["charts"]] == ["solved", "begun"]


def test_a_hint_and_a_reload_are_marked_and_the_solve_counts(host_event):
    event = host_event(hints=True, opens_at="2027-03-01T00:00")
    mia = event.join("Mia")
    attempt = event.open(mia)
    revision = event.state()["revision"]
    assert take_hint(event, mia, attempt).status_code == 200
    assert event.state()["revision"] > revision
    event.clock.shift(5)
    mia.page = str(uuid4())
    event.solve(mia)
    cell = {"state": "solved", "time_ms": 15_000, "hint": True, "reload": True}
    assert event.row("Mia")["charts"] == [cell, None]


@pytest.mark.parametrize("call", ["hint", "notes"])
def test_hints_are_refused_unless_allowed(event, call):
    mia = event.join("Mia")
    assert refusal(take_hint(event, mia, event.open(mia), call)) == (409, "no_hints")


def test_a_finish_after_the_closing_is_shown_and_not_counted(event, stopped_clock):
    mia = event.join("Mia")
    event.move_to("closes_at")
    stopped_clock.shift(-5)
    event.open(mia)
    stopped_clock.shift(5)
    event.solve(mia)
    row = event.row("Mia")
    assert (row["place"], row["solved"], row["charts"][0]["state"]) == (None, 0, "late")
    assert refusal(event.try_open(mia, 2)) == (409, "closed")


def test_a_host_who_looks_first_is_not_placed(coming, ada):
    assert refusal(coming.try_open(ada)) == (403, "not_member")
    coming.do(ada, "look")
    coming.solve(ada, seconds=1)
    mia, _ = coming.join("Mia"), coming.join("Ms Ada", ada)
    assert refusal(coming.try_open(mia)) == (409, "not_begun")
    coming.move_to("opens_at")
    coming.solve(mia)
    assert coming.places() == [(1, "Mia"), (None, "Ms Ada")]


def test_a_host_who_plays_with_the_rest_is_placed(event, ada):
    event.solve(event.join("Ms Ada", ada))
    event.do(ada, "look")
    assert event.places() == [(1, "Ms Ada")]


def test_nothing_reaches_a_board_or_a_profile(event, ada, guest):
    pages = reverse("api:profile") + "?name=Ada", reverse("api:records")
    before = [guest.get(page).json() for page in pages]
    assert before[0]["name"] == "Ada"
    attempt = event.solve(event.join("Ms Ada", ada), seconds=60)
    assert refusal(ada.claim(attempt)) == (409, "nothing_to_claim")
    assert not FastestTime.objects.exists()
    assert [guest.get(page).json() for page in pages] == before


def test_the_table_reads_only_a_changed_charts_attempts_however_many_members(event):
    def count():
        with CaptureQueriesContext(connection) as queries:
            event.state()
        return len(queries)

    few = count()
    for name in ("Mia", "Noah", "Omar"):
        event.solve(event.join(name))
    event.solve(event.join("Pia"), 2)
    assert (count(), count()) == (few + 1, few)


def test_the_csv_holds_the_table(event):
    event.solve(event.join("=1+1"), seconds=83.5)
    event.open(event.join('Zoë, "Z"'), 2)
    file = write_csv(Event.objects.get())
    assert file.startswith(b"\xef\xbb\xbf")
    heads, *rows = csv.reader(StringIO(file.decode("utf-8-sig")))
    assert heads[:6] == [
        "Place",
        "Nickname",
        "Solved",
        "Total seconds",
        "Chart 1",
        "Chart 1 seconds",
    ]
    assert rows == [
        ["1", "'=1+1", "1", "83.500", "solved", "83.500", "", "", "", ""],
        ["", 'Zoë, "Z"', "0", "0.000", "", "", "", "begun", "", ""],
    ]
    with override("de"):
        assert "\n1;'=1+1;1;83,500;gelöst;83,500;" in write_csv(Event.objects.get()).decode()


@pytest.mark.parametrize(
    "name", ["=A1", "+44", "-2", "@SUM(1)", "007", "1/2", "$5", "True", "May 1", "Wahr", "Mai 1"]
)
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_other_names_are_left_alone_but_for_a_formula_after_a_semicolon():
    names = ["Pupil 12", "Anne-Marie", "May", "Mark 2b", "李雷", "🙂 Mo"]
    assert [as_text(name) for name in names] == names
    assert as_text("a;=1+1") == "a;'=1+1"
