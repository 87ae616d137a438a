"""The games know no Django, so the site lends them its gettext. Without it they speak English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def gettext(text: str) -> str:
    return _translate(text)


def grouped(number: int) -> str:
    # Translators: between the thousands of a number, as in 5,000.
    return f"{number:,}".replace(",", gettext(","))
