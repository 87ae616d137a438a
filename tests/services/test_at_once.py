"""Requests that arrive together, on SQLite and on PostgreSQL."""

import pytest

from tests.at_once import at_once
from tests.services.servers import Redis, Site, site_environment
from tests.services.visitor import PASSWORD, Visitor


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    if request.param == "sqlite":
        with Site(site_environment(tmp_path_factory.mktemp("data"))) as site:
            yield site
    else:
        with Redis() as redis, Site(request.getfixturevalue("new_env")(redis)) as site:
            yield site


def test_twenty_openings_finishes_and_claims_of_one_attempt_make_one_row(site):
    player = Visitor(site.url).sign_up("Twenty")
    openings = at_once([lambda: player.open_chart("summandum-4-01")] * 20)
    assert sorted(answer.status_code for answer in openings) == [200] * 19 + [201]
    opened = openings[0].json()

    finishes = at_once([lambda n=n: player.finish(opened, 1900 + n) for n in range(20)])
    assert {(answer.status_code, answer.text) for answer in finishes} == {(200, finishes[0].text)}
    claims = at_once([lambda: player.claim(opened)] * 20)
    assert {(answer.status_code, answer.text) for answer in claims} == {(201, claims[0].text)}

    board = player.leaderboard("summandum-4-01")
    assert [row["time_ms"] for row in board["results"]] == [finishes[0].json()["time_ms"]]
    assert board["count"] == len(player.get("/account/data/").json()["attempts"]) == 1


def test_a_new_guests_first_calls_make_one_guest(site):
    guest = Visitor(site.url)
    at_once([lambda n=n: guest.open_chart(f"summandum-5-{n:02}") for n in range(1, 11)])
    assert len(guest.get("/api/v1/me/progress/").json()["results"]) == 10


def test_a_classroom_behind_one_address_signs_up_and_claims_together(site):
    def pupil(number):
        return Visitor(site.url).sign_up(f"Pupil {number}").solve_and_claim("summandum-4-02")

    claims = at_once([lambda n=n: pupil(n) for n in range(35)])
    board = Visitor(site.url).leaderboard("summandum-4-02")
    assert board["count"] == sum(not claim["held"] for claim in claims) >= 10
    assert board["results"][0]["time_ms"] == min(c["time_ms"] for c in claims if not c["held"])


def test_one_of_those_who_want_a_name_gets_it(site):
    def sign_up(visitor, name):
        return visitor.post("/accounts/signup/", data={"username": name, "password1": PASSWORD})

    rivals = [(Visitor(site.url), name) for name in ["Wanted", "wanted"] * 4]
    answers = at_once([lambda rival=rival: sign_up(*rival) for rival in rivals])
    assert sorted(answer.status_code for answer in answers) == [200] * 7 + [302]
