"""Import and Generate: the form, the progress and the preview."""

from collections.abc import Callable

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from charts.desk.arranging import create_shelf
from charts.desk.importing import File, describe_new_shelf
from charts.desk.models import Candidate, Job, State, Upload, Work
from charts.desk.pages import admin_page, read_ids, route, shelf_page
from charts.desk.wording import counted
from charts.drawing import as_svg, draw
from charts.errands.asking import ask_worker
from charts.facts import fingerprint
from charts.models import Chart, Origin, Shelf
from frontend.desk import jobs
from frontend.desk.clues import note_shown
from frontend.desk.job_forms import GenerateForm, ImportForm
from frontend.desk.repeats import once_a_form
from frontend.desk.thumbnails import asked_ids
from game.errors import ChartError
from game.kinds import KINDS
from game.sizes import dimensions, sides
from summandum_site.accounts.players import account_of

PREVIEWS_A_PAGE = 60
FEW_CHARTS = 100
EARLIER_IS_GONE = "The earlier import is over or was discarded, so its files are not in this one."


def _own_job(request: HttpRequest, pk: int) -> Job:
    """Its previews show clues, which only the curator who brought them has seen."""
    return get_object_or_404(Job.objects.select_related("shelf"), pk=pk, curator=request.user)


def _shelf_asked_for(request: HttpRequest) -> Shelf | None:
    return Shelf.objects.filter(pk__in=read_ids(request.GET.getlist("shelf"))).first()


def _first_answers(earlier: Job) -> dict[str, object]:
    """Those of an earlier import, for a curator who comes back to correct it."""
    pasted, first = earlier.uploads.filter(name="").first(), earlier.uploads.first()
    title = earlier.new_shelf.get("title")
    was_typed = (
        first is not None
        and title != describe_new_shelf(File(first.name, bytes(first.data)))["title"]
    )
    return {
        "text": bytes(pasted.data).decode() if pasted else "",
        "shelf": earlier.shelf,
        "title": title if was_typed else "",
        "author": earlier.author,
        "source": earlier.source,
    }


@once_a_form
def start_import(request: HttpRequest) -> HttpResponse:
    again = read_ids(request.GET.getlist("again"))
    unfinished = Job.objects.filter(pk__in=again, work=Work.IMPORT).exclude(state=State.DONE)
    found = unfinished.first()
    earlier = _own_job(request, found.pk) if found else None
    kept = earlier.uploads.exclude(name="") if earlier else Upload.objects.none()
    if again and not earlier:
        messages.warning(request, EARLIER_IS_GONE)
    if request.method != "POST":
        initial = _first_answers(earlier) if earlier else {"shelf": _shelf_asked_for(request)}
        form = ImportForm(initial=initial, earlier_uploads=kept)
    elif (form := ImportForm(request.POST, request.FILES, earlier_uploads=kept)).is_valid():
        answers = form.cleaned_data
        job = Job(
            work=Work.IMPORT,
            curator=account_of(request),
            new_shelf={"title": answers["title"]} if answers["title"] else {},
            **{name: answers[name] for name in ("shelf", "author", "source")},
        )
        with transaction.atomic():
            if earlier:
                jobs.stop(earlier)
            jobs.start(job, answers["files"])
        return redirect(job)
    return admin_page(request, "desk/import.html", title="Import charts", form=form)


def _more_like(shelf: Shelf | None) -> dict[str, object]:
    if shelf is None:
        return {}
    last = shelf.charts.without_clues().last()
    return {"shelf": shelf, "kind": shelf.kind} | ({"size": last.shape} if last else {})


