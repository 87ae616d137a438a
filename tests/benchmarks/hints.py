"""Each hint of a solve, and its review, through the API: `python -m tests.benchmarks.hints`."""

import asyncio
import json
import sys
import time
from itertools import accumulate

from game.grid import Grade
from game.kakuro.grid import KakuroGrid
from game.kinds import write_grid
from tests.benchmarks.big_site import PAGE, serve
from tests.benchmarks.load import connect
from tests.benchmarks.scores import Scores, p95
from tests.game.kakuro.samples import published_charts
from tests.services.servers import run_summandum

PUBLISH = """
from tests.factories import make_chart, make_shelf
for number, text in enumerate({texts!r}):
    shelf = make_shelf("kakuro", slug=f"{name}-{{number}}")
    print(make_chart("kakuro", text=text, shelf=shelf).slug)
"""


async def follow_hints(port, session, slug):
    """The wait for each, and for the review of that solve, in milliseconds."""
    waits, made, pauses = [], [], []
    async with connect(port) as connection:
        path = f"/api/v1/charts/{slug}/attempt/"
        opened = json.loads(await connection.request(path, session, {"page": PAGE}))
        path = f"/api/v1/attempts/{opened['id']}/hint/"
        entries = [None] * opened["rules"]["cell_count"]
        while None in entries:
            start = time.perf_counter()
            hint = json.loads(await connection.request(path, session, {"entries": entries}))
            waits.append((time.perf_counter() - start) * 1000)
            entries[hint["cell"]] = hint["value"]
            made.append((hint["cell"], hint["value"]))
            # So the review's stalls are at the hardest steps.
            pauses.append(1000 * len(hint["stages"]))
        moves = [[ms, *move] for ms, move in zip(accumulate(pauses), made, strict=True)]
        cell, number = made[0]
        log = {"moves": [[0, cell, number % 9 + 1], *moves], "elapsed_ms": moves[-1][0]}
        flags = {"interrupted": False, "discontinuous": False}
        # A solve with hints is recorded, and answered as not ranked.
        path = f"/api/v1/attempts/{opened['id']}/finish/"
        await connection.request(path, session, log | flags, refusal=422)
        start = time.perf_counter()
        review = json.loads(await connection.request(f"/api/v1/charts/{slug}/review/", session))
        assert len(review["moments"]) == 4
        return waits, (time.perf_counter() - start) * 1000


def main():
    scores = Scores()
    largest = max(published_charts(), key=lambda chart: len(chart[2]))[1]
    hard = [KakuroGrid.generate(15, Grade.HARD, seed) for seed in range(1000, 1008)]
    expert = [KakuroGrid.generate(15, Grade.EXPERT, seed) for seed in range(1000, 1004)]
    cases = (
        ("a hard 15×15", hard, 30),
        ("an expert 15×15", expert, 50),
        ("the 31×46", [largest], 50),
    )
    with serve("sqlite") as served:
        for number, (name, grids, target) in enumerate(cases):
            script = PUBLISH.format(texts=[write_grid(grid) for grid in grids], name=number)
            waits, reviews = [], []
            for slug in run_summandum(served.site.env, "shell", "-v0", "-c", script).split():
                session = served.newcomers.pop()
                hints, review = asyncio.run(follow_hints(served.site.port, session, slug))
                waits += hints
                reviews.append(review)
            work = f"A hint on {name}, 95th percentile (slowest {max(waits):.0f} ms)"
            scores.at_most(work, p95(waits), target, "ms")
            if largest not in grids:
                scores.at_most(f"A review of {name}, slowest", max(reviews), 200, "ms")
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
