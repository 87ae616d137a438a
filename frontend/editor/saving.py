from typing import Any

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.db import IntegrityError, transaction

from charts.desk.arranging import next_position
from charts.desk.importing import find_shelved
from charts.making import random_slug
from charts.models import Chart, Shelf
from frontend.desk.clues import note_shown
from game.errors import ChartError
from leaderboard.boards.tasks import recount_after_commit
from summandum_site.accounts.models import Player


def save_chart(
    *,
    curator: Player,
    facts: dict[str, Any],
    original: Chart | None,
    shelf: Shelf,
    author: str,
    source: str,
) -> Chart:
    """Change `original` if no player has opened it, else add a draft. Raises ChartError.

    `facts` are those that `solving.prove` gave.
    """
    made = Chart(slug=random_slug())
    try:
        with transaction.atomic():
            unplayed = Chart.objects.select_for_update().filter(last_opened_on=None)
            chart = (original and unplayed.filter(pk=original.pk).first()) or made
            key = facts["fingerprint"]
            if refusal := find_shelved([key], but_for=chart.pk).get(key):
                raise ChartError(refusal)
            if chart.shelf_id != shelf.pk:
                chart.shelf, chart.position = shelf, next_position(shelf.charts.all())
            if chart is not made and chart.text != facts["text"]:
                # Only curators have tried it. Their play-tests start afresh.
                chart.attempts.update(finished_at=None, page=None, moves=None)
            for field, value in (facts | {"author": author, "source": source}).items():
                setattr(chart, field, value)
            chart.save(is_proved=True)
            recount_after_commit(chart.pk)
            note_shown(curator, [chart])
            act = ADDITION if chart is made else CHANGE
            LogEntry.objects.log_actions(curator.pk, [chart], act, "Saved in the editor.")
    except IntegrityError:  # Another curator saved the same chart just now.
        raise ChartError("It is already on a shelf.") from None
    return chart
