"""The library, saving, recovery and the test drive, through the real window."""

import json

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QColorDialog, QPushButton

from lacrosse_desktop import sports
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, cardfile, exchange, games, library, trash
from lacrosse_desktop.ui.editor.drive_panel import DrivePanel
from lacrosse_desktop.ui.editor.layout import EditorLayout
from lacrosse_desktop.ui.kit import dialogs
from tests.ui.driving import press

ATLAS = library.SHIPPED / "pll-2025" / "atlas.json"


def answer(monkeypatch, word):
    asked = []
    monkeypatch.setattr(dialogs, "ask", lambda parent, question, *_: asked.append(question) or word)
    return asked


def naming(name, sport=""):
    def act(dialog):
        dialog.field.setText(name)
        dialog.sports.setCurrentIndex(dialog.sports.findData(sport))
        dialog.accept()

    return act


@pytest.mark.parametrize("sport", sports.KEYS)
def test_a_team_is_made_from_nothing_saved_reopened_and_played(start, in_dialog, sport):
    author = start()
    in_dialog(naming("Otters", sport))
    author.press("Ctrl+Shift+N")
    author.type("Ann Ash\nBo Birch\n")
    author.press("Ctrl+S")
    assert author.window.close()

    author = start()
    assert (author.raw["name"], author.column("name")[:2]) == ("Otters", ["Ann Ash", "Bo Birch"])
    in_dialog(lambda dialog: dialog.accept())
    author.press("Ctrl+G")
    table = author.window.pages["table"]
    table.controller.advance(sports.sport(sport).strides[-1])
    (saved,) = games.folder().glob("*.json")
    played = saved.read_bytes()
    record = games.load(saved)
    box = record.sport.box_score(record.setup.teams, record.log)
    assert (box.result.finished, box.sides[0].players[0].name) == (True, "Ann Ash")

    author.window.show_page("cards")
    author.click("Player")
    author.type("Cy Cedar\n")
    author.press("Ctrl+S")
    assert (author.on_disk()["players"][0]["name"], saved.read_bytes()) == ("Cy Cedar", played)


def test_editing_a_shipped_card_makes_a_copy_that_keeps_its_schedule(start, told):
    before, author = ATLAS.read_bytes(), start(ATLAS)
    for name in ("Chaos", "<b>Titans</b>"):
        author.press("Ctrl+Shift+R")
        author.type(f"{name}\n")
    assert "already called Chaos" in told.pop()
    author.press("Ctrl+S")
    copy = library.load_set(author.page.folder)
    assert sum("<b>Titans</b>" in (game.home, game.away) for game in copy.info.games) == 10
    assert author.page.tree.currentItem().text(0) == "<b>Titans</b>"
    assert author.page.drive.opposition().folder == copy.folder
    assert ATLAS.read_bytes() == before


def test_unknown_keys_survive_a_save(start, fixtures, tmp_path):
    raw = json.loads((fixtures / "boston.json").read_text()) | {"Supporters": {"legs": [4]}}
    raw["players"][0]["number"] = 22
    (tmp_path / "mine.json").write_text(json.dumps(raw), encoding="utf-16")
    author = start(tmp_path / "mine.json")
    author.click("Player")
    author.press("Alt+Down", "Ctrl+S")
    assert author.on_disk()["Supporters"] == {"legs": [4]}
    assert author.on_disk()["players"][1]["number"] == 22


def test_a_goalie_moves_to_another_team_and_one_undo_brings_him_back(boston, fixtures):
    page, first = boston.page, boston.raw
    page.open_file(fixtures / "chicago.json")
    chicago = page.document
    page.go_to(page.path.with_name("boston.json"))
    boston.click("Goalie", 1)
    page.commands.teams.aboutToShow.emit()
    page.commands.teams.actions()[0].trigger()
    for rows in ("players", "goalies"):
        assert "Turner, Kip" not in boston.column("name", rows)
        assert "Turner, Kip" in [person["name"] for person in chicago.raw[rows]]
    assert (boston.faults(), chicago.card.faults) == ([], [])
    page.go_to(chicago.path)
    boston.press("Ctrl+Z")
    assert (boston.raw, page.workspace.unsaved()) == (first, [])


