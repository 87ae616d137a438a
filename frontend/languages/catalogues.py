"""The translations as people edit them: one gettext file a language."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_locale

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w*\}")
# A translation goes into a page, or an attribute, as it is.
MARKUP = re.compile(r'<[^<>]*>|["<>]')
# Or every update would change the file's head.
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def file_of(language: str) -> Path:
    folder: Path = settings.CATALOGUES
    return folder / f"{language}.po"


def read_catalogue(language: str) -> Catalog:
    try:
        with file_of(language).open("rb") as file:
            return read_po(file, locale=to_locale(language), abort_invalid=True)
    except (OSError, PoFileError, UnicodeError) as error:
        raise ImproperlyConfigured(f"{file_of(language)} cannot be read: {error}") from None


def update_catalogue(language: str, source: Catalog) -> None:
    """A sentence that has changed keeps its translation, marked as fuzzy."""
    file = file_of(language)
    if file.exists():
        catalogue = read_catalogue(language)
    else:
        note = "# Machine-made. docs/languages.md says how to correct it."
        catalogue = Catalog(to_locale(language), header_comment=note, fuzzy=False)
        catalogue.project, catalogue.revision_date = "Summandum", NO_DATE
    catalogue.update(source)
    catalogue.creation_date = NO_DATE
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as written:
        write_po(written, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def find_faults(catalogue: Catalog, source: Catalog) -> Iterator[tuple[str, Message]]:
    for wanted in source:
        found = catalogue.get(wanted.id, wanted.context)
        if wanted.id and (fault := _fault_of(found, wanted, catalogue.num_plurals)):
            yield fault, wanted
    for message in catalogue:
        if message.id and not source.get(message.id, message.context):
            yield "No longer used", message


def _fault_of(found: Message | None, wanted: Message, plurals: int) -> str | None:
    if not found or not all(forms := forms_of(found.string)):
        return "Not translated"
    english = forms_of(wanted.id)
    if found.fuzzy or forms_of(found.id) != english:
        return "Outdated"
    if len(forms) != (plurals if wanted.pluralizable else 1):
        return f"Needs {plurals} plural forms"
    allowed = set(PLACEHOLDER.findall(" ".join(english)))
    for index, form in enumerate(forms):
        model = english[0] if index < len(forms) - 1 else english[-1]
        has_stray_sign = allowed and "%" in PLACEHOLDER.sub("", form.replace("%%", ""))
        used = set(PLACEHOLDER.findall(form))
        if has_stray_sign or not set(PLACEHOLDER.findall(model)) <= used <= allowed:
            return "Wrong placeholder"
        if sorted(MARKUP.findall(form)) != sorted(MARKUP.findall(model)):
            return 'Wrong tag, or a straight quotation mark (")'
    return None
