import json
from random import Random

from django.core import serializers
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from leaderboard.logs import LogField, most_kept_moves, moves_to_keep
from leaderboard.models import Attempt
from leaderboard.moderation.evidence import weigh
from leaderboard.verdict import replay
from tests.factories import make_solve, solving_moves


def wandering(count, cell_count, seed=0, most_pause_ms=3000):
    chance, now, moves = Random(seed), 0, []
    for _ in range(count):
        now += chance.randrange(most_pause_ms)
        moves.append([now, chance.randrange(cell_count), chance.choice([None, 0, 1, 2, 3])])
    return moves


def stored_bytes():
    with connection.cursor() as cursor:
        cursor.execute("SELECT LENGTH(moves) FROM leaderboard_attempt")
        return cursor.fetchone()[0]


@given(count=st.integers(0, 700), cell_count=st.integers(1, 30), seed=st.integers())
def test_a_kept_log_is_bounded_and_ends_as_the_whole_one_does(count, cell_count, seed):
    moves = wandering(count, cell_count, seed)
    kept, rest = moves_to_keep(moves, cell_count), iter(moves)
    assert len(kept) == min(count, most_kept_moves(cell_count))
    assert all(move in rest for move in kept)
    assert (kept[:1], kept[-1:]) == (moves[:1], moves[-1:])
    assert replay(kept, cell_count) == replay(moves, cell_count)


def test_a_log_takes_under_a_third_of_its_json_and_comes_back_the_same():
    field, moves = LogField(), wandering(400, 150)
    stored = field.get_prep_value(moves)
    assert field.from_db_value(stored) == moves
    assert len(stored) * 3 < len(json.dumps(moves))


def test_a_finish_of_twenty_thousand_moves_counts_and_is_kept_in_a_kilobyte(ada, chart):
    ending = [[59_000, cell, number] for _, cell, number in solving_moves(chart)]
    attempt = ada.begin(chart)
    moves = wandering(20_000 - len(ending), len(ending), most_pause_ms=5) + ending
    assert ada.finish(attempt, chart, moves=moves).status_code == 200
    assert stored_bytes() < 1024

    ada.claim(attempt)
    shown = ada.read(f"charts/{chart.slug}/replays/{chart.times.get().pk}/").json()["moves"]
    assert (len(shown), shown[-len(ending) :]) == (280, ending)


def test_a_curator_is_told_of_a_log_that_may_be_thinned():
    def is_told(count):
        kept = moves_to_keep(wandering(count, 8), 8)
        return weigh(moves=kept, cells=8, time_ms=kept[-1][0]).may_be_thinned

    assert (is_told(279), is_told(500)) == (False, True)


def test_a_log_goes_through_dumpdata_and_loaddata_as_a_list(chart):
    make_solve(chart)
    dump = serializers.serialize("json", Attempt.objects.all())
    assert json.loads(dump)[0]["fields"]["moves"] == solving_moves(chart)
    Attempt.objects.update(moves=None)
    next(serializers.deserialize("json", dump)).save()
    assert Attempt.objects.get().moves == solving_moves(chart)
