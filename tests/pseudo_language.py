"""English in Cyrillic letters, so that any Latin word on a page is one that missed gettext.

It stands as Russian, so the libraries' sentences and the dates are not in Latin letters either.
"""

import re
from contextlib import contextmanager
from functools import cache

from babel.messages import Catalog
from django.conf import settings
from django.test import override_settings

from frontend.languages.catalogues import PLACEHOLDER, forms_of
from frontend.languages.compiling import compile_catalogue
from frontend.languages.extracting import extract_all
from summandum_site import asgi

PSEUDO = "ru"
LATIN, CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())
NOT_WORDS = re.compile(rf"({PLACEHOLDER.pattern}|<[^>]*>|&\w+;)")
DATE_FORMAT = re.compile(r"\w([ ,.]+\w)+")

sentences = cache(extract_all)


def disguise(text):
    if DATE_FORMAT.fullmatch(text):
        return text
    parts = NOT_WORDS.split(text)
    return "".join(part if i % 2 else part.translate(LETTERS) for i, part in enumerate(parts))


def pseudo_catalogue():
    catalogue = Catalog(PSEUDO, fuzzy=False)
    for message in filter(lambda message: message.id, sentences()):
        one, *many = map(disguise, forms_of(message.id))
        catalogue.add(message.id, (one, *many, *many) if many else one, context=message.context)
    return catalogue


@cache
def _compile():
    compile_catalogue(PSEUDO, pseudo_catalogue(), settings.COMPILED_CATALOGUES)
    asgi.wsgi.load_middleware()


@contextmanager
def offering_pseudo_language():
    _compile()
    with override_settings(LANGUAGES=[*settings.LANGUAGES, (PSEUDO, "Pseudo")]):
        yield PSEUDO
