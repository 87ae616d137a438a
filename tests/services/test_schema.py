"""Schemathesis, against a real server on PostgreSQL, as a player with real things to name."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from redis import Redis

from tests.services.servers import Site, run_summandum
from tests.services.visitor import Visitor

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]


def test_the_schema_is_valid_and_complete(production_env):
    schema = run_summandum(production_env, "spectacular", "--validate", "--fail-on-warn")
    assert "/api/v1/attempts/{attempt_id}/finish/" in schema


@contextmanager
def writes_uncounted(redis_url):
    """Or the limit on writes would answer for most of the later calls."""
    done = Event()

    def forget():
        with Redis.from_url(redis_url) as client:
            while not done.wait(0.3):
                for key in client.keys("*rate:write:*"):
                    client.delete(key)

    with ThreadPoolExecutor(1) as threads:
        forgetting = threads.submit(forget)
        try:
            yield
        finally:
            done.set()
        forgetting.result()


def busy_event(host, guest):
    """Both are members. The guest has begun the chart, so that no call can cancel it."""
    path = host.host_event()
    guest.call(f"{path}join/", {"nickname": "Mia"})
    guest.call(f"{path}charts/1/attempt/", {"page": guest.page}).raise_for_status()
    return host.call(f"{path}join/", {"nickname": "Ada"}).json()


def test_no_call_gives_a_500_or_an_answer_outside_the_schema(production_env, tmp_path):
    with Site(production_env, "--prepared") as site, writes_uncounted(production_env["REDIS_URL"]):
        player = Visitor(site.url).sign_up("Ada")
        player.solve_and_claim("summandum-4-01")
        (time,) = player.leaderboard("summandum-4-01")["results"]
        race = player.call("races/", {"kind": "summandum", "size": 4, "grade": "easy"}).json()
        sprint = player.call("sprints/", {"kind": "summandum", "size": 6}).json()
        event = busy_event(player, Visitor(site.url))
        known = {
            "slug": ["summandum-4-01", "kakuro-7-01", "summandum-4"],
            "attempt_id": [player.open_chart(f"summandum-4-0{n}").json()["id"] for n in (1, 2)],
            "time_id": [time["id"]],
            "sprint_id": [sprint["id"]],
            "code": [race["code"], event["code"]],
            "member_id": [member["id"] for member in event["members"]],
            "number": [1],
            "name": ["Ada"],
        }
        (tmp_path / "schemathesis.toml").write_text(
            "".join(f"[dictionaries.{name}]\nvalues = {values}\n" for name, values in known.items())
            + "[parameters]\n"
            + "".join(
                f'{name} = {{ dictionary = "{name}", probability = 0.8 }}\n' for name in known
            )
        )
        cookies = "; ".join(f"{name}={value}" for name, value in player.cookies.items())
        run = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run"),
                f"{site.url}/api/v1/schema/",
                *("--checks", ",".join(CHECKS), "--phases", "coverage,fuzzing"),
                *("--max-examples", "12", "--seed", "1", "--suppress-health-check", "all"),
                *("--header", f"Cookie: {cookies}"),
                *("--header", f"X-CSRFToken: {player.cookies['csrftoken']}"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout + run.stderr
