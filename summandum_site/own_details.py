"""Reads what the operator says of their site, and refuses to start on what cannot be shown."""

from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import URLValidator, validate_email

_validate_address = URLValidator(schemes=["https", "http"])


def read_contact(text: str) -> str:
    contact = text.strip().removeprefix("mailto:")
    try:
        if contact:
            (_validate_address if "://" in contact else validate_email)(contact)
    except ValidationError:
        raise ImproperlyConfigured(
            f"SUMMANDUM_CONTACT: {contact!r} is neither an e-mail address nor an https:// one."
        ) from None
    return contact


def read_links(text: str) -> list[tuple[str, str]]:
    """The title and address of each, from `Title=https://… | Title=https://…`."""
    links = []
    for link in filter(None, map(str.strip, text.split("|"))):
        title, _, address = map(str.strip, link.partition("="))
        try:
            _validate_address(address if title else "")
        except ValidationError:
            raise ImproperlyConfigured(
                f"SUMMANDUM_LINKS: {link!r} is not like 'Imprint=https://sums.example/imprint'."
                " Part several with |."
            ) from None
        links.append((title, address))
    return links
