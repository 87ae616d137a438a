from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from charts.desk.exporting import FORMATS, formats_for
from charts.desk.management.database import check_database
from charts.models import Shelf
from game.errors import printable


class Command(BaseCommand):
    help = "Print all of a shelf's charts, in their order, as a file that import_charts reads."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--format", type=str.lower, choices=list(FORMATS), default="shelf")

    def handle(self, *args: Any, **options: Any) -> None:
        check_database()
        slug, name = printable(options["slug"]), options["format"]
        if (shelf := Shelf.objects.filter(slug=slug).first()) is None:
            known = ", ".join(Shelf.objects.values_list("slug", flat=True)[:30]) or "none"
            raise CommandError(f"No shelf has the slug “{slug}”. The first shelves are: {known}.")
        if name not in (formats := formats_for(shelf)):
            game = shelf.get_kind_display()
            raise CommandError(f"A {game} has no {name} form. Use {' or '.join(formats)}.")
        self.stdout.write(
            formats[name].write(shelf, list(shelf.charts.defer("solution"))), ending=""
        )
