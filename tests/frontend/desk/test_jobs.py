from datetime import timedelta

import pytest
from django.test import TestCase
from django.utils import timezone

from charts.desk import importing, job_runner, tasks
from charts.desk.importing import File
from charts.desk.models import Job, State, Work
from charts.models import Chart, Shelf, Status
from frontend.desk.jobs import start, stop
from game.errors import ChartError
from tests.factories import make_chart
from tests.frontend.desk.desk import CHARTS, fresh, text_of
from tests.frontend.desk.samples import in_one_file, sound_charts


@pytest.fixture
def generating(desk, shelf):
    """A job whose message has not reached a worker."""
    order = {"kind": "summandum", "size": 5, "total": 4}
    return start(Job(work=Work.GENERATE, curator=desk.curator, shelf=shelf, **order))


def before_call(monkeypatch, module, name, number, happening):
    """Let something happen just as the function is called for that time."""
    function, calls = getattr(module, name), []

    def interrupted(*args):
        calls.append(args)
        if len(calls) == number:
            happening()
        return function(*args)

    monkeypatch.setattr(module, name, interrupted)


def kill():
    raise SystemExit


def resume_after_silence():
    Job.objects.update(active_at=timezone.now() - tasks.SILENCE)
    with TestCase.captureOnCommitCallbacks(execute=True):
        tasks.resume_jobs()


@pytest.mark.parametrize("kind", ["summandum", "kakuro"])
def test_generated_charts_land_as_drafts_from_easy_to_hard(desk, kind):
    assert "Made 3 charts" in text_of(desk.generate(kind=kind, size=6, grade="mixed", title="Mine"))
    charts = Shelf.objects.get(title="Mine", kind=kind, status=Status.DRAFT).charts.all()
    assert [chart.grid.grade() for chart in charts] == ["easy", "medium", "hard"]
    assert {(chart.status, chart.dimensions) for chart in charts} == {("draft", "6×6")}


def test_an_oblong_expert_shelf_is_titled_by_its_columns_and_rows(desk):
    desk.generate(kind="kakuro", size="7 X 10", grade="expert", title="")
    charts = Shelf.objects.get(title="New Kakuro 7×10").charts.all()
    assert [(c.columns, c.rows, c.grid.grade()) for c in charts] == [(7, 10, "expert")] * 3


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"size": 21}, "is square, with a size from 4 to 20, not 21."),
        ({"size": "6x9"}, "is square, with a size from 4 to 20, not 6x9."),
        ({"size": "large"}, "columns by rows such as 11x17"),
        ({"grade": "expert"}, "Summandum has no expert grade."),
        ({"count": 1001}, "less than or equal to 1000"),
        ({"kind": "kakuro", "size": 7}, "A Kakuro cannot stand on a shelf of Summandum charts."),
    ],
)
def test_an_order_that_cannot_be_met_starts_no_job(desk, shelf, fields, message):
    assert message in text_of(desk.generate(shelf=shelf.pk, **fields))
    assert not Job.objects.exists()


def test_generating_from_a_shelf_offers_more_like_its_charts(desk):
    chart = make_chart("kakuro", size=9)
    form = desk.get(f"{CHARTS}generate/?shelf={chart.shelf_id}").context["form"]
    offered = [form[name].value() for name in ("shelf", "kind", "size")]
    assert offered == [chart.shelf_id, "kakuro", 9]


def test_a_job_that_is_run_twice_adds_nothing_twice(generating):
    tasks.run_job(generating.pk)
    made = list(Chart.objects.all())
    tasks.run_job(generating.pk)
    assert list(Chart.objects.all()) == made
    assert len(made) == 4


def test_nor_does_a_second_run_that_overtakes_the_first(generating, monkeypatch):
    before_call(monkeypatch, job_runner, "generate_chart", 3, lambda: tasks.run_job(generating.pk))
    tasks.run_job(generating.pk)
    assert list(Chart.objects.values_list("position", flat=True)) == [1, 2, 3, 4]


@pytest.mark.parametrize("is_killed", [False, True])
def test_an_import_that_is_overtaken_or_resumed_judges_each_chart_once(
    desk, monkeypatch, is_killed
):
    texts = sound_charts(3)
    file = File("", in_one_file(*texts, texts[0]).encode())
    job = start(Job(work=Work.IMPORT, curator=desk.curator), [file])
    monkeypatch.setattr(job_runner, "SECONDS_A_STEP", -1)
    if is_killed:
        before_call(monkeypatch, importing, "only_solution", 3, kill)
        with pytest.raises(SystemExit):
            job_runner.run(job.pk)
        resume_after_silence()
    else:
        before_call(monkeypatch, importing, "only_solution", 3, lambda: job_runner.run(job.pk))
        job_runner.run(job.pk)
    assert fresh(job).state == State.CHECKED
    refusals = [candidate.refusal for candidate in job.candidates.all()]
    assert refusals == ["", "", "", "It is the same chart as chart 1, line 1."]


def test_progress_shows_and_a_killed_job_goes_on_where_it_was(desk, generating, monkeypatch):
    address = generating.get_absolute_url()
    assert "Waiting for a worker" in text_of(desk.get("/admin/"))
    before_call(monkeypatch, job_runner, "generate_chart", 3, kill)
    with pytest.raises(SystemExit):
        job_runner.run(generating.pk)
    progress = {"working": True, "done": 2, "total": 4, "text": "Made 2 of 4"}
    assert desk.get(f"{address}progress/").json() == progress
    assert '<progress id="progress" value="2" max="4">' in desk.get(address).text
    resume_after_silence()
    assert (fresh(generating).state, Chart.objects.count()) == (State.DONE, 4)


def test_stopping_keeps_what_was_made(generating, monkeypatch):
    before_call(monkeypatch, job_runner, "generate_chart", 3, lambda: stop(generating))
    job_runner.run(generating.pk)
    assert Chart.objects.count() == 2


def test_a_job_that_runs_out_of_charts_says_so(desk, generating, monkeypatch):
    def run_out():
        raise ChartError("None is left.")

    before_call(monkeypatch, job_runner, "generate_chart", 2, run_out)
    job_runner.run(generating.pk)
    assert "None is left. Made 1 of 4" in text_of(desk.get(generating.get_absolute_url()))


def test_a_job_that_always_kills_its_worker_is_given_up(generating, monkeypatch):
    monkeypatch.setattr(job_runner, "generate_chart", lambda *order: kill())
    for _ in range(job_runner.MOST_FRUITLESS_STARTS):
        with pytest.raises(SystemExit):
            job_runner.run(generating.pk)
    job_runner.run(generating.pk)
    assert (fresh(generating).state, fresh(generating).error) == (State.FAILED, job_runner.GAVE_UP)


def test_old_jobs_are_removed_but_not_their_charts(desk, generating):
    desk.generate()
    Job.objects.update(active_at=timezone.now() - tasks.LIFETIME - timedelta(minutes=1))
    tasks.remove_old_jobs()
    assert (list(Job.objects.all()), Chart.objects.count()) == ([generating], 3)
