from django.urls import get_resolver


def routes(patterns=None, path="", namespace=""):
    """The pattern and the name of each."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(pattern, "url_patterns"):
            inner = f"{namespace}{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern.url_patterns, path + str(pattern.pattern), inner)
        else:
            yield path + str(pattern.pattern), f"{namespace}{pattern.name}"
