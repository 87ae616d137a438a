import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError

from charts.models import Chart
from summandum_site.accounts.models import Player
from summandum_site.backups import analyse, restore


class Command(BaseCommand):
    help = "Fill the database from a backup, or from a SQLite site's summandum.sqlite3."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="Delete the players that the database holds."
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        if Player.objects.exists() and not replace:
            raise CommandError("This database has players. Add --replace to delete them.")
        try:
            restore(file)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Nothing was restored from {file}: {error}") from error
        players, charts = Player.objects.count(), Chart.objects.count()
        self.stdout.write(f"Restored {players:,} players and {charts:,} charts.")
        try:
            analyse()
        except DatabaseError as error:
            self.stderr.write(
                f"The data is whole, but the site will be slow until you run VACUUM ANALYZE, "
                f"which failed: {error}"
            )
