from uuid import uuid4

from django.db import transaction
from django.db.models import Exists, OuterRef

from charts.models import Chart
from charts.revision import touch_atlas
from leaderboard.boards import bests, tallies
from leaderboard.boards.models import CountedChart, HeldRecord, ShelfTally, TimeBucket
from leaderboard.models import Board, FastestTime


@transaction.atomic
def rebuild() -> None:
    """Remake every summary from the listed times. Call it after writing times in bulk."""
    claimed = Chart.objects.filter(
        Exists(FastestTime.objects.filter(chart=OuterRef("pk"), discipline=None))
    )
    boardless = claimed.filter(board=None).values_list("pk", flat=True)
    Board.objects.bulk_create((Board(chart_id=pk) for pk in boardless), ignore_conflicts=True)
    boards = Board.objects.select_for_update(no_key=True).order_by("chart_id")
    chart_ids = list(boards.values_list("pk", flat=True))
    Board.objects.update(revision=uuid4(), claims=0, record=None, record_ms=None)
    for summary in (TimeBucket, HeldRecord, ShelfTally, CountedChart):
        summary.objects.all().delete()
    tallies.start_counting(chart_ids)
    tallies.add_to_boards(tallies.ALL_LISTED)
    tallies.add_to_buckets(tallies.ALL_LISTED)
    tallies.add_to_shelves(tallies.ALL_LISTED)
    tallies.elect_records(tallies.ALL_LISTED)
    bests.rebuild()
    transaction.on_commit(touch_atlas)
