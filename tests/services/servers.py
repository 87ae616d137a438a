"""Throwaway PostgreSQL, Redis and site processes on free loopback ports."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
import psutil
import psycopg
import redis

from tests.machine import find_program, free_port, wait_until

SUMMANDUM = str(Path(sys.executable).with_name("summandum"))


class Server:
    """A process and its children. Use it as a context manager; it can be killed and restarted."""

    user = None

    def __init__(self, env=None):
        self.folder = Path(tempfile.mkdtemp(prefix="summandum-server-"))
        self.port = free_port()
        self.env = env
        self.process = None

    def command(self):
        raise NotImplementedError

    def is_ready(self):
        raise NotImplementedError

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(),
                stdout=log,
                stderr=log,
                env=self.env,
                user=self.user,
                cwd=self.folder,
            )

        def has_started():
            assert self.process.poll() is None, self.log
            return self.is_ready()

        wait_until(has_started, seconds=90)

    def kill(self):
        """SIGKILL for the process and all that it started."""
        if self.process and self.process.poll() is None:
            parent = psutil.Process(self.process.pid)
            parent.suspend()
            family = [parent, *parent.children(recursive=True)]
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            self.process.wait()
            wait_until(lambda: not any(map(is_alive, family)))

    def hang(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def paused(self):
        """As `docker pause` does: the process and all that it started keep their connections."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        family = [parent, *parent.children(recursive=True)]
        try:
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.suspend()
            yield
        finally:
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.resume()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.kill()
        if any(error):
            print(self.log)
        shutil.rmtree(self.folder, ignore_errors=True)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def postgres_program(name):
    return find_program(name, folders=sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1])


class Postgres(Server):
    def __init__(self):
        initdb = postgres_program("initdb")
        super().__init__()
        self.names = count()
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        subprocess.run(
            [initdb, "-D", "data", "-U", "summandum", "-A", "trust", "-E", "UTF8", "--no-sync"],
            check=True,
            capture_output=True,
            user=self.user,
            cwd=self.folder,
        )

    def command(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        as_in_compose = ["-c", "random_page_cost=1.1"]
        return [postgres_program("postgres"), "-D", "data", *address, *as_in_compose]

    def url(self, database="postgres"):
        return f"postgres://summandum@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True
        return False

    def new_database(self, template="template1"):
        """The URL of a new database."""
        name = f"site_{next(self.names)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [find_program("redis-server"), *address, "--save", ""]

    def is_ready(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()
        return False


def site_environment(data_dir, **variables):
    """The product's default settings, but for `variables`, and with no pool to fill."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")
    }
    return inherited | {"SUMMANDUM_DATA_DIR": str(data_dir), "SUMMANDUM_POOL_SIZE": "0"} | variables


def query(env, sql, values=None):
    """Run a statement on a site's PostgreSQL. Gives its rows, if it has any."""
    with psycopg.connect(env["DATABASE_URL"]) as connection:
        cursor = connection.execute(sql, values)
        return cursor.fetchall() if cursor.description else None


def stock_pool(env, kind, size):
    """With a shelf's charts, filed as easy, so that no process has to load the generator."""
    filing = "UPDATE charts_chart SET origin = 'pool', shelf_id = NULL, grade = 'easy'"
    query(env, f"{filing} WHERE kind = %s AND rows = %s AND origin = 'shelf'", [kind, size])


def run_summandum(env, *arguments, program=SUMMANDUM):
    """What the command printed."""
    done = subprocess.run([program, *arguments], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


class Site(Server):
    """`summandum serve`."""

    def __init__(self, env, *arguments, program=SUMMANDUM):
        super().__init__(env)
        self.arguments = [program, "serve", "--port", str(self.port), *arguments]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def command(self):
        return self.arguments

    def is_ready(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/health/ready/").status_code == 200
        return False


class Worker(Server):
    def command(self):
        celery = [sys.executable, "-m", "celery", "-A", "summandum_site.celery"]
        quiet = ["--without-mingle", "--without-gossip"]
        return [*celery, "worker", "--concurrency=1", "--loglevel=INFO", *quiet]

    def start(self):
        (self.folder / "log").write_text("")
        super().start()

    def is_ready(self):
        return " ready." in self.log
