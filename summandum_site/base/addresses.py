from django.conf import settings
from django.http import HttpRequest


def public_url(request: HttpRequest, path: str) -> str:
    """For others to open, so under the public address by whichever name the site was reached."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
