"""Finds the sentences that are marked for translation, with Babel, so that no program is needed."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils.translation.template import templatize

KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": spec for name, spec in DEFAULT_KEYWORDS.items()},
    "gettext_noop": None,
}


def messages_in(file: Path) -> Iterator[Message]:
    source = file.read_text("utf-8")
    if file.suffix in {".html", ".txt"}:
        # Django writes a template as Python, whose indents mean nothing.
        source = "\n".join(line.lstrip() for line in templatize(source).splitlines())
    for _, text, notes, context in extract(
        "javascript" if file.suffix == ".js" else "python",
        BytesIO(source.encode()),
        KEYWORDS,
        comment_tags=["Translators:"],
        options={"parse_template_string": True, "jsx": False},
        strip_comment_tags=True,
    ):
        yield Message(text, auto_comments=notes, context=context)


def extract_all() -> Catalog:
    found = Catalog(project="Summandum")
    for package in settings.SOURCE_FOLDERS:
        for file in sorted(package.rglob("*")):
            is_template = file.suffix in {".html", ".txt"} and "templates" in file.parts
            if is_template or file.suffix in {".py", ".js"}:
                for message in messages_in(file):
                    message.locations = [(file.relative_to(package.parent).as_posix(), 0)]
                    found[message.id] = message
    return found
