"""The real settings, with rate limits that are counted but never reached."""

from summandum_site.settings import *  # noqa: F403
from summandum_site.settings import RATE_LIMITS

RATE_LIMITS.update({limit: (10**9, seconds) for limit, (_, seconds) in RATE_LIMITS.items()})
