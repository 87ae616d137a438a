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
def new_env(postgres, tmp_path_factory):
    """Makes the environment for a Site or a Worker on a new database with the shipped shelves."""
    data_dir = tmp_path_factory.mktemp("data")  # Shared, so static files are collected once.
    prepared = postgres.new_database()
    run_summandum(site_environment(data_dir, DATABASE_URL=prepared), "prepare")

    def new_env(redis, **variables):
        database = postgres.new_database(template=prepared.rpartition("/")[2])
        return site_environment(data_dir, DATABASE_URL=database, REDIS_URL=redis.url, **variables)

    return new_env


@pytest.fixture
def production_env(new_env, redis):
    return new_env(redis)
