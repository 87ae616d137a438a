"""Every page and call at its most costly, printed as JSON: `python -m` this on the big database.

It fails if a route has no row. Rows are timed in this order, and some build on those before.
"""

import json
import sys
from datetime import timedelta
from functools import cache
from itertools import islice, product
from urllib.parse import urlencode

import django

import summandum_site  # noqa: F401  # Names the settings.

django.setup()

from django.db import transaction  # noqa: E402
from django.urls import resolve, reverse  # noqa: E402
from django.utils import timezone  # noqa: E402

from charts.models import Origin, Status  # noqa: E402
from charts.pool.drills import make_drill  # noqa: E402
from frontend.public.cards import Card  # noqa: E402
from leaderboard.daily.days import today  # noqa: E402
from leaderboard.events.models import Event  # noqa: E402
from leaderboard.races.models import MOST_PLAYERS, Race  # noqa: E402
from leaderboard.sprints.scoring import CHARTS  # noqa: E402
from summandum_site.accounts.models import Player  # noqa: E402
from tests.benchmarks import big_features as big  # noqa: E402
from tests.benchmarks.big_site import BUSIEST, PAGE, TURNS  # noqa: E402
from tests.benchmarks.players import session_of  # noqa: E402
from tests.factories import finish_body  # noqa: E402
from tests.summandum_site.routes import routes  # noqa: E402
from tests.summandum_site.test_permissions import SIGNING_IN  # noqa: E402

# tests.benchmarks.acts times the first. The schema is the same on any site.
WITHOUT_A_ROW = {"account-data", "api:schema"}
SMALLEST = {"kind": "summandum", "size": 6, "grade": "easy"}
LIKE_SMALLEST = {"kind": "summandum", "rows": 6}
OPENING = {"page": PAGE}
UNSEEN = {"status": Status.DRAFT, "last_opened_on": None, "was_solved": False, "grade": "easy"}
DESK_PAGES = """
    / /charts/shelf/ /charts/shelf/1/change/ /charts/shelf/1/delete/ /charts/shelf/1/export/
    /charts/chart/ /charts/chart/?shelf=1 /charts/chart/?p=70 /charts/chart/?q=z
    /charts/chart/1/change/ /charts/chart/generate/ /charts/chart/import/ /editor/kakuro/
    /moderation/queue/ /moderation/queue/?page=100 /moderation/decision/ /moderation/time/
    /moderation/time/?status=held /moderation/time/{time}/ /moderation/time/players/3/
    /accounts/player/ /accounts/player/?q=player+999
"""


@cache
def session_key(player):
    (session := session_of(player)).save()
    return session.session_key


def in_turn(value):
    """A list gives each turn its own."""
    return value if isinstance(value, list) else [value] * TURNS


def row(who, paths, body=None, status=None):
    """A body that is text is a form's. Any success will do, or else the `status`."""
    requests = zip(*map(in_turn, (paths, who, body)), strict=True)
    sent = [(path, session_key(player), content) for path, player, content in requests]
    path, mark, query = sent[0][0].partition("?")
    match = resolve(path)
    # Ids and codes would say nothing.
    shown = path if len(path) < 36 and "code" not in match.kwargs else match.view_name
    name = f"{'GET' if body is None else 'POST'} {shown}{mark}{query}, as {in_turn(who)[0]}"
    return {"name": name, "route": match.view_name, "requests": sent, "status": status}


def rows(who, names, *arguments, query="", **more):
    for name in names.split():
        turns = islice(zip(*map(in_turn, (None, *arguments)), strict=False), TURNS)
        yield row(who, [reverse(name, args=turn[1:]) + query for turn in turns], **more)


def form(status=302, **fields):
    return {"body": urlencode(fields), "status": status}


def ids(things):
    return [thing.pk for thing in things]


def begin(players, chart):
    """The ids of their new attempts, and a finish for them."""
    attempts = big.add_attempts(product(players, [chart]), is_solved=False)
    return ids(attempts), finish_body(chart, 60_000)


def plain_pages(keen):
    yield from rows(keen, "atlas progress free-play races daily records events event-new sprints")
    yield from rows(keen, "own-charts learn account reviews account-rename account-delete")
    yield from rows(keen, "about privacy robots sitemap live ready worker manifest api:docs")
    yield from rows(keen, "offline offline-atlas offline-chart offline-elsewhere")
    yield from rows(keen, "api:shelves api:me api:progress api:daily api:daily-archive")
    yield from rows(keen, "api:records api:studies")
    yield from rows(keen, "progress", query="?page=500")
    yield from rows(keen, "profile", keen.name)
    yield from rows(keen, "api:profile", query="?" + urlencode({"name": keen.name}))
    yield from rows(keen, "help first-chart own-draw", "kakuro")
    yield from rows(keen, "lesson drill", "kakuro", "region_sum")
    yield from rows(keen, "daily-archive", today() - timedelta(days=400))
    yield from rows(keen, "daily-today", "kakuro", status=302)
    for section in "pages", "shelves", "charts":
        yield from rows(keen, "sitemap-of", section)
    yield row(keen, [Card(f"Chart {number}", "Hard", 15, 15).url for number in range(TURNS)])


