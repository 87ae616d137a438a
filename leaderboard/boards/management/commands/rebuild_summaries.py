from typing import Any

from django.core.management import BaseCommand

from leaderboard.boards.rebuilding import rebuild


class Command(BaseCommand):
    help = "Count every board, record, histogram and shelf total again from the listed times."

    def handle(self, *args: Any, **options: Any) -> None:
        rebuild()
        self.stdout.write("The summaries are rebuilt.")
