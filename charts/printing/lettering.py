"""A line of people's text, in any script that FiraGO or a PDF reader's East Asian fonts have.

ReportLab alone neither joins Arabic, stacks Devanagari nor orders Hebrew. So HarfBuzz shapes the
text, and its glyphs are drawn as outlines, with the text itself attached for searching.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import regex
import uharfbuzz
from bidi.algorithm import get_display
from pymupdf_fonts import myfont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

EM = 1000
INVISIBLE = 3
ELLIPSIS = "…"
SEPARATOR = "  ·  "

# Every PDF reader supplies these. Each has at least the characters of its encoding.
EAST_ASIAN = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "cp949"}

UNSEEN = regex.compile(r"[\p{Cc}\p{Default_Ignorable_Code_Point}]")
RUNS = regex.compile(
    r"(?P<rtl>[\p{Bidi_Class=R}\p{Bidi_Class=AL}[\p{Mark}&&[\p{scx=Arabic}\p{Script=Hebrew}]]]+)"
    r"|\p{Devanagari}+|\p{Thai}+|.(?:[\p{Latin}\p{Greek}\p{Cyrillic}\p{Inherited} -~])*",
    regex.VERSION1,
)


class Glyph(NamedTuple):
    """A glyph of FiraGO or, with a `font`, a character. Places are in thousandths of an em."""

    code: int
    x: int
    y: int = 0
    font: str = ""


class Setting(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: int


@cache
def _fira() -> uharfbuzz.Font:
    for name in EAST_ASIAN:
        pdfmetrics.registerFont(UnicodeCIDFont(name))
    return uharfbuzz.Font(uharfbuzz.Face(myfont("figo")))


def _font_for(character: str, fallbacks: Sequence[str]) -> str | None:
    """Empty for FiraGO, and None where no font has the character."""
    if _fira().get_nominal_glyph(ord(character)):
        return ""
    return next((name for name in fallbacks if character.encode(EAST_ASIAN[name], "ignore")), None)


def printable(text: str) -> str:
    """One line, in which an ellipsis stands for whatever no font has."""
    text = unicodedata.normalize("NFC", UNSEEN.sub("", " ".join(text.split())))
    stretches = groupby(text, lambda character: _font_for(character, [*EAST_ASIAN]) is None)
    return "".join(ELLIPSIS if is_missing else "".join(run) for is_missing, run in stretches)


def _shape(text: str) -> Iterator[tuple[int, uharfbuzz.GlyphPosition]]:
    """`text` is in the order of display, left to right."""
    for run in RUNS.finditer(text):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(run[0][::-1] if run["rtl"] else run[0])
        buffer.direction = "rtl" if run["rtl"] else "ltr"
        buffer.guess_segment_properties()
        uharfbuzz.shape(_fira(), buffer)
        codes = [info.codepoint for info in buffer.glyph_infos]
        yield from zip(codes, buffer.glyph_positions, strict=True)


@lru_cache(maxsize=256)
def set_line(parts: tuple[str, ...]) -> Setting:
    # Each part is ordered by itself, so that a Hebrew title does not turn the whole line round.
    text = SEPARATOR.join(str(get_display(part)) for part in parts)
    # Chinese in a Japanese font would have gaps to fill from another, which looks patched.
    fallbacks = sorted(
        EAST_ASIAN, key=lambda name: sum(_font_for(each, [name]) is None for each in text)
    )
    glyphs, x = [], 0
    for font, characters in groupby(text, lambda character: _font_for(character, fallbacks)):
        if font:
            for character in characters:
                glyphs.append(Glyph(ord(character), x, font=font))
                x += EM
        elif font is not None:
            for code, place in _shape("".join(characters)):
                glyphs.append(Glyph(code, x + place.x_offset, place.y_offset))
                x += place.x_advance
    return Setting(tuple(glyphs), x)


def _shortened(parts: list[str], room: float) -> list[str]:
    """Cut the longest part, again and again, until the line fits."""
    while (width := set_line(tuple(parts)).width) > room and len(
        longest := max(parts, key=len)
    ) > 2:
        kept = max(len(longest) // 2, int(len(longest) * room / width))
        parts[parts.index(longest)] = longest[: kept - 1].rstrip() + ELLIPSIS
    return parts


def write_line(
    canvas: Canvas, parts: Sequence[str], *, x: float, y: float, size: float, width: float
) -> None:
    """Write the parts that are not empty, with dots between, cut to `width`."""
    shown = _shortened([*filter(None, map(printable, parts))], width * EM / size)
    if not shown:
        return
    text = SEPARATOR.join(shown)
    canvas.saveState()
    canvas.transform(size / EM, 0, 0, size / EM, x, y)
    canvas.addLiteral(f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
    for glyph in set_line(tuple(shown)).glyphs:
        _draw_glyph(canvas, glyph)
    # Invisible letters give the attached text its place on the page.
    canvas.setFont("Helvetica", EM)
    canvas.drawString(0, 0, text.encode("ascii", "replace").decode(), mode=INVISIBLE)
    canvas.addLiteral("EMC")
    canvas.restoreState()


def _draw_glyph(canvas: Canvas, glyph: Glyph) -> None:
    if glyph.font:
        canvas.setFont(glyph.font, EM)
        canvas.drawString(glyph.x, glyph.y, chr(glyph.code))
        return
    name = f"g{glyph.code}"
    if not canvas.hasForm(name):
        _define_outline(canvas, name, glyph.code)
    canvas.addLiteral(f"q 1 0 0 1 {glyph.x} {glyph.y} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


def _define_outline(canvas: Canvas, name: str, code: int) -> None:
    """Once for each glyph, however often it is drawn."""
    path, pen = canvas.beginPath(), uharfbuzz.DrawFuncs()
    path.moveTo(0, 0)  # A space has no outline, and a path cannot be empty.
    pen.set_move_to_func(lambda *point: path.moveTo(*point[:2]))
    pen.set_line_to_func(lambda *point: path.lineTo(*point[:2]))
    pen.set_cubic_to_func(lambda *points: path.curveTo(*points[:6]))
    _fira().draw_glyph(code, pen)
    canvas.beginForm(name, -3 * EM, -3 * EM, 3 * EM, 3 * EM)
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
    canvas.endForm()
