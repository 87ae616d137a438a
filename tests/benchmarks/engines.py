"""Solving, generating and hinting beside their targets: `python -m tests.benchmarks.engines`.

B is the time that OR-Tools CP-SAT takes, in this run, to prove the published Kakuro unique.
Every figure is CPU time on one core.
"""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from statistics import median

from game.grid import EASY_TO_HARD, Grade
from game.hints import find_hint
from game.kakuro.digits import fit_run, remaining_sets
from game.kakuro.grid import KakuroGrid
from game.sizes import Oblong, dimensions
from game.summandum.grid import SummandumGrid
from tests.benchmarks.scores import Scores, p95
from tests.game.kakuro.samples import fill_at_random, published_charts, stripes
from tests.game.summandum.charts import from_published
from tests.published import FOLDER, published

BASELINE = FOLDER.parent / "tools" / "cpsat_baseline.py"

COLD_START = """
import time
from game.kinds import KINDS, load_grid
def lap(name, work):
    start = time.process_time()
    work()
    print(f"{name} {time.process_time() - start:.1f} s", end="; ")
lap("Kakuro solve", load_grid("kakuro", "\\\\ 1\\\\\\n\\\\1 .").search)
for kind in KINDS.values():
    lap(f"{kind.title} generate", lambda: kind.generate(9, None, 0))
"""


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def solving(b):
    charts = published_charts()
    runs = [timed(lambda: [grid.search() for _, grid, _ in charts]) for _ in range(5)]
    for found, (name, _, solution) in zip(runs[0][1], charts, strict=True):
        assert (found.count, found.solutions) == (1, (solution,)), name
    yield f"Prove {len(charts)} published Kakuro unique", median(t for t, _ in runs), b / 100

    seconds, found = timed(fill_at_random(stripes(128, 7), random.Random(0)).search)
    assert found.count in (2, None)
    yield "Search a loose 128×128 Kakuro", seconds, 5

    puzzle = max(published("summandum"), key=lambda puzzle: puzzle["n"])
    seconds, found = timed(from_published(puzzle).search)
    assert (found.count, found.solutions) == (1, ((*puzzle["top"], *puzzle["left"]),))
    yield "Prove the published 20×20 Summandum unique", seconds, 0.05


def generation_times(kind, size, grade, count):
    runs = [timed(kind.generate, size, grade, seed) for seed in range(count)]
    for _, grid in runs:
        assert grid.search().count == 1
        assert grid.grade() in ([grade] if grade else EASY_TO_HARD)
    return [seconds for seconds, _ in runs]


def generating(b):
    times = generation_times(KakuroGrid, 15, None, 100)
    yield "Make a dense 15×15 Kakuro of any grade, median", median(times), b / 100
    yield "Make a dense 15×15 Kakuro of any grade, 95th percentile", p95(times), b / 20
    for kind, size, count, target in (
        (KakuroGrid, 15, 100, b / 10),
        (KakuroGrid, 25, 20, b / 10),
        (SummandumGrid, 20, 100, b / 100),
    ):
        for grade in EASY_TO_HARD:
            times = generation_times(kind, size, grade, count)
            yield f"Make a {size}×{size} {kind.title}, {grade}, median", median(times), target


def generating_experts(b):
    for size in (Oblong(11, 17), 15):
        times = generation_times(KakuroGrid, size, Grade.EXPERT, 100)
        yield f"Make an expert {dimensions(size)} Kakuro, median", median(times), b / 50
        yield f"Make an expert {dimensions(size)} Kakuro, 95th percentile", p95(times), b / 10


def generating_oblongs(_):
    """The target is the time for the smallest square that has as large an area."""
    for oblong in (Oblong(11, 17), Oblong(6, 25), Oblong(25, 14)):
        square = math.ceil(math.sqrt(oblong.columns * oblong.rows))
        for grade in EASY_TO_HARD:
            times = [generation_times(KakuroGrid, size, grade, 100) for size in (oblong, square)]
            work = f"Make a {dimensions(oblong)} Kakuro, {grade}, median, as a {dimensions(square)}"
            yield work, *map(median, times)


def hint_times(grid, solution, every):
    """Hints along a whole solve, each with empty caches."""
    entries = [None] * len(solution)
    for number, step in enumerate(list(grid.explain(entries))):
        if number % every == 0 or step.idea in ("chain", "trial"):
            fit_run.cache_clear()
            remaining_sets.cache_clear()
            yield timed(find_hint, grid, solution, entries)[0]
        entries[step.cell] = step.value


def hinting(_):
    grids = [KakuroGrid.generate(15, Grade.HARD, seed) for seed in range(10)]
    times = [t for grid in grids for t in hint_times(grid, grid.search().solutions[0], 1)]
    yield "Find a hint on a hard 15×15 Kakuro, slowest", max(times), 0.015
    _, grid, solution = max(published_charts(), key=lambda chart: len(chart[2]))
    yield "Find a hint on the 31×46 Kakuro, slowest", max(hint_times(grid, solution, 3)), 0.15


def report_cold_starts():
    with tempfile.TemporaryDirectory() as cache:
        for start in ("First run, compiling", "New process, compiled before"):
            laps = subprocess.check_output(
                [sys.executable, "-c", COLD_START],
                env=os.environ | {"NUMBA_CACHE_DIR": cache},
                text=True,
            )
            print(f"{start}: {laps.removesuffix('; ')}")


def main():
    if not (FOLDER.is_dir() and BASELINE.is_file()):
        print("Skipped: the published puzzles and their baseline are not in ../shared.")
        return 0
    b = json.loads(subprocess.check_output([sys.executable, BASELINE]))["cpu_seconds"]
    print(f"B = {b:.2f} s")
    for kind in (KakuroGrid, SummandumGrid):
        kind.generate(9, None, 0).search()
    scores = Scores()
    for part in (solving, generating, generating_experts, generating_oblongs, hinting):
        for work, seconds, target in part(b):
            scores.at_most(f"{work} (B/{b / seconds:.0f})", seconds * 1000, target * 1000, "ms")
    report_cold_starts()
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
