from leaderboard.races import racing
from summandum_site.base.celery import app


@app.task
def remove_expired_races() -> None:
    racing.end_abandoned()
    racing.remove_expired()
