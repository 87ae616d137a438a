"""How long a claim takes to reach 1,000 open sockets: from before its post, to each message.

Usage: python -m tests.benchmarks.sockets
"""

import asyncio
import json
import sys
import tempfile
from contextlib import AsyncExitStack
from statistics import quantiles
from time import perf_counter

import psutil
from websockets.asyncio.client import connect

from summandum_site.edge.sockets import raise_file_limit
from tests.benchmarks.scores import Scores
from tests.services.servers import Postgres, Redis, Site, site_environment
from tests.services.visitor import Visitor

SOCKETS = 1000
CLAIMS = 10
TARGET_MS = 1000
SLUG = "summandum-4-01"


def finished_solves(site):
    """Twice CLAIMS, which fill the first page, so that every claim sends all its rows anew."""
    for number in range(2 * CLAIMS):
        visitor = Visitor(site.url).sign_up(f"Player {number}")
        opened = visitor.open_chart(SLUG).json()
        visitor.finish(opened).raise_for_status()
        yield visitor, opened


async def waits_for(solves, sockets, count):
    """Claim `solves` one after another. Each socket's wait for the last, in milliseconds."""

    async def arrival(socket):
        while json.loads(await socket.recv())["count"] < count:
            pass
        return perf_counter()

    def claim_all():
        for visitor, opened in solves:
            began = perf_counter()
            visitor.claim(opened).raise_for_status()
        return began

    async with asyncio.timeout(60):
        began, *arrivals = await asyncio.gather(
            asyncio.to_thread(claim_all), *map(arrival, sockets)
        )
    return [(arrived - began) * 1000 for arrived in arrivals]


def report(scores, label, waits):
    percentiles = quantiles(waits, n=100)
    work = f"  {label}, 99th percentile (median {percentiles[49]:.0f} ms)"
    scores.at_most(work, percentiles[98], TARGET_MS, "ms")


async def measure(scores, claimed_on, watched_on):
    solves = list(finished_solves(claimed_on))
    address = f"ws://127.0.0.1:{watched_on.port}/ws/charts/{SLUG}/leaderboard/"
    server = psutil.Process(watched_on.process.pid)
    memory, began = server.memory_info().rss, perf_counter()
    async with AsyncExitStack() as stack:

        async def open_socket():
            connection = connect(address, origin=watched_on.url, proxy=None, open_timeout=60)
            socket = await stack.enter_async_context(connection)
            await socket.recv()
            return socket

        sockets = await asyncio.gather(*(open_socket() for _ in range(SOCKETS)))
        kilobytes = (server.memory_info().rss - memory) / SOCKETS / 1024
        print(f"  opened in {perf_counter() - began:.1f} s, at {kilobytes:.0f} kB a socket")
        waits = []
        for count, solve in enumerate(solves[:CLAIMS], 1):
            waits += await waits_for([solve], sockets, count)
        report(scores, "one claim", waits)
        waits = await waits_for(solves[CLAIMS:], sockets, len(solves))
        report(scores, "the last of a burst", waits)


def main():
    # Each socket is an open file, here and in the servers, which inherit this limit.
    raise_file_limit()
    scores = Scores()
    with tempfile.TemporaryDirectory() as folder:
        print(f"{SOCKETS} sockets, one process, SQLite")
        with Site(site_environment(folder)) as site:
            asyncio.run(measure(scores, site, site))
        print(f"{SOCKETS} sockets, claims on another process, PostgreSQL and Redis")
        with Postgres() as postgres, Redis() as redis:
            env = site_environment(folder, DATABASE_URL=postgres.url(), REDIS_URL=redis.url)
            with Site(env) as one, Site(env, "--prepared") as other:
                asyncio.run(measure(scores, one, other))
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
