"""One web process on SQLite or on PostgreSQL, with a copy of the big database or a new one."""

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


@dataclass
class Served:
    """A site, and the sessions that `tests.benchmarks.players` made on it."""

    site: Site
    slowest: str
    curator: str
    newcomers: list


def run_module(name, env):
    return subprocess.check_output([sys.executable, "-m", f"tests.benchmarks.{name}"], env=env)


def fill_once(folder):
    database = folder / "summandum.sqlite3"
    if not database.exists():
        print("Filling the database. This takes a few minutes, once.", flush=True)
        run_module("big_database", site_environment(folder))
    return database


@contextmanager
def serve(engine, database=None):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        env = site_environment(folder)
        if engine == "postgresql":
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
            if database:
                run_summandum(env, "restore", database)
        elif database:
            shutil.copy(database, folder)
        run_summandum(env, "prepare")
        slowest, curator, *newcomers = run_module("players", env).decode().split()
        yield Served(stack.enter_context(Site(env, "--prepared")), slowest, curator, newcomers)
