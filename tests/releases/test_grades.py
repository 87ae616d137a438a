"""Release 0.1.0 had no expert grade, and stored such a chart with none."""

import sqlite3
from contextlib import closing

from game.grid import Grade
from game.kakuro.grid import KakuroGrid
from game.kinds import write_grid
from tests.game.kakuro.samples import NEEDS_A_TRIAL
from tests.releases.stored import environment, unpacked
from tests.services.servers import run_summandum


def test_charts_with_no_grade_are_graded_again_and_the_others_keep_theirs(tmp_path):
    expert, trial = map(write_grid, (KakuroGrid.generate(9, Grade.EXPERT, 0), NEEDS_A_TRIAL))
    stored = {
        "kakuro-9-01": (expert, ""),
        "kakuro-9-02": (trial, ""),
        "kakuro-9-03": (expert, "hard"),
    }
    backup = tmp_path / "backup"
    backup.write_bytes(unpacked("backup"))
    with closing(sqlite3.connect(backup)) as database, database:
        for slug, row in stored.items():
            database.execute("UPDATE charts_chart SET text=?, grade=? WHERE slug=?", (*row, slug))

    run_summandum(environment(tmp_path), "restore", backup)
    with closing(sqlite3.connect(tmp_path / "summandum.sqlite3")) as database:
        grades = dict(database.execute("SELECT slug, grade FROM charts_chart"))
    assert [grades[slug] for slug in stored] == ["expert", "", "hard"]
