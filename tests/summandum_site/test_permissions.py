"""Every route, against a guest, a player, another player and a curator."""

import re
from collections import defaultdict
from types import SimpleNamespace
from typing import NamedTuple
from uuid import uuid4

import pytest
from django.core.cache import cache, caches
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from charts.desk.models import Job, State, Work
from charts.models import Origin, Status
from leaderboard.attempts.opening import open_attempt
from leaderboard.daily.days import today
from leaderboard.races import racing
from leaderboard.sprints import running
from summandum_site.static_files import FRONTEND
from tests.curators import make_curator
from tests.factories import finish_body, make_account, make_chart, make_shelf, make_time
from tests.leaderboard.daily.stock import make_daily
from tests.leaderboard.events.making import make_event
from tests.leaderboard.races.making import make_race, make_running_race
from tests.leaderboard.sprints.making import make_result, make_sprint
from tests.summandum_site.routes import routes

ANYONE = {"guest", "player", "other", "curator"}
ACCOUNTS = ANYONE - {"guest"}
OWNER = {"player"}
MEMBERS = {"player", "other"}
CURATOR = {"curator"}
NOBODY = set()


class Door(NamedTuple):
    """`arguments` name things of the `world`, which belong to "player" where they have an owner."""

    route: str
    method: str
    admits: set
    arguments: str = ""
    query: str = ""


def doors(method, admits, routes, arguments="", query=""):
    return [Door(route, method, admits, arguments, query) for route in routes.split()]