def test_only_people_move_to_another_team(start, told):
    author = start(ATLAS)
    author.click("Control")
    author.page.commands.teams.aboutToShow.emit()
    author.page.commands.teams.actions()[0].trigger()
    assert (told.pop(), author.page.workspace.unsaved()) == (
        "Select the players to move first.",
        [],
    )


def test_an_imported_game_opens_on_the_table(start, fixtures, monkeypatch):
    author = start()
    monkeypatch.setattr(dialogs, "file_to_open", lambda *_: fixtures / "formats/soccer-game-1.json")
    author.command("import")
    assert author.window.pages["table"].isVisible()


def test_unsaved_work_survives_a_crash(boston, start, qtbot, home):
    boston.click("Control")
    boston.type("88\n")
    qtbot.waitUntil((home / "drafts.json").exists)
    after = start()
    assert (after.raw["control"], after.on_disk()["control"]) == (88, 47)
    after.press("Ctrl+S")
    assert (after.on_disk()["control"], (home / "drafts.json").exists()) == (88, False)


@pytest.mark.parametrize(
    ("word", "closes", "control"), [(None, False, 47), ("Discard", True, 47), ("Save", True, 88)]
)
def test_closing_asks_first(boston, monkeypatch, home, word, closes, control):
    asked = answer(monkeypatch, word)
    boston.click("Control")
    boston.type("88")
    assert boston.window.close() == closes
    assert asked == ["Save your changes to Boston?"]
    assert (boston.on_disk()["control"], (home / "drafts.json").exists()) == (control, not closes)


def test_a_failed_save_keeps_the_window_open_and_the_work(boston, monkeypatch, told):
    def full(path, data):
        raise UserError("no space left")

    monkeypatch.setattr(card_store, "write_safely", full)
    answer(monkeypatch, "Save")
    boston.click("Control")
    boston.type("88\n")
    assert not boston.window.close()
    assert (told.pop(), boston.raw["control"]) == ("no space left", 88)


def test_a_change_made_by_another_program_is_followed_or_kept(boston):
    boston.page.path.write_bytes(cardfile.dump(boston.raw | {"assist": 1}))
    boston.window.show_page("cards")
    assert boston.raw["assist"] == 1
    boston.click("Control")
    boston.type("88\n")
    boston.page.path.write_bytes(cardfile.dump(boston.on_disk() | {"assist": 2}))
    boston.press("Ctrl+S")
    (holder,) = trash.contents()
    assert cardfile.read_card(trash.restore(holder)).raw["assist"] == 2


def test_search_finds_players_without_their_accents(start):
    author = start()
    author.press("Ctrl+F")
    author.type("cech 2017\n")
    assert author.raw["name"] == "Arsenal"
    tree = author.page.tree
    sets = [tree.topLevelItem(index) for index in range(tree.topLevelItemCount())]
    assert [s.text(0) for s in sets if s.childCount() and not s.isHidden()] == ["England 2017-18"]


def test_a_search_hides_neither_what_is_new_nor_unsaved_work(boston, fixtures, qtbot):
    def listed():
        items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
        return [item.text(0) for item in items if not item.isHidden()]

    tree = boston.page.tree
    boston.click("Control")
    boston.type("88\n")
    boston.press("Ctrl+F")
    boston.type("kostolansky qq")
    qtbot.waitUntil(lambda: listed() == ["NOTHING FOUND"], timeout=30_000)
    boston.press("Ctrl+F")
    boston.type("my lacrosse")
    assert listed() == ["LACROSSE", "• My lacrosse teams"]
    boston.window.open_file(fixtures / "soccer-team.json")
    assert (boston.page.search.text(), "My soccer teams" in listed()) == ("", True)


def test_a_printed_card_is_typed_onto_a_blank_one(start, in_dialog, fixtures):
    def blank(dialog):
        dialog.activateWindow()
        QApplication.processEvents()
        for key in ("Tab", "Tab", "Tab", "Down"):
            press(dialog, key)
        naming("Boston", "lacrosse")(dialog)

    printed, author = cardfile.read_card(fixtures / "boston.json").raw, start()
    printed["players"] = printed["players"][-5:]
    in_dialog(blank)
    author.press("Ctrl+Shift+N")
    for rows in ("players", "goalies"):
        for person in printed[rows]:
            author.type("\t".join(map(str, person.values())) + "\n")
        author.press("Tab")
    author.click("Control")
    author.type("47\t1-56\t57-96\t1-45\t1-3\t33\t68\n")
    assert (author.raw, author.faults()) == (printed | {"version": 2}, [])


