"""Noto Sans JP, for embedding.

Its outlines are cubic, and ReportLab embeds only quadratic ones. So each document gets a small
TrueType font, of just the characters that it uses.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

JAPANESE = "NotoSansJP"
NOTO_FILE = files("pylopdf_fonts_jp") / "NotoSansJP-Regular.otf"


@cache
def _noto() -> Any:
    """Read on first use, since it takes 20 MB."""
    return ttLib.TTFont(BytesIO(NOTO_FILE.read_bytes()))


def in_japanese_font(character: str) -> bool:
    return ord(character) in _noto().getBestCmap()


@contextmanager
def japanese_font_for(characters: set[str]) -> Iterator[None]:
    if not characters:
        yield
        return
    names = _noto().getBestCmap()
    font = TTFont(JAPANESE, _as_truetype({code: names[code] for code in map(ord, characters)}))
    registerFont(font)
    try:
        yield
    finally:
        font.unregister()


def _as_truetype(names_by_code: dict[int, str]) -> BytesIO:
    noto = _noto()
    outlines, glyphs = noto.getGlyphSet(), {}
    for name in [".notdef", *sorted(names_by_code.values())]:
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(noto["head"].unitsPerEm)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names_by_code)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: noto["hmtx"][name] for name in glyphs})
    builder.setupHorizontalHeader(ascent=noto["hhea"].ascent, descent=noto["hhea"].descent)
    builder.setupNameTable({"familyName": JAPANESE, "styleName": "Regular", "psName": JAPANESE})
    builder.setupPost()
    file = BytesIO()
    builder.save(file)
    file.seek(0)
    return file
