"""The daily chart and the summaries of times, under simultaneous requests on PostgreSQL."""

from collections import Counter, defaultdict
from functools import partial
from random import Random

from tests.at_once import at_once
from tests.services.servers import Site, query, run_summandum
from tests.services.visitor import PASSWORD, Visitor

SLUGS = [f"summandum-4-0{number}" for number in range(1, 9)]


def test_with_no_beat_and_no_worker_a_crowd_on_two_servers_makes_one_daily_chart(production_env):
    with Site(production_env, "--prepared") as one, Site(production_env, "--prepared") as other:
        crowd = [Visitor(site.url) for site in (one, other) * 6]
        answers = at_once([partial(each.call, "daily/", {"kind": "summandum"}) for each in crowd])
        (slug,) = {answer.raise_for_status().json()["slug"] for answer in answers}
        assert crowd[0].open_chart(slug).status_code == 201
    made = "SELECT slug FROM charts_chart WHERE origin NOT IN ('shelf', 'starter')"
    assert query(production_env, made) == [(slug,)]


def summaries(visitor):
    def read(path):
        return visitor.get(f"/api/v1/{path}").raise_for_status().json()

    shelf = read("shelves/summandum-4/leaderboard/")["results"]
    return (
        {row["name"]: (row["charts"], row["total_ms"]) for row in shelf},
        {row["name"]: row["records"] for row in read("records/")["results"]},
        [read(f"charts/{slug}/histogram/")["count"] for slug in SLUGS],
    )


def counted_afresh(visitor):
    boards = [visitor.leaderboard(slug)["results"] for slug in SLUGS]
    times = defaultdict(list)
    for board in boards:
        for row in board:
            times[row["name"]].append(row["time_ms"])
    return (
        {name: (len(own), sum(own)) for name, own in times.items()},
        Counter(board[0]["name"] for board in boards if board),
        [len(board) for board in boards],
    )


def test_the_summaries_stay_right_under_claims_voids_bars_and_deletions_at_once(production_env):
    env, chance = production_env | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}, Random(0)
    run_summandum(env, "createsuperuser", "--noinput", "--name", "Curator")
    with Site(env, "--prepared") as site:
        curator = Visitor(site.url).sign_in("Curator")
        players = {f"Sailor {n}": Visitor(site.url).sign_up(f"Sailor {n}") for n in range(7)}
        ids = dict(query(env, "SELECT name, id FROM accounts_player"))

        def solve(player, slug):
            opened = player.open_chart(slug).json()
            player.finish(opened, chance.randrange(1700, 2000)).raise_for_status()
            return partial(player.claim, opened)

        def decide(act, name, time=""):
            form = {"act": act, "reason": "A test", "player": ids[name], "name": name, "time": time}
            return partial(curator.post, "/admin/moderation/queue/decide/", data=form)

        barred = []
        for turn in range(4):
            calls = [solve(p, slug) for p in players.values() for slug in SLUGS[turn::4]]
            records = [row for slug in SLUGS for row in curator.leaderboard(slug)["results"][:1]]
            calls += [decide("void", record["name"], record["id"]) for record in records]
            calls += [decide("unbar", name) for name in barred]
            leaver, *barred = list(players)[:3]
            calls += [decide("bar", name) for name in barred]
            leave = partial(players.pop(leaver).post, data={"password": PASSWORD})
            calls.append(partial(leave, "/account/delete/"))
            chance.shuffle(calls)

            statuses = Counter(answer.status_code for answer in at_once(calls))
            assert max(statuses) < 500, site.log
            assert summaries(curator) == counted_afresh(curator)
        assert all(summaries(curator))
    acts = {act for (act,) in query(env, "SELECT act FROM moderation_decision")}
    assert acts == {"void", "bar", "unbar"}
    assert query(env, "SELECT COUNT(*) FROM accounts_player") == [(len(players) + 1,)]
