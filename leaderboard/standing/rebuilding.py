from django.db import transaction

from leaderboard.models import Board
from leaderboard.standing import tallies
from leaderboard.standing.models import CountedChart, HeldRecord, ShelfTally, TimeBucket

CHARTS_A_STATEMENT = 500


@transaction.atomic
def rebuild() -> None:
    """Remake every summary from the listed times. Call it after writing times in bulk."""
    boards = Board.objects.select_for_update(no_key=True).order_by("chart_id")
    chart_ids = list(boards.values_list("pk", flat=True))
    for summary in (TimeBucket, HeldRecord, ShelfTally, CountedChart):
        summary.objects.all().delete()
    for start in range(0, len(chart_ids), CHARTS_A_STATEMENT):
        batch = chart_ids[start : start + CHARTS_A_STATEMENT]
        tallies.note_records(batch)
        tallies.start_counting(batch)
    tallies.add_to_buckets(tallies.ALL_LISTED)
    tallies.add_to_shelves(tallies.ALL_LISTED)
