"""A game that lacks one of the parts that docs/architecture.md lists fails here."""

import re

import pytest
from django.contrib.staticfiles import finders

from charts.drawing import draw
from charts.games import GAMES
from game.formats.reading import read_charts
from game.kinds import KINDS
from game.sizes import sides
from summandum_site.static_files import ROOT
from tests.curators import sign_in_as_curator
from tests.factories import make_chart


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_has_all_its_parts(client, db, kind):
    game, chart = GAMES[kind], make_chart(kind)
    assert {game.usual_size, *game.daily_sizes} <= {*game.sizes}
    assert {side for size in game.sizes for side in sides(size)} <= {*game.grid.generated_sizes}
    assert [reading.grid for reading in read_charts(chart.text)] == [chart.grid]
    assert draw(chart.grid).shapes
    for name in ("drawing.js", "input.js", "game.css"):
        assert finders.find(f"{kind}/{name}")
    sign_in_as_curator(client)
    for address in ("/", f"/help/{kind}/", chart.get_absolute_url(), f"/admin/editor/{kind}/"):
        assert client.get(address).status_code == 200


# The site shares a game's name. These are the ways in which it is the site that is meant.
THE_SITE = re.compile(
    r'(?<![\w.])summandum[-_:@.]|SUMMANDUM_|`summandum\b|(Celery|user_data_path)\("summandum"\)|'
    r"Summandum site|(?<!\b[Aa] )\bSummandum\b(?! \d)"
)


@pytest.mark.parametrize("package", ["summandum_site", "game", "charts", "leaderboard", "frontend"])
def test_only_its_own_folders_and_the_registry_name_a_game(package):
    sources = [
        path.relative_to(ROOT)
        for path in (ROOT / package).rglob("*")
        if path.suffix in (".py", ".html", ".js", ".css", ".txt")
    ]
    assert sources
    named = [
        f"{path}: {line.strip()}"
        for path in sources
        if "migrations" not in path.parts and path.as_posix() != "game/kinds.py"
        for line in (ROOT / path).read_text().splitlines()
        for kind in KINDS
        if kind not in path.parts and kind in THE_SITE.sub("", line).lower()
    ]
    assert named == []
