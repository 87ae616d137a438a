from django.db import transaction

from leaderboard.models import Board
from leaderboard.standing import tallies
from leaderboard.standing.models import CountedChart, ShelfTally, TimeBucket
from leaderboard.standing.recounting import stale_batches


@transaction.atomic
def rebuild() -> None:
    """Remake every summary from the listed times. Call it after writing times in bulk."""
    list(Board.objects.select_for_update(no_key=True).order_by("chart_id").values_list("pk"))
    for summary in (TimeBucket, ShelfTally, CountedChart):
        summary.objects.all().delete()
    for batch in stale_batches():
        tallies.start_counting(batch.chart_ids)
    tallies.add_to_buckets(tallies.ALL_LISTED)
    tallies.add_to_shelves(tallies.ALL_LISTED)
