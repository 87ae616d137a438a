"""A line of people's text, in any script that FiraGO, Noto Sans JP or a PDF reader has.

ReportLab shapes and embeds one script in one font. This cuts a line into such runs, in the order
of display.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import regex
from bidi.algorithm import get_display
from pymupdf_fonts import myfont
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont, shapeStr
from reportlab.pdfgen.canvas import Canvas

from charts.printing.japanese import JAPANESE, in_japanese_font, japanese_font_for

ELLIPSIS = "…"
SEPARATOR = "  ·  "

FIRA = TTFont("FiraGO", BytesIO(myfont("figo")))
# Taken now, since shaping adds private characters to the font.
FIRA_CHARACTERS = frozenset(map(chr, FIRA.face.charToGlyph))
# Every PDF reader supplies these. Each has at least the characters of its encoding.
READERS_FONTS = {"STSong-Light": "gbk", "HYGothic-Medium": "cp949"}
EAST_ASIAN = [JAPANESE, *READERS_FONTS]
for _font in (FIRA, *map(UnicodeCIDFont, READERS_FONTS)):
    registerFont(_font)

UNSEEN = regex.compile(r"[\p{Cc}\p{Default_Ignorable_Code_Point}]")
LETTERS = regex.compile(r"\X")  # Each with its marks.
SCRIPTS = regex.compile(
    r"(?P<rtl>[\p{Bidi_Class=R}\p{Bidi_Class=AL}[\p{Mark}&&[\p{scx=Arabic}\p{Script=Hebrew}]]]+)"
    r"|(?P<stacked>\p{Devanagari}+|\p{Thai}+)|.[\p{Latin}\p{Greek}\p{Cyrillic}\p{Inherited} -~]*",
    regex.VERSION1,
)


class Run(NamedTuple):
    font: str
    text: str

    def width(self, size: float) -> float:
        if glyphs := getattr(self.text, "__shapeData__", None):
            return float(sum(glyph.x_advance for glyph in glyphs)) * size / 1000
        return stringWidth(self.text, self.font, size)


def _font_for(character: str, fallbacks: Sequence[str]) -> str | None:
    if character in FIRA_CHARACTERS:
        return FIRA.fontName
    return next((name for name in fallbacks if _has(name, character)), None)


def _has(font: str, character: str) -> bool:
    if font == JAPANESE:
        return in_japanese_font(character)
    return bool(character.encode(READERS_FONTS[font], "ignore"))


def fonts_for(text: str) -> AbstractContextManager[None]:
    """Write within this. `text` has all that the document will say."""
    return japanese_font_for(set(filter(in_japanese_font, set(printable(text)) - FIRA_CHARACTERS)))


def printable(text: str) -> str:
    """One line, in which an ellipsis stands for whatever no font has."""
    text = unicodedata.normalize("NFC", UNSEEN.sub("", " ".join(text.split())))
    stretches = groupby(text, lambda character: _font_for(character, EAST_ASIAN) is None)
    return "".join(ELLIPSIS if is_missing else "".join(run) for is_missing, run in stretches)


def set_line(parts: Sequence[str], size: float) -> Iterator[Run]:
    """From left to right."""
    # Each part is ordered by itself, so that a Hebrew title does not turn the whole line round.
    text = SEPARATOR.join(str(get_display(part)) for part in parts)
    # Chinese in a Japanese font would have gaps to fill from another, which looks patched.
    fallbacks = sorted(
        EAST_ASIAN, key=lambda name: sum(_font_for(each, [name]) is None for each in text)
    )
    for font, characters in groupby(text, lambda character: _font_for(character, fallbacks)):
        if font == FIRA.fontName:
            for run in SCRIPTS.finditer("".join(characters)):
                written = "".join(LETTERS.findall(run[0])[::-1]) if run["rtl"] else run[0]
                # Other scripts stay unshaped, since a ligature cannot be searched for.
                yield Run(font, shapeStr(written, font, size) if run.lastgroup else written)
        elif font:
            yield Run(font, "".join(characters))


def _shortened(parts: list[str], size: float, room: float) -> list[Run]:
    """Cut the longest part, again and again, until the line fits."""
    while True:
        runs = list(set_line(parts, size))
        width, longest = sum(run.width(size) for run in runs), max(parts, key=len, default="")
        if width <= room or len(longest) <= 2:
            return runs
        kept = max(len(longest) // 2, int(len(longest) * room / width))
        parts[parts.index(longest)] = longest[: kept - 1].rstrip() + ELLIPSIS


def write_line(
    canvas: Canvas, parts: Sequence[str], *, x: float, y: float, size: float, width: float
) -> None:
    """Write the parts that are not empty, with dots between, cut to `width`."""
    line = canvas.beginText(x, y)
    for font, text in _shortened([*filter(None, map(printable, parts))], size, width):
        line.setFont(font, size)
        line.textOut(text)
    canvas.drawText(line)
