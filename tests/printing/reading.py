"""Reading pages back, from their marks and from the PDF."""

import io

from pypdf import PdfReader

from lacrosse_desktop.printing.document import PAPERS
from lacrosse_desktop.printing.drawing import Area, Stroke, Text
from lacrosse_desktop.printing.lettering import POINT, width_of
from lacrosse_desktop.printing.output import as_pdf

A4 = PAPERS["a4"]


def read_pdf(document, paper=A4):
    return PdfReader(io.BytesIO(as_pdf(document, paper)), strict=True)


def pdf_lines(document, paper=A4):
    pages = read_pdf(document, paper).pages
    return [" ".join(line.split()) for page in pages for line in page.extract_text().splitlines()]


def size_of(page):
    return float(page.mediabox.width) * POINT, float(page.mediabox.height) * POINT


def texts_on(page):
    return [mark.text for _, _, mark in page.flattened() if isinstance(mark, Text)]


def text_areas(page):
    for x, y, mark in page.flattened():
        if isinstance(mark, Text):
            height, width = mark.style.cap_height, width_of(mark.text, mark.style)
            yield Area(x + mark.x, y + mark.baseline - height, width, height * 1.3), mark.text


def collisions(page):
    """Texts that run into one another, or that a table's rule runs through."""
    things = list(text_areas(page))
    for x, y, mark in page.flattened():
        if isinstance(mark, Stroke) and len(mark.points) == 2:
            (left, top), (right, bottom) = sorted(mark.points)
            if left == right or top == bottom:
                things.append((Area(x + left, y + top, right - left, bottom - top), None))
    things.sort(key=lambda thing: thing[0].y)
    for index, (one, text) in enumerate(things):
        for two, other in things[index + 1 :]:
            if two.y >= one.bottom:
                break
            if (text or other) and one.x < two.right and two.x < one.right:
                yield text, other
