import random

from leaderboard.boards import ranking
from leaderboard.boards.claims import claim_time
from tests.factories import make_solve


def test_pages_ranks_and_the_record_agree_through_ties(chart, time_machine):
    chance = random.Random(1)
    times = []
    for _ in range(45):
        time_machine.move_to(1_800_000_000 + chance.randrange(3), tick=False)
        attempt = make_solve(chart, time_ms=chance.choice([30_000, 31_000, 32_000]))
        promised = ranking.rank_if_claimed(attempt)
        times.append(claim_time(attempt=attempt))
        assert ranking.rank_of(times[-1]) == promised

    times.sort(key=lambda time: (time.time_ms, time.finished_at, time.pk))
    rows = [row for number in (1, 2, 3) for row in ranking.page_of(chart.pk, number)]
    assert [(row.rank, row.id) for row in rows] == [(ranking.rank_of(t), t.pk) for t in times]
    assert [row.rank for row in rows] == list(range(1, 46))
    assert chart.board.record == times[0]
