import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import database, season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.reports import tables
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import PLL, enter, played_out, reverse, started

# A limit on the size of files stops the writing at that very byte: with SIGXFSZ at its default
# the process is killed there, and with it ignored the write fails as on a full disk.
CUT_SHORT = """
import os, resource, shutil, signal, sys
from pathlib import Path
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file.store import SeasonFile

source, killed = Path(sys.argv[1]), sys.argv[2] == "killed"
played = autoplay.play_again(SeasonFile(source), 0)
for limit in range(0, source.stat().st_size + 40_000, 3000):
    file = SeasonFile(Path(shutil.copy(source, source.with_name(f"cut-{limit}"))))
    if not os.fork():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if killed else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
        try:
            file.record({0: played})
        except UserError:
            os._exit(3)
        os._exit(0)
    print(file.path.name, os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


def cut_short(source, fate, root):
    """Copies of a season whose next result was stopped at every point, and how each try ended."""
    script = [sys.executable, "-c", CUT_SHORT, source, fate]
    lines = subprocess.check_output(script, text=True, cwd=root).splitlines()
    codes = {source.with_name(name): int(code) for name, code in map(str.split, lines)}
    assert set(codes.values()) == {0, -signal.SIGXFSZ if fate == "killed" else 3}
    return codes


def alter(path, statement):
    with closing(sqlite3.connect(path)) as file, file:
        file.execute(statement)


@pytest.fixture
def cup():
    return played_out(PLL, Format("knockout"), teams=4)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX limits")
@pytest.mark.parametrize("fate", ["killed", "disk full"])
def test_cut_short_anywhere_a_result_counts_once_or_not_at_all(cup, fate, pytestconfig):
    before = cup.season.results
    after = cup.season.changed({0: autoplay.play_again(cup, 0).outcome}).results
    for path, code in cut_short(cup.path, fate, pytestconfig.rootpath).items():
        assert SeasonFile(path).season.results == (before if code else after)
        with database.reading(path) as file:
            assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_copy_that_is_behind_must_look_before_it_writes():
    one = started(PLL)
    two = SeasonFile(one.path)
    enter(one, 0, 9, 8)
    with pytest.raises(UserError, match="another copy"):
        enter(two, 0, 1, 2)
    assert two.catch_up()
    enter(two, 1, 1, 2)
    assert [game.result.score for game in SeasonFile(one.path).season.results.values()] == [
        (9, 8),
        (1, 2),
    ]


def test_two_copies_playing_at_once_play_each_game_once():
    def play():
        file = SeasonFile(path)
        while file.season.unplayed():
            with suppress(UserError):
                autoplay.play(file, file.season.unplayed()[:1])
            file.catch_up()

    path = started(PLL).path
    copies = [threading.Thread(target=play) for _ in range(2)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    file = SeasonFile(path)
    assert file.season.results == played_out(PLL).season.results
    assert set(file.tries.values()) == {1}


def test_a_locked_file_says_so(cup, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0)
    with database.writing(cup.path), pytest.raises(UserError, match="another program"):
        reverse(cup, 2)
    assert not cup.catch_up()


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 99", "newer Lacrosse Desktop"),
        ("PRAGMA application_id = 0", "not a Lacrosse Desktop season"),
        ("CREATE TRIGGER t AFTER INSERT ON results BEGIN DELETE FROM results; END", "damaged"),
        ("DROP TABLE teams", "cannot be read"),
        ("DELETE FROM season", "damaged"),
        ("DELETE FROM teams WHERE id = 3", "damaged"),
        (
            "UPDATE revisions SET revision = replace(revision, '\"sht\":100', '\"sht\":1')",
            "damaged",
        ),
        (
            "UPDATE fixtures SET fixture = replace(fixture, '\"winner\",1', '\"winner\",2')",
            "damaged",
        ),
        ("UPDATE results SET fixture = fixture + 9", "damaged"),
        ("UPDATE results SET outcome = json_set(outcome, '$.cards[0]', 9)", "damaged"),
        ("UPDATE results SET outcome = json_set(outcome, '$.lines[0]', 'AAAA')", "damaged"),
        ("UPDATE revisions SET revision = json_set(revision, '$.players[0]', 7)", "damaged"),
        ("UPDATE revisions SET revision = json_remove(revision, '$.players[0]')", "damaged"),
        ("DELETE FROM revisions WHERE id = 1", "damaged"),
        ("UPDATE results SET outcome = 7", "damaged"),
        ("UPDATE games SET game = x'00ff'", "damaged"),
        ("UPDATE games SET game = 'text'", "damaged"),
        ("UPDATE season SET revision = NULL", "damaged"),
        ("UPDATE results SET fixture = 'first' WHERE fixture = 0", "damaged"),
    ],
)
def test_an_altered_file_is_refused_and_left_alone(cup, statement, message):
    alter(cup.path, statement)
    data = cup.path.read_bytes()
    with pytest.raises(UserError, match=message):
        SeasonFile(cup.path).game(0)
    assert cup.path.read_bytes() == data


def test_another_kind_of_file_is_not_taken_for_a_season_to_restore(tmp_path):
    (path := tmp_path / "game.json").write_text('{"format": "game"}')
    with pytest.raises(UserError, match="is not a Lacrosse Desktop season"):
        SeasonFile(path)


def test_a_truncated_file_is_refused_but_stays_on_the_shelf(cup):
    cup.path.write_bytes(cup.path.read_bytes()[:30_000])
    with pytest.raises(UserError, match="damaged"):
        SeasonFile(cup.path)
    assert "damaged" in season_library.summaries()[0].problem


def test_the_list_follows_a_change_that_the_disks_clock_misses():
    file = started(PLL)
    autoplay.play(file, file.season.unplayed()[:1])
    before = file.path.stat()
    assert season_library.summaries()[0].played == 1
    file.record({0: None})
    os.utime(file.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (file.path.stat().st_size, season_library.summaries()[0].played) == (before.st_size, 0)


def test_new_terms_rank_the_table_afresh():
    file = played_out(PLL, Format("league"), teams=3)
    terms = file.season.plan.terms
    file.set_terms(replace(terms, scoring=replace(terms.scoring, win=2)))
    table = tables.standings(SeasonFile(file.path).season, "")
    assert sum(row[table.keys.index("points")] for row in table.rows) == 12


def test_a_backup_is_restored_beside_the_season(cup, tmp_path):
    season_library.back_up(cup.path, tmp_path / "backup.season")
    before = cup.season.results
    reverse(cup, 0)
    restored = season_library.restore(tmp_path / "backup.season")
    assert restored.season.results == before
    assert "restored" in restored.season.plan.terms.name
    assert sorted(spine.played for spine in season_library.summaries()) == [2, 3]
    with pytest.raises(UserError, match="the season itself"):
        season_library.back_up(cup.path, cup.path)


def test_a_backup_is_never_changed_and_replaces_only_a_backup(cup, tmp_path):
    for _ in range(2):
        season_library.back_up(cup.path, tmp_path / "backup.season")
    with pytest.raises(UserError, match="is a backup"):
        reverse(SeasonFile(tmp_path / "backup.season"), 2)
    other = started(PLL)
    with pytest.raises(UserError, match="not marked as a backup"):
        season_library.back_up(cup.path, other.path)
    assert not SeasonFile(other.path).season.results


def test_a_removed_season_can_be_restored(cup):
    away = season_library.put_away(cup.path)
    assert season_library.summaries() == []
    assert season_library.restore(away).season.results == cup.season.results
