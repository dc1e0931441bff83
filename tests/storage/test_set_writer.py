import errno
import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, library, set_writer


@pytest.fixture
def write(fixtures):
    _, card = cardfile.load_team(fixtures / "boston.json")

    def write_set(folder, *names):
        teams = [replace(card, name=name, real={"games": 10}) for name in names]
        return set_writer.write_set(folder, library.new_set_info("Set", "lacrosse"), teams)

    return write_set


def names(folder):
    return [team.name for team in library.load_set(folder).teams]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_any_team_names_get_files_of_their_own(write, tmp_path):
    write(tmp_path / "a" / "set", "../up", "Set", "up")
    assert names(tmp_path / "a" / "set") == ["../up", "Set", "up"]
    assert [path.name for path in (tmp_path / "a").iterdir()] == ["set"]


def test_an_earlier_set_is_moved_aside_and_other_files_stay(write, tmp_path, fixtures):
    (tmp_path / "owls.json").write_text("{}")
    write(tmp_path, "Owls", "Foxes")
    (tmp_path / "mine.json").write_bytes((fixtures / "chicago.json").read_bytes())
    aside = write(tmp_path, "Owls", "Bees")
    assert [name[:4] for name in names(tmp_path)] == ["Bees", "Chic", "Owls"]
    assert names(aside) == ["Foxes", "Owls"]
    assert (tmp_path / "owls.json").read_text() == "{}"
    assert write(tmp_path, "Owls", "Bees") is None


@pytest.mark.parametrize("name", ["mine.json", "set.json"])
def test_a_folder_of_other_cards_is_refused(write, tmp_path, fixtures, name):
    (tmp_path / name).write_bytes((fixtures / "chicago.json").read_bytes())
    with pytest.raises(UserError, match="Choose another folder"):
        write(tmp_path, "Owls")


@pytest.mark.parametrize(
    ("owner", "step", "call"),
    [(os, "fsync", n) for n in range(3)] + [(Path, "rename", n) for n in range(6)],
)
def test_a_failure_at_any_step_leaves_the_old_set(write, tmp_path, monkeypatch, owner, step, call):
    write(tmp_path, "Owls", "Foxes")
    before, real, calls = contents(tmp_path), getattr(owner, step), iter(range(99))

    def failing(*arguments):
        if next(calls) == call:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, step, failing)
    with pytest.raises(UserError, match="no space left"):
        write(tmp_path, "Owls", "Bees")
    assert contents(tmp_path) == before


def test_a_new_folder_hides_no_set(write):
    write(set_writer.new_folder("Mine"), "Owls")
    assert set_writer.new_folder("MINE").name == "mine-2"
    assert set_writer.new_folder("PLL 2025").name == "pll-2025-2"
