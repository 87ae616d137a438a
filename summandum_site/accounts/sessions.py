"""Django's database sessions and its backend, with their one query a request prepared."""

from datetime import datetime

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from summandum_site.accounts.models import Player
from summandum_site.prepared import Prepared


@Prepared
def _live_session(key: str, now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)


@Prepared
def _active_player(pk: int) -> QuerySet[Player]:
    return Player.objects.filter(pk=pk, is_active=True)


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        session = _live_session.first(key=key, now=timezone.now()) if key.isalnum() else None
        if session is None:
            self._session_key = None
        return session


class PlayerBackend(ModelBackend):
    def get_user(self, user_id: int) -> Player | None:
        return _active_player.first(pk=user_id)