def test_a_small_window_takes_the_library_and_the_preview_in_turns(start, qtbot):
    author = start(ATLAS)
    page = author.page
    author.window.resize(960, 510)
    qtbot.waitUntil(lambda: not page.tree.isVisible())
    assert author.window.size().toTuple() == (960, 510)
    (aside,) = (b for b in page.editor.findChildren(QPushButton) if b.text() == "Test Drive")
    assert not page.drive.isVisible()
    qtbot.mouseClick(aside, Qt.MouseButton.LeftButton)
    assert [each.isVisible() for each in (page.drive, page.preview, page.editor)] == [1, 0, 0]
    qtbot.mouseClick(page.findChild(EditorLayout).back, Qt.MouseButton.LeftButton)
    bars = [shown.view.horizontalScrollBar() for shown in page.editor.tab.panels]
    qtbot.waitUntil(lambda: not any(bar.maximum() for bar in bars))
    qtbot.mouseClick(page.editor.banner.back, Qt.MouseButton.LeftButton)
    assert (page.tree.isVisible(), page.path) == (True, ATLAS.parent)


def test_a_season_starts_from_the_set_on_show(start, in_dialog):
    author = start()
    author.page.go_to(library.SHIPPED / "mll-2007")
    in_dialog(lambda dialog: dialog.accept())
    author.command("season")
    assert "MLL 2007" in author.window.pages["seasons"].view.controller.plan.terms.name


def test_a_set_is_duplicated_renamed_exported_deleted_and_restored(
    start, in_dialog, monkeypatch, tmp_path
):
    def names():
        return [name for folder, name, _ in library.list_sets() if not library.is_shipped(folder)]

    author = start()
    author.page.go_to(ATLAS.parent)
    assert not author.page.commands["delete"].isEnabled()
    author.command("duplicate")
    in_dialog(naming("Mine"))
    author.command("rename")
    monkeypatch.setattr(dialogs, "file_to_save", lambda *_: tmp_path / "mine.json")
    author.command("export")
    author.command("delete")
    assert names() == []
    author.press("Ctrl+Z")
    assert names() == ["Mine"]
    author.press("Ctrl+Y")
    in_dialog(lambda dialog: dialog.restore.click())
    author.command("deleted")
    author.window.open_file(tmp_path / "mine.json")
    assert (sorted(names()), author.page.set_view.tiles.count()) == (["Mine", "Mine 2"], 8)


def test_files_that_are_no_cards_are_explained(boston, told, tmp_path):
    (tmp_path / "a.json").write_text("name,goals")
    boston.window.open_file(tmp_path / "a.json")
    assert "not valid JSON" in told.pop()
    broken = boston.page.path.with_name("broken.json")
    broken.write_text("{")
    boston.page.arrived(broken)
    assert "broken.json: is not valid JSON" in boston.page.set_view.notes.toPlainText()
    boston.command("delete")
    assert (broken.exists(), boston.page.set_view.tiles.count()) == (False, 1)


def test_colours_and_a_logo_go_on_the_card(boston, qtbot, monkeypatch, tmp_path):
    Image.new("RGB", (80, 80), "#ff00ff").save(tmp_path / "crest.bmp")
    monkeypatch.setattr(dialogs, "file_to_open", lambda *_: tmp_path / "crest.bmp")
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("#102030"))
    banner = boston.page.editor.banner
    for pressed in (banner.swatches[1], banner.logo):
        qtbot.mouseClick(pressed, Qt.MouseButton.LeftButton)
    assert boston.raw["colors"][1] == "#102030"
    assert banner.grab().toImage().pixelColor(36, 32).name() == "#ff00ff"


