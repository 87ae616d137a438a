"""With no bundler, a page names all its modules at once, so that none waits for another."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from game.kinds import KINDS

register = template.Library()

STATIC_IMPORT = re.compile(r'^import (?:[^;]*? from )?"(\.[^"]+)\.js";', re.MULTILINE)


@cache
def with_imports(names: tuple[str, ...]) -> list[str]:
    found = list(names)
    for name in found:
        script = Path(str(finders.find(f"{name}.js"))).read_text("utf-8")
        for relative in STATIC_IMPORT.findall(script):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found:
                found.append(imported)
    return found


def _every_game() -> list[str]:
    return ["play/page", *(f"{kind}/{part}" for kind in KINDS for part in ("drawing", "input"))]


def first_modules() -> list[str]:
    """All that a chart needs before its first move, some of which follows the board."""
    return with_imports(("shell/site", "shell/share", *_every_game()))


@register.simple_tag
def preload_modules(*names: str) -> SafeString:
    """Links to these modules, named as in `data-module`, and to all that they import."""
    addresses = ((static(f"{name}.js"),) for name in with_imports(names))
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', addresses)


@register.simple_tag
def preload_every_game() -> SafeString:
    addresses = ((static(f"{kind}/game.css"),) for kind in KINDS)
    styles = format_html_join("\n", '<link rel="prefetch" href="{}">', addresses)
    return styles + preload_modules(*_every_game())
