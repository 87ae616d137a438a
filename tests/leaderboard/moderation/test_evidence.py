from leaderboard.moderation.evidence import Evidence, weigh


def test_the_evidence_tells_the_pace_and_the_corrections():
    moves = [(900, 0, 1), (1000, 0, None), (1300, 0, 2), (5300, 1, 1)]
    assert weigh(moves=moves, cells=2, time_ms=5400) == Evidence(
        cells=2,
        ms_a_cell=2700,
        moves=4,
        corrections=1,
        first_move_ms=900,
        usual_pause_ms=300,
        longest_pause_ms=4000,
        may_be_thinned=False,
    )
