"""Sprints beside their targets: `python -m tests.benchmarks.sprints [--results N] [--engine E]`.

A phone-sized Chromium, with the CPU slowed four times, plays a sprint in the smallest discipline
and one in the largest. Then the boards are timed, on which every result is another player's.
"""

import asyncio
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack, contextmanager
from pathlib import Path

from summandum_site.base.paging import page_holding
from tests.benchmarks.browser import CHOOSING_MS, open_phone, slow_down
from tests.benchmarks.load import slowest_of_most
from tests.benchmarks.scores import Scores
from tests.chromium import launch_chromium
from tests.services.servers import Postgres, Redis, Site, run_summandum, site_environment

# From the click to the end of the frame that shows the board.
TIME_NEXT_CHART = """() => new Promise((resolve) => {
    const start = performance.now();
    const report = () => setTimeout(() => resolve(performance.now() - start));
    document.addEventListener("chartchange", () => requestAnimationFrame(report), { once: true });
    document.querySelector("[data-part=begin]").click();
})"""
SESSION = """
from django.test import Client
from summandum_site.accounts.models import Player
client = Client()
client.force_login(Player.objects.order_by("pk").first())
print(client.session.session_key)
"""


@contextmanager
def serve(engine, results):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        env = site_environment(folder)
        fill = [sys.executable, "-m", "tests.benchmarks.sprint_results", str(results)]
        subprocess.run(fill, env=env, check=True)
        if engine == "postgresql":
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            env |= {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url}
            run_summandum(env, "restore", folder / "summandum.sqlite3")
        session = run_summandum(env, "shell", "--no-imports", "-c", SESSION).split()[-1]
        yield stack.enter_context(Site(env)), session


def measure_charts(scores, site):
    with launch_chromium() as browser:
        for discipline in ("Summandum 6×6", "Kakuro 11×11"):
            page, times = open_phone(browser, site), []
            slow_down(page)
            page.goto("/sprints/")
            for choice in discipline.split():
                page.get_by_role("radio", name=choice).check()
            page.get_by_role("button", name="Start a sprint").click()
            for number in range(1, 6):
                page.get_by_role("heading", name=f"Chart {number} of 5").wait_for(timeout=90_000)
                page.wait_for_timeout(CHOOSING_MS)
                times.append(page.evaluate(TIME_NEXT_CHART))
                page.evaluate("document.getElementById('give-up').requestSubmit()")
            scores.at_most(f"The next chart, {discipline}: slowest of five", max(times), 200, "ms")
            page.context.close()


def measure_boards(scores, site, session, results):
    board, api = "/sprints/boards/summandum-6/", "/api/v1/sprint-boards/summandum-6/all-time/"
    middle, last = (f"?page={page_holding(rank)}" for rank in (results // 2, results))
    for path in (
        "/sprints/",
        "/records/",
        board,
        f"{board}week/",
        board + middle,
        board + last,
        api,
    ):
        p95, _ = asyncio.run(slowest_of_most(site.port, path, session))
        scores.at_most(f"{path}: 95th percentile", p95, 50, "ms")


def main():
    parser = ArgumentParser()
    parser.add_argument("--results", type=int, default=1_000_000)
    parser.add_argument("--engine", choices=["sqlite", "postgresql"], default="sqlite")
    options, scores = parser.parse_args(), Scores()
    with serve(options.engine, options.results) as (site, session):
        measure_charts(scores, site)
        measure_boards(scores, site, session, options.results)
    return scores.missed


if __name__ == "__main__":
    sys.exit(main())
