"""Deleting a card or a set that has unsaved edits."""

import pytest

from lacrosse_desktop.storage import card_store
from lacrosse_desktop.ui.kit import dialogs


def remove_three(author):
    author.click("Player", 2)
    author.press("Shift+Down", "Shift+Down", "Ctrl+-")
    assert len(author.raw["players"]) == len(author.on_disk()["players"]) - 3
    return author.page.path, author.on_disk(), author.raw


@pytest.mark.parametrize(("team", "whole_set"), [("boston", False), ("eleven", True)])
def test_undoing_a_delete_brings_back_the_saved_card_and_its_edits(request, team, whole_set):
    author = request.getfixturevalue(team)
    path, saved, edited = remove_three(author)
    author.page.go_to(path.parent if whole_set else path)
    author.command("delete")
    author.press("Ctrl+Z", "Ctrl+Y")
    assert (path.exists(), author.page.workspace.unsaved()) == (False, [])
    author.press("Ctrl+Z")
    author.page.go_to(path)
    assert (author.on_disk(), author.raw) == (saved, edited)
    author.press("Ctrl+Z")
    assert author.raw == saved


def test_deleted_edits_outlast_the_program_and_a_new_namesake(boston, start, in_dialog):
    path, saved, edited = remove_three(boston)
    boston.command("delete")
    assert boston.window.close()
    card_store.add_card(path.parent, saved | {"control": 1})
    author = start()
    in_dialog(lambda dialog: dialog.restore.click())
    author.command("deleted")
    name = {"name": "Boston 2"}
    assert (author.on_disk(), author.raw) == (saved | name, edited | name)
    assert card_store.read_raw(path)["control"] == 1


def test_saving_a_set_first_names_every_card_that_would_be_saved(boston, fixtures, monkeypatch):
    asked = []
    monkeypatch.setattr(dialogs, "ask", lambda parent, question, *_: asked.append(question))
    remove_three(boston)
    boston.page.open_file(fixtures / "soccer-team.json")
    remove_three(boston)
    boston.page.go_to(boston.page.folder)
    boston.command("duplicate")
    assert "Boston" in asked[0]
