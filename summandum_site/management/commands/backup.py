import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from summandum_site.backups import back_up


class Command(BaseCommand):
    help = "Write the whole database to a new file, while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} exists already. Choose a new name.")
        try:
            back_up(file)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Nothing was written to {file}: {error}") from error
        self.stdout.write(f"Backed up to {file}.")
