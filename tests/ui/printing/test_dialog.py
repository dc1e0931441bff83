from types import SimpleNamespace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog, QProgressDialog

from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.printing import dialog as printing
from lacrosse_desktop.ui.printing import sending
from tests.printing.games import plain_game
from tests.printing.reading import texts_on


@pytest.fixture
def click(qtbot):
    def press(widget):
        qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=QPoint(8, widget.height() // 2))
        qtbot.wait(2)

    return press


@pytest.fixture
def materials(window, qtbot):
    dialog = printing.PrintDialog(window, "Print", printing.MaterialChoices())
    dialog.show()
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def kind(dialog, words):
    return next(b for text, b in dialog.choices.kinds.items() if words in text.replace("&", ""))


def answer_system_dialog(monkeypatch, choose):
    def answered(printer, parent):
        choose(printer)
        dialog = QDialog(parent)
        QTimer.singleShot(0, dialog.accept)
        return dialog

    monkeypatch.setattr(sending, "_has_dialog", lambda _: True)
    monkeypatch.setattr(sending, "QPrintDialog", answered)


def test_the_file_menu_leads_to_a_filled_sheet_as_a_pdf(
    window, in_dialog, click, qtbot, saves_in, monkeypatch
):
    monkeypatch.setattr(printing, "local_paper", lambda: "a4")  # so that Letter is a change

    def fill_in_and_save(dialog):
        choices = dialog.choices
        assert not choices.home.isVisible()
        click(choices.fill_in)
        choices.home.choose("pll-2025", "Atlas")
        choices.away.choose("pll-2025", "Outlaws")
        qtbot.keyClicks(dialog.papers, "L")
        assert "Atlas v Outlaws" in texts_on(dialog.view.pages[0])
        click(dialog.save_button)
        assert dialog.status.text() == "Saved atlas-v-outlaws.pdf"
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)

    in_dialog(fill_in_and_save)
    next(a for a in window.findChildren(QAction) if "Cards or the Kit" in a.text()).trigger()
    (page,) = PdfReader(saves_in / "atlas-v-outlaws.pdf").pages
    assert page.mediabox.height == 792
    assert printing.PrintDialog(window, "", printing.MaterialChoices()).paper.name == "Letter"


def test_the_preview_follows_each_choice(materials, click, qtbot):
    choices, view = materials.choices, materials.view
    click(kind(materials, "kit"))
    qtbot.waitUntil(lambda: any("Real life game" in texts_on(page) for page in view.pages))
    assert choices.home.isVisible() and not choices.cut_out.isVisible()
    pages = len(list(materials.document.pages(materials.paper)))
    click(choices.backs)
    qtbot.waitUntil(lambda: materials.position.text() == f"Page 1 of {pages + 14}")
    qtbot.keyClick(choices.sports, Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: "How to play soccer" in texts_on(view.pages[0]))
    assert not choices.backs.isVisible()
    click(kind(materials, "Cards"))
    assert len(view.pages) == 1
    click(choices.cut_out)
    qtbot.waitUntil(lambda: len(view.pages) > 1)
    click(choices.cut_out)
    click(choices.whole_set)
    assert len(materials.document.sections) == len(choices.team.card_set.teams) > 1
    click(kind(materials, "Game-day"))
    qtbot.waitUntil(lambda: bool(view.pages) and "Line-up" in texts_on(view.pages[0]))
    materials.view.show_pages(iter(()))


def test_the_preview_turns_and_zooms_by_keyboard(materials, click, qtbot):
    view = materials.view
    click(kind(materials, "Large"))
    assert view.grab().toImage().pixelColor(view.viewport().width() // 2, 18).name() == "#ffffff"
    view.setFocus()
    qtbot.keyClick(view, Qt.Key.Key_PageDown)
    assert materials.position.text() == "Page 2 of 2"
    qtbot.keyClick(view, Qt.Key.Key_Home)
    assert materials.position.text() == "Page 1 of 2"
    length = view.verticalScrollBar().maximum()
    qtbot.keyClick(view, Qt.Key.Key_Equal, Qt.KeyboardModifier.ControlModifier)
    assert view.verticalScrollBar().maximum() > length


@pytest.mark.parametrize("key", ["lacrosse", "soccer"])
def test_each_way_of_printing_a_game_gives_its_own_pages(window, in_dialog, click, key):
    seen = []

    def try_each(dialog):
        for button in dialog.choices.kinds.values():
            click(button)
            seen.append(tuple(text for page in dialog.view.pages for text in texts_on(page)))
        dialog.reject()

    in_dialog(try_each)
    printing.print_game(window, plain_game(key))
    assert len(set(seen)) == len(seen) >= 7


def test_a_round_and_a_teams_cards_open_in_the_preview(window, in_dialog, qtbot):
    game, counts = plain_game("lacrosse"), []

    def count(dialog):
        qtbot.waitUntil(lambda: not dialog.view.loading, timeout=30_000)
        counts.append((len(dialog.view.pages), dialog.print_button.isEnabled()))
        dialog.reject()

    for setups in ([game.setup] * 3, []):
        in_dialog(count)
        printing.print_round(window, game.sport, setups)
    in_dialog(count)
    printing.print_cards(window, game.setup.teams)
    assert counts == [(3, True), (0, False), (2, True)]


def test_the_system_dialogs_pages_and_paper_are_followed(materials, click, monkeypatch, tmp_path):
    def choose(printer):
        printer.setOutputFileName(str(tmp_path / "some.pdf"))
        printer.setPageSize(sending.page_size(sending.PAPERS["letter"]))
        printer.setFromTo(3, 4)

    answer_system_dialog(monkeypatch, choose)
    click(kind(materials, "kit"))
    click(materials.print_button)
    chart, deck = PdfReader(tmp_path / "some.pdf").pages
    assert "Foul and injury chart" in chart.extract_text() and deck.mediabox.width == 792


@pytest.mark.parametrize("file", ["", "FILE:"])
def test_pages_go_to_the_printer_itself(materials, click, monkeypatch, tmp_path, file):
    def choose(printer):
        printer.setOutputFileName(str(tmp_path / "spool.pdf"))
        monkeypatch.setattr(QPrinter, "outputFileName", lambda _: file)

    answer_system_dialog(monkeypatch, choose)
    click(materials.print_button)
    assert materials.status.text() == "Sent to the printer"
    assert "Lacrosse" in PdfReader(tmp_path / "spool.pdf").pages[0].extract_text()


def test_with_no_printer_a_pdf_is_offered(materials, click, monkeypatch, saves_in):
    monkeypatch.setattr(sending, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    monkeypatch.setattr(dialogs, "ask", lambda _, question, yes: "No printer" in question and yes)
    click(materials.print_button)
    (saved,) = saves_in.glob("*.pdf")
    assert materials.status.text() == f"Saved {saved.name}"


def test_pages_that_do_not_exist_are_refused(materials, click, monkeypatch, told):
    answer_system_dialog(monkeypatch, lambda printer: printer.setFromTo(5, 6))
    click(materials.print_button)
    assert "the last one is page 1" in told.pop()


def test_a_cancelled_or_failed_save_claims_nothing(materials, click, saves_in, told, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(QProgressDialog, "wasCanceled", lambda _: True)
        click(materials.save_button)
    assert not saves_in.exists()
    saves_in.write_text("a file, and not a folder")
    click(materials.save_button)
    assert "could not be saved" in told.pop()
    assert materials.status.text() == ""
