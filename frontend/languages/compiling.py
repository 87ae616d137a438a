"""Turns each catalogue into a file for Django, and two for the browser.

Of those two, `first` holds what a chart needs to begin, and `rest` the other scripts' sentences.
"""

import json
from contextlib import suppress
from gettext import c2py
from pathlib import Path
from tempfile import TemporaryDirectory

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from django.conf import settings
from django.utils.translation import to_locale

from frontend.languages.catalogues import forms_of, read_catalogue
from frontend.languages.extracting import messages_in
from frontend.shell.templatetags.modules import first_modules


def compile_once() -> None:
    folder: Path = settings.COMPILED_CATALOGUES
    if folder.exists():
        return
    folder.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        (draft / "static").mkdir(parents=True)
        for language, _ in settings.LANGUAGES[1:]:
            compile_catalogue(language, read_catalogue(language), draft)
        with suppress(OSError):  # Another process has just done the same.
            draft.rename(folder)


def compile_catalogue(language: str, catalogue: Catalog, folder: Path) -> None:
    with _in_folder(folder / to_locale(language) / "LC_MESSAGES/django.mo").open("wb") as file:
        write_mo(file, catalogue)
    for part, messages in scripts_messages().items():
        found = (catalogue.get(message.id, message.context) for message in messages)
        texts = {
            _key(message): _for_scripts(message, catalogue)
            for message in found
            if message and all(forms_of(message.string)) and not message.fuzzy
        }
        _in_folder(folder / "static/texts" / language / f"{part}.json").write_text(
            json.dumps(texts, ensure_ascii=False, separators=(",", ":")), "utf-8"
        )


def scripts_messages() -> dict[str, list[Message]]:
    parts: dict[str, dict[str, Message]] = {"first": {}, "rest": {}}
    first = first_modules()
    for folder in settings.STATICFILES_DIRS:
        for file in sorted(folder.rglob("*.js")):
            name = file.relative_to(folder).with_suffix("").as_posix()
            part = "first" if name in first else "rest"
            parts[part] |= {_key(message): message for message in messages_in(file)}
    rest = [message for key, message in parts["rest"].items() if key not in parts["first"]]
    return {"first": list(parts["first"].values()), "rest": rest}


def _key(message: Message) -> str:
    """Far shorter than the English, which the scripts hold already. gettext.js has its twin."""
    key = 0
    for letter in f"{message.context or ''}|{forms_of(message.id)[0]}":
        key = (key * 8191 + ord(letter)) % 999_999_937
    return str(key)


def _for_scripts(message: Message, catalogue: Catalog) -> str | dict[str, str]:
    """A plural's forms go under the names that `Intl.PluralRules` gives."""
    forms = forms_of(message.string)
    if not message.pluralizable:
        return forms[0]
    name_of, index_of = Locale.parse(catalogue.locale).plural_form, c2py(catalogue.plural_expr)
    return {"other": forms[-1]} | {name_of(count): forms[index_of(count)] for count in range(120)}


def _in_folder(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file
