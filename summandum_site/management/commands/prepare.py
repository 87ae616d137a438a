from typing import Any

from django.core.management import BaseCommand, call_command

from charts.shipping import add_shipped_charts


class Command(BaseCommand):
    help = "Migrate the database, and add each shipped shelf that was never added."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        add_shipped_charts()
