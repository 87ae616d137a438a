"""Requests that wait for a real worker, which shares no disk with the site."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.charts.printing.reading import CHOICES, read_pages
from tests.machine import wait_until
from tests.services.curator import Curator
from tests.services.servers import Site, Worker
from tests.services.visitor import Visitor

PRINTERS = 5


def count(env, table):
    with psycopg.connect(env["DATABASE_URL"]) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_large_pdfs_hold_no_thread_and_a_double_click_makes_one_shelf(production_env, tmp_path):
    env, order = production_env, CHOICES | {"last": 24}
    with Site(env, "--prepared") as site, ThreadPoolExecutor(PRINTERS) as pool:
        bystander, curator = Visitor(site.url), Curator(site)
        printers = [Visitor(site.url) for _ in range(PRINTERS)]
        prints = [
            pool.submit(each.post, "/shelves/summandum-5/print/", data=order) for each in printers
        ]
        # More of them wait than the site has threads.
        wait_until(lambda: count(env, "errands_errand") == PRINTERS)
        assert bystander.open_chart("summandum-4-01").status_code == 201
        with Worker(env | {"SUMMANDUM_DATA_DIR": str(tmp_path)}):
            assert [len(read_pages(each.result().content)) for each in prints] == [6] * PRINTERS
            blank = "\n".join([" ".join("." * 9)] * 9)
            verdict = curator.post("/admin/editor/summandum/examine/", data={"text": blank})
            assert "Many solutions" in verdict.text
        assert count(env, "errands_errand") == 0

        shelves = count(env, "charts_shelf")
        form = {"kind": "summandum", "size": 5, "grade": "easy", "count": 1, "form_token": "one"}
        assert len(set(pool.map(lambda _: curator.generate(**form), range(4)))) == 1
        assert count(env, "charts_shelf") == shelves + 1
