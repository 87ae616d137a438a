"""`store` writes accounts as the first release did. `check` uses them, once they are migrated."""

import sys
from datetime import timedelta

import django
import pytest

PASSWORD = "a following wind"
SESSION = "a" * 32
NAMES = ["Solver", "SoIver", "Player 0000042"]


def store():
    from django.contrib.auth.hashers import make_password
    from django.contrib.sessions.backends.db import SessionStore
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor
    from django.utils import timezone

    from summandum_site.accounts.models import Player

    executor = MigrationExecutor(connection)
    apps = executor.migrate([("moderation", "0001_initial"), ("sessions", "0001_initial")]).apps

    def create(model, **fields):
        return apps.get_model(model).objects.create(**fields)

    password = make_password(PASSWORD)
    _, second, renamed = (
        create("accounts.Player", name=name, name_key=name.lower(), password=password)
        for name in NAMES
    )
    act = create("moderation.Decision", act="rename", reason="Unkind", player=renamed)
    create("moderation.RemovedName", decision=act, name="Rude", key="rude", still_used_by=renamed)
    signed_in = {
        "_auth_user_id": str(second.pk),
        "_auth_user_backend": "leaderboard.moderation.backends.RemovedNameBackend",
        "_auth_user_hash": Player(password=password).get_session_auth_hash(),
    }
    until = timezone.now() + timedelta(days=1)
    for key, data in {SESSION: SessionStore().encode(signed_in), "b" * 32: "damaged"}.items():
        create("sessions.Session", session_key=key, session_data=data, expire_date=until)


def check():
    from django.contrib.auth import authenticate
    from django.core.exceptions import ValidationError
    from django.core.management import call_command
    from django.test import Client

    from leaderboard.accounts.renaming import rename
    from leaderboard.moderation.notices import name_to_replace
    from summandum_site.accounts.models import Player

    call_command("migrate", verbosity=0, skip_checks=True)
    browser = Client(headers={"Host": "localhost", "Cookie": f"sessionid={SESSION}"})
    assert browser.get("/api/v1/me/").json()["name"] == "SoIver"
    first, second, renamed = (
        authenticate(username=name, password=PASSWORD) for name in ["solver", "soiver", "rude"]
    )
    assert [first.name, second.name, renamed.name] == NAMES
    assert name_to_replace(renamed).decision.reason == "Unkind"
    second.save()
    rename(player=first, name="Ace")
    for name, reason in {"So1ver": "looks like “SoIver”", "Rud\u0435": "removed"}.items():
        with pytest.raises(ValidationError, match=reason):
            Player.objects.clean_free_name(name)


if __name__ == "__main__":
    django.setup()
    {"store": store, "check": check}[sys.argv[1]]()
