from django.conf import settings
from django.http import HttpRequest
from django.utils.http import urlencode


def absolute(request: HttpRequest, path: str) -> str:
    """Under the public address, by whichever name the site was reached."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)


def canonical(request: HttpRequest, page_number: int) -> str:
    """Of the query, only what makes it another page."""
    query: dict[str, int | str] = {"page": page_number} if page_number > 1 else {}
    if (language := request.GET.get("language", "")) in dict(settings.LANGUAGES):
        query["language"] = language
    path = request.get_full_path().partition("?")[0]
    return absolute(request, f"{path}?{urlencode(query)}" if query else path)
