from leaderboard.races import rooms
from summandum_site.base.celery import app


@app.task
def remove_expired_races() -> None:
    rooms.end_abandoned()
    rooms.remove_expired()