def board_pages(keen, slowest, time):
    result = keen.times.filter(discipline="summandum-6").first().pk
    yield from rows(keen, "chart chart-histogram api:histogram print-chart", BUSIEST)
    yield from rows(keen, "solve-review api:solve-review api:standing", BUSIEST)
    yield from rows(keen, "shelf offline-shelf print-shelf", "summandum-6")
    yield from rows(keen, "replay api:replay report", BUSIEST, time)
    yield from rows(keen, "sprint-replay sprint-report", result)
    yield from rows(keen, "api:sprint-replay", result, 1)
    for query in "", "?page=5000":
        yield from rows(slowest, "leaderboard api:leaderboard", BUSIEST, query=query)
        yield from rows(slowest, "shelf-board api:shelf-board", "summandum-4", query=query)
    for query in "", "?page=25000", "?page=50000":
        yield from rows(slowest, "sprint-board sprint-week", "summandum-6", query=query)
        yield from rows(slowest, "api:sprint-board", "summandum-6", "all-time", query=query)


def playing(keen, crowd, time):
    begun = list(keen.attempts.filter(finished_at=None).order_by("-chart__rows")[:TURNS])
    slugs, largest = [each.chart.slug for each in begun], begun[0]
    growth = {"id": "a", "start": 1000, "actions": [[10**6, "undo"]], "spent_ms": 10**6}
    yield from rows(keen, "api:saves", slugs)
    yield from rows(keen, "api:saves", slugs, body=growth)
    yield from rows(keen, "api:saves", slugs, body=growth | {"id": "new", "start": 0})
    yield from rows(keen, "api:attempt", largest.pk)
    empty = {"entries": [None] * len(largest.chart.solution)}
    yield from rows(keen, "api:hint api:notes", largest.pk, body=empty)
    yield from rows(keen, "api:offline", BUSIEST, body={})

    new = big.copy_charts(TURNS, Origin.FREE)
    yield from rows(keen, "api:open", [chart.slug for chart in new], body=OPENING)
    finishes = [finish_body(each.chart, 60_000) for each in begun[1:] + begun[1:2]]
    yield from rows(keen, "api:finish", ids(begun[1:] + begun[1:2]), body=finishes)
    solves = big.add_attempts(product([keen], big.copy_charts(TURNS, Origin.FREE)))
    yield from rows(keen, "api:claim", ids(solves), body={})
    local = [{"slug": chart.slug, "state": "solved", "local_time_ms": 9000} for chart in new]
    yield from rows(keen, "api:progress", body=OPENING | {"charts": local})

    for _ in range(TURNS):
        make_drill("summandum", "subtraction")
    yield from rows(keen, "api:drill", "summandum", "subtraction", body={})
    yield from rows(keen, "api:study", "summandum", "subtraction", body={"drills_solved": 1})
    yield from rows(keen, "api:free-play", body=SMALLEST)
    yield from rows(keen, "api:visit", body={})
    yield from rows(keen, "daily-play", "kakuro", **form())
    yield from rows(keen, "own-redraw own-examine", "kakuro", **form(None, text=largest.chart.text))
    yield from rows(crowd, "api:report", time, body={"about": "time"})
    yield from rows(crowd, "language", **form(None, language="en"))
    yield from rows(crowd, "account-privacy", **form(profile="private"))


def sprinting(keen, crowd):
    """Each of the crowd is at the last chart, whose finish puts them on the fullest board."""
    last_charts = big.copy_charts(TURNS, Origin.SPRINT, LIKE_SMALLEST)
    sprints, attempts, finishes = [], [], []
    for player, last in zip(crowd, last_charts, strict=True):
        earlier = big.copy_charts(CHARTS - 1, Origin.SPRINT, LIKE_SMALLEST)
        big.add_attempts(product([player], earlier))
        so_far = {"chart_ids": ids([*earlier, last]), "times_ms": [19_000] * len(earlier)}
        sprints.append(
            player.sprints.create(discipline_key="summandum-6", current=last, **so_far).pk
        )
        (attempt,), finish = begin([player], last)
        attempts.append(attempt)
        finishes.append(finish)
    yield from rows(crowd, "sprint", sprints)
    yield from rows(crowd, "api:sprint-open", sprints, body=OPENING)
    yield from rows(crowd, "api:finish", attempts, body=finishes)

    big.copy_charts(TURNS * CHARTS, Origin.RESERVE, LIKE_SMALLEST, **UNSEEN)
    past = keen.sprints.filter(discipline_key="summandum-6").first().pk
    yield from rows(keen, "sprint api:sprint", past)
    yield from rows(keen, "api:sprint-claim", past, body={})
    yield from rows(keen, "api:sprint-give-up", past, body={"number": 1})
    yield from rows(keen, "sprint-claim", past, **form())
    yield from rows(keen, "sprint-give-up", past, 1, **form())
    yield from rows(keen, "api:sprints", body=SMALLEST)


