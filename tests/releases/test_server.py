"""The database, backups, shelf files and queued tasks of release 0.1.0."""

import json
import subprocess
import sys
from operator import itemgetter

import httpx
import psycopg
import pytest

from tests.machine import wait_until
from tests.releases.stored import FOLDER, PLAYERS, environment, on_sqlite, unpacked
from tests.services.servers import Site, run_summandum
from tests.services.visitor import Visitor

# These count from now.
PASSING = {"elapsed_ms", "last_visit", "current"}
SEND_TASKS = """
from summandum_site.celery import app
app.send_task("charts.desk.tasks.run_job", [1])
for name in '''
    charts.tasks.fill_pool charts.tasks.remove_unsolved_free_charts
    charts.daily.tasks.prepare_daily_charts charts.desk.tasks.resume_jobs
    charts.desk.tasks.remove_old_jobs leaderboard.races.tasks.remove_expired_races
    leaderboard.standing.tasks.recount_shelves summandum_site.accounts.tasks.remove_old_visitors
'''.split():
    app.send_task(name)
"""


def assert_holds(now, then, place):
    """An answer may gain fields, and the atlas may gain shelves."""
    if place == "/api/v1/shelves/":
        now = [shelf for shelf in now if shelf["slug"] in {old["slug"] for old in then}]
    if place == "/api/v1/me/progress/ results":  # In no promised order.
        now, then = (sorted(rows, key=itemgetter("slug")) for rows in (now, then))
    if isinstance(then, dict):
        for key in then.keys() - PASSING:
            assert_holds(now[key], then[key], f"{place} {key}")
    elif isinstance(then, list):
        assert len(now) == len(then), place
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{place} {index}")
    else:
        assert now == then, place


def as_player(site, name):
    cookies = httpx.Cookies()
    for cookie, value in PLAYERS[name]["cookies"].items():
        cookies.set(cookie, value, domain="127.0.0.1")
    return Visitor(site.url, cookies=cookies)


def assert_is_whole(site):
    for name, player in PLAYERS.items():
        visitor = as_player(site, name)
        for path, then in player["answers"].items():
            assert_holds(visitor.get(path).raise_for_status().json(), then, path)

    log = as_player(site, "Curator").get("/admin/moderation/decision/").raise_for_status().text
    for reason in ("Typed in from a solver", "Poses as another player", "An unkind name"):
        assert reason in log
    for name in ("Ace", "Асе", "Solver", "SoIver"):  # noqa: RUF001
        assert Visitor(site.url).sign_in(name).get("/api/v1/me/").json()["name"] == name

    guest = as_player(site, "guest")
    solved = guest.sign_up("Newcomer").open_chart("summandum-4-01").json()
    claim = guest.claim(solved).raise_for_status().json()
    assert (claim["time_ms"], claim["rank"]) == (25_000, 1)


def test_a_sqlite_site_opens_whole(tmp_path):
    with Site(on_sqlite(tmp_path)) as site:
        assert_is_whole(site)


def test_a_postgresql_site_opens_whole(postgres, redis, tmp_path):
    url = postgres.new_database()
    with psycopg.connect(url) as connection:
        connection.execute(unpacked("postgresql.sql"))
    with Site(environment(tmp_path, DATABASE_URL=url, REDIS_URL=redis.url)) as site:
        assert_is_whole(site)


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_backup_is_restored_whole(engine, postgres, tmp_path):
    database = {"DATABASE_URL": postgres.new_database()} if engine == "postgresql" else {}
    env = environment(tmp_path, **database)
    (tmp_path / "backup").write_bytes(unpacked("backup"))
    run_summandum(env, "restore", tmp_path / "backup")
    with Site(env) as site:
        assert_is_whole(site)


def test_tasks_queued_before_the_upgrade_do_no_harm(tmp_path):
    env = on_sqlite(tmp_path)
    subprocess.run([sys.executable, "-c", SEND_TASKS], env=env, check=True)
    queued = list((tmp_path / "queue").iterdir())
    assert len(queued) == 9
    with Site(env) as site:
        wait_until(lambda: not any(message.exists() for message in queued), seconds=90)
        assert_is_whole(site)
        # Only a worker that is still running makes a chart for a race.
        race = Visitor(site.url).call("races/", {"kind": "summandum", "size": 6, "grade": "easy"})
        assert race.status_code == 201


def test_a_shelf_file_is_imported_whole(tmp_path):
    env, file = environment(tmp_path), FOLDER / "harbour.shelf.json"
    run_summandum(env, "prepare")
    run_summandum(env, "import_charts", file, "--shelf", "harbour")
    exported = json.loads(run_summandum(env, "export_charts", "harbour"))
    then = json.loads(file.read_bytes())
    assert_holds(exported, {"shelf": then["shelf"], "charts": then["charts"]}, "the shelf file")
