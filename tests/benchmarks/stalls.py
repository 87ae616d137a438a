"""What a ranked time and a bystander pay while something holds the site up.

python -m tests.benchmarks.stalls [--engine sqlite|postgresql] [--scale 0.05] [--only WORD]
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from statistics import quantiles
from threading import Event

import httpx

from game.kinds import load_grid
from summandum_site.edge.sockets import raise_file_limit
from tests.benchmarks.scores import Scores
from tests.benchmarks.stall_causes import CAUSES
from tests.services.servers import Postgres, Redis, Site, Worker, run_summandum, site_environment
from tests.services.visitor import Visitor

PLAYERS = 30
SPREAD_SECONDS = 3
SOLVING_SECONDS = 1
slugs = (f"summandum-6-{number:02}" for number in count(1))


class Solve:
    """An honest one: its clock starts as the clues come, and stops as the finish is first sent."""

    def __init__(self, player, slug):
        opened = player.open_chart(slug).raise_for_status().json()
        self.began, self.player, self.id = time.monotonic(), player, opened["id"]
        (solution,) = load_grid(opened["kind"], opened["text"]).search().solutions
        self.moves = [[0, cell, number] for cell, number in enumerate(solution)]

    def added_ms(self):
        elapsed_ms = round((time.monotonic() - self.began) * 1000)
        flags = {"interrupted": False, "discontinuous": False}
        body = {"elapsed_ms": elapsed_ms, "moves": self.moves, **flags}
        while (answer := self.player.call(f"attempts/{self.id}/finish/", body)).status_code == 503:
            time.sleep(1)
        return answer.raise_for_status().json()["time_ms"] - elapsed_ms


@contextmanager
def bystander(site):
    """Gives the milliseconds that each load of the atlas took, twenty a second at most."""
    waits, stopping = [], Event()

    def browse():
        with httpx.Client(timeout=60) as client:
            while not stopping.wait(0.05):
                began = time.monotonic()
                client.get(site.url).raise_for_status()
                waits.append((time.monotonic() - began) * 1000)

    with ThreadPoolExecutor(1) as thread:
        browsing = thread.submit(browse)
        try:
            yield waits
        finally:
            stopping.set()
        browsing.result()


def measure(site, players, cause):
    """Each player finishes a chart that they opened before, then opens and finishes another."""
    before, during = next(slugs), next(slugs)
    solves = [Solve(player, before) for player in players]

    def play(solve, number):
        time.sleep(SPREAD_SECONDS * number / PLAYERS)
        added_ms = solve.added_ms()
        second = Solve(solve.player, during)
        time.sleep(SOLVING_SECONDS)
        return max(added_ms, second.added_ms())

    with ThreadPoolExecutor(PLAYERS) as threads, ExitStack() as watching, cause:
        # It goes on until the cause's own requests are answered.
        waits = watching.enter_context(bystander(site))
        added = list(threads.map(play, solves, range(PLAYERS)))
    return max(added), quantiles(waits, n=20, method="inclusive")[-1]


def measure_pause(site, players, postgres, scores):
    solves = [Solve(player, slug) for slug in [next(slugs)] for player in players]
    with ThreadPoolExecutor(PLAYERS) as threads:
        with postgres.paused():
            added, began = threads.map(Solve.added_ms, solves), time.monotonic()
            assert httpx.get(site.url, timeout=60).status_code == 503
            scores.at_most("A paused PostgreSQL: a page's 503", time.monotonic() - began, 5, "s")
            httpx.get(f"{site.url}/health/live/").raise_for_status()
        scores.at_most("    most added to a finish", max(added), 0, "ms")


def run(engine, scale, only, scores):
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        # It takes connections, and never says a word.
        mail = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        env = site_environment(
            folder,
            EMAIL_URL=f"smtp://127.0.0.1:{mail.getsockname()[1]}",
            NUMBA_CACHE_DIR=folder,
            SUMMANDUM_POOL_SIZE="2",
        )
        if engine == "postgresql":
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        run_summandum(env, "prepare")
        filling = [sys.executable, "-m", "tests.benchmarks.stall_data", str(scale)]
        facts = json.loads(subprocess.check_output(filling, env=env))
        site = stack.enter_context(Site(env, "--prepared"))
        facts["worker"] = stack.enter_context(Worker(env)) if engine == "postgresql" else None
        players = [Visitor(site.url) for _ in range(PLAYERS)]

        print(f"On {engine}, at scale {scale}:")
        for title, cause in CAUSES.items():
            if only in title:
                added_ms, page_ms = measure(site, players, cause(site, facts))
                scores.at_most(f"{title}: a bystander, p95", page_ms, 250, "ms")
                scores.at_most("    most added to a finish", added_ms, 0, "ms")
        if engine == "postgresql" and only in "A paused PostgreSQL":
            measure_pause(site, players, postgres, scores)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=["sqlite", "postgresql"], action="append")
    parser.add_argument("--scale", type=float, default=1, help="Of the times, charts and logs.")
    parser.add_argument("--only", default="", help="Run the causes whose titles hold this.")
    arguments, scores = parser.parse_args(), Scores()
    raise_file_limit()
    for engine in arguments.engine or ["sqlite", "postgresql"]:
        run(engine, arguments.scale, arguments.only, scores)
    sys.exit(scores.missed)


if __name__ == "__main__":
    main()
