"""Requests that wait for a real worker, which shares no disk with the site."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.charts.printing.reading import CHOICES, read_pages
from tests.machine import wait_until
from tests.services.curator import Curator
from tests.services.servers import Site, Worker, query
from tests.services.visitor import Visitor

PRINTERS = 5
BLANK = "\n".join([" ".join("." * 9)] * 9)


def count(env, table):
    return query(env, f"SELECT count(*) FROM {table}")[0][0]


def seem_to_have_a_busy_worker(env):
    query(
        env,
        "INSERT INTO errands_errand"
        " (key, function, arguments, slot, asked_at, begun_at, result, refusal)"
        " VALUES ('busy', '', '{}', '', '2100-01-01', '2100-01-01', '', '')",
    )


@pytest.mark.parametrize("is_redis_down", [False, True])
def test_pdfs_and_the_editor_need_no_worker(production_env, redis, is_redis_down):
    with Site(production_env, "--prepared") as site:
        curator = Curator(site)
        if is_redis_down:
            redis.kill()
        pdf = curator.post("/shelves/summandum-5/print/", data=CHOICES | {"last": 24})
        assert len(read_pages(pdf.content)) == 6
        verdict = curator.post("/admin/editor/summandum/examine/", data={"text": BLANK})
        assert "Many solutions" in verdict.text
        brought = Visitor(site.url).post("/own/", files={"file": ("a.txt", "0 1\n. .")})
        assert brought.headers["Location"].startswith("/charts/")


def test_large_pdfs_hold_no_thread_and_a_double_click_makes_one_shelf(production_env, tmp_path):
    env, order = production_env, CHOICES | {"last": 24}
    with Site(env, "--prepared") as site, ThreadPoolExecutor(PRINTERS) as pool:
        bystander, curator = Visitor(site.url), Curator(site)
        seem_to_have_a_busy_worker(env)
        printers = [Visitor(site.url) for _ in range(PRINTERS)]
        prints = [
            pool.submit(each.post, "/shelves/summandum-5/print/", data=order) for each in printers
        ]
        # More of them wait than the site has threads.
        wait_until(lambda: count(env, "errands_errand") == 1 + PRINTERS)
        assert bystander.open_chart("summandum-4-01").status_code == 201
        with Worker(env | {"SUMMANDUM_DATA_DIR": str(tmp_path)}):
            assert [len(read_pages(each.result().content)) for each in prints] == [6] * PRINTERS
            verdict = curator.post("/admin/editor/summandum/examine/", data={"text": BLANK})
            assert "Many solutions" in verdict.text
        assert count(env, "errands_errand") == 1

        shelves = count(env, "charts_shelf")
        form = {"kind": "summandum", "size": 5, "grade": "easy", "count": 1, "form_token": "one"}
        assert len(set(pool.map(lambda _: curator.generate(**form), range(4)))) == 1
        assert count(env, "charts_shelf") == shelves + 1
