"""A game begun at the table is never lost to its season, and a backup is never played in."""

import shutil

import pytest

from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.storage import games
from lacrosse_desktop.ui.kit import dialogs
from tests.season.making import ENGLAND, PLL, enter, played_out, started
from tests.ui.driving import click, pick, press
from tests.ui.season.steps import opened, view_of

PLAYOFFS = Format("league", within=1, going_on=2)
FINAL = 3


def half_play(window, file):
    click(opened(window, file).banner.main)
    press(window, "Space", times=3)
    return window.pages["table"].controller.record


def finish(window):
    window.show_page("table")
    press(window, "Ctrl+End")
    return window.pages["table"].controller.record.box_score().result


def take_away(window, answers, fixture, *further):
    press(window, "Ctrl+4")
    view_of(window).controller.choose(fixture)
    answers += ["Take It Away", *further]
    pick(window, "Play", "Take the Result")


def bring_back(window, fixture):
    press(window, "Ctrl+4")
    view_of(window).controller.choose(fixture)
    pick(window, "Play", "Bring Back", "")


def results(window):
    return view_of(window).controller.season.results


@pytest.mark.parametrize("finished_meanwhile", [False, True])
def test_a_playoff_game_outlasts_a_league_result_taken_away(window, answers, finished_meanwhile):
    file = started(PLL, PLAYOFFS, teams=3)
    autoplay.play(file, range(FINAL))
    record = half_play(window, file)
    take_away(window, answers, 0)
    if finished_meanwhile:
        finish(window)
    bring_back(window, 0)
    assert view_of(window).banner.main.text() == "Resume the Game"
    click(view_of(window).banner.main)
    assert window.pages["table"].controller.record.id == record.id
    assert finish(window) == results(window)[FINAL].result


def test_playoff_results_come_back_with_the_league_result(window, answers):
    file = played_out(PLL, Format("league", within=1, going_on=4), teams=4)
    opened(window, file)
    take_away(window, answers, 0, "Set Them Aside")
    assert len(results(window)) == 5
    bring_back(window, 0)
    assert results(window) == file.season.results


@pytest.mark.parametrize("cards", [PLL, ENGLAND])
def test_a_copy_of_a_season_game_counts(window, tmp_path, cards):
    record = half_play(window, started(cards, PLAYOFFS, teams=3))
    games.save(record, tmp_path / "copy.json")
    press(window, "Space", times=3)
    window.open_file(tmp_path / "copy.json")
    assert finish(window) == results(window)[0].result


@pytest.mark.parametrize(("answer", "counts"), [("Count It", "table"), (None, "paper")])
def test_finishing_after_a_paper_result_asks_once_and_keeps_both(window, answers, answer, counts):
    file = started(PLL, PLAYOFFS, teams=3)
    record = half_play(window, file)
    file.catch_up()
    enter(file, 0, 1, 2)
    answers.append(answer)
    finish(window)
    window.open_file(games.path_of(record))
    file.catch_up()
    assert file.season.results[0].how == counts
    assert sorted(played.outcome.how for played in file.history(0)) == ["paper", "table"]


def test_a_game_removed_from_past_games_is_resumed(window):
    record = half_play(window, started(PLL, PLAYOFFS, teams=3))
    games.remove(games.path_of(record))
    press(window, "Ctrl+4")
    click(view_of(window).banner.main)
    resumed = window.pages["table"].controller.record
    assert (resumed.id, resumed.log) == (record.id, record.log)
    assert games.path_of(record).exists()


def test_resume_is_not_offered_for_a_game_whose_result_was_taken_away(window, answers):
    record = half_play(window, started(PLL, PLAYOFFS, teams=3))
    finish(window)
    take_away(window, answers, 0)
    assert view_of(window).banner.main.text() == "Play at the Table"
    window.open_file(games.path_of(record))
    assert not results(window)


def test_a_game_of_a_removed_season_does_not_count_in_its_namesake(window):
    old = started(PLL, PLAYOFFS, teams=3)
    half_play(window, old)
    season_library.put_away(old.path)
    new = started(PLL, PLAYOFFS, teams=3, seed=2)
    assert new.path == old.path
    opened(window, new)
    finish(window)
    assert not results(window)


def test_opening_a_backup_offers_to_restore_it(window, monkeypatch, tmp_path, answers):
    file, backup = started(PLL, PLAYOFFS, teams=3), tmp_path / "backup.season"
    opened(window, file)
    monkeypatch.setattr(dialogs, "file_to_save", lambda *_: backup)
    pick(window, "Season", "Back Up")
    kept = backup.read_bytes()
    answers += [None, "Restore It"]
    window.open_file(backup)
    assert view_of(window).controller.file.path == file.path
    window.open_file(backup)
    restored = view_of(window).controller.file
    enter(restored, 0, 2, 1)
    assert restored.path.parent == season_library.folder() and restored.path != file.path
    assert backup.read_bytes() == kept
    elsewhere = shutil.copy(restored.path, tmp_path / "elsewhere.season")
    window.open_file(elsewhere)
    assert view_of(window).controller.file.path == elsewhere