@once_a_form
def start_generating(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = GenerateForm(initial=_more_like(_shelf_asked_for(request)))
    elif (form := GenerateForm(request.POST)).is_valid():
        kind, size, grade = (form.cleaned_data[name] for name in ("kind", "size", "grade"))
        title = form.cleaned_data["title"] or f"New {KINDS[kind].title} {dimensions(size)}"
        columns, rows = sides(size)
        with transaction.atomic():
            job = Job(
                work=Work.GENERATE,
                curator=account_of(request),
                shelf=form.cleaned_data["shelf"] or create_shelf(kind=kind, title=title),
                kind=kind,
                size=rows,
                columns=columns,
                grade=grade or "",
                total=form.cleaned_data["count"],
            )
            jobs.start(job)
        return redirect(job)
    return admin_page(request, "desk/generate.html", title="Generate charts", form=form)


def show_job(request: HttpRequest, pk: int) -> HttpResponse:
    job = _own_job(request, pk)
    if job.state == State.DONE and job.shelf_id:
        made = f"{'Imported' if job.is_import else 'Made'} {counted(job.done, Chart)}."
        messages.success(request, f"{made} Players see nothing new until you publish.")
        return redirect(shelf_page(job.shelf_id))
    if job.state != State.CHECKED:
        return admin_page(request, "desk/job.html", title=str(job), job=job)
    refused = job.candidates.exclude(refusal="").count()
    refused_first = job.candidates.alias(is_good=Q(refusal="")).order_by("is_good", "pk")
    page = Paginator(refused_first.values_list("pk", flat=True), PREVIEWS_A_PAGE).get_page(
        request.GET.get("page")
    )
    return admin_page(
        request,
        "desk/preview.html",
        title=str(job),
        job=job,
        page=page,
        candidates=refused_first.filter(pk__in=list(page)),
        refused=refused,
        good=job.total - refused,
    )


def show_progress(request: HttpRequest, pk: int) -> HttpResponse:
    job = _own_job(request, pk)
    is_working = job.state == State.WORKING
    return JsonResponse(
        {"working": is_working, "done": job.done, "total": job.total, "text": job.progress}
    )


@require_POST
def draw_candidates(request: HttpRequest, pk: int) -> HttpResponse:
    candidates = _own_job(request, pk).candidates.filter(pk__in=asked_ids(request))
    drawn = [each for each in candidates if each.fields]
    # One that was refused as already on a shelf shows the clues of that chart.
    twins = [fingerprint(each.as_chart().grid) for each in drawn if each.refusal]
    if shelved := list(Chart.objects.filter(origin=Origin.SHELF, fingerprint__in=twins)):
        note_shown(account_of(request), shelved)
    return JsonResponse({each.pk: _drawings(each) for each in drawn})


def _drawings(candidate: Candidate) -> str:
    grid, marked = candidate.as_chart().grid, set(candidate.differing_cells)
    solutions = [
        as_svg(draw(grid, solution, marked), f"Solution {number} of {candidate}")
        for number, solution in enumerate(candidate.two_solutions, 1)
    ]
    return "".join(solutions) or as_svg(draw(grid), f"The clues of {candidate}")


@require_POST
def accept_import(request: HttpRequest, pk: int) -> HttpResponse:
    job = _own_job(request, pk)
    try:
        ask_worker(
            jobs.accept_stored,
            is_quick=job.total <= FEW_CHARTS,
            pk=pk,
            skip_refused="skip_refused" in request.POST,
        )
    except ChartError as error:
        messages.error(request, str(error))
    return redirect(job)


@require_POST
def stop_job(request: HttpRequest, pk: int) -> HttpResponse:
    job = _own_job(request, pk)
    jobs.stop(job)
    return redirect(shelf_page(job.shelf_id) if job.shelf_id else "admin:index")


ROUTES: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("import/", start_import, "desk_import"),
    ("generate/", start_generating, "desk_generate"),
    ("jobs/<int:pk>/", show_job, "desk_job"),
    ("jobs/<int:pk>/progress/", show_progress, "desk_job_progress"),
    ("jobs/<int:pk>/drawings/", draw_candidates, "desk_job_drawings"),
    ("jobs/<int:pk>/accept/", accept_import, "desk_job_accept"),
    ("jobs/<int:pk>/stop/", stop_job, "desk_job_stop"),
]
urlpatterns = [route(*each, "charts.add_chart", "charts.add_shelf") for each in ROUTES]
