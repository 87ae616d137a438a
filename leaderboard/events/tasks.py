from leaderboard.events import hosting
from summandum_site.base.celery import app


@app.task
def remove_expired_events() -> None:
    hosting.remove_expired()
