"""Files as Windows and macOS treat them."""

import os
import sys
import threading
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import database
from lacrosse_desktop.storage import files, library
from lacrosse_desktop.storage.settings import Settings

windows = pytest.mark.skipif(os.name != "nt", reason="is about Windows")


@pytest.fixture
def hold(monkeypatch):
    """`hold(step, times)` has that method of Path refused so many times."""
    monkeypatch.setattr(files, "PAUSES", (0, 0, 0))

    def refuse(step, times):
        real, calls = getattr(Path, step), iter(range(99))

        def held(*arguments, **options):
            if next(calls) < times:
                raise PermissionError(13, "Access is denied")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, step, held)

    return refuse


def test_settings_held_for_a_moment_are_saved_and_read(hold):
    hold("replace", 3)
    assert Settings(speed=5).save() == ""
    hold("open", 3)
    assert Settings.load().speed == 5


def test_a_file_held_for_good_is_reported_and_left_whole(hold, tmp_path):
    files.write_safely(path := tmp_path / "a.json", b"old")
    hold("replace", 4)
    with pytest.raises(UserError, match="access is denied"):
        files.write_safely(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_folder_is_not_taken_for_a_file_that_is_held(hold, tmp_path):
    hold("open", 9)
    with pytest.raises(UserError, match="is a directory"):
        files.read_head(tmp_path)


@windows
def test_a_file_that_is_really_held_open_is_waited_for(tmp_path):
    files.write_safely(path := tmp_path / "a.json", b"old")
    threading.Timer(0.2, path.open("rb").close).start()
    files.write_safely(path, b"new")
    assert path.read_bytes() == b"new"


def test_on_macos_the_drives_cache_is_flushed_too(monkeypatch, tmp_path):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, request: asked.append(request))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_safely(path := tmp_path / "a.season", database.blank().serialize())
    assert asked == [51]
    with database.writing(path) as season:
        assert season.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_network_shares_server_is_not_given_to_sqlite_as_a_host():
    share = PureWindowsPath(r"\\nas\games\100% #1 é.season")
    parts = urlsplit(database.uri_of(share))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", str(share), "mode=rw")


def test_a_backslash_parts_set_and_team():
    assert library.find_team("pll-2025\\Atlas")[0].name == "Atlas"
