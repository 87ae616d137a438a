import json
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from charts.models import Chart, Shelf
from summandum_site.accounts.models import Player
from tests.factories import PASSWORD, make_account
from tests.frontend.desk.samples import RAGGED, SUMMANDUM, in_one_file, sound_charts

pytestmark = pytest.mark.django_db


@pytest.fixture
def import_charts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *options, shelf="club"):
        (tmp_path / "week.txt").write_text(text)
        call_command("import_charts", "week.txt", "--shelf", shelf, *options)

    return run


def test_import_charts_makes_the_shelf_and_then_adds_to_it(import_charts, capsys):
    first, second, third = sound_charts(3)
    import_charts(in_one_file(first, second), "--author", "Ada")
    assert capsys.readouterr() == ("Imported 2 charts onto club, as drafts.\n", "")
    assert not Chart.objects.published().exists()
    import_charts(third, "--publish")
    kept = Shelf.objects.get(slug="club").charts.values_list("text", "author")
    assert list(kept) == [(first, "Ada"), (second, "Ada"), (third, "")]
    assert Chart.objects.published().get().text == third


def test_it_imports_all_or_nothing_unless_told_to_skip(import_charts, capsys):
    text = in_one_file(SUMMANDUM, RAGGED)
    with pytest.raises(CommandError, match="Nothing was imported: 1 of 2 charts refused"):
        import_charts(text)
    assert capsys.readouterr().err.startswith("week.txt, chart 2, line 6: Row 2 is ragged")
    assert not Shelf.objects.exists()
    import_charts(text, "--skip-refused")
    assert Chart.objects.get().text == SUMMANDUM
    with pytest.raises(CommandError):
        import_charts(SUMMANDUM)
    assert "already on a shelf" in capsys.readouterr().err


def test_a_dry_run_gives_each_verdict_and_saves_nothing(import_charts, capsys):
    import_charts(SUMMANDUM, "--dry-run", "--publish")
    assert capsys.readouterr().out.splitlines() == [
        "week.txt, chart 1, line 1: Summandum 4×4, one solution, easy.",
        "Would import 1 chart onto club.",
    ]
    assert not Shelf.objects.exists()


def test_it_shows_progress_on_a_terminal(import_charts, monkeypatch):
    class Terminal(StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    import_charts(SUMMANDUM)
    assert "Checking charts" in terminal.getvalue()
    assert "100%" in terminal.getvalue()


def test_a_file_cannot_steer_the_terminal(import_charts, capsys):
    charts = [{"slug": "\x1b[2J", "text": RAGGED}]
    shelf = {"format": "summandum-shelf", "version": 1, "shelf": {"kind": "summandum"}}
    with pytest.raises(CommandError):
        import_charts(json.dumps(shelf | {"charts": charts}))
    assert "chart 1, \\x1b[2J" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["import_charts", "missing.txt", "--shelf", "a"], "missing.txt: No such file"),
        (["import_charts", ".", "--shelf", "a"], "Is a directory"),
        (["import_charts", "a.txt", "--shelf", "My shelf"], "--shelf takes a slug"),
        (["import_charts", "a.txt", "--shelf", "a", "--author", "\udce9"], "--author takes"),
        (["export_charts", "missing"], "No shelf has the slug “missing”. .* shelf-"),
        (["make_curator", "x"], "2 to 24"),
    ],
)
def test_a_bad_argument_is_named(shelf, arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command(*arguments)


def test_a_database_that_is_not_set_up_is_named():
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM django_migrations")
    with pytest.raises(CommandError, match="summandum prepare"):
        call_command("make_curator", "Ada")


def test_export_charts_prints_what_import_charts_reads(import_charts, shelf, charts, capsys):
    call_command("export_charts", shelf.slug, "--format", "GRIDS")
    assert capsys.readouterr().out == in_one_file(*(chart.text for chart in charts)) + "\n"
    with pytest.raises(CommandError, match="Use shelf or grids"):
        call_command("export_charts", shelf.slug, "--format", "puzzlink")
    call_command("export_charts", shelf.slug)
    Chart.objects.all().delete()
    import_charts(capsys.readouterr().out)
    copy = Shelf.objects.get(slug="club", title=shelf.title)
    assert list(copy.charts.values_list("slug", "text")) == [(c.slug, c.text) for c in charts]


def test_make_curator_makes_an_account_that_signs_in_at_the_desk(client, monkeypatch):
    monkeypatch.setattr(sys, "stdin", StringIO(f"{PASSWORD}\n"))
    call_command("make_curator", "Ada")
    client.post("/admin/login/", {"username": "ada", "password": PASSWORD})
    assert client.get("/admin/charts/chart/import/").status_code == 200
    assert not Player.objects.get().is_superuser


def test_make_curator_promotes_an_account_and_keeps_its_password():
    before = make_account("Ada")
    call_command("make_curator", "ADA")
    after = Player.objects.get()
    assert (after.password, after.is_staff) == (before.password, True)
    assert after.has_perm("charts.add_chart")


@pytest.mark.parametrize(("typed", "message"), [("", "needs a password"), ("abc\n", "too short")])
def test_make_curator_makes_no_account_with_a_weak_password(monkeypatch, typed, message):
    monkeypatch.setattr(sys, "stdin", StringIO(typed))
    with pytest.raises(CommandError, match=message):
        call_command("make_curator", "Ada")
    assert not Player.objects.exists()
