"""The site at ten times the usual data, beside an untuned Django site, on both databases.

Usage: python -m tests.benchmarks.site FOLDER [--engine E] [--part P] [--soak MINUTES]
The first run fills FOLDER with the big databases, and later runs copy them from there.
S is the requests a second of the untuned site, measured in turn with each rate.
"""

import asyncio
import json
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from functools import cache, partial
from itertools import cycle, product, takewhile
from pathlib import Path
from statistics import median

import httpx
import psutil

from game.kinds import load_grid
from tests.benchmarks.big_site import BUSIEST, PAGE, QUIET, TURNS, run_module, serve
from tests.benchmarks.load import requests_a_second, slowest_of_most
from tests.benchmarks.scores import Scores
from tests.machine import free_port
from tests.published import FOLDER
from tests.services.servers import Server

SECONDS = 2
WARMING_SECONDS = 0.5
ROUNDS = 3
BOARD = f"/api/v1/charts/{BUSIEST}/leaderboard/"
PUBLIC_BOARDS = {
    "A chart's leaderboard": BOARD,
    "A chart's histogram": f"/api/v1/charts/{BUSIEST}/histogram/",
    "A shelf's board": "/api/v1/shelves/summandum-4/leaderboard/",
    "The record holders": "/api/v1/records/",
}
WRITE_TARGETS = {"sqlite": 1.5, "postgresql": 1.1}
PARTS = ["atlas", "start", "rank", "boards", "writes", "pages", "acts"]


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


def rate_of(served, job):
    return lambda seconds: requests_a_second(served.site.port, job, seconds)


def compare(scores, baseline, target, measures):
    """Each measure gives a rate over so many seconds. A first, short round warms both servers."""
    stock = partial(requests_a_second, baseline.port, reading("/board"))
    rounds = [
        [asyncio.run(measure(seconds)) for measure in (stock, *measures.values())]
        for seconds in [WARMING_SECONDS] + [SECONDS] * ROUNDS
    ]
    s, *rates = map(median, zip(*rounds[1:], strict=True))
    for work, rate in zip(measures, rates, strict=True):
        scores.at_least(f"{work} ({rate:.0f}/s, S = {s:.0f})", rate / s, target, "S")


def measure_atlas(scores, baseline, served):
    atlas = rate_of(served, reading("/", served.curator))
    compare(scores, baseline, 1, {"The atlas, signed in": atlas})


def measure_boards(scores, baseline, served):
    boards = {work: rate_of(served, reading(path)) for work, path in PUBLIC_BOARDS.items()}
    compare(scores, baseline, 30, boards)
    port, claims, claiming = served.site.port, [], solving([BUSIEST], served.newcomers)

    async def read_under_claims(seconds):
        rate, writes = await asyncio.gather(
            requests_a_second(port, reading(BOARD), seconds),
            requests_a_second(port, claiming, seconds, connections=1),
        )
        claims.append(writes / 3)
        return rate

    compare(scores, baseline, 10, {"A chart's leaderboard while claims arrive": read_under_claims})
    print(f"  ({median(claims):.0f} claims a second arrived)")


def measure_writes(scores, baseline, served, target):
    playing = rate_of(served, solving(QUIET, served.newcomers))
    compare(scores, baseline, target, {"Open, finish and claim": playing})


def measure_rank(scores, served):
    """Halfway down, the times stand thickest."""
    path = f"/api/v1/charts/{BUSIEST}/standing/"
    for place, session in ("100,000", served.slowest), ("50,000", served.middling):
        p95, _ = asyncio.run(slowest_of_most(served.site.port, [(path, session)] * 200))
        scores.at_most(f"Own rank at place {place}: 95th percentile", p95, 8, "ms")


def measure_pages(scores, served, table):
    """With metrics on, whose own page comes last."""
    site, metrics_port = served.site, free_port()
    site.kill()
    site.env = site.env | {"SUMMANDUM_METRICS": str(metrics_port)}
    site.start()
    measured = [
        (*asyncio.run(slowest_of_most(site.port, row["requests"], row["status"])), row["name"])
        for row in table
    ]
    scrapes = [httpx.get(f"http://127.0.0.1:{metrics_port}/metrics") for _ in range(TURNS)]
    waits = [scrape.raise_for_status().elapsed.total_seconds() * 1000 for scrape in scrapes]
    measured.append((sorted(waits)[-2], waits[0], "GET /metrics"))
    for p95, first, name in sorted(measured, reverse=True):
        scores.at_most(f"{name} (first {first:.0f})", p95, 50, "ms")
    print(f"  (the process then holds {megabytes(site):.0f} MB)")


def megabytes(site):
    return psutil.Process(site.process.pid).memory_info().rss / 2**20


def measure_start(scores, site):
    site.kill()
    start = time.perf_counter()
    site.start()
    scores.at_most("A web process is ready in", time.perf_counter() - start, 2, "s")
    scores.at_most("Its memory then", megabytes(site), 150, "MB")


def soak(scores, served, table, minutes):
    """Caches fill in the first fifth. After that the process must not grow."""
    port = served.site.port
    shelves = httpx.get(f"{served.site.url}/api/v1/shelves/").json()
    slugs = [chart["slug"] for shelf in shelves[::-1] for chart in shelf["charts"]]
    playing = solving(slugs, served.newcomers, must_be_listed=False)
    first_requests = (row["requests"][0] for row in table if row["status"] is None)
    pages = cycle(request for request in takewhile(lambda each: each[2] is None, first_requests))
    boards = cycle(f"/api/v1/charts/{slug}/leaderboard/" for slug in slugs)

    async def browsing(connection):
        await connection.request(*next(pages))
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
    parser.add_argument("--part", choices=PARTS, action="append")
    parser.add_argument("--soak", type=float, default=0, metavar="MINUTES")
    options = parser.parse_args()
    scores, parts = Scores(), set(options.part or PARTS)
    with Baseline() as baseline:
        for engine in options.engine or ["sqlite", "postgresql"]:
            print(f"== {engine}", flush=True)
            if "atlas" in parts:
                with serve(engine) as served:
                    measure_atlas(scores, baseline, served)
            if parts == {"atlas"}:
                continue
            with serve(engine, options.folder.absolute()) as served:
                if "start" in parts:
                    measure_start(scores, served.site)
                if "rank" in parts:
                    measure_rank(scores, served)
                if "boards" in parts:
                    measure_boards(scores, baseline, served)
                if "writes" in parts:
                    measure_writes(scores, baseline, served, WRITE_TARGETS[engine])
                if "pages" in parts or options.soak:
                    table = json.loads(run_module("addresses", served.env))
                if options.soak:
                    soak(scores, served, table, options.soak)
                if "pages" in parts:
                    measure_pages(scores, served, table)
                if "acts" in parts:
                    print(run_module("acts", served.env).decode(), end="", flush=True)
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
