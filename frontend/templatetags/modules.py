"""With no bundler, a page names all its modules at once, so that none waits for another."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from game.kinds import KINDS

register = template.Library()

SCRIPTS = Path(__file__).parents[1] / "static" / "frontend" / "js"
STATIC_IMPORT = re.compile(r'^import (?:[^;]*? from )?"(\.[^"]+)\.js";', re.MULTILINE)


@cache
def _with_imports(names: tuple[str, ...]) -> list[str]:
    found = list(names)
    for name in found:
        for relative in STATIC_IMPORT.findall((SCRIPTS / f"{name}.js").read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found:
                found.append(imported)
    return found


@register.simple_tag
def preload_modules(*names: str) -> SafeString:
    """Links to these modules, named as in `data-module`, and to all that they import."""
    addresses = ((static(f"frontend/js/{name}.js"),) for name in _with_imports(names))
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', addresses)


@register.simple_tag
def preload_every_game() -> SafeString:
    parts = (f"kinds/{kind}/{part}" for kind in KINDS for part in ("drawing", "input"))
    return preload_modules("play/page", *parts)
