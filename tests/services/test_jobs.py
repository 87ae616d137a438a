"""Curators' jobs on a real Celery worker, with PostgreSQL and Redis."""

import re
from concurrent.futures import ThreadPoolExecutor

from celery import Celery

from game.kinds import KINDS, write_grid
from tests.frontend.desk.samples import RAGGED, in_one_file
from tests.machine import wait_until
from tests.services.curator import Curator
from tests.services.servers import Site, Worker, query


class PairOfWorkers(Worker):
    def command(self):
        return [*super().command(), "--concurrency=2"]


def drafts(env, title):
    """Their positions and clues."""
    sql = """SELECT chart.position, text FROM charts_chart chart JOIN charts_shelf shelf
        ON shelf.id = shelf_id WHERE title = %s AND chart.status = 'draft' ORDER BY 1"""
    return query(env, sql, [title])


def queue_again(env, job):
    with Celery(broker=env["REDIS_URL"], set_as_current=False) as app:
        app.send_task("charts.desk.tasks.run_job", [int(job.split("/")[-2])])


def test_jobs_wait_for_a_worker_outlive_one_and_add_nothing_twice(production_env):
    env = production_env
    texts = [write_grid(KINDS["summandum"].generate(7, None, seed)) for seed in range(5)]
    with Site(env, "--prepared") as site:
        curator = Curator(site)
        importing = curator.upload("Sunday.txt", in_one_file(*texts, RAGGED))
        assert curator.progress(importing)["text"] == "Waiting for a worker"

        with Worker(env):
            assert "1 of 6 refused" in curator.wait_for(importing).text
            queue_again(env, importing)
            with ThreadPoolExecutor() as pool:
                presses = [pool.submit(curator.accept, importing, skip_refused="") for _ in "1234"]
            assert {press.result().status_code for press in presses} == {200}
            assert drafts(env, "Sunday") == list(enumerate(texts, 1))

            order = {"kind": "summandum", "size": 8, "grade": "easy", "count": 150}
            generating = curator.generate(title="Many", **order)
            wait_until(lambda: curator.progress(generating)["done"])
        before = drafts(env, "Many")
        assert 0 < len(before) < 150, "the worker was to be killed midway"

        with PairOfWorkers(env) as worker:
            queue_again(env, generating)
            queue_again(env, generating)
            assert "Made 150 charts" in curator.wait_for(generating).text
            wait_until(lambda: len(re.findall(r"run_job\S* succeeded", worker.log)) >= 2)
            assert "Traceback" not in worker.log
        after = drafts(env, "Many")
        assert [position for position, _ in after] == list(range(1, 151))
        assert after[: len(before)] == before
