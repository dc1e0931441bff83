"""Stored seasons of every version: read untouched, rewritten safely, and outliving a new stat."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import Stat
from lacrosse_desktop.season import autoplay, paper
from lacrosse_desktop.season.file import migration, season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.reports import records, totals
from tests.season.test_store import alter, cut_short

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def old():
    season_library.folder().mkdir(parents=True)
    sample = FIXTURES / "formats" / "soccer-season-1.season"
    return Path(shutil.copy(sample, season_library.folder()))


ADDED_SINCE = {"appearances", "games_in_goal", "clean_sheets", "share_in_goal"}
ADDED_SINCE |= {"faceoffs", "personal_fouls", "man_up_chances"}


def version(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


def originals(path):
    return [copy.read_bytes() for copy in (path.parent / migration.ORIGINALS).glob("*.season")]


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(("sport", "score"), [("lacrosse", (6, 5)), ("soccer", (0, 2))])
def test_a_sample_opens_and_plays_on(sport, score, number, tmp_path):
    path = Path(shutil.copy(FIXTURES / "formats" / f"{sport}-season-{number}.season", tmp_path))
    assert version(path) == number
    file = SeasonFile(path)
    assert file.game(0).box_score().result.score == score
    stored, counted = file.season.results[0].box_score(file.season.plan), file.game(0).box_score()
    for side in (*stored.sides, *counted.sides):
        for figures in (side.totals, *(line.stats for line in side.players)):
            for key in file.season.results[0].unkept(file.season.plan):
                assert key in ADDED_SINCE
                figures.pop(key, None)
    assert stored == counted
    assert file.season.results[1].result.score == (3, 2)
    autoplay.play(file, file.season.unplayed())
    assert len(SeasonFile(path).season.results) == 3


def test_reading_writes_nothing_and_the_first_change_keeps_the_original(old, tmp_path):
    data, file = old.read_bytes(), SeasonFile(old)
    assert [summary.played for summary in season_library.summaries()] == [2]
    before = file.season.plan, file.season.results, file.history(0), file.game(0).log
    season_library.back_up(old, tmp_path / "backup.season")
    assert (old.read_bytes(), list(old.parent.iterdir())) == (data, [old])
    for game in ("one", "another"):
        file.take_to_table(2, game)
    file = SeasonFile(old)
    assert (file.season.plan, file.season.results, file.history(0), file.game(0).log) == before
    assert (version(old), originals(old)) == (2, [data])


def test_a_file_is_not_rewritten_if_the_original_cannot_be_kept(old):
    data = old.read_bytes()
    (old.parent / migration.ORIGINALS).touch()
    with pytest.raises(UserError, match="could not be saved"):
        SeasonFile(old).take_to_table(2, "game")
    assert old.read_bytes() == data


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX limits")
@pytest.mark.parametrize("fate", ["killed", "disk full"])
def test_a_migration_cut_short_anywhere_loses_nothing(old, fate, pytestconfig):
    data, file = old.read_bytes(), SeasonFile(old)
    before = file.season.results
    after = file.season.changed({0: autoplay.play_again(file, 0).outcome}).results
    codes = cut_short(old, fate, pytestconfig.rootpath)
    copied = (old.parent / migration.ORIGINALS).glob("cut-*")
    assert {copy.read_bytes() for copy in copied} == {data}
    # Some got past the copy, and so were stopped in the rewriting itself.
    assert any(code and int(path.name[4:]) > len(data) for path, code in codes.items())
    for path, code in codes.items():
        assert SeasonFile(path).season.results == (before if code else after)
        assert version(path) == (1 if code else 2)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE results SET outcome = replace(outcome, '\"-1\"', '\"999\"')",
        "UPDATE results SET outcome = replace(outcome, '0,0]', '0,0,0]')",
        "UPDATE results SET outcome = 7",
        "UPDATE teams SET card = '{}'",
        "DELETE FROM teams WHERE id = 1",
        "DELETE FROM season",
    ],
)
def test_a_damaged_old_file_is_refused(old, statement):
    alter(old, statement)
    with pytest.raises(UserError, match="damaged"):
        SeasonFile(old)


def test_every_stored_season_opens_with_a_new_statistic_not_kept(monkeypatch, tmp_path):
    def shown(season):
        added = totals.Totals.of(season)
        link = totals.players(added, range(len(season.plan.teams)), "").links[0]
        players = totals.players(added, [link.number], "")
        return [totals.teams(added), players, totals.player_games(season, link.player)]

    stored = {path: SeasonFile(path).season for path in FIXTURES.rglob("*.season")}
    before = {
        path: (shown(season), records.records(season))
        for path, season in stored.items()
        if any(totals.Totals.of(season).players)
    }
    assert len(before) > 4
    for sport in map(sports.sport, sports.KEYS):
        stats = sport.stats[0], Stat("blocks", "BL", "Blocks"), *sport.stats[1:]
        monkeypatch.setattr(type(sport), "stats", stats)
        tables = ("season_players", "season_goalies", "season_teams")
        keys = {table: f"{getattr(sport.shown, table)} blocks" for table in tables}
        monkeypatch.setattr(type(sport), "shown", replace(sport.shown, **keys))
    for path, old in stored.items():
        assert SeasonFile(path).season.results == old.results
    for path, (grids, best) in before.items():
        season = SeasonFile(path).season
        assert records.records(season) == best
        for grid, was in zip(shown(season), grids, strict=True):
            at = grid.keys.index("blocks")
            assert "not kept" in grid.columns[at].tip
            played = [row for row in grid.all_rows() if row[1] != 0]
            assert {row[at] for row in played} <= {None, "out"}
            others = [index for index in range(len(grid.keys)) if index != at]
            if not any("out" in row for row in was.rows):
                assert grid.with_columns(others) == was
        fixture, game = next((f, g) for f, g in season.results.items() if "goals" in g.kept)
        assert "blocks" not in game.box_score(season.plan).sides[0].totals
        tallies = [game.tally(season.plan, side, season.plan.keys) for side in (0, 1)]
        assert "blocks" not in paper.outcome(season, fixture, game.result, tallies).kept
