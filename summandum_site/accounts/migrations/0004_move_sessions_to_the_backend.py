from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations

FORMER = "leaderboard.moderation.backends.RemovedNameBackend"
CURRENT = "summandum_site.accounts.backends.PlayerBackend"


def move_sessions(apps: Any, schema_editor: Any) -> None:
    """Django signs out a session that names a backend which is no longer in the settings."""
    sessions = apps.get_model("sessions", "Session").objects.using(schema_editor.connection.alias)
    store, last = SessionStore(), ""
    while batch := list(sessions.filter(pk__gt=last).order_by("pk")[:500]):
        for session in batch:
            data = store.decode(session.session_data)
            if data.get(BACKEND_SESSION_KEY) == FORMER:
                session.session_data = store.encode(data | {BACKEND_SESSION_KEY: CURRENT})
        sessions.bulk_update(batch, ["session_data"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_fill_skeletons"), ("sessions", "0001_initial")]
    operations = [migrations.RunPython(move_sessions)]
