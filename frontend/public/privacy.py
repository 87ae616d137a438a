"""The privacy page's figures, from the constants that the code obeys."""

import logging
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.utils.translation import gettext as _

from charts.pool.stock import UNSOLVED_LIFETIME
from leaderboard.events.models import KEPT_AFTER_CLOSING
from leaderboard.races import models as races
from leaderboard.saves.keeping import MOST_SAVES_A_PLAYER
from summandum_site.accounts.guessing import KNOWN_COOKIE
from summandum_site.accounts.lifecycle import GUEST_LIFETIME
from summandum_site.accounts.mail import GIVE_UP_AFTER
from summandum_site.accounts.players import GUEST_COOKIE, PLAYER_COOKIE

HOUR = timedelta(hours=1)


def privacy_facts() -> dict[str, Any]:
    return {
        "guest_days": GUEST_LIFETIME.days,
        "unsolved_days": UNSOLVED_LIFETIME.days,
        "most_saves": MOST_SAVES_A_PLAYER,
        "race_hours": races.LIFETIME // HOUR,
        "event_days": KEPT_AFTER_CLOSING.days,
        "mail_hours": GIVE_UP_AFTER // HOUR,
        "address_minutes": max(seconds for _, seconds in settings.RATE_LIMITS.values()) // 60,
        "keeps_mail": settings.EMAIL_BACKEND.endswith("filebased.EmailBackend"),
        "logs_requests": logging.getLogger().isEnabledFor(logging.INFO),
        "cookies": _cookies(),
    }


def _cookies() -> list[tuple[str, str, int]]:
    """The name, the purpose and the days of each. One of no days goes with the next page."""
    year = GUEST_LIFETIME.days
    session = timedelta(seconds=settings.SESSION_COOKIE_AGE).days
    csrf = timedelta(seconds=settings.CSRF_COOKIE_AGE).days
    return [
        (GUEST_COOKIE, _("A random code that ties a guest’s play to this browser."), year),
        (PLAYER_COOKIE, _("Tells your open pages who is playing."), year),
        (settings.CSRF_COOKIE_NAME, _("Stops other sites from acting in your name."), csrf),
        (settings.SESSION_COOKIE_NAME, _("Keeps you signed in."), session),
        (KNOWN_COOKIE, _("Lets you sign in while someone guesses at your password."), year),
        (settings.LANGUAGE_COOKIE_NAME, _("The language that you chose."), year),
        (CookieStorage.cookie_name, _("Carries a notice to the next page."), 0),
    ]
