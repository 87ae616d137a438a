"""What the big database holds beside its shelves: ten times the usual of docs/performance.md."""

import json
import random
import zlib
from copy import copy
from datetime import timedelta
from itertools import cycle, islice, product

from django.db import connection
from django.utils import timezone

from charts.games import DISCIPLINES, GAMES
from charts.making import random_slug
from charts.models import Chart, Origin, Status
from leaderboard.daily.days import ONE_DAY, start_of, today
from leaderboard.daily.models import SolvedDay
from leaderboard.events.models import MOST_CHARTS, Entrant, Event, Round
from leaderboard.models import Attempt, FastestTime, TimeStatus
from leaderboard.moderation.models import Act, Decision, Report
from leaderboard.races.models import Race, Seat
from leaderboard.saves.keeping import MOST_SAVES_A_PLAYER
from leaderboard.saves.models import Save
from leaderboard.sprints.scoring import CHARTS, counted_charts, result_of
from leaderboard.verdict import Hold
from summandum_site.accounts.models import Player
from tests.benchmarks.big_site import PAGE
from tests.leaderboard.sprints.making import make_result

SPRINTERS, UNSHELVED_CHARTS, DAYS = 1_000_000, 200_000, 3650
HELD, REPORTS, DECISIONS = 1000, 1000, 10_000
# Of the keenest player.
STREAK, FREE_CHARTS, OWN_CHARTS, SPRINTS, EVENTS, RACES = 1000, 500, 200, 500, 100, 50
# The benchmark brings forty more, which makes the limit.
FULL_EVENT, FULL_EVENTS_MEMBERS = "full", 260

NEW_UUID = "printf('%032x', n)"
# From 20 s to two minutes, and thickest in the middle.
RESULT_MS = "20000 + abs(random() % 50000) + abs(random() % 50000)"
FAR_AHEAD = timedelta(days=300)

chance = random.Random(2)


def copy_row(row, count, **changes):
    """Each change is SQL, in which `n` numbers the copies from 1."""
    meta = row._meta
    columns = [field.column for field in meta.concrete_fields if field is not meta.auto_field]
    values = [changes.get(column, f'"{column}"') for column in columns]
    table, key = meta.db_table, getattr(row.pk, "hex", row.pk)
    connection.cursor().execute(
        f"WITH RECURSIVE copies(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM copies"
        f" WHERE n < {count}) INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(values)}"
        f" FROM (SELECT * FROM {table} WHERE id = '{key}') AS one, copies"
    )


def copy_charts(count, origin, like=None, **fields):
    """Shipped charts of every size and grade, or those `like` this, each filed as a new one."""
    shipped = Chart.objects.filter(origin=Origin.SHELF, **like or {}).exclude(grade="")
    played = {"status": Status.PUBLISHED, "last_opened_on": today(), "was_solved": True}
    charts = [copy(chart) for chart in islice(cycle(shipped), count)]
    for chart in charts:
        slug = random_slug()
        new = {"pk": None, "slug": slug, "fingerprint": slug, "shelf": None, "origin": origin}
        for field, value in (played | new | fields).items():
            setattr(chart, field, value)
    return Chart.objects.bulk_create(charts)


def add_attempts(pairs, is_solved=True):
    """For each player and chart, at some time in the last year."""

    def attempt(player, chart):
        time_ms = 6000 + int(chance.lognormvariate(11, 0.6))
        opened_at = timezone.now() - timedelta(days=chance.uniform(1, 365))
        solve = {
            "time_ms": time_ms,
            "finished_at": opened_at + timedelta(milliseconds=time_ms),
            "moves": [(cell * 50, cell, number) for cell, number in enumerate(chart.solution)],
        }
        opening = {"player": player, "chart": chart, "page": PAGE, "opened_at": opened_at}
        return Attempt(**opening, **solve if is_solved else {})

    return Attempt.objects.bulk_create(attempt(*pair) for pair in pairs)


def claim_of(solve, **fields):
    same = {name: getattr(solve, name) for name in ("player", "chart", "time_ms", "finished_at")}
    return FastestTime(attempt=solve, claimed_at=solve.finished_at, **same | fields)


def add_claims(pairs, **fields):
    return FastestTime.objects.bulk_create(claim_of(each, **fields) for each in add_attempts(pairs))


def add_guests(count):
    return Player.objects.bulk_create(Player(password="!") for _ in range(count))


def add_dailies(keenest, others):
    for kind in GAMES:
        days = [today() - back * ONE_DAY for back in range(1, DAYS + 1)]
        charts = copy_charts(DAYS, Origin.DAILY, {"kind": kind})
        for day, chart in zip(days, charts, strict=True):
            chart.publish_at = start_of(day)
        Chart.objects.bulk_update(charts, ["publish_at"], batch_size=200)
        add_claims((chance.choice(others), chart) for chart in charts)
        add_claims(product([keenest], charts[:STREAK]))
        solved = (SolvedDay(player=keenest, kind=kind, day=day) for day in days[:STREAK])
        SolvedDay.objects.bulk_create(solved)