CHART_PAGES = "chart-histogram api:leaderboard api:histogram"
SHELF_PAGES = "shelf shelf-board print-shelf offline-shelf api:shelf-board"
CHART_CALLS = "api:open api:offline"
TABLE = [
    *doors("GET", ANYONE, "atlas progress free-play races daily records live ready"),
    *doors("GET", ANYONE, "api:shelves api:me api:progress api:daily api:daily-archive"),
    *doors("GET", ANYONE, "api:records api:schema api:docs"),
    *doors("POST", ANYONE, "language api:visit api:progress api:free-play api:races"),
    *doors("GET", ANYONE, "worker manifest offline offline-atlas offline-chart offline-elsewhere"),
    *doors("GET", ANYONE, "about privacy robots sitemap"),
    *doors("GET", ANYONE, "sitemap-of", "section"),
    *doors("GET", NOBODY, "preview", "name"),  # Only a page can sign a picture's address.
    *doors("GET", ANYONE, "help daily-today", "kind"),
    *doors("GET", ANYONE, "help", "other_kind"),
    *doors("POST", ANYONE, "daily-play", "kind"),
    *doors("GET", ANYONE, "daily-archive", "month"),
    *doors("GET", ANYONE, "profile", "name"),
    *doors("GET", ANYONE, "api:profile", query="?name=Ada"),
    # Charts and shelves. A curator may play-test a draft, and nobody sees what is not out yet.
    *doors("GET", ANYONE, f"chart leaderboard print-chart {CHART_PAGES}", "chart"),
    *doors("POST", ANYONE, f"{CHART_CALLS} print-chart", "chart"),
    *doors("GET", ANYONE, SHELF_PAGES, "shelf"),
    *doors("GET", CURATOR, "chart leaderboard print-chart", "draft"),
    *doors("POST", CURATOR, f"{CHART_CALLS} print-chart", "draft"),
    *doors("GET", NOBODY, CHART_PAGES, "draft"),
    *doors("GET", NOBODY, SHELF_PAGES, "draft_shelf"),
    *doors("POST", NOBODY, "print-shelf", "draft_shelf"),
    *(
        door
        for unseen in ("tomorrow", "pooled", "raced", "sprinted", "in_event")
        for door in doors("GET", NOBODY, f"chart leaderboard print-chart {CHART_PAGES}", unseen)
        + doors("POST", NOBODY, f"{CHART_CALLS} print-chart", unseen)
    ),
    # A chart that a player brought is open to anyone with its link, and has no board.
    *doors("GET", ANYONE, "own-charts"),
    *doors("POST", ANYONE, "own-charts"),
    *doors("GET", ANYONE, "own-draw", "kind"),
    *doors("POST", ANYONE, "own-draw own-examine own-redraw", "kind"),
    *doors("GET", ANYONE, "chart", "brought"),
    *doors("GET", NOBODY, f"leaderboard {CHART_PAGES}", "brought"),
    # Attempts and times.
    *doors("GET", OWNER, "api:attempt", "attempt"),
    *doors("POST", OWNER, "api:finish api:claim api:hint api:notes", "attempt"),
    *doors("GET", OWNER, "api:standing api:saves", "chart"),
    *doors("POST", OWNER, "api:saves", "chart"),
    *doors("GET", OWNER, "replay api:replay", "chart time"),
    *doors("GET", OWNER, "solve-review api:solve-review", "chart"),
    *doors("GET", ANYONE, "report", "chart time"),
    *doors("POST", ANYONE, "report", "chart time"),
    *doors("POST", ANYONE, "api:report", "time"),
    # Learning.
    *doors("GET", ANYONE, "learn api:studies"),
    *doors("GET", ANYONE, "first-chart", "kind"),
    *doors("GET", ANYONE, "lesson drill", "kind idea"),
    *doors("POST", ANYONE, "api:study api:drill", "kind idea"),
    # Races.
    *doors("GET", ANYONE, "race api:race", "race"),
    *doors("POST", ANYONE, "api:race-join", "race"),
    *doors("GET", OWNER, "race-play", "race"),
    *doors("POST", OWNER, "api:race-start api:race-open api:race-progress", "race"),
    *doors("POST", OWNER, "api:race-rematch", "race"),
    *doors("POST", ACCOUNTS, "api:race-leave", "race"),  # It frees only the caller's own seat.
    *doors("POST", OWNER, "api:race-remove", "lobby others_seat"),
    *doors("POST", MEMBERS, "api:race-rename", "lobby others_seat"),
    # Events. "player" hosts this one, and "other" is a member too. The rest see only its door.
    *doors("GET", ANYONE, "events"),
    *doors("GET", ACCOUNTS, "event-new"),
    *doors("POST", ACCOUNTS, "event-new api:events"),
    *doors("GET", ANYONE, "event", "event"),
    *doors("POST", ANYONE, "api:event-join api:event-resume", "event"),
    *doors("POST", ACCOUNTS, "api:event-leave", "event"),  # It removes only the caller's own row.
    *doors("GET", MEMBERS, "api:event", "event"),
    *doors("GET", MEMBERS, "event-play", "event first"),
    *doors("POST", MEMBERS, "api:event-attempt", "event first"),
    *doors("GET", OWNER, "event-edit event-csv", "event"),
    *doors("POST", OWNER, "event-edit api:event-plan api:event-open api:event-close", "event"),
    *doors("POST", OWNER, "api:event-door api:event-look api:event-cancel", "event"),
    *doors("POST", OWNER, "api:event-rename api:event-remove api:event-readmit", "event member"),
    # Sprints.
    *doors("GET", ANYONE, "sprints"),
    *doors("POST", ANYONE, "api:sprints"),
    *doors("GET", ANYONE, "sprint-board sprint-week", "discipline"),
    *doors("GET", ANYONE, "api:sprint-board", "discipline period"),
    *doors("GET", OWNER, "sprint api:sprint", "sprint"),
    *doors(
        "POST", OWNER, "sprint-claim api:sprint-claim api:sprint-open api:sprint-give-up", "sprint"
    ),
    *doors("POST", OWNER, "sprint-give-up", "sprint first"),
    *doors("GET", ANYONE, "sprint-replay sprint-report", "result"),
    *doors("POST", ANYONE, "sprint-report api:report", "result"),
    *doors("GET", ANYONE, "api:sprint-replay", "result first"),
    # Accounts.
    *doors("GET", ACCOUNTS, "account reviews account-rename account-data account-delete"),
    *doors("POST", ACCOUNTS, "account-privacy account-rename account-delete"),
    *doors("GET", ACCOUNTS, "account_email account_change_password"),
]
# These are how one becomes somebody, so they are open. allauth guards its own steps.
SIGNING_IN = re.compile(r"account_\w+|admin:log(in|out)")
FOR_SUPERUSERS = re.compile(r"admin/(accounts?|auth)/")


