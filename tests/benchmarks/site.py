"""The site at a million fastest times, beside an untuned Django site, on both databases.

Usage: python -m tests.benchmarks.site FOLDER [--engine E] [--soak MINUTES]
The first run fills FOLDER with the big database, and later runs copy it from there.
S is the requests a second of the untuned site, measured in turn with each rate.
"""

import asyncio
import json
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from functools import cache
from itertools import cycle, product
from pathlib import Path
from statistics import median

import httpx
import psutil

from game.kinds import load_grid
from tests.benchmarks.addresses import DESK_PAGES, PLAYER_PAGES, find_gaps
from tests.benchmarks.big_site import BUSIEST, PAGE, QUIET, fill_once, serve
from tests.benchmarks.load import requests_a_second, slowest_of_most
from tests.benchmarks.scores import Scores
from tests.published import FOLDER
from tests.services.servers import Server

SECONDS = 4
ROUNDS = 3
BOARD = f"/api/v1/charts/{BUSIEST}/leaderboard/"


class Baseline(Server):
    def command(self):
        return [sys.executable, FOLDER.parent / "tools" / "stock_baseline.py", str(self.port)]

    def is_ready(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{self.port}/board").is_success
        return False


@cache
def finish_of(kind, text):
    (solution,) = load_grid(kind, text).search().solutions
    moves = [[0, cell, number] for cell, number in enumerate(solution)]
    # Just slow enough not to be held on a 4×4.
    return {"elapsed_ms": 1990, "moves": moves, "interrupted": False, "discontinuous": False}


def solving(slugs, sessions, must_be_listed=True):
    """A job that opens, finishes and claims, for each session on each chart in turn."""
    pairs = product(slugs, sessions)

    async def job(connection):
        slug, session = next(pairs, (None, None))
        if slug is None:
            raise StopAsyncIteration
        path = f"/api/v1/charts/{slug}/attempt/"
        opened = json.loads(await connection.request(path, session, {"page": PAGE}))
        path, finish = f"/api/v1/attempts/{opened['id']}", finish_of(opened["kind"], opened["text"])
        await connection.request(f"{path}/finish/", session, finish)
        claim = json.loads(await connection.request(f"{path}/claim/", session, {}))
        assert claim["rank"] or not must_be_listed

    return job


def reading(path, session=""):
    return lambda connection: connection.request(path, session)


def compare(scores, baseline, work, target, measure):
    """`measure` gives a rate. The first round warms both servers."""
    rounds = [
        (
            asyncio.run(requests_a_second(baseline.port, reading("/board"), SECONDS)),
            asyncio.run(measure()),
        )
        for _ in range(1 + ROUNDS)
    ]
    stock, ours = map(median, zip(*rounds[1:], strict=True))
    scores.at_least(f"{work} ({ours:.0f}/s, S = {stock:.0f})", ours / stock, target, "S")


def measure_rates(scores, baseline, served):
    port, claims = served.site.port, []
    claiming, playing = solving([BUSIEST], served.newcomers), solving(QUIET, served.newcomers)

    async def read_under_claims():
        rate, writes = await asyncio.gather(
            requests_a_second(port, reading(BOARD), SECONDS),
            requests_a_second(port, claiming, SECONDS, connections=1),
        )
        claims.append(writes / 3)
        return rate

    def rate_of(job):
        return lambda: requests_a_second(port, job, SECONDS)

    compare(scores, baseline, "A leaderboard", 8, rate_of(reading(BOARD)))
    compare(scores, baseline, "The same while claims arrive", 2, read_under_claims)
    print(f"  ({median(claims):.0f} claims a second arrived)")
    compare(scores, baseline, "Open, finish and claim", 1.5, rate_of(playing))


def measure_pages(scores, served):
    gaps = find_gaps(served)
    for session, paths in (served.slowest, PLAYER_PAGES), (served.curator, DESK_PAGES):
        for path in paths:
            p95, first = asyncio.run(
                slowest_of_most(served.site.port, path.format(**gaps), session)
            )
            scores.at_most(f"{path} (first {first:.0f} ms)", p95, 50, "ms")


def megabytes(site):
    return psutil.Process(site.process.pid).memory_info().rss / 2**20


def measure_start(scores, site):
    site.kill()
    start = time.perf_counter()
    site.start()
    scores.at_most("A web process is ready in", time.perf_counter() - start, 2, "s")
    scores.at_most("Its memory then", megabytes(site), 150, "MB")


def soak(scores, served, minutes):
    """Caches fill in the first fifth. After that the process must not grow."""
    port = served.site.port
    shelves = httpx.get(f"{served.site.url}/api/v1/shelves/").json()
    slugs = [chart["slug"] for shelf in shelves[::-1] for chart in shelf["charts"]]
    playing = solving(slugs, served.newcomers, must_be_listed=False)
    gaps = find_gaps(served)
    pages = cycle(path.format(**gaps) for path in PLAYER_PAGES)
    boards = cycle(f"/api/v1/charts/{slug}/leaderboard/" for slug in slugs)

    async def browsing(connection):
        await connection.request(next(pages), served.slowest)
        await connection.request(next(boards))

    async def a_tenth():
        jobs = (requests_a_second(port, job, minutes * 6, 4) for job in (playing, browsing))
        return sum(await asyncio.gather(*jobs)), megabytes(served.site)

    rates, sizes = zip(*(asyncio.run(a_tenth()) for _ in range(10)), strict=True)
    print(f"  ({median(rates):.0f} requests a second; MB: {' '.join(f'{s:.0f}' for s in sizes)})")
    scores.at_most("Growth over the soak", (sizes[-1] / sizes[1] - 1) * 100, 5, "%")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--engine", choices=["sqlite", "postgresql"], action="append")
    parser.add_argument("--soak", type=float, default=0, metavar="MINUTES")
    options = parser.parse_args()
    database, scores = fill_once(options.folder), Scores()
    with Baseline() as baseline:
        for engine in options.engine or ["sqlite", "postgresql"]:
            print(f"== {engine}", flush=True)
            with serve(engine) as served:
                atlas = reading("/", served.curator)
                compare(
                    *(scores, baseline, "The atlas, signed in", 1),
                    lambda: requests_a_second(served.site.port, atlas, SECONDS),  # noqa: B023
                )
            with serve(engine, database) as served:
                measure_start(scores, served.site)
                measure_pages(scores, served)
                measure_rates(scores, baseline, served)
                if options.soak:
                    soak(scores, served, options.soak)
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
