from io import BytesIO

from pypdf import PdfReader

CHOICES = {"paper": "a4", "per_page": 4, "first": 1, "last": 1}


def read_pages(pdf):
    return PdfReader(BytesIO(pdf), strict=True).pages


def captions(page):
    """The lines that are not just a chart's numbers."""
    lines = page.extract_text().splitlines()
    return [line.strip() for line in lines if any(map(str.isalpha, line))]


def numbers(page, font):
    """The numbers printed in one font, in the order of drawing."""
    fonts, current, found = page["/Resources"]["/Font"], None, []
    for operands, name in page.get_contents().operations:
        if name == b"Tf":
            current = fonts[operands[0]]["/BaseFont"] if operands[1] < 1 else None
        elif name == b"Tj" and current == f"/{font}":
            found.append(int(operands[0]))
    return found


def clues(page):
    return numbers(page, "Helvetica-Bold")


def entries(page):
    return numbers(page, "Helvetica")
