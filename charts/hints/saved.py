"""Every step of a chart, for play with no network. A long solve is worked out by a worker."""

import json
import zlib
from threading import Lock

from cachetools import LRUCache, cached
from django.utils import translation

from charts.errands.asking import ask_worker
from charts.hints.stages import describe_solve
from charts.models import Chart
from game.kinds import load_grid

# A graded chart of this many cells is explained in the time that a page takes.
MOST_QUICK_CELLS = 60
KEPT_BYTES = 16 * 2**20


def pack_steps(kind: str, text: str, language: str) -> bytes:
    with translation.override(language):
        steps = describe_solve(load_grid(kind, text))
    return zlib.compress(json.dumps(steps, ensure_ascii=False, separators=(",", ":")).encode())


@cached(LRUCache(KEPT_BYTES, getsizeof=len), lock=Lock())
def _packed_steps(kind: str, text: str, language: str, is_quick: bool) -> bytes:
    return ask_worker(pack_steps, is_quick=is_quick, kind=kind, text=text, language=language)


def steps_as_json(chart: Chart) -> bytes:
    """In the active language. Raises NotReady while a worker is at them."""
    is_quick = bool(chart.grade) and len(chart.solution) <= MOST_QUICK_CELLS
    language = translation.get_language()
    return zlib.decompress(_packed_steps(chart.kind, chart.text, language, is_quick))
