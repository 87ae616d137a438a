"""An event's crowd: all open a chart in the same second, and then finish it in front of all tables.

Usage: python -m tests.benchmarks.events [--members 200] [--engine sqlite|postgresql]
"""

import asyncio
import json
import secrets
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from time import perf_counter
from uuid import uuid4

import psutil
from websockets.asyncio.client import connect as connect_socket

from game.kinds import load_grid
from tests.benchmarks.load import connect
from tests.benchmarks.scores import Scores
from tests.services.servers import Postgres, Redis, Site, site_environment
from tests.services.visitor import Visitor

CHARTS = 5
OPENING_SECONDS = 1
FINISHES_A_SECOND = 20
# The commit that the edge leaves to the player, and as much again for this busy client.
MOST_CHARGED_MS = 100


class Member:
    def __init__(self, site, path):
        self.site, self.path = site, path
        self.cookie = f"guest={secrets.token_hex(24)}"
        self.seen_at = {}

    async def request(self, path, body=None):
        async with connect(self.site.port) as connection:
            return await connection.request(path, body=body, cookie=self.cookie)

    async def call(self, path, body):
        return json.loads(await self.request(f"/api/v1/{path}", body))

    def follow(self):
        address = f"ws://127.0.0.1:{self.site.port}/ws/{self.path}"
        headers = {"Cookie": self.cookie}
        return connect_socket(address, origin=self.site.url, proxy=None, additional_headers=headers)

    async def watch(self, socket, members):
        """Note when each member's finish reaches this table."""
        while len(self.seen_at) < members:
            message = json.loads(await socket.recv())
            for row in message.get("changed") or message.get("members", []):
                if row.get("solved"):
                    self.seen_at.setdefault(row["id"], perf_counter())

    async def open(self, delay):
        """As a browser does: the chart's page, and then its clues."""
        await asyncio.sleep(delay)
        self.asked_at = perf_counter()
        await self.request(f"/{self.path}charts/1/")
        self.opened = await self.call(f"{self.path}charts/1/attempt/", {"page": str(uuid4())})
        self.had_clues_at = perf_counter()

    async def finish(self, delay, moves):
        await asyncio.sleep(delay)
        self.finished_at = perf_counter()
        self.own_ms = int((self.finished_at - self.had_clues_at) * 1000)
        flags = {"interrupted": False, "discontinuous": False}
        body = {"elapsed_ms": self.own_ms, "moves": moves, **flags}
        await self.call(f"attempts/{self.opened['id']}/finish/", body)


def cpu_seconds(sites):
    return sum(sum(psutil.Process(site.process.pid).cpu_times()[:2]) for site in sites)


async def measure(scores, sites, count):
    host = Visitor(sites[0].url).sign_up("Host")
    path = host.host_event([{"kind": "kakuro", "size": 11, "grade": "medium"}] * CHARTS)
    members = [Member(sites[number % len(sites)], path) for number in range(count)]
    async with asyncio.timeout(300), AsyncExitStack() as stack:
        watching = []
        for number, member in enumerate(members):
            member.id = (await member.call(f"{path}join/", {"nickname": f"Member {number}"}))["you"]
        for member in members[: len(sites)]:  # A new process has its templates to load.
            await member.request(f"/{path}charts/1/")
        for member in members:
            socket = await stack.enter_async_context(member.follow())
            watching.append(asyncio.create_task(member.watch(socket, count)))
        await asyncio.sleep(2)

        cpu = cpu_seconds(sites)
        await asyncio.gather(*(m.open(OPENING_SECONDS * n / count) for n, m in enumerate(members)))
        cpu = cpu_seconds(sites) - cpu
        wait = max(member.had_clues_at - member.asked_at for member in members)
        scores.at_most(f"  the longest wait for the chart ({cpu:.1f} s of web CPU)", wait, 2, "s")

        opened = members[0].opened
        (solution,) = load_grid(opened["kind"], opened["text"]).search().solutions
        moves = [[0, cell, number] for cell, number in enumerate(solution)]
        finishes = (m.finish(1 + n / FINISHES_A_SECOND, moves) for n, m in enumerate(members))
        await asyncio.gather(*finishes, *watching)

    times = {row["id"]: row["total_ms"] for row in host.get(f"/api/v1/{path}").json()["members"]}
    charged = max(times[member.id] - member.own_ms for member in members)
    scores.at_most(
        "  the most that the table adds to a member's own time", charged, MOST_CHARGED_MS, "ms"
    )
    lag = max(table.seen_at[m.id] - m.finished_at for table in members for m in members)
    scores.at_most("  the slowest finish to the slowest table", lag, 1, "s")


def main():
    parser = ArgumentParser()
    parser.add_argument("--members", type=int, default=200)
    parser.add_argument("--engine", choices=["sqlite", "postgresql"])
    options, scores = parser.parse_args(), Scores()
    with tempfile.TemporaryDirectory() as folder:
        if options.engine != "postgresql":
            print(f"{options.members} members, one process, SQLite")
            with Site(site_environment(folder)) as site:
                asyncio.run(measure(scores, [site], options.members))
        if options.engine != "sqlite":
            print(f"{options.members} members, two processes, PostgreSQL and Redis")
            with Postgres() as postgres, Redis() as redis:
                env = site_environment(folder, DATABASE_URL=postgres.url(), REDIS_URL=redis.url)
                with Site(env) as one, Site(env, "--prepared") as other:
                    asyncio.run(measure(scores, [one, other], options.members))
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
