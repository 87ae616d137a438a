"""The site as a whole: settings, URLs, ASGI, Celery and the `summandum` command."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "summandum_site.settings")
