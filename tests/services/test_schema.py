"""Schemathesis, against a real server on PostgreSQL, as a player with real things to name."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from redis import Redis

from tests.services.servers import Site, run_summandum
from tests.services.visitor import Visitor
from tests.summandum_site.routes import routes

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


def naming(rooms, code, member_id):
    """Every call for a room gets this one, since a made-up code is only a 404."""
    return (
        f'[[operations]]\ninclude-path-regex = "^/api/v1/{rooms}/"\n'
        f'parameters = {{ "path.code" = "{code}", "path.member_id" = {member_id} }}\n'
    )


def test_no_call_gives_a_500_or_an_answer_outside_the_schema(production_env, tmp_path):
    env = production_env | {"SUMMANDUM_LOG_LEVEL": "INFO"}
    with Site(env, "--prepared") as site, writes_uncounted(env["REDIS_URL"]):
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
            "number": [1],
            "name": ["Ada"],
            "topic": ["subtraction"],
            "path.kind": ["summandum"],
            "body.time_zone": ["Europe/Paris"],
            "body.opens_at": [event["opens_at"]],
            "body.closes_at": [event["closes_at"]],
            "body.nickname": ["Mo", "Noah"],
        }
        (tmp_path / "schemathesis.toml").write_text(
            "".join(
                f"[dictionaries.'{name}']\nvalues = {values}\n" for name, values in known.items()
            )
            + "[parameters]\n"
            + "".join(
                f'"{name}" = {{ dictionary = "{name}", probability = 0.8 }}\n' for name in known
            )
            + naming("races", race["code"], race["seats"][0]["id"])
            + naming("events", event["code"], event["members"][0]["id"])
        )
        set_up = len(site.log)
        cookies = "; ".join(f"{name}={value}" for name, value in player.cookies.items())
        run = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run"),
                f"{site.url}/api/v1/schema/",
                *("--checks", ",".join(CHECKS), "--phases", "coverage,fuzzing"),
                *("--max-examples", "12", "--seed", "1", "--suppress-health-check", "all"),
                *("--request-timeout", "60"),  # The site gives a worker 50 s for a new chart.
                *("--header", f"Cookie: {cookies}"),
                *("--header", f"X-CSRFToken: {player.cookies['csrftoken']}"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        reached = re.findall(r'/(\w+)/ HTTP/1.1" (?:20.|409)', site.log[set_up:])
    assert run.returncode == 0, run.stdout + run.stderr
    event_calls = {path.split("/")[-2] for path, _ in routes() if "v1/events/<slug:code>/" in path}
    assert event_calls - set(reached) == {"<slug:code>"}
