import pytest
from django.db.migrations.recorder import MigrationRecorder

from frontend.atlas import views
from summandum_site.base import health

pytestmark = pytest.mark.django_db


def test_a_site_that_cannot_make_its_front_page_is_not_ready(client, monkeypatch):
    assert client.get("/health/ready/").json() == {"status": "ready"}
    monkeypatch.delattr(views, "current_catalogue")
    assert client.get("/health/ready/").status_code == 503
    assert client.get("/health/live/").status_code == 200


def test_a_site_that_is_not_migrated_is_not_ready(client, caplog):
    health.require_migrations.cache_clear()
    MigrationRecorder.Migration.objects.filter(app="leaderboard").delete()
    assert client.get("/health/ready/").status_code == 503
    assert "summandum prepare" in caplog.text
