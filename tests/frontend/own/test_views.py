import json
from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from charts.models import Chart, Origin, Status
from charts.own import proving
from charts.pool.stock import remove_unsolved
from game.kinds import write_grid
from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.export import export_json
from leaderboard.accounts.merging import merge_guest
from leaderboard.attempts.opening import open_attempt
from leaderboard.models import Attempt
from leaderboard.profiles.solves import solves_of
from summandum_site.accounts.tasks import remove_old_visitors
from tests.factories import finish_body, make_account, make_chart
from tests.game.test_likeness import ISLAND, digits_of, kakuro_of, shelf

pytestmark = pytest.mark.django_db
REFUSED = "This chart cannot be played here."


@pytest.fixture
def client(client):
    """A guest, who has their cookie from the page."""
    client.get("/own/")
    return client


@pytest.fixture
def model():
    """An unsaved chart, which the site does not have."""
    return shelf("kakuro-7")[0]


def brought():
    return Chart.objects.filter(origin=Origin.OWN)


def call(client, path, body=None):
    return client.post(f"/api/v1/{path}/", body or {}, content_type="application/json")


def open_by_link(client, chart):
    return call(client, f"charts/{chart.slug}/attempt", {"page": str(uuid4())}).json()


def test_pasting_uploading_and_drawing_give_a_player_one_chart(client, model):
    file = SimpleUploadedFile("a.csv", model.text.replace(" ", ";").encode("utf-16"))
    answers = [
        client.post("/own/", {"text": f"Monday’s\r\n\r\n{model.text}"}),
        client.post("/own/", {"file": file}),
        client.post("/own/kakuro/", {"text": model.text}),
    ]
    chart = brought().get()
    assert {answer.url for answer in answers} == {chart.get_absolute_url()}
    assert (chart.solution, chart.grade) == (model.solution, model.grade)
    assert chart.slug in client.get("/own/").text
    assert chart.slug not in Client().get("/own/").text


def test_a_friend_plays_by_the_link_and_has_nothing_to_claim(client, model):
    Client().post("/own/", {"text": model.text})
    client.force_login(friend := make_account())
    attempt = open_by_link(client, chart := brought().get())["id"]
    assert call(client, f"attempts/{attempt}/finish", finish_body(chart, 1000)).status_code == 422
    assert call(client, f"attempts/{attempt}/claim").status_code == 409
    assert Attempt.objects.get(pk=attempt).is_solved
    assert not solves_of(friend)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "Paste a chart"),
        ("Dear diary", "No chart was found"),
        ("0 1\n. 2\n\n0 1\n1 .", "more than one chart"),
        ("\\ 4\\ 6\\\n\\30 . .\n\\7 . .", "Row 2, column 1: the across clue 30"),
        ("\\ 4\\ 6\\\n\\3 . .\n\\7 . ." + "\n\\ \\ \\" * 48, "3 to 50 rows"),
        pytest.param(". " * 60_000, "limit of 100 KB", id="large"),
        ("\0", "neither text"),
    ],
)
def test_a_refusal_names_its_cause(client, text, cause):
    answer = client.post("/own/", {"text": text})
    assert (answer.status_code, brought().count()) == (400, 0)
    assert cause in answer.text


def test_a_workers_refusal_is_in_the_players_language(client, pseudo):
    english = "the across clue 30"
    sketch = {"text": "\\ 4\\ 6\\\n\\30 . .\n\\7 . ."}
    for path in ("/own/", "/own/kakuro/examine/"):
        assert english in client.post(path, sketch).text
        assert english not in client.post(f"{path}?language={pseudo}", sketch).text


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"https://puzz.link/p?kakuro/3/3/k", "Die Adresse ist abgeschnitten"),
        (b"https://example.org/a.png", "Der Link „https://example.org/a.png“"),
        (b"PK\x03\x04", "keine xlsx-, xls- oder ods-Datei"),
        (b"pzprv3/kakuro/2", "Die pzprv3-Datei bricht"),
        (b'{"a": 1}', "keine Regaldatei"),
        (b"0 1\n. 2\n\n" * 5001, "mehr als 5.000 Rätsel"),
    ],
    ids=range(6),
)
def test_a_fault_of_the_files_format_is_in_the_players_language(client, file, cause):
    assert cause in client.post("/own/?language=de", {"file": SimpleUploadedFile("a", file)}).text


def test_a_chart_with_many_solutions_opens_in_the_editor(client):
    answer = client.post("/own/", {"text": "0 . .\n. . .\n. . ."})
    assert answer.context["sketch"].text == "0 . .\n. . .\n. . ."
    assert not brought()


def test_the_editor_shows_no_number_of_a_solution(client, chart):
    for text, title in [(chart.text, "One solution"), ("0 . .\n. . .\n. . .", "Many solutions")]:
        answer = client.post("/own/summandum/examine/", {"text": text})
        assert title in answer.text
        assert {mark.text for mark in answer.context["verdict"].marks} <= {"?"}
        assert "offer" not in answer.text


def disguised(chart):
    mirrored = {(r, -c): digit for (r, c), digit in digits_of(chart).items()}
    return write_grid(kakuro_of(mirrored | {(r, c - 20): d for (r, c), d in ISLAND.items()})[0])


