from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import IntegrityError, transaction

from charts.desk import arranging, importing
from charts.desk.importing import OVERTAKEN, File
from charts.desk.management.database import check_database
from charts.desk.models import Candidate
from charts.desk.wording import counted
from charts.management.terminal import read_file, with_progress
from charts.models import Chart, Shelf, Status
from game.errors import ChartError, printable


class Command(BaseCommand):
    help = "Add the charts in the files to a shelf, as drafts: all of them, or none."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
        parser.add_argument("--shelf", required=True, metavar="SLUG", help="made if it is new")
        parser.add_argument("--dry-run", action="store_true", help="only give each verdict")
        parser.add_argument("--skip-refused", action="store_true", help="import the good ones")
        parser.add_argument("--publish", action="store_true", help="these charts and their shelf")
        parser.add_argument("--author", default="", help="for charts that name none")
        parser.add_argument("--source", default="", help="for charts that name none")

    def handle(self, *args: Any, **options: Any) -> None:
        slug = options["shelf"]
        if not importing.is_valid(Shelf, "slug", slug):
            raise CommandError("--shelf takes a slug: up to 50 letters, digits, - and _.")
        for credit in ("author", "source"):
            if not options[credit].isprintable():
                raise CommandError(f"--{credit} takes one line of text.")
        check_database()
        shelf, files = Shelf.objects.filter(slug=slug).first(), list(_read(options["files"]))
        try:
            readings = importing.read_files(
                files, author=options["author"], source=options["source"]
            )
        except ChartError as error:
            raise CommandError(printable(str(error))) from error
        kind = shelf.kind if shelf else importing.first_kind(readings)
        verdicts = importing.judge(readings, kind=kind)
        candidates = list(with_progress(verdicts, "Checking charts", len(readings)))
        good = self.report(candidates, in_full=options["dry_run"])
        if not good or (good < len(candidates) and not options["skip_refused"]):
            refused = f"{len(candidates) - good:,} of {counted(len(candidates), Chart)} refused"
            advice = " Add --skip-refused to import the good ones." if good else ""
            raise CommandError(f"Nothing was imported: {refused}.{advice}")
        if options["dry_run"]:
            self.stdout.write(f"Would import {counted(good, Chart)} onto {slug}.")
            return
        described = {"title": slug} | importing.describe_shelf(files[0]._replace(name=slug))
        charts = importing.good_charts(
            candidates, onto_new_shelf=shelf is None, publish=options["publish"]
        )
        try:
            with transaction.atomic():
                shelf = shelf or arranging.create_shelf(kind=kind, **described | {"slug": slug})
                arranging.append(shelf, charts)
                if options["publish"]:
                    _publish(shelf)
        except IntegrityError as error:
            raise CommandError(OVERTAKEN) from error
        status = _name_statuses(charts, options["publish"])
        self.stdout.write(f"Imported {counted(good, Chart)} onto {shelf.slug}, {status}.")

    def report(self, candidates: Sequence[Candidate], *, in_full: bool) -> int:
        """Print the verdicts, and give the number of good charts."""
        for candidate in candidates:
            if candidate.refusal or in_full:
                stream = self.stderr if candidate.refusal else self.stdout
                stream.write(printable(f"{candidate.place}: {candidate.verdict}"))
        return sum(not candidate.refusal for candidate in candidates)


def _read(names: Sequence[str]) -> Iterator[File]:
    for name in names:
        try:
            yield File(name, read_file(name))
        except OSError as error:
            raise CommandError(printable(f"{name}: {error.strerror}.")) from error


def _name_statuses(charts: Sequence[Chart], publish: bool) -> str:
    counts = Counter(chart.status for chart in charts)
    if set(counts) == {Status.DRAFT}:
        return "as drafts"
    if set(counts) == {Status.PUBLISHED} and publish:
        return "and published them"
    statuses = ", ".join(f"{count:,} {status}" for status, count in counts.items())
    return f"as the file has them: {statuses}"


def _publish(shelf: Shelf) -> None:
    """A shelf that is published from a date keeps that date."""
    unpublished = Shelf.objects.filter(pk=shelf.pk).exclude(status=Status.PUBLISHED)
    arranging.set_status(unpublished, Status.PUBLISHED)
