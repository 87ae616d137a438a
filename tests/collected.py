"""The static files as a deployed site serves them. Other tests are served the sources."""

from contextlib import contextmanager

from django.core.management import call_command
from django.test import override_settings

from summandum_site import asgi


@contextmanager
def serving_collected(folder):
    try:
        with override_settings(STATIC_ROOT=folder, WHITENOISE_USE_FINDERS=False):
            call_command("collectstatic", interactive=False, verbosity=0)
            asgi.wsgi.load_middleware()
            yield folder
    finally:
        asgi.wsgi.load_middleware()
