import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from django.db import connection, transaction
from django.utils import timezone

from leaderboard.attempts.opening import open_attempt
from tests.factories import make_account, make_chart


def test_a_wait_for_the_database_is_not_counted_in_a_players_time(transactional_db):
    chart, player = make_chart(), make_account()

    def open_chart():
        try:
            return open_attempt(player=player, chart=chart, page=uuid4())[0]
        finally:
            connection.close()

    with ThreadPoolExecutor() as thread:
        with transaction.atomic():
            opening = thread.submit(open_chart)
            time.sleep(0.2)
            released_at = timezone.now()
        assert opening.result().opened_at > released_at
