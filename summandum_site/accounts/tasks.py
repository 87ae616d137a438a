from django.core.management import call_command
from django.utils import timezone

from summandum_site.accounts import mail
from summandum_site.accounts.lifecycle import GUEST_LIFETIME
from summandum_site.accounts.models import Player
from summandum_site.base.celery import app

BATCH = 200


@app.task
def send_due_mail() -> None:
    mail.send_due()


@app.task
def remove_old_visitors() -> None:
    """Remove expired sessions, and guests who stayed away a year, in short transactions."""
    call_command("clearsessions")
    gone = Player.objects.filter(name=None, last_visit__lt=timezone.localdate() - GUEST_LIFETIME)
    while batch := list(gone.values_list("pk", flat=True)[:BATCH]):
        gone.filter(pk__in=batch).delete()
