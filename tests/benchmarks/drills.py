"""A drill through the API, for every idea: `python -m tests.benchmarks.drills [COUNT]`."""

import asyncio
import json
import sys
import time

from tests.benchmarks.big_site import serve
from tests.benchmarks.load import connect
from tests.benchmarks.scores import Scores, p95
from tests.services.servers import run_summandum

STOCK = """
from charts.games.course import course_of
from charts.pool.drills import make_drill
from game.kinds import KINDS
for kind in KINDS:
    for idea in course_of(kind).lessons:
        print(f"{{kind}}/{{idea}}")
        for _ in range({count}):
            make_drill(kind, idea)
"""


async def take_drills(port, session, topic, count):
    """The wait for each, in milliseconds."""
    waits = []
    async with connect(port) as connection:
        for _ in range(count):
            start = time.perf_counter()
            drill = json.loads(
                await connection.request(f"/api/v1/learn/{topic}/drill/", session, {})
            )
            waits.append((time.perf_counter() - start) * 1000)
            assert topic == f"{drill['kind']}/{drill['hint']['idea']}"
    return waits


def main(count=20):
    scores, waits = Scores(), []
    with serve("sqlite") as served:
        script = STOCK.format(count=count)
        for topic in run_summandum(served.site.env, "shell", "-v0", "-c", script).split():
            waits += asyncio.run(
                take_drills(served.site.port, served.newcomers.pop(), topic, count)
            )
    work = f"A drill, 95th percentile of {len(waits)} (slowest {max(waits):.0f} ms)"
    scores.at_most(work, p95(waits), 50, "ms")
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
