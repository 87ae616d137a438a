import secrets
import sqlite3
from contextlib import closing

import httpx
import psutil

from tests.machine import wait_until
from tests.services.servers import Site, is_alive, run_summandum, site_environment
from tests.services.visitor import Visitor

PUBLIC = {"SUMMANDUM_URL": "https://sums.example", "TRUSTED_PROXIES": "127.0.0.1"}


def test_the_deployment_check_is_clean(tmp_path):
    env = site_environment(tmp_path, SECRET_KEY=secrets.token_urlsafe(50), **PUBLIC)
    assert "no issues" in run_summandum(env, "check", "--deploy", "--fail-level=WARNING")


def test_only_a_trusted_proxy_can_say_that_a_request_was_secure(production_env):
    proxied = {"Host": "sums.example", "X-Forwarded-Proto": "https"}
    with Site(production_env | PUBLIC, "--prepared") as site:
        page = httpx.get(site.url, headers=proxied)
        assert page.status_code == 200
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert all("Secure" in cookie for cookie in page.headers.get_list("Set-Cookie"))
        assert httpx.get(site.url, headers=proxied | {"Host": "other.example"}).status_code == 400

        with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as stranger:
            answer = stranger.get(site.url, headers=proxied)
        assert (answer.status_code, answer.headers["Location"]) == (301, "https://sums.example/")


def test_two_web_processes_are_one_site(production_env):
    with Site(production_env, "--prepared") as one, Site(production_env, "--prepared") as other:
        player = Visitor(one.url).sign_up("Ada")
        assert player.leaderboard("summandum-4-01")["results"] == []
        opened = player.open_chart("summandum-4-01").json()
        player.base_url = other.url
        player.finish(opened)
        player.claim(opened)
        player.base_url = one.url
        assert player.leaderboard("summandum-4-01")["results"][0]["name"] == "Ada"


def test_with_no_settings_the_site_is_private_and_runs_its_own_worker(tmp_path):
    def pool_size():
        with closing(sqlite3.connect(tmp_path / "data" / "summandum.sqlite3")) as database:
            query = "SELECT count(*) FROM charts_chart WHERE origin = 'pool'"
            return database.execute(query).fetchone()[0]

    with Site(site_environment(tmp_path / "data", SUMMANDUM_POOL_SIZE="1")) as site:
        server = psutil.Process(site.process.pid)
        assert {c.laddr.ip for c in server.net_connections() if c.status == "LISTEN"} == {
            "127.0.0.1"
        }
        assert (tmp_path / "data" / "secret_key").stat().st_mode & 0o777 == 0o600
        assert "URLconf" not in httpx.get(f"{site.url}/nowhere/").text
        wait_until(pool_size, seconds=120)

        workers = server.children(recursive=True)
        site.process.kill()
        wait_until(lambda: not any(map(is_alive, workers)))
