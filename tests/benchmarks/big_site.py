"""One web process on SQLite or on PostgreSQL, with a copy of the big database or a new one."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.services.servers import Postgres, Redis, Site, run_summandum, site_environment

BUSIEST = "summandum-4-01"
QUIET = [f"summandum-4-0{number}" for number in range(2, 9)]
PAGE = "00000000-0000-4000-8000-000000000000"
# How often each page or call is timed.
TURNS = 20


@dataclass
class Served:
    """A site, and the sessions that `tests.benchmarks.players` made on it."""

    site: Site
    env: dict
    slowest: str
    curator: str
    middling: str
    newcomers: list


def run_module(name, env):
    return subprocess.check_output([sys.executable, "-m", f"tests.benchmarks.{name}"], env=env)


def sqlite_in(folder):
    """The big database's file, made if the folder has none."""
    database = folder / "summandum.sqlite3"
    if not database.exists():
        print("Filling the SQLite database, once.", flush=True)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            run_module("big_database", site_environment(draft))
            (Path(draft) / database.name).rename(database)
    return database


def cluster_in(folder):
    """The files of a stopped PostgreSQL that holds the same, made if the folder has none."""
    cluster = folder / "postgresql"
    if not cluster.exists():
        database = sqlite_in(folder)
        print("Filling the PostgreSQL database, once.", flush=True)
        with Postgres() as postgres:
            env = site_environment(postgres.folder / "site", DATABASE_URL=postgres.url())
            run_summandum(env, "restore", database)
            postgres.process.terminate()
            postgres.process.wait()
            shutil.move(postgres.folder / "data", cluster)
    return cluster


def copy_of_cluster(cluster):
    postgres = Postgres()
    shutil.rmtree(postgres.folder / "data")
    # Unlike `copytree`, it keeps the files' owner.
    subprocess.run(["cp", "-a", cluster, postgres.folder / "data"], check=True)
    return postgres


@contextmanager
def serve(engine, big_folder=None):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        env = site_environment(folder, DJANGO_SETTINGS_MODULE="tests.benchmarks.settings")
        env["PYTHONPATH"] = str(Path(__file__).parents[2])
        if engine == "postgresql":
            postgres = copy_of_cluster(cluster_in(big_folder)) if big_folder else Postgres()
            postgres, redis = stack.enter_context(postgres), stack.enter_context(Redis())
            env |= {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url}
        elif big_folder:
            shutil.copy(sqlite_in(big_folder), folder)
        os.sync()  # Or the first commits would wait for the copy to reach the disk.
        run_summandum(env, "prepare")
        sessions = run_module("players", env).decode().split()
        site = stack.enter_context(Site(env, "--prepared"))
        yield Served(site, env, *sessions[:3], newcomers=sessions[3:])
