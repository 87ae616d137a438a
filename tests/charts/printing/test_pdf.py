from io import BytesIO
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from charts.printing import lettering
from charts.printing.orders import Order, number_sheets
from charts.printing.pages import CAPTION, MARGIN, lay_out
from charts.printing.pdf import make_pdf
from charts.shipping import read_shipped
from tests.charts.printing.reading import captions, clues, entries, read_pages


def shipped(kind, size, count):
    return list(read_shipped(f"{kind}-{size}", kind))[:count]


def pages_of(charts, title="A shelf", paper="a4", per_page=1, with_solutions=False):
    order = Order(title, number_sheets(charts), paper, per_page, with_solutions)
    return read_pages(make_pdf(order))


@pytest.mark.parametrize(("per_page", "count"), [(1, 7), (2, 4), (4, 2), (6, 2)])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_seven_charts_take_the_pages_and_the_paper_asked_for(per_page, count, paper, size):
    pages = pages_of(shipped("summandum", 4, 7), paper=paper, per_page=per_page)
    assert [(round(p.mediabox.width), round(p.mediabox.height)) for p in pages] == [size] * count
    assert not any(page.images for page in pages)


@pytest.mark.parametrize(("kind", "size"), [("summandum", 6), ("kakuro", 9)])
def test_a_page_has_every_clue_and_the_solution_is_only_at_the_back(kind, size):
    [chart] = shipped(kind, size, 1)
    totals = sorted(group.total for group in chart.grid.rules.groups if group.total is not None)
    front, back = pages_of([chart], with_solutions=True)
    assert sorted(clues(front)) == sorted(clues(back)) == totals
    assert (entries(front), entries(back)) == ([], chart.solution)


@given(
    sizes=st.lists(
        st.tuples(st.integers(3, 128), st.integers(3, 128)) | st.just((7, 7)), max_size=9
    ),
    paper=st.sampled_from([A4, LETTER]),
    per_page=st.sampled_from([1, 2, 4, 6]),
)
def test_charts_keep_their_order_inside_the_margins_and_apart(sizes, paper, per_page):
    pages = list(lay_out(sizes, paper=paper, per_page=per_page, least_cell=13))
    assert [index for page in pages for index in page.slots] == list(range(len(sizes)))
    for page in pages:
        boxes = []
        for index, slot in page.slots.items():
            cell, (across, down) = slot.cell_for(sizes[index]), sizes[index]
            right, bottom = slot.left + cell * across, slot.top - CAPTION - cell * down
            assert right < page.paper[0] - MARGIN + 0.01
            assert bottom > MARGIN
            assert cell >= 13 or len(page.slots) == 1
            boxes.append((slot.left, right, bottom, slot.top))
        for one, other in combinations(boxes, 2):
            assert one[1] < other[0] or one[2] > other[3]


def test_a_wide_chart_turns_its_own_page_sideways():
    _, wide, _ = lay_out([(7, 7), (46, 31), (7, 7)], paper=A4, per_page=6, least_cell=13)
    assert wide.paper == A4[::-1]


@pytest.mark.parametrize("author", ["Åsa Nguyễn", "Жанна Ελένη", "鍜治 真起", "김민수", r"(<b>\)"])
def test_a_credit_is_printed_in_its_own_script(author):
    [chart] = shipped("summandum", 4, 1)
    chart.author, chart.source = author, "Almanac"
    assert captions(pages_of([chart])[0])[:2] == ["A shelf  ·  Chart 1", f"{author}  ·  Almanac"]


def test_japanese_is_embedded_afresh_for_each_document():
    for title in ("カックロ", "中級の問題"):
        [page] = pages_of(shipped("kakuro", 7, 1), title=title)
        assert captions(page)[0] == f"{title}  ·  Chart 1"
        fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
        [noto] = [font for font in fonts if "NotoSansJP" in font["/BaseFont"]]
        assert "/FontFile2" in noto["/FontDescriptor"]


def test_what_no_font_has_becomes_one_ellipsis():
    assert lettering.printable("Ada\u200b\n😀😀 தமிழ்") == "Ada … …"


def glyphs(text):
    """FiraGO's glyphs for a line, from left to right."""
    runs = [run.text for run in lettering.set_line([text], 10) if run.font == "FiraGO"]
    return [lettering.FIRA.face.charToGlyph.get(ord(letter)) for run in runs for letter in run]


def test_hebrew_runs_from_the_right_with_each_point_on_its_own_letter():
    assert glyphs("אב") == [*glyphs("ב"), *glyphs("א")]
    assert glyphs("מָל") == [*glyphs("ל"), *glyphs("מָ")]


def test_arabic_letters_join_and_a_devanagari_vowel_goes_before_its_letter():
    assert set(glyphs("عع")).isdisjoint(glyphs("ع"))
    assert glyphs("हि")[1:] == glyphs("ह")


@given(st.text(max_size=60) | st.text("aא ع(1)\u0301\u0651ि漢ᄀ\u202e", max_size=12))
def test_any_text_is_written_with_no_missing_glyph(text):
    assert all(glyphs(lettering.printable(text)))
    canvas = Canvas(BytesIO())
    with lettering.fonts_for(text):
        lettering.write_line(canvas, [text], x=0, y=0, size=10, width=100)
        assert len(read_pages(canvas.getpdfdata())) == 1


def test_a_long_title_is_cut_and_the_charts_number_stays():
    [page] = pages_of(shipped("summandum", 4, 1), title="W" * 80, per_page=6)
    title = captions(page)[0]
    assert title.endswith("W…  ·  Chart 1")
    assert len(title) < 40


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_charts_go_fewer_to_a_page_rather_than_print_small(paper):
    pages = pages_of(shipped("kakuro", 15, 6), paper=paper, per_page=6)
    assert len(pages) == 3
    operations = pages[0].get_contents().operations
    cell = max(operands[0] for operands, name in operations if name == b"cm")
    assert cell * min(operands[1] for operands, name in operations if name == b"Tf") >= 7
