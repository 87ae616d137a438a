"""A game that lacks one of the parts that docs/architecture.md lists fails here."""

import pytest
from django.contrib.staticfiles import finders

from charts.drawing import draw
from charts.games import GAMES
from game.formats.reading import read_charts
from game.kinds import KINDS
from game.sizes import sides
from tests.curators import sign_in_as_curator
from tests.factories import make_chart


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_has_all_its_parts(client, db, kind):
    game, chart = GAMES[kind], make_chart(kind)
    assert {game.usual_size, *game.daily_sizes} <= {*game.sizes}
    assert {side for size in game.sizes for side in sides(size)} <= {*game.grid.generated_sizes}
    assert [reading.grid for reading in read_charts(chart.text)] == [chart.grid]
    assert draw(chart.grid).shapes
    for module in ("drawing", "input"):
        assert finders.find(f"{kind}/{module}.js")
    sign_in_as_curator(client)
    for address in ("/", f"/help/{kind}/", chart.get_absolute_url(), f"/admin/editor/{kind}/"):
        assert client.get(address).status_code == 200