def add_unshelved(keenest):
    """The keenest's free and own charts and saves, among the charts of everyone else."""
    add_claims(product([keenest], free := copy_charts(FREE_CHARTS, Origin.FREE)))
    add_attempts(product([keenest], copy_charts(OWN_CHARTS, Origin.OWN)))
    begun = copy_charts(MOST_SAVES_A_PLAYER, Origin.FREE, was_solved=False)
    add_attempts(product([keenest], begun), is_solved=False)
    actions = [[ms * 900, [[chance.randrange(26), chance.randrange(9), 0]]] for ms in range(1000)]
    save = {"key": "a", "length": len(actions), "saved_at": timezone.now()}
    packed = zlib.compress(json.dumps(actions).encode())
    Save.objects.bulk_create(Save(player=keenest, chart=c, packed=packed, **save) for c in begun)
    new, origin = "'copy-' || n", "CASE n % 2 WHEN 0 THEN 'free' ELSE 'sprint' END"
    copy_row(free[0], UNSHELVED_CHARTS, slug=new, fingerprint=new, origin=origin)


def add_sprints(keenest):
    for discipline in DISCIPLINES.values():
        like = {"kind": discipline.kind, "rows__lte": discipline.size}
        charts = copy_charts(SPRINTS // len(DISCIPLINES) * CHARTS, Origin.SPRINT, like)
        solves = iter(add_attempts(product([keenest], charts)))
        while five := list(islice(solves, CHARTS)):
            times_ms = [solve.time_ms for solve in five]
            median, result_ms = five[counted_charts(times_ms)[1]], result_of(times_ms)
            claim_of(median, time_ms=result_ms, discipline=discipline.key).save()
            keenest.sprints.create(
                discipline_key=discipline.key,
                chart_ids=[solve.chart_id for solve in five],
                times_ms=times_ms,
                result_ms=result_ms,
                median=median.chart,
                started_at=median.opened_at,
                ended_at=median.finished_at,
            )


def add_sprinters():
    """Each has one result, of this week and in one discipline. They share one sprint's charts."""
    name = "'sprinter ' || n"
    names = {"name": name, "name_key": name, "name_skeleton": name}
    copy_row(Player.objects.last(), SPRINTERS - Player.objects.count(), key=NEW_UUID, **names)
    result = make_result(Player.objects.create_user("First sprinter"))
    # Or one day would have a million solves to count.
    then = "'2020-01-01 00:00:00'"
    copy_row(result.attempt, SPRINTERS, id=NEW_UUID, player_id="n", finished_at=then)
    copy_row(
        result, SPRINTERS, attempt_id=NEW_UUID, player_id="n", time_ms=RESULT_MS, claimed_at=then
    )


def add_event(host, members, chart_count, **fields):
    """An open one, in which every member has solved every chart."""
    plan = {"title": "Class 7b", "time_zone": "Europe/Berlin", "allows_hints": True}
    event = Event(host=host, opens_at=timezone.now() - FAR_AHEAD, **plan, **fields)
    event.close_at(timezone.now() + FAR_AHEAD)
    event.save()
    charts = copy_charts(chart_count, Origin.EVENT)
    Round.objects.bulk_create(
        Round(event=event, number=number, chart=chart) for number, chart in enumerate(charts, 1)
    )
    Entrant.objects.bulk_create(
        Entrant(event=event, player=player, nickname=f"Member {player.pk}") for player in members
    )
    add_attempts(product(members, charts))
    return event


def add_rooms(keenest):
    members = [keenest, *add_guests(FULL_EVENTS_MEMBERS - 1)]
    add_event(keenest, members, MOST_CHARTS, code=FULL_EVENT)
    for _ in range(EVENTS):
        add_event(keenest, members[:30], 3)
    now = timezone.now()
    for chart in copy_charts(RACES, Origin.FREE, raced_until=timezone.now()):
        race = Race.objects.create(
            chart=chart, starts_at=now, is_over=True, expires_at=now + FAR_AHEAD
        )
        Seat.objects.bulk_create(Seat(race=race, player=p, finished_at=now) for p in members[:5])
        add_attempts(product(members[:5], [chart]))


def add_cases(keenest, others):
    charts = copy_charts(HELD, Origin.FREE)
    hold = {"status": TimeStatus.HELD, "held_because": Hold.TOO_FAST}
    add_claims(zip(cycle([keenest, *others[:19]]), charts, strict=False), **hold)
    times = list(FastestTime.objects.listed().exclude(player=keenest).order_by("pk")[:DECISIONS])
    Report.objects.bulk_create(
        Report(reporter=keenest, player_id=time.player_id, time=time, comment="Too fast")
        for time in times[:REPORTS]
    )
    Decision.objects.bulk_create(
        Decision(act=Act.RELEASE, reason="Fair", player_id=time.player_id, time=time)
        for time in times
    )


def add_features():
    keenest = Player.objects.get(name="Player 2")
    others = list(Player.objects.order_by("pk")[3:5000])
    add_sprinters()
    add_dailies(keenest, others)
    add_unshelved(keenest)
    add_sprints(keenest)
    add_rooms(keenest)
    add_cases(keenest, others)
