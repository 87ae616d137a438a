"""What `celery -A` is given: the app, with every feature's tasks."""

from summandum_site.base.celery import app

__all__ = ["app"]

app.autodiscover_tasks()
