"""Paints the picture that goes with a shared link."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont
from pymupdf_fonts import myfont

from charts.printing.japanese import NOTO_FILE, in_japanese_font
from charts.printing.lettering import ELLIPSIS, FIRA_CHARACTERS, printable
from frontend.public.cards import Card

WIDTH, HEIGHT = 1200, 630
MARGIN, TEXT_WIDTH, GRID_SIDE = 72, 600, 400
SEA, PAPER, BRASS, FOAM, RULE = "#16404d", "#fbf6e9", "#e3b65a", "#c4ecec", "#8b8d84"


@cache
def _font_file(is_japanese: bool) -> bytes:
    return NOTO_FILE.read_bytes() if is_japanese else bytes(myfont("figo"))


@cache
def _logo() -> Image.Image:
    icon = files("frontend.offline") / "static/offline/icons/maskable-512.png"
    return Image.open(BytesIO(icon.read_bytes())).convert("RGB")


def _wrap(text: str, font: ImageFont.FreeTypeFont) -> list[str]:
    lines = [""]
    for word in (f"{word} " for word in text.split()):
        for piece in word if font.getlength(word.rstrip()) > TEXT_WIDTH else [word]:
            if font.getlength((lines[-1] + piece).rstrip()) > TEXT_WIDTH:
                lines.append("")
            lines[-1] += piece
    return lines


def _set(text: str, sizes: list[int], most_lines: int) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    """In the first of the sizes at which it fits with its words whole, else cut short."""
    text = printable(text)
    is_japanese = not FIRA_CHARACTERS.issuperset(text)
    if is_japanese:
        text = "".join(each if in_japanese_font(each) else ELLIPSIS for each in text)
    for size in sizes:
        font = ImageFont.truetype(BytesIO(_font_file(is_japanese)), size)
        lines = _wrap(text, font)
        if len(lines) <= most_lines and all(line.endswith(" ") for line in lines):
            break
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [lines[most_lines - 1][:-2] + ELLIPSIS]
    return font, lines


def _paint_grid(pen: ImageDraw.ImageDraw, columns: int, rows: int) -> None:
    side = GRID_SIDE // max(columns, rows)
    left, top = WIDTH - MARGIN - (GRID_SIDE + columns * side) // 2, (HEIGHT - rows * side) // 2
    right, bottom = left + columns * side, top + rows * side
    pen.rounded_rectangle((left - 10, top - 10, right + 10, bottom + 10), 14, BRASS)
    for x in range(left, right, side):
        for y in range(top, bottom, side):
            pen.rectangle((x, y, x + side, y + side), PAPER, RULE)


@lru_cache(maxsize=64)
def paint(card: Card, site_name: str) -> bytes:
    """A PNG."""
    picture = Image.new("RGB", (WIDTH, HEIGHT), SEA)
    pen = ImageDraw.Draw(picture)
    if card.columns:
        _paint_grid(pen, card.columns, card.rows)
    else:
        corner = WIDTH - MARGIN - GRID_SIDE, (HEIGHT - GRID_SIDE) // 2
        picture.paste(_logo().resize((GRID_SIDE, GRID_SIDE)), corner)

    blocks = [
        (*_set(site_name, [40, 30], 1), BRASS),
        (*_set(card.heading, [84, 68, 52], 2), PAPER),
        (*_set(card.line, [40, 32], 3), FOAM),
    ]
    gap, leading = 20, 1.25
    blocks = [block for block in blocks if any(block[1])]
    y = (
        HEIGHT + gap - sum(len(lines) * font.size * leading + gap for font, lines, _ in blocks)
    ) / 2
    for font, lines, colour in blocks:
        for line in lines:
            pen.text((MARGIN, y + font.size), line, colour, font, anchor="ls")
            y += font.size * leading
        y += gap

    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
