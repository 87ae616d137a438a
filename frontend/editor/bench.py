"""What the desk's editor and the players' share: reading, judging and changing a sketch."""

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from charts.editor import solving
from charts.editor.sketch import Sketch, sketch_class
from charts.editor.verdict import Verdict
from frontend.editor.forms import SizeForm
from game.errors import ChartError
from game.kinds import KINDS
from summandum_site.accounts.players import player_key


def sketch_class_or_404(kind: str) -> type[Sketch]:
    if kind not in KINDS:
        raise Http404
    return sketch_class(kind)


def posted_sketch(request: HttpRequest, sketch_type: type[Sketch]) -> Sketch:
    try:
        return sketch_type.read(request.POST.get("text", ""))
    except ChartError as error:  # No use of the page leads here.
        raise BadRequest(str(error)) from error


def verdict_on(request: HttpRequest, sketch: Sketch, *, by_worker: bool = False) -> Verdict:
    try:
        return solving.examine(sketch, player_key(request), by_worker=by_worker)
    except ChartError as error:
        return Verdict("undecided", _("Not checked"), str(error))


def redrawn(request: HttpRequest, sketch: Sketch) -> HttpResponse:
    """The sketch's board, after the posted `change` if there is one."""
    refusal = ""
    try:
        sketch = _changed(request, sketch)
    except ChartError as error:
        refusal = str(error)
    return render(request, "editor/bench.html", {"sketch": sketch, "refusal": refusal})


def _changed(request: HttpRequest, sketch: Sketch) -> Sketch:
    match request.POST.get("change"):
        case "resize":
            size = SizeForm(request.POST)
            if not size.is_valid():
                raise ChartError(_("A size is a whole number."))
            rows, columns = size.cleaned_data.values()
            return sketch.resized(rows, rows if columns is None else columns)
        case "clear":
            return sketch.blank(sketch.rows, sketch.columns)
        case "fill" if sketch.has_blocks:
            return solving.fill(sketch, player_key(request))
        case "accept":
            return sketch.read(request.POST.get("accepted", ""))
    return sketch