def test_the_test_drive_follows_each_edit(driving, start, qtbot):
    author = start(ATLAS)
    drive = author.page.drive

    def goals(games=1):
        qtbot.waitUntil(lambda: bool(drive.latest and drive.latest.games >= games), timeout=30_000)
        return drive.plot.report.headlines[1].played

    assert goals(200) == pytest.approx(130, rel=0.1)
    author.click("Control")
    author.type("500\n")
    assert "no faults" in drive.plot.message
    author.type("20\n")
    assert goals() < 100


@pytest.mark.parametrize("card", ["pll-2025/atlas.json", "england-2017-18/burnley.json"])
def test_a_refit_meets_the_typed_figures_in_one_undoable_step(start, qtbot, monkeypatch, card):
    from lacrosse_desktop.simulation.drive import drive_on

    def drive_here(panel, team, opposition):
        if not team.real["goals_against"] % 75:
            panel.show_drive(drive_on(team, opposition, drive_on(team, opposition, None)))

    monkeypatch.setattr(DrivePanel, "play_batch", drive_here)
    author = start(library.SHIPPED / card)
    author.page.drive.real_schedule.setChecked(False)
    author.page.editor.edit("Note", lambda raw: raw["players"][1].update(number=22))
    wanted = 150 if author.raw["real"]["goals_against"] > 75 else 75
    author.tab("Real figures")
    author.click("Against")
    author.type(f"{wanted}\n")
    typed = author.raw
    qtbot.mouseClick(author.page.editor.tab.refit, Qt.MouseButton.LeftButton)
    assert author.page.drive.plot.report.headlines[2].played == pytest.approx(wanted, rel=0.12)
    assert (author.column("number")[1], author.faults()) == (22, [])
    monkeypatch.setattr(DrivePanel, "play_batch", lambda *_: None)
    author.press("Ctrl+Z")
    assert author.raw == typed


def test_the_test_drive_keeps_the_chosen_opponent_from_card_to_card(start):
    author = start(ATLAS)
    drive = author.page.drive
    drive.sets.setFocus()
    author.press("Up")
    chosen = drive.opposition().folder
    assert chosen != ATLAS.parent
    peru = library.SHIPPED / "world-cup-2018" / "peru.json"
    for card, against in ((ATLAS.with_name("chaos.json"), chosen), (peru, peru.parent)):
        author.page.go_to(card)
        assert drive.opposition().folder == against
    author.page.go_to(ATLAS)
    assert drive.opposition().folder == chosen


def test_the_test_drive_names_the_opponents_that_it_leaves_out(start):
    from lacrosse_desktop.simulation.drive import drive_on

    folder, atlas = card_store.copy_set(ATLAS.parent), card_store.read_raw(ATLAS)
    card_store.add_card(folder, atlas | {"name": "Owls", "control": 500})
    page = start(folder / ATLAS.name).page
    page.drive.show_drive(drive_on(page.document.card.value, page.drive.opposition(), None))
    assert page.drive.status.text().startswith("Left out for faults: Owls.")


def test_a_second_team_in_the_set_leaves_the_test_drive_its_opponent(start):
    folder = card_store.new_set("Mine", "lacrosse")
    author = start(card_store.add_card(folder, card_store.read_raw(ATLAS)))
    against = author.page.drive.opposition().folder
    author.command("duplicate")
    assert author.page.drive.opposition().folder == against != folder
    assert author.window.close()
    assert start().page.drive.opposition().folder == against


def test_the_test_drive_goes_on_while_its_page_is_left(driving, boston, qtbot):
    panel = boston.page.drive
    boston.press("Ctrl+1")
    qtbot.waitUntil(lambda: panel.latest is not None, timeout=20_000)
    games = panel.latest.games
    boston.press("Ctrl+3")
    assert panel.isVisible() and panel.latest.games >= games
    assert f"{panel.latest.games:,} games" in panel.status.text()


def test_the_test_drive_starts_again_when_an_opponents_file_changes(boston, fixtures):
    chicago, panel = exchange.import_file(fixtures / "chicago.json"), boston.page.drive
    boston.page.arrived(boston.page.path)
    panel.sets.setCurrentIndex(panel.sets.findData(str(chicago.parent)))
    before = panel.opposition()
    chicago.write_bytes(chicago.read_bytes() + b"\n")
    assert before.folder == chicago.parent and panel.opposition() != before
