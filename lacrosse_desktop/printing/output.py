"""A document as a PDF, or on a printer."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from lacrosse_desktop import __version__
from lacrosse_desktop.errors import Progress, UserError, no_progress
from lacrosse_desktop.printing.document import Document, Paper
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lettering import DOTS
from lacrosse_desktop.printing.painting import paint
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import outputs

INCH = 25.4
_FIRST_TAB = re.compile(rb"(\n<\w{4}> <\w{4}> \[?(?:<\w{4}> )*)<0009>")


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QSizeF(paper.width, paper.height), QPageSize.Unit.Millimeter)


def as_pdf(document: Document, paper: Paper, progress: Progress = no_progress) -> bytes:
    """The PDF, made in memory since Qt's writer reports success even on a full disk."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(one_line(document.title))
    writer.setCreator(f"Lacrosse Desktop {__version__}")
    writer.setResolution(round(DOTS * INCH))
    turns, painter = QPageLayout.Orientation, QPainter()
    try:
        for page in document.pages(paper, progress):
            turn = turns.Landscape if page.width > page.height else turns.Portrait
            writer.setPageLayout(QPageLayout(page_size(paper), turn, QMarginsF()))
            _start_page(painter, writer)
            paint(painter, page, DOTS)
    finally:
        _finish(painter)
    # Qt tells readers that its space is a tab, which spoils searching and copying.
    return _FIRST_TAB.sub(rb"\1<0020>", bytes(buffer.data().data()))


def save_pdf(
    document: Document, paper: Paper, path: Path, progress: Progress = no_progress
) -> None:
    outputs.write(path, outputs.PDF, as_pdf(document, paper, progress))


def print_pages(pages: list[Drawing], printer: QPagedPaintDevice, progress: Progress) -> None:
    """Prints at true size, unless the sheet is too small. The device must reach the paper's edges.

    Wide pages are turned here, as not every system can change a printer's orientation in mid-job.
    """
    sheet = printer.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
    dots, painter = printer.logicalDpiX() / INCH, QPainter()
    try:
        for done, page in enumerate(pages):
            progress(done / len(pages), "Printing")
            _start_page(painter, printer)
            turned = (page.width > page.height) != (sheet.width() > sheet.height())
            width, height = (page.height, page.width) if turned else (page.width, page.height)
            share = min(sheet.width() / width, sheet.height() / height)
            scale = dots * (1 if share > 0.995 else share)
            painter.resetTransform()
            painter.translate(sheet.center() * dots)
            painter.rotate(-90 * turned)
            painter.translate(-page.width * scale / 2, -page.height * scale / 2)
            paint(painter, page, scale)
    finally:
        _finish(painter)


def _start_page(painter: QPainter, device: QPagedPaintDevice) -> None:
    if not (device.newPage() if painter.isActive() else painter.begin(device)):
        raise UserError("The printer did not take the pages. Try again, or save them as a PDF.")


def _finish(painter: QPainter) -> None:
    if painter.isActive():
        painter.end()
