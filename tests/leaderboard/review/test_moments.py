from leaderboard.review.moments import find_moments

SOLUTION = (1, 12, 3, 4)


def outline(moves):
    return [(m.kind, m.since_ms, m.entries, m.move) for m in find_moments(moves, SOLUTION)]


def test_the_first_wrong_entry_comes_before_the_three_longest_stalls():
    moves = [
        (500, 0, 1), (600, 2, 4), (700, 3, 3), (9700, 2, None),
        (9800, 2, 3), (12800, 3, 4), (12900, 1, 12),
    ]  # fmt: skip
    assert outline(moves) == [
        ("wrong_entry", 500, [1, None, None, None], (600, 2, 4)),
        ("stall", 700, [1, None, 4, 3], (9700, 2, None)),
        ("stall", 9800, [1, None, 3, 3], (12800, 3, 4)),
        ("stall", 0, [None] * 4, (500, 0, 1)),
    ]


def test_the_first_digit_of_a_longer_number_is_no_wrong_entry():
    assert outline([(0, 1, 1), (0, 1, None), (0, 1, 12)]) == []
    assert outline([(0, 1, 1), (0, 1, 10)]) == [
        ("wrong_entry", 0, [None, 1, None, None], (0, 1, 10))
    ]
    assert outline([(0, 1, 2), (0, 1, 12)]) == [("wrong_entry", 0, [None] * 4, (0, 1, 2))]
