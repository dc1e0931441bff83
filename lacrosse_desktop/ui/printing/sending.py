"""Sending a document to the system's printer or to a PDF file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from lacrosse_desktop.errors import Cancelled, Progress, UserError
from lacrosse_desktop.printing.document import PAPERS, Document, Paper
from lacrosse_desktop.printing.output import page_size, print_pages, save_pdf
from lacrosse_desktop.storage.files import file_stem
from lacrosse_desktop.ui.kit import dialogs

_NO_FILE = ("", "FILE:")  # with the second, Windows itself asks for a name


def to_pdf(parent: QWidget, document: Document, paper: Paper) -> str:
    """Saves a PDF. Returns a note of what was done, or nothing if it was not."""
    name = f"{file_stem(document.title)}.pdf"
    if path := dialogs.file_to_save(parent, "Save as PDF", "PDF (*.pdf)", name):
        with _working(parent) as progress:
            save_pdf(document, paper, path, progress)
            return f"Saved {path.name}"
    return ""


def to_printer(parent: QWidget, document: Document, paper: Paper) -> str:
    """Prints. Returns a note of what was done, or nothing if it was not."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if not _has_dialog(printer):
        question = "No printer is set up on this computer. Save the pages as a PDF instead?"
        return (
            to_pdf(parent, document, paper) if dialogs.ask(parent, question, "Save as PDF") else ""
        )
    printer.setPageSize(page_size(paper))
    printer.setDocName(file_stem(document.title))  # the dialog makes a file name of it
    if not dialogs.run(QPrintDialog(printer, parent)):
        return ""
    chosen = printer.pageLayout().pageSize().id()
    paper = next((each for each in PAPERS.values() if page_size(each).id() == chosen), paper)
    with _working(parent) as progress:
        return _print(printer, document, paper, progress)
    return ""


def _has_dialog(printer: QPrinter) -> bool:
    """The print dialogs of Windows and macOS do not open unless there is a printer."""
    return sys.platform == "linux" or printer.outputFormat() == QPrinter.OutputFormat.NativeFormat


def _print(printer: QPrinter, document: Document, paper: Paper, progress: Progress) -> str:
    pages, wanted = list(document.pages(paper, progress)), printer.pageRanges()
    count = len(pages)
    if not wanted.isEmpty():
        pages = [page for number, page in enumerate(pages, 1) if wanted.contains(number)]
    if not pages:
        raise UserError(f"There are no such pages: the last one is page {count}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if printer.outputFileName() not in _NO_FILE:  # Qt's "print to file" misses a full disk
        path = Path(printer.outputFileName())
        save_pdf(Document(document.title, [lambda _: pages]), paper, path, progress)
        return f"Saved {path.name}"

    def watch(done: float, doing: str) -> None:
        try:
            progress(done, doing)
        except Cancelled:
            printer.abort()
            raise

    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    print_pages(pages * copies, printer, watch)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise UserError("The printer reported a fault. Try again, or save the pages as a PDF.")
    return "Sent to the printer"


@contextmanager
def _working(parent: QWidget) -> Iterator[Progress]:
    """A progress dialog that appears if painting, on the window's thread, takes a while."""
    dialog = QProgressDialog("", "Cancel", 0, 1000, parent, minimumDuration=400)
    dialog.setWindowTitle(parent.windowTitle())
    dialog.setWindowModality(Qt.WindowModality.WindowModal)

    def progress(done: float, doing: str) -> None:
        dialog.setLabelText(doing)
        dialog.setValue(int(done * 1000))
        if dialog.wasCanceled():
            raise Cancelled

    with dialogs.reporting(parent), suppress(Cancelled):
        try:
            yield progress
        finally:
            dialog.reset()
            dialog.deleteLater()
