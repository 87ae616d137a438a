from functools import cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from charts.models import KIND_CHOICES
from game.kakuro.digits import DIGITS, LARGEST_CLUE, SETS
from game.kinds import KINDS

RUN_LENGTHS = range(2, 10)


@require_safe
def how_to_play(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    context = {
        "kind": kind,
        "game": KINDS[kind].title,
        "games": KIND_CHOICES,
        "combinations": _combinations,
    }
    return render(request, f"{kind}/help.html", context)


@cache
def _combinations() -> SafeString:
    """For each length of run, each clue with its sets of digits."""
    lengths = {
        length: {
            clue: ["".join(map(str, DIGITS[mask])) for mask in SETS[length, clue]]
            for clue in range(1, LARGEST_CLUE + 1)
            if (length, clue) in SETS
        }
        for length in RUN_LENGTHS
    }
    return render_to_string("kakuro/combinations.html", {"lengths": lengths})
