from leaderboard.review.moments import find_moments

SOLUTION = (1, 12, 3, 4)


def outline(moves):
    return [(m.kind, m.since_ms, m.entries, m.move) for m in find_moments(moves, SOLUTION)]


def test_the_first_wrong_entry_comes_before_the_three_longest_stalls():
    moves = [
        (1500, 0, 1), (1600, 2, 4), (1700, 3, 3), (11700, 2, None),
        (11800, 2, 3), (14800, 3, 4), (14900, 1, 12),
    ]  # fmt: skip
    assert outline(moves) == [
        ("wrong_entry", 1500, [1, None, None, None], (1600, 2, 4)),
        ("stall", 1700, [1, None, 4, 3], (11700, 2, None)),
        ("stall", 11800, [1, None, 3, 3], (14800, 3, 4)),
        ("stall", 0, [None] * 4, (1500, 0, 1)),
    ]


def test_the_first_digit_of_a_longer_number_is_no_wrong_entry():
    assert outline([(0, 1, 1), (0, 1, None), (0, 1, 12)]) == []
    assert outline([(0, 1, 1), (0, 1, 10)]) == [
        ("wrong_entry", 0, [None, 1, None, None], (0, 1, 10))
    ]
    assert outline([(0, 1, 2), (0, 1, 12)]) == [("wrong_entry", 0, [None] * 4, (0, 1, 2))]


def test_a_wait_of_under_a_second_is_no_stall():
    assert outline([(999, 0, 1), (1999, 2, 3)]) == [
        ("stall", 999, [1, None, None, None], (1999, 2, 3))
    ]
