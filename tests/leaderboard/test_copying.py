"""A copied answer is held, and no honest solve is."""

from functools import cache
from itertools import product
from random import Random

import pytest

from charts.drawing import places_of
from charts.models import Origin
from charts.shipping import read_shipped
from leaderboard.boards.claims import claim_time
from leaderboard.models import Attempt
from leaderboard.verdict import Hold, reason_to_hold
from tests.factories import make_chart, make_solve

SHELVES = [("kakuro-7", "kakuro"), ("kakuro-9", "kakuro"), ("starters", "summandum")]


@cache
def fixed_charts():
    """Each with its cells' places, and the order in which the logic fills them."""
    charts = [chart for shelf in SHELVES for chart in read_shipped(*shelf)]
    return [
        (chart, places_of(chart.grid), [step.cell for step in chart.grid.explain(empty)])
        for chart in charts
        if len(empty := [None] * len(chart.solution)) >= 20
    ]


def typed(chart, order, pause, slips=0.0, random=None):
    moves, now = [], 0
    for turn, cell in enumerate(order):
        now += round(pause(turn))
        if random and random.random() < slips:
            moves.append((now, cell, 1))
            now += 400
        moves.append((now, cell, chart.solution[cell]))
    return moves


def verdict(moves, places):
    return reason_to_hold(
        time_ms=moves[-1][0],
        cell_count=len(places),
        record_ms=None,
        claims=0,
        moves=moves,
        places=places,
    )


def sweep(places, axis, down, along, to_and_fro):
    lines = sorted({place[axis] for place in places})

    def rank(cell):
        line, step = places[cell][axis], places[cell][1 - axis]
        return down * line, along * step * (-1 if to_and_fro and lines.index(line) % 2 else 1)

    return sorted(range(len(places)), key=rank)


@pytest.mark.parametrize("way", list(product((0, 1), (1, -1), (1, -1), (False, True))))
def test_a_copy_is_held_in_any_direction_even_with_a_slip_and_a_cell_missed(way):
    random = Random(0)
    for chart, places, _ in fixed_charts():
        order = sweep(places, *way)
        order.append(order.pop(random.randrange(len(order))))
        moves = typed(chart, order, lambda turn: random.uniform(250, 2500) if turn else 8000)
        moves.insert(3, moves[3])
        assert verdict(moves, places) == Hold.COPIED


def by_logic(places, logic, random):
    return logic


def with_a_roving_eye(places, logic, random):
    return sorted(logic, key=lambda cell: logic.index(cell) + random.gauss(0, 4))


def nearest_first(places, logic, random):
    """Of the next few cells that the logic allows, the one closest to the last."""
    left, order, sight = logic[1:], logic[:1], random.randint(2, 8)
    while left:
        y, x = places[order[-1]]
        order.append(min(left[:sight], key=lambda c: abs(places[c][0] - y) + abs(places[c][1] - x)))
        left.remove(order[-1])
    return order


def topmost_first(places, logic, random):
    left, order, sight = list(logic), [], random.randint(2, 8)
    while left:
        order.append(min(left[:sight], key=places.__getitem__))
        left.remove(order[-1])
    return order


@pytest.mark.parametrize("style", [by_logic, with_a_roving_eye, nearest_first, topmost_first])
def test_a_thousand_honest_solves_of_each_style_are_listed_however_quick(style):
    random = Random(1)
    for _ in range(1000):
        chart, places, logic = random.choice(fixed_charts())
        pace, slips = random.choice([300, 700, 2000, 6000]), random.choice([0, 0, 0.05, 0.2])
        pauses = [250 + random.expovariate(1 / pace) for _ in logic]
        moves = typed(chart, style(places, logic, random), pauses.__getitem__, slips, random)
        assert verdict(moves, places) is None


def test_one_who_solves_in_notes_and_then_writes_it_out_is_listed():
    for chart, places, _ in fixed_charts():
        pauses = [1000 * len(places)] + [300] * len(places)
        assert verdict(typed(chart, range(len(places)), pauses.__getitem__), places) is None


@pytest.mark.parametrize(
    ("kind", "fields", "held_because"),
    [
        ("kakuro", {}, "copied"),
        ("kakuro", {"origin": Origin.FREE}, "copied"),
        ("kakuro", {"origin": Origin.RACE}, ""),
        ("summandum", {}, ""),
    ],
)
def test_only_a_large_chart_that_could_be_seen_beforehand_is_held(db, kind, fields, held_because):
    chart = make_chart(kind, **fields)
    moves = typed(chart, range(len(chart.solution)), lambda turn: 600)
    attempt = make_solve(chart, time_ms=moves[-1][0])
    Attempt.objects.update(moves=moves)
    attempt.refresh_from_db()
    assert claim_time(attempt=attempt).held_because == held_because
