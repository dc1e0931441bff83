"""The wizard, through real clicks and keys."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer import builder
from lacrosse_desktop.storage import library, set_writer
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.wizard.dialog import Wizard
from lacrosse_desktop.ui.wizard.draft import LeagueDraft
from tests.importer.samples import LACROSSE, SOCCER
from tests.ui.driving import click, press


@pytest.fixture(autouse=True)
def short_report(monkeypatch):
    monkeypatch.setattr(builder, "_MOST_REPLAYS", 5)


@pytest.fixture
def settle(qtbot):
    """Waits until the wizard has done what it was asked."""

    def wait(wizard):
        def done():
            return not wizard.status.text().endswith("…") and not wizard.progress.isVisible()

        qtbot.waitUntil(done, timeout=60_000)

    return wait


@pytest.fixture
def wizard(window, qtbot):
    made = Wizard(window)
    made.open()
    made.activateWindow()
    qtbot.waitUntil(made.isActiveWindow)
    return made


@pytest.fixture
def paste(settle):
    def into(wizard, text):
        QApplication.clipboard().setText(text)
        press(wizard, "Ctrl+V")
        settle(wizard)

    return into


def choose(box, text):
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    box.window().activateWindow()
    QApplication.processEvents()


@pytest.mark.parametrize(
    ("table", "sport", "host"),
    [(LACROSSE, "Lacrosse", "Foxes"), (SOCCER, "Soccer", "Northgate")],
    ids=["lacrosse", "soccer"],
)
def test_paste_a_table_and_play_the_league(
    window, in_dialog, qtbot, paste, settle, table, sport, host
):
    def build(wizard):
        wizard.activateWindow()
        qtbot.waitUntil(wizard.isActiveWindow)
        paste(wizard, table.replace(",", "\t"))
        assert wizard.sport.currentText() == sport
        assert wizard.check.verdict.text().startswith("Ready: 2 teams")
        wizard.check.name.selectAll()
        QTest.keyClicks(wizard.check.name, "<b>Ours")
        click(wizard.next)
        settle(wizard)
        assert (wizard.report.name.text(), wizard.report.tabs.count()) == ("<b>Ours", 3)
        assert "stimated" in wizard.report.notes.toPlainText()
        press(wizard, "Return")

    cards = window.show_page("cards")
    in_dialog(build)
    press(window, "Ctrl+B")
    league = library.load_set(library.user_sets() / "b-ours")
    cards.go_to(next(iter(league.cards)))

    def start(dialog):
        dialog.form.pickers[1].choose("b-ours", league.teams[1].name)
        click(dialog.start)

    in_dialog(start)
    window.settings.reduced_motion = True
    press(window, "Ctrl+G")
    controller = window.pages["table"].view.controller
    assert [team.name for team in controller.record.setup.teams] == [host, league.teams[1].name]
    while controller.game.turn:
        press(window, "G")
    assert controller.record.box_score().result.finished


def test_a_guess_is_corrected_over_the_preview(wizard, paste, settle, qtmodeltester):
    paste(wizard, LACROSSE.replace(",G,A,", ",Markers,A,", 1))
    preview = wizard.check.tab["players"].preview
    qtmodeltester.check(preview.model())
    assert not wizard.next.isEnabled()
    assert "no goals column" in wizard.check.notes.toPlainText()
    assert "--column" not in wizard.check.notes.toPlainText()
    for place, shown in ((5, ["Leave out", "Goals"]), (4, ["Goals", "Assists"])):
        choose(preview.guesses[place], "Goals")
        settle(wizard)
        assert [box.currentText() for box in preview.guesses[4:6]] == shown
    assert wizard.next.isEnabled()


def test_a_further_table_and_a_question_about_it(wizard, paste, settle):
    paste(wizard, LACROSSE)
    wizard.check.tabs.setCurrentIndex(2)
    paste(wizard, "Home,Away,Score\nBirds,Foxes,9-8")
    assert wizard.check.answer.accessibleName() == "Which is Birds?"
    choose(wizard.check.answer, "Owls")
    settle(wizard)
    assert wizard.check.verdict.text() == "Ready: 2 teams, 8 players, 1 game"
    click(wizard.check.tab["games"].remove)
    settle(wizard)
    assert wizard.check.verdict.text() == "Ready: 2 teams, 8 players"


def test_a_dropped_file_names_its_only_team(wizard, settle, tmp_path):
    (tmp_path / "night-owls.csv").write_text("Player,GP,G\nAl Orr,9,4")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "night-owls.csv")])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    wizard.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *keys))
    settle(wizard)
    assert wizard.check.team.isVisible() and wizard.check.team.placeholderText() == "Night Owls"


def test_what_is_no_table_is_refused(wizard, paste, told):
    paste(wizard, "just some words")
    assert "holds no table" in told.pop()
    assert wizard.start.isVisible()


def test_cancelling_a_build_goes_back_and_saves_nothing(wizard, paste, monkeypatch):
    def endless(sport, figures, name, progress, notes):
        while not threading.Event().wait(0.01):
            progress(0.5, "Fitting")

    monkeypatch.setattr(builder, "build_set", endless)
    paste(wizard, LACROSSE)
    click(wizard.next)
    task = wizard.runner._task
    press(wizard, "Esc")
    task._thread.join(10)
    assert not task._thread.is_alive()
    assert wizard.check.isVisible() and wizard.next.isEnabled()
    assert not library.user_sets().exists()


def test_a_fictional_league_survives_a_failed_save(wizard, settle, told, monkeypatch):
    def full(*_):
        raise UserError("could not be saved")

    choose(wizard.sport, "Soccer")
    wizard.start.teams.setValue(2)
    click(wizard.start.invent)
    settle(wizard)
    with monkeypatch.context() as patch:
        patch.setattr(set_writer, "write_safely", full)
        click(wizard.next)
    assert told.pop() == "could not be saved"
    click(wizard.next)
    assert library.load_set(wizard.folder).info.sport == "soccer"


def test_an_opened_table_becomes_a_league_that_is_not_lost_or_named_twice(
    window, in_dialog, settle, tmp_path, monkeypatch
):
    def build(wizard):
        settle(wizard)
        click(wizard.next)
        settle(wizard)
        for answer in (None, "Add"):
            assert wizard.isVisible()
            monkeypatch.setattr(dialogs, "ask", lambda *_, answer=answer: answer)
            wizard.reject()

    (tmp_path / "pll-2025.csv").write_text(LACROSSE)
    in_dialog(build)
    window.open_file(tmp_path / "pll-2025.csv")
    assert window.pages["cards"].set_view.title.text() == "PLL 2025 (2)"


def test_the_template_is_saved_and_is_empty(wizard, settle, tmp_path, monkeypatch):
    for name in ("file_to_save", "file_to_open"):
        monkeypatch.setattr(dialogs, name, lambda *_: tmp_path / "blank.xlsx")
    click(wizard.start.template)
    click(wizard.start.open)
    settle(wizard)
    assert "no rows below them" in wizard.check.notes.toPlainText()


def test_quick_changes_do_not_each_read_the_table(wizard, paste, settle, monkeypatch):
    paste(wizard, LACROSSE)
    read, let_go, readings = LeagueDraft.read, threading.Event(), []

    def slowly(draft):
        readings.append(draft.choices.team)
        let_go.wait(10)
        return read(draft)

    monkeypatch.setattr(LeagueDraft, "read", slowly)
    QTest.keyClicks(wizard.check.team, "Foxes")
    let_go.set()
    settle(wizard)
    assert len(readings) <= 2
    assert readings[-1] == "Foxes"


@pytest.mark.parametrize(
    ("encoding", "title", "said"),
    [("mac_roman", "Mac Roman", "Western: Zo‘ MŸ–oz"), ("cp850", "DOS Western", "is not known")],
)
def test_an_encoding_is_chosen_by_its_names(wizard, settle, tmp_path, encoding, title, said):
    (tmp_path / "old.csv").write_bytes(LACROSSE.replace("Marr", "Müñoz").encode(encoding))
    wizard.open_table(tmp_path / "old.csv")
    settle(wizard)
    tab = wizard.check.tab["players"]
    assert said in wizard.check.notes.toPlainText() and tab.encoding.isVisible()
    choose(tab.encoding, f"{title}: Zoë Müñoz")
    settle(wizard)
    assert tab.preview.model().index(1, 1).data() == "Zoë Müñoz"
    assert wizard.next.isEnabled()
