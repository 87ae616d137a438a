"""A hint through the API, at every stage of a solve: `python -m tests.benchmarks.hints`."""

import asyncio
import json
import sys
import time
from statistics import quantiles

from game.grid import Grade
from game.kakuro.grid import KakuroGrid
from game.kinds import write_grid
from tests.benchmarks.big_site import PAGE, serve
from tests.benchmarks.load import connect
from tests.benchmarks.scores import Scores
from tests.game.kakuro.samples import published_charts
from tests.services.servers import run_summandum

PUBLISH = """
from tests.factories import make_chart, make_shelf
for number, text in enumerate({texts!r}):
    shelf = make_shelf("kakuro", slug=f"{name}-{{number}}")
    print(make_chart("kakuro", text=text, shelf=shelf).slug)
"""


async def follow_hints(port, session, slug):
    """The wait for each, in milliseconds."""
    waits = []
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
    return waits


def main():
    scores = Scores()
    largest = max(published_charts(), key=lambda chart: len(chart[2]))[1]
    hard = [KakuroGrid.generate(15, Grade.HARD, seed) for seed in range(1000, 1008)]
    with serve("sqlite") as served:
        for name, grids, target in ("a hard 15×15", hard, 30), ("the 31×46", [largest], 50):
            script = PUBLISH.format(texts=[write_grid(grid) for grid in grids], name=len(grids))
            waits = []
            for slug in run_summandum(served.site.env, "shell", "-v0", "-c", script).split():
                waits += asyncio.run(follow_hints(served.site.port, served.newcomers.pop(), slug))
            work = f"A hint on {name}, 95th percentile (slowest {max(waits):.0f} ms)"
            scores.at_most(work, quantiles(waits, n=20)[-1], target, "ms")
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
