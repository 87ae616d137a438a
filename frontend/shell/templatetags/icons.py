"""Line icons, drawn inline so that a page carries only those that it shows."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

PATHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "check": "M5 13l4 4L19 7",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0"
    "M7 17a2 2 0 104 0 2 2 0 10-4 0",
    "player": "M8 8a4 4 0 108 0 4 4 0 10-8 0M5 20c1-6 13-6 14 0",
    "help": "M9 9a3 3 0 115 2.3c-1 .8-2 1.2-2 2.7m0 4v.1",
    "undo": "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
    "restart": "M4 4v5h5M4.5 9A8 8 0 114 13",
    "erase": "M9 5h12v14H9l-6-7zM12 9l6 6m0-6l-6 6",
    "notes": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "checkpoint": "M7 4h10v16l-5-4-5 4z",
    "keep": "M7 4h10v16l-5-4-5 4zM10 10l1.5 1.5L14.5 8",
    "sets": "M4 7h6M14 7h6M4 12h6M14 12h6M4 17h6",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 1112 0c0 4-3 5-3 8zM10 21h4",
    "pan": "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
    "whole": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "flag": "M6 21V4l13 4.5L6 13",
    "podium": "M9 20V5h6v15M9 10H3v10h18v-7h-6",
    "report": "M4 5h16v12h-9l-4 3v-3H4zM12 8v3m0 3v.1",
    "play": "M7 4l13 8-13 8z",
    "pause": "M8 5v14M16 5v14",
    "download": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "eye": "M2 12c4-9 16-9 20 0-4 9-16 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
}


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', PATHS[name]
    )