@pytest.fixture
def world(db):
    ada, curator = make_account("Ada"), make_curator("Cy")
    chart, draft_shelf = make_chart(index=1), make_shelf(status=Status.DRAFT)
    draft = make_chart(index=2, shelf=draft_shelf)
    other = make_account()
    lobby, event = make_race(ada, other), make_event(ada, ada, other)
    race = make_running_race(ada, make_account())
    racing.open_chart(race=race, player=ada, page=uuid4())
    time = make_time(chart, ada)
    make_daily(), make_daily(kind="kakuro")
    attempt, _ = open_attempt(player=ada, chart=make_chart(index=3), page=uuid4())
    job = Job.objects.create(
        work=Work.IMPORT, curator=curator, shelf=draft_shelf, state=State.CHECKED
    )
    result, sprint = make_result(ada), make_sprint(ada)
    running.open_chart(sprint=sprint, page=uuid4())
    clients = {role: Client() for role in ANYONE}
    for role, player in {"player": ada, "other": other, "curator": curator}.items():
        clients[role].force_login(player)
    return SimpleNamespace(
        clients=clients,
        # Whatever would be kept for the next caller, by its key.
        kept=defaultdict(set),
        kind="summandum",
        other_kind="kakuro",
        idea="subtraction",
        month=today(),
        name="Ada",
        section="charts",
        chart=chart.slug,
        shelf=chart.shelf.slug,
        draft=draft.slug,
        draft_shelf=draft_shelf.slug,
        tomorrow=make_daily(today().replace(year=today().year + 4)).slug,
        pooled=make_chart(index=4, origin=Origin.POOL, status=Status.DRAFT).slug,
        brought=make_chart(index=5, origin=Origin.OWN).slug,
        raced=race.chart.slug,
        attempt=attempt.pk,
        time=time.pk,
        race=race.code,
        lobby=lobby.code,
        others_seat=lobby.seats.get(player=other).pk,
        event=event.code,
        member=event.members.get(player=other).pk,
        in_event=event.rounds.first().chart.slug,
        sprint=sprint.pk,
        sprinted=sprint.current.slug,
        result=result.pk,
        discipline=sprint.discipline_key,
        period="week",
        first=1,
        ids={
            "job": job.pk,
            "shelf": draft_shelf.pk,
            "chart": draft.pk,
            "time": time.pk,
            "group": curator.groups.get().pk,
        },
        player_id=ada.pk,
        body={
            "page": str(uuid4()),
            "about": "time",
            "nickname": "Mo",
            "is_open": True,
            **finish_body(attempt.chart, 1000),
        },
    )


def lets_in(world, role, method, address):
    """Nothing that a knock changes is kept."""
    cache.clear()
    client = world.clients[role]
    cookies = client.cookies.output(header="")
    body = {"data": world.body, "content_type": "application/json"} if "/api/" in address else {}
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        answer = client.get(address) if method == "GET" else client.post(address, **body)
        if answer.get("Location") == f"{address}change/":
            answer = client.get(answer.url)
        transaction.set_rollback(True)
    client.cookies.load(cookies)
    if method == "GET":
        writes = [q["sql"] for q in queries if q["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
        assert writes == [], f"GET {address} changed something"
    assert answer.status_code < 500
    assert re.search("private|no-store", answer["Cache-Control"]), f"a proxy may keep {address}"
    cached = getattr(getattr(answer.resolver_match.func, "view_class", None), "cached", None)
    if cached and client.cookies.keys().isdisjoint(cached.unless_cookies):
        world.kept[address].add(answer.text)
    is_sent_away = re.search(r"/login/|^/(races|events)/\w+/$", answer.get("Location", ""))
    return answer.status_code not in {403, 404} and not is_sent_away


def admitted(world, method, address):
    return {role for role in ANYONE if lets_in(world, role, method, address)}


def test_the_table_has_every_route():
    listed = {door.route for door in TABLE}
    assert [
        name
        for path, name in routes()
        if not (name in listed or path.startswith("admin/") or SIGNING_IN.fullmatch(name))
    ] == []


def test_each_route_admits_just_those_who_belong_and_keeps_nothing_of_theirs(world, monkeypatch):
    # No fragment is stored, so that each caller draws their own.
    fragments = caches["template_fragments"]
    monkeypatch.setattr(fragments, "set", lambda key, text, _: world.kept[key].add(text))
    found, wanted = {}, {}
    for door in TABLE:
        arguments = [getattr(world, name) for name in door.arguments.split()]
        address = reverse(door.route, args=arguments) + door.query
        knock = f"{door.method} {door.route} {door.arguments}"
        found[knock], wanted[knock] = admitted(world, door.method, address), door.admits
    assert found == wanted

    assert [key for key, texts in world.kept.items() if len(texts) > 1] == []
    drawn = {key: text for key, (text,) in world.kept.items() if key.startswith("template.")}
    assert [key for key, text in drawn.items() if "csrfmiddlewaretoken" in text] == []
    templates = "".join(path.read_text("utf-8") for path in FRONTEND.rglob("*.html"))
    names = set(re.findall(r"{% cache \w+ (\w+)", templates))
    assert {key.split(".")[2] for key in drawn} == names != set()


def desk_address(world, path):
    """The path with a real thing in each of its gaps."""
    things = [pk for thing, pk in world.ids.items() if f"/{thing}" in path]
    pk = world.player_id if "player" in path else next(iter(things), 1)
    path = re.sub(r"\^?\(\?P<(\w+)>.*\)/?\$", "charts/", path).replace("<slug:kind>", "kakuro")
    return "/" + re.sub(r"<.*?>", str(pk), path)


def test_only_curators_enter_the_desk_and_only_superusers_give_rights(world):
    found, wanted = {}, {}
    for path, name in routes():
        if path.startswith("admin/") and not SIGNING_IN.fullmatch(name):
            address = desk_address(world, path)
            found[address] = admitted(world, "GET", address) | admitted(world, "POST", address)
            wanted[address] = NOBODY if FOR_SUPERUSERS.match(path) else CURATOR
    assert found == wanted
