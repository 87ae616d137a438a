"""A curator's work is neither dropped nor doubled."""

import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import TestCase
from django.utils import timezone

from charts.desk import job_runner
from charts.desk.models import Job
from charts.desk.tasks import run_job
from charts.models import Chart, Shelf, Status
from frontend.desk import job_views, shelf_admin
from tests.frontend.desk.desk import CHARTS, SHELVES, text_of
from tests.frontend.desk.samples import RAGGED, SUMMANDUM, in_one_file, shelf_file, sound_charts


def token_of(page):
    return re.search(r'name="form_token" value="(\w+)"', page.text)[1]


@pytest.mark.parametrize(
    ("address", "fields", "model"),
    [
        (
            f"{CHARTS}generate/",
            {"kind": "summandum", "size": 5, "grade": "easy", "count": 1},
            Shelf,
        ),
        (f"{CHARTS}import/", {"text": SUMMANDUM}, Job),
        (f"{SHELVES}add/", {"title": "Club", "kind": "kakuro"}, Shelf),
    ],
)
def test_a_form_that_is_sent_twice_acts_once(desk, address, fields, model):
    token = token_of(desk.get(address))
    first, second = (desk.post(address, form_token=token, **fields) for _ in range(2))
    assert first.wsgi_request.get_full_path() == second.wsgi_request.get_full_path() != address
    assert model.objects.count() == 1
    desk.post(address, form_token=token_of(desk.get(address)), **fields)
    assert model.objects.count() == 2


def test_a_corrected_import_keeps_its_files_and_what_they_say_of_the_shelf(desk):
    first, second, third = sound_charts(3)
    club = shelf_file({"text": first}, slug="club-1", title="Club", description="Ours.")
    files = {"club.json": club, "bad.txt": b"0 0\n0 0", "b.txt": b"0 0\n0 0"}
    desk.check(RAGGED, files)
    again = f"{CHARTS}import/?again={desk.job.pk}"
    page = desk.get(again)
    assert "club.json" in page.text
    assert not page.context["form"]["title"].value()
    left_out = desk.job.uploads.get(name="bad.txt").pk
    desk.post(again, text=third, leave_out=left_out, uploads=upload("b.txt", second))
    desk.on_job("accept")
    shelf = Shelf.objects.get()
    assert (shelf.slug, shelf.description) == ("club-1", "Ours.")
    assert [chart.text for chart in shelf.charts.all()] == [first, second, third]
    assert "its files are not in this one" in text_of(desk.post(again, text=SUMMANDUM))


def upload(name, text):
    return SimpleUploadedFile(name, text.encode())


def test_a_failed_import_is_not_under_way(desk):
    desk.check(files={"empty.txt": b"Nothing here"})
    home = text_of(desk.get("/admin/"))
    assert "Failed Import onto" in home
    assert "Under way" not in home


def test_a_scheduled_shelf_can_be_published_now(desk, shelf, charts):
    Shelf.objects.update(publish_at=timezone.now() + timedelta(days=1))
    assert "Publish the shelf…" in text_of(desk.get(f"{CHARTS}?shelf={shelf.pk}"))
    desk.act("publish", shelf)
    assert Chart.objects.published().count() == 4


def states():
    return list(Chart.objects.values_list("slug", "status", "publish_at"))


@pytest.fixture
def exported(desk, shelf, charts, draft):
    """A file of charts in every state, and those states. The site no longer has them."""
    Chart.objects.filter(pk=charts[0].pk).update(status=Status.RETIRED)
    Chart.objects.filter(pk=charts[1].pk).update(publish_at=timezone.now() + timedelta(days=1))
    file, before = desk.post(f"{SHELVES}{shelf.pk}/export/", format="shelf").content, states()
    Chart.objects.all().delete()
    return file, before


def test_a_shelf_file_keeps_drafts_dates_and_retired_charts(desk, exported):
    file, before = exported
    desk.check(files={"shelf.json": file})
    desk.on_job("accept")
    assert states() == before
    assert not Chart.objects.published().exists()


def test_a_shelf_file_puts_nothing_out_unasked_and_never_a_draft(desk, shelf, exported, tmp_path):
    file, before = exported
    desk.check(files={"shelf.json": file}, shelf=shelf.pk)
    desk.on_job("accept")
    assert [status for _, status, _ in states()] == ["retired", *["draft"] * 4]
    Chart.objects.all().delete()
    (path := tmp_path / "shelf.json").write_bytes(file)
    call_command("import_charts", str(path), shelf=shelf.slug, publish=True)
    assert states() == before


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"status": "hidden"}, "Chart 1 has a “status”"),
        ({"publish_at": "soon"}, "is not a time"),
        ({"publish_at": "0001-01-01T00:00+09:00"}, "is not a time"),
    ],
)
def test_a_status_or_date_that_cannot_be_read_is_named(desk, fields, words):
    page = desk.check(files={"club.json": shelf_file({"text": SUMMANDUM} | fields)})
    assert words in text_of(page)


def test_a_long_job_gives_up_its_worker_between_turns(desk, monkeypatch):
    monkeypatch.setattr(job_runner, "SECONDS_A_TURN", 0)
    desk.client.post(
        f"{CHARTS}generate/", {"kind": "summandum", "size": 5, "grade": "easy", "count": 3}
    )
    assert (job_runner.run(desk.job.pk), desk.job.done) == (True, 1)
    with TestCase.captureOnCommitCallbacks(execute=True):
        run_job(desk.job.pk)
    assert Chart.objects.count() == 3


@pytest.mark.django_db(transaction=True)
def test_a_worker_shelves_a_large_import_and_writes_a_large_export(desk, monkeypatch):
    for module in (job_views, shelf_admin):
        monkeypatch.setattr(module, "FEW_CHARTS", 1)
    texts = sound_charts(2)
    desk.check(in_one_file(*texts, RAGGED))
    assert "Nothing was imported" in text_of(desk.on_job("accept"))
    assert "Imported 2 charts" in text_of(desk.on_job("accept", skip_refused=""))
    file = desk.post(f"{SHELVES}{Shelf.objects.get().pk}/export/", format="grids")
    assert file.text.strip() == in_one_file(*texts)
