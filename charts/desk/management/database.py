from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def check_database() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError("The database is not set up yet. Run `summandum prepare` first.")