def test_a_twin_leads_to_the_sites_chart_and_starts_no_clock(client):
    chart = make_chart("kakuro")
    for path in ("/own/", "/own/kakuro/"):
        assert chart.get_absolute_url() in client.post(path, {"text": disguised(chart)}).text
    assert (brought().count(), Attempt.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    "fields",
    [
        {"status": Status.DRAFT},
        {"origin": Origin.DAILY, "publish_at": timezone.now() + timedelta(days=9999)},
        *({"origin": o} for o in ("pool", "starter", "reserve", "race", "sprint", "event", "free")),
    ],
)
def test_a_twin_of_a_chart_that_is_not_out_learns_nothing(client, fields):
    chart = make_chart("kakuro", **fields)
    answer = client.post("/own/", {"text": disguised(chart)})
    assert answer.context["refusal"].startswith(REFUSED)
    assert chart.slug not in answer.text
    assert not brought()


def test_a_twin_of_a_free_chart_in_play_leads_back_to_it(client):
    client.force_login(player := make_account())
    chart = make_chart("kakuro", origin=Origin.FREE)
    open_attempt(player=player, chart=chart, page=uuid4())
    assert chart.slug in client.post("/own/", {"text": disguised(chart)}).text


FOUR = ". 4 . 1\n. . 1 .\n. . . .\n. . . 2"
FOUR_AND_A_CLUE = FOUR.replace(". . . .", "5 . . .")


def upside_down(text):
    return "\n".join(reversed(text.splitlines()))


def test_a_small_chart_that_may_be_alike_by_chance_is_played_unless_the_other_is_open(
    client, stopped_clock
):
    client.force_login(player := make_account())
    chart = make_chart(text=FOUR)
    for text in (upside_down(FOUR), FOUR_AND_A_CLUE):
        assert chart.slug in client.post("/own/", {"text": text}).text
    open_attempt(player=player, chart=chart, page=uuid4())
    assert chart.slug in client.post("/own/", {"text": upside_down(FOUR_AND_A_CLUE)}).text
    stopped_clock.shift(timedelta(hours=2))
    client.post("/own/", {"text": upside_down(FOUR_AND_A_CLUE)})
    assert brought().get().text == upside_down(FOUR_AND_A_CLUE)


def test_a_strangers_tiny_free_chart_bars_only_its_very_clues(client):
    make_chart(text=FOUR, origin=Origin.FREE)
    assert client.post("/own/", {"text": FOUR}).context["refusal"].startswith(REFUSED)
    client.post("/own/", {"text": upside_down(FOUR)})
    assert brought().get().text == upside_down(FOUR)


def test_a_chart_that_is_shelved_later_gives_no_more_hints(client, model):
    link = client.post("/own/", {"text": model.text}).url
    hint = f"attempts/{open_by_link(client, brought().get())['id']}/hint"
    entries = {"entries": [None] * len(model.solution)}
    assert call(client, hint, entries).status_code == 200
    shelved = make_chart("kakuro", text=model.text)
    assert call(client, hint, entries).status_code == 404
    assert client.get(link).url == shelved.get_absolute_url()


def test_a_chart_whose_hints_are_slow_is_refused(client, model, monkeypatch):
    monkeypatch.setattr(type(model.grid), "grade", lambda _: None)
    monkeypatch.setattr(proving, "LONGEST_EXPLANATION", 0)
    assert "too much guessing" in client.post("/own/", {"text": model.text}).text
    assert not brought()


def test_bringing_and_drawing_are_rate_limited(client, settings, stopped_clock):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"own_chart": (1, 60), "sketch": (1, 60)}
    for path in ("/own/", "/own/summandum/examine/"):
        codes = [client.post(path, {"text": ". .\n. ."}).status_code for _ in range(2)]
        assert [code == 429 for code in codes] == [False, True]


def test_it_expires_like_a_free_chart(client, model, time_machine):
    client.post("/own/", {"text": model.text})
    for days, left in [(89, 1), (2, 0)]:
        time_machine.move_to(timezone.now() + timedelta(days=days))
        remove_unsolved()
        assert brought().count() == left


def test_a_solved_one_goes_with_its_last_guest(client, model, time_machine):
    client.post("/own/", {"text": model.text})
    brought().update(was_solved=True)
    for days, left in [(365, 1), (3, 0)]:
        time_machine.move_to(timezone.now() + timedelta(days=days))
        remove_old_visitors()
        remove_unsolved()
        assert brought().count() == left


def test_it_is_merged_exported_and_deleted_with_its_last_player(client, model):
    client.post("/own/", {"text": model.text})
    ada, friend, chart = make_account(), make_account(), brought().get()
    merge_guest(guest_key=Attempt.objects.get().player.key, account=ada)
    exported = json.loads("".join(export_json(ada)))["own_charts"]
    assert exported == [{"slug": chart.slug, "kind": "kakuro", "text": model.text}]
    open_attempt(player=friend, chart=chart, page=uuid4())
    delete_account(player=ada)
    assert brought().exists()
    delete_account(player=friend)
    assert not brought().exists()
