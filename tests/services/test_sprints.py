"""Sprints on PostgreSQL and Redis, with two web processes and a worker."""

from functools import partial
from time import sleep

from tests.at_once import at_once
from tests.services.servers import Site, Worker
from tests.services.visitor import PASSWORD, Visitor

SIX = {"kind": "summandum", "size": 6}
# Just slow enough not to be held. The server allows a browser's clock to be 2 s ahead of its own.
ELAPSED_MS, WAIT_SECONDS = 2400, 0.5


def test_sprints_made_at_once_share_no_chart_and_outlive_a_web_process(production_env):
    with (
        Worker(production_env),
        Site(production_env, "--prepared") as doomed,
        Site(production_env, "--prepared") as site,
    ):
        players = [Visitor(doomed.url).sign_up(f"Player {n}") for n in range(4)]
        doubled = at_once([lambda p=p: p.call("sprints/", SIX) for p in players * 2])
        assert {answer.status_code for answer in doubled} == {201}

        def open_sprint(player, answers):
            states = [player.get(f"/api/v1/sprints/{a.json()['id']}/").json() for a in answers]
            (running,) = (state["id"] for state in states if state["number"])
            return f"sprints/{running}/"

        paths = [open_sprint(player, doubled[n::4]) for n, player in enumerate(players)]
        first = [
            p.call(f"{path}attempt/", {"page": p.page}).json()
            for p, path in zip(players, paths, strict=True)
        ]
        doomed.process.kill()

        def play(player, path, opened):
            player.base_url = site.url
            clues = []
            for number in range(1, 6):
                if number > 1:
                    opened = player.call(f"{path}attempt/", {"page": player.page}).json()
                clues.append(opened["text"])
                sleep(WAIT_SECONDS)
                player.finish(opened, ELAPSED_MS).raise_for_status()
            return clues, player.get(f"/api/v1/{path}").json()["result_ms"]

        played = at_once([partial(play, *each) for each in zip(players, paths, first, strict=True)])
        assert len({text for clues, _ in played for text in clues}) == 20
        for period in ("week", "all-time"):
            board = players[0].get(f"/api/v1/sprint-boards/summandum-6/{period}/").json()
            assert [row["time_ms"] for row in board["results"]] == sorted(ms for _, ms in played)
            assert board["yours"] in board["results"]
        deleted = players[0].post("/account/delete/", data={"password": PASSWORD})
        assert deleted.status_code == 302
        assert players[1].get("/api/v1/sprint-boards/summandum-6/week/").json()["count"] == 3
