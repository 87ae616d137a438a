import re
from itertools import combinations

import pytest

pytestmark = pytest.mark.django_db


def test_the_table_lists_every_set_of_digits_once_under_its_sum(client):
    table = client.get("/help/kakuro/").text
    rows = re.findall(r'scope="row">(\d+)</th>\s*<td>(.*?)</td>', table, re.DOTALL)
    listed = [(int(clue), digits) for clue, sets in rows for digits in re.findall(r"\d+", sets)]
    expected = [
        (sum(digits), "".join(map(str, digits)))
        for length in range(2, 10)
        for digits in combinations(range(1, 10), length)
    ]
    assert sorted(listed) == sorted(expected)


def test_there_is_no_help_for_a_game_that_the_site_lacks(client):
    assert client.get("/help/page/").status_code == 404
