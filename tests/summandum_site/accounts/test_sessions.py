from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.backends import db

from summandum_site.accounts.sessions import SessionStore


@pytest.mark.django_db
def test_a_session_is_read_as_django_wrote_it_until_it_expires(stopped_clock):
    written = db.SessionStore()
    written["name"] = "Ada"
    written.create()
    stopped_clock.shift(timedelta(seconds=settings.SESSION_COOKIE_AGE - 1))
    assert SessionStore(written.session_key)["name"] == "Ada"

    stopped_clock.shift(timedelta(seconds=1))
    lapsed = SessionStore(written.session_key)
    assert (dict(lapsed.items()), lapsed.session_key) == ({}, None)


@pytest.mark.django_db
@pytest.mark.parametrize("key", ["a" * 32, "a\0" * 16])
def test_a_key_that_the_site_never_gave_is_not_taken_up(key):
    session = SessionStore(key)
    session["name"] = "Ada"
    session.save()
    assert session.session_key != key