def hosting(keen, crowd, visitors):
    event = Event.objects.get(code=big.FULL_EVENT)
    code, guests = event.code, list(event.members.filter(player__name=None)[:TURNS])
    for player in crowd:
        event.members.create(player=player, nickname=player.name)
    nicknames = [{"nickname": f"Visitor {number}"} for number in range(TURNS)]
    yield from rows(visitors, "api:event-join", code, body=nicknames)
    yield from rows(keen, "event api:event event-csv event-edit", code)
    yield from rows(crowd, "event", code)
    yield from rows(crowd, "event-play", code, 1)
    yield from rows(crowd, "api:event-attempt", code, 1, body=OPENING)
    attempts, finish = begin(crowd, event.rounds.last().chart)
    yield from rows(crowd, "api:finish", attempts, body=finish)
    yield from rows(visitors, "api:event-leave", code, body={})
    personal = [{"personal_code": guest.personal_code} for guest in guests]
    yield from rows(visitors, "api:event-resume", code, body=personal)
    yield from rows(keen, "api:event-rename", code, ids(guests), body=nicknames)
    yield from rows(keen, "api:event-remove api:event-readmit", code, ids(guests), body={})
    plan = {"title": "Club", "time_zone": "UTC", "closes_at": f"{today() + timedelta(2)}T12:00"}
    yield from rows(keen, "api:event-plan", code, body=plan)
    yield from rows(keen, "api:event-door", code, body={"is_open": False})
    yield from rows(keen, "api:event-open api:event-look api:event-close", code, body={})
    yield from rows(keen, "api:events", body=plan | {"charts": [SMALLEST] * 3})
    unplayed = [big.add_event(keen, [], 3).code for _ in range(TURNS)]
    yield from rows(keen, "api:event-cancel", unplayed, body={})


def full_race(players, **fields):
    (chart,) = big.copy_charts(1, Origin.RACE, LIKE_SMALLEST, grade="easy")
    race = Race.objects.create(chart=chart, **fields)
    return race.code, ids(race.seats.create(player=player) for player in players[:MOST_PLAYERS])


def races(keen, crowd, visitors):
    lobby, seats = full_race([keen, *visitors, *crowd[::-1]])
    running, _ = full_race([keen, *crowd, *visitors], starts_at=timezone.now())
    yield from rows(keen, "race api:race race-play", running)
    yield from rows(keen, "api:race-rename", lobby, seats[1], body={"nickname": "Mo"})
    yield from rows(keen, "api:race-remove", lobby, seats[1 : TURNS + 1], body={})
    yield from rows(crowd, "api:race-join", lobby, body={})
    yield from rows(keen, "api:race-start", lobby, body={})
    yield from rows(crowd, "api:race-open", running, body=OPENING)
    yield from rows(crowd, "api:race-progress", running, body={"filled": 3})
    yield from rows(crowd, "api:race-leave api:race-rematch", running, body={})
    yield from rows(keen, "api:races", body=SMALLEST)


@transaction.atomic
def every_row():
    slowest, curator, keen = (Player.objects.get(name=f"Player {n}") for n in range(3))
    crowd, visitors = (
        [Player.objects.create_user(f"{name} {number}") for number in range(TURNS)]
        for name in ("Pupil", "Visitor")
    )
    time = slowest.times.get(chart__slug=BUSIEST).pk
    big.copy_charts(TURNS * 5 + 1, Origin.POOL, LIKE_SMALLEST, **UNSEEN)
    return [
        *plain_pages(keen),
        *board_pages(keen, slowest, time),
        *(row(curator, f"/admin{path}") for path in DESK_PAGES.format(time=time).split()),
        *playing(keen, crowd, time),
        *sprinting(keen, crowd),
        *hosting(keen, crowd, visitors),
        *races(keen, crowd, visitors),
    ]


def main():
    table = every_row()
    timed = {each["route"] for each in table}
    public = {name for path, name in routes() if not path.startswith("admin/")}
    missing = [name for name in public - timed - WITHOUT_A_ROW if not SIGNING_IN.fullmatch(name)]
    assert not missing, f"These routes have no row: {missing}"
    json.dump(table, sys.stdout)


if __name__ == "__main__":
    main()
