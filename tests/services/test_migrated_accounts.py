"""Sessions, look-alike names and removed names from the first release's tables."""

import sys

from tests.services import first_release_accounts
from tests.services.servers import run_summandum, site_environment


def run(env, step):
    env = env | {"DJANGO_SETTINGS_MODULE": "summandum_site.settings"}
    run_summandum(env, "-m", first_release_accounts.__name__, step, program=sys.executable)


def test_they_outlive_an_upgrade_on_postgresql(postgres, tmp_path):
    env = site_environment(tmp_path, DATABASE_URL=postgres.new_database())
    run(env, "store")
    run(env, "check")


def test_they_outlive_a_restore(production_env, tmp_path):
    key = {"SECRET_KEY": "the same on both sites"}
    run(site_environment(tmp_path) | key, "store")
    run_summandum(production_env | key, "restore", tmp_path / "summandum.sqlite3")
    run(production_env | key, "check")
