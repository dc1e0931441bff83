"""Updating a set from a newer file, and editing its notes."""

import pytest

from lacrosse_desktop.storage import cardfile, exchange, library, trash
from tests.ui.driving import click

PLL = library.SHIPPED / "pll-2025"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def versions(tmp_path):
    """The first version's folder in the library, and a file of the second."""
    exchange.export_set(PLL, path := tmp_path / "league.json")
    folder, raw = exchange.import_file(path), cardfile.read_json(path, exchange.LARGEST_EXPORT)
    raw["teams"][0]["control"] = 1
    raw["teams"][0]["players"][0]["sog_pct"] = 99
    raw["teams"][-1]["name"] = "Owls"
    path.write_bytes(cardfile.dump(raw | {"notes": ["Second edition"]}))
    return folder, path


def test_an_update_shows_what_changes_and_can_be_undone(versions, start, in_dialog):
    (folder, path), author = versions, start()
    before, sets = files(folder), library.list_sets()

    def act(dialog):
        changes = dict(dialog.table.grid.rows)
        assert set(changes) == {"Owls", "Whipsnakes", "Archers", "Notes"}
        assert (changes["Owls"], changes["Whipsnakes"]) == ("New team", "Removed")
        assert "Changes " in changes["Archers"] and changes["Archers"].endswith(" to 1")
        click(dialog.replace)

    in_dialog(act)
    author.page.open_file(path)
    after = files(folder)
    assert library.list_sets() == sets and library.load_set(folder).team("Archers").control == 1
    assert len(trash.contents()) == 1
    author.command("undo")
    assert files(folder) == before
    author.command("redo")
    assert files(folder) == after


def test_both_versions_can_be_kept(versions, start, in_dialog):
    (folder, path), author = versions, start()
    before = files(folder)
    in_dialog(lambda dialog: click(dialog.both))
    author.page.open_file(path)
    assert files(folder) == before and library.load_set(author.page.folder).team("Owls")


def test_a_shipped_sets_notes_are_edited_in_a_copy(start, in_dialog):
    def act(dialog):
        dialog.sources.setPlainText("My notebook\n\n<b>A friend</b>")
        click(dialog.save)

    author, old = start(), library.read_set_info(PLL)
    author.page.go_to(PLL)
    in_dialog(act)
    author.command("notes")
    new = library.read_set_info(author.page.folder)
    assert (
        author.page.folder != PLL
        and "Source: My notebook" in author.page.set_view.notes.toPlainText()
    )
    assert (new.sources, new.notes, new.games) == (
        ["My notebook", "<b>A friend</b>"],
        old.notes,
        old.games,
    )
    author.command("undo")
    assert library.read_set_info(author.page.folder).sources == old.sources
