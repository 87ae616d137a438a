import pytest

from tests.services.servers import Postgres, Redis, run_summandum, site_environment


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def _data_dir(tmp_path_factory):
    """Shared, so that the static files are collected once."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def _prepared_database(postgres, _data_dir):
    url = postgres.new_database()
    run_summandum(site_environment(_data_dir, DATABASE_URL=url), "prepare")
    return url.rpartition("/")[2]


@pytest.fixture
def production_env(postgres, redis, _data_dir, _prepared_database):
    """For a Site or a Worker on Redis and on a new database with the shipped shelves."""
    database = postgres.new_database(template=_prepared_database)
    return site_environment(_data_dir, DATABASE_URL=database, REDIS_URL=redis.url)
