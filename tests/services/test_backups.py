import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.services.servers import SUMMANDUM, Site, run_summandum, site_environment
from tests.services.visitor import Visitor

SLUG = "summandum-4-01"


def rows_of(path):
    with closing(sqlite3.connect(path)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: sorted(database.execute(f"SELECT * FROM {name}"), key=repr)
            for (name,) in names
            if name not in {"django_migrations", "sqlite_sequence"}
        }


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Of a SQLite site with two claims, taken while it runs."""
    folder = tmp_path_factory.mktemp("sqlite")
    with Site(site_environment(folder)) as site:
        for name in ("Ada", "李明"):
            Visitor(site.url).sign_up(name).solve_and_claim(SLUG)
        run_summandum(site.env, "backup", folder / "backup")
    return folder / "backup"


def test_a_site_moves_to_postgresql_and_back_with_every_row(backup, production_env, tmp_path):
    assert backup.stat().st_mode & 0o077 == 0
    run_summandum(production_env, "restore", backup)
    run_summandum(production_env, "backup", tmp_path / "from-postgresql")
    run_summandum(site_environment(tmp_path), "restore", tmp_path / "from-postgresql")
    assert len(rows_of(backup)["leaderboard_fastesttime"]) == 2
    assert rows_of(tmp_path / "summandum.sqlite3") == rows_of(backup)

    with Site(production_env) as site:
        Visitor(site.url).sign_up("Newcomer").solve_and_claim(SLUG)
        board = Visitor(site.url).sign_in("李明").leaderboard(SLUG)
    assert {row["name"] for row in board["results"]} == {"Ada", "李明", "Newcomer"}


def test_nothing_is_overwritten_by_mistake(backup, tmp_path):
    env = site_environment(backup.parent)
    (tmp_path / "notes").write_text("not a database" * 20)
    (tmp_path / "empty").touch()
    before = rows_of(backup.parent / "summandum.sqlite3")
    for arguments, cause in [
        (["backup", backup], "exists already"),
        (["restore", backup], "has players"),
        (["restore", "--replace", tmp_path / "notes"], "not a database"),
        (["restore", "--replace", tmp_path / "empty"], "not a Summandum site"),
    ]:
        done = subprocess.run([SUMMANDUM, *arguments], env=env, capture_output=True, text=True)
        assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
    assert rows_of(backup.parent / "summandum.sqlite3") == before
