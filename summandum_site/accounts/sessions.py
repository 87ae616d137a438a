"""Django's database sessions. Stored ones are signed with the class's name, so it must stay."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A damaged cookie may hold a NUL, which PostgreSQL refuses to look for.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
