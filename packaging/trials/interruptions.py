"""Kills at random moments, two copies at once, and closing the window on background work."""

import os
import random
import sqlite3
import sys
import time
from contextlib import closing as closed_after
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from harness import Trial, controller_of, finish, new_season, open_window, start, told, wait
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton, QTabWidget

from lacrosse_desktop import sports
from lacrosse_desktop.engine.log import inputs_of
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.rosters import drafting, moves
from lacrosse_desktop.simulation.replay import replay
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.paths import home
from lacrosse_desktop.ui.home import first_game
from lacrosse_desktop.ui.kit import tasks

LEAGUE = "england-2017-18"
DRAFT_ROUNDS = 18


def keep_playing(number: str) -> None:
    """Each victim prints how much it has been told is saved, until it is killed."""
    window = open_window()
    first_game(window, sports.KEYS[int(number) % 2], guided=False)
    for step in count(1):
        if not controller_of(window).game.turn:
            time.sleep(60)
        controller_of(window).draw()
        print(step, flush=True)


def played() -> int:
    window = open_window()
    assert not told, told
    steps = len(inputs_of(controller_of(window).game.shown))
    window.close()
    window.deleteLater()
    wait(0)
    return steps


def keep_editing(number: str) -> None:
    page: Any = open_window().show_page("cards")
    page.open_file(library.SHIPPED / "pll-2025" / "atlas.json")
    for step in count(1):
        page.workspace.edit("Edit", lambda raw, step=step: raw.update(edits=step), page.document)
        page.save()
        print(step, flush=True)


def edited() -> int:
    (folder,) = library.set_folders()[-1:]
    card_set = library.load_set(folder)
    assert len(card_set.teams) == 8 and not card_set.problems, card_set.problems
    return int(cardfile.read_card(folder / "atlas.json").raw["edits"])


def keep_recording(number: str) -> None:
    season = new_season(LEAGUE)
    for fixture in season.season.unplayed():
        autoplay.play(season, [fixture])
        print(fixture + 1, flush=True)
    time.sleep(60)


def recorded() -> int:
    season = _only_season()
    assert set(season.tries.values()) == {1} and set(season.tries) == set(season.season.results)
    assert season.game(max(season.tries)) is not None
    return len(season.season.results)


def keep_trading(number: str) -> None:
    """The same two players change places again and again."""
    season = new_season(("pll-2025", LEAGUE)[int(number) % 2])
    one, other = (season.season.plan.rosters.of(team).players[1] for team in (0, 1))
    for step in count(1):
        season.revise(moves.revisions_for(season.season, {one: step % 2, other: 1 - step % 2}))
        print(step, flush=True)


def traded() -> int:
    plan = _only_season().season.plan
    trades, half = divmod(len(plan.rosters.revisions) - len(plan.teams), 2)
    one, other = (plan.rosters.revisions[team].players[1] for team in (0, 1))
    assert not half, "half a trade was kept"
    assert (plan.rosters.team_of[one], plan.rosters.team_of[other]) == (trades % 2, 1 - trades % 2)
    return trades


def keep_drafting(number: str) -> None:
    """Every other one begins near the last pick, which also makes the teams' cards."""
    season = new_season("pll-2025")
    drafting.begin(season, season.season.plan.rosters.origins, DRAFT_ROUNDS)
    room = drafting.DraftRoom(season)
    while season.draft:
        room.pick(room.advice())
        if int(number) % 2 or len(room.draft.picks) > room.draft.length - 30:
            print(len(room.draft.picks), flush=True)
    time.sleep(60)


def drafted() -> int:
    """Also finishes the draft from where it stopped."""
    season = _only_season()
    teams = len(season.season.plan.teams)
    picks = len(season.draft.picks) if season.draft else teams * DRAFT_ROUNDS
    if season.draft:
        assert len(season.season.plan.rosters.revisions) == teams, "cards were made too soon"
        room = drafting.DraftRoom(season)
        while season.draft:
            room.pick(room.advice())
    assert {len(card.roster()) for card in season.season.plan.teams} == {DRAFT_ROUNDS}
    return picks


def _only_season() -> SeasonFile:
    (path,) = season_library.folder().glob(f"*{season_library.SUFFIX}")
    season = SeasonFile(path)
    with closed_after(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return season


def kills() -> list[Trial]:
    root, chance, trials = home(), random.Random(1), []
    for victim, saved, times in (
        (keep_playing, played, 80),
        (keep_editing, edited, 60),
        (keep_recording, recorded, 60),
        (keep_trading, traded, 30),
        (keep_drafting, drafted, 30),
    ):
        trials.append(Trial(f"kills while {victim.__name__.removeprefix('keep_')}"))
        for number in range(times):
            os.environ["LACROSSE_DESKTOP_HOME"] = str(root / f"{victim.__name__}-{number}")
            with trials[-1].attempt(number):
                process = start(victim, number)
                assert process.stdout is not None
                first = process.stdout.readline()
                time.sleep(chance.uniform(0, 0.3))
                process.kill()
                confirmed = int((first + process.stdout.read()).split()[-1])
                finish(process, codes=[-9])
                assert saved() - confirmed in (0, 1), f"{confirmed} were confirmed"
    return trials


def race(path: str) -> None:
    season = SeasonFile(Path(path))
    while left := season.season.unplayed():
        with suppress(UserError):
            autoplay.play(season, left[:1])
            print(left[0], flush=True)
        time.sleep(random.uniform(0, 0.08))
        season.catch_up()


def two_copies() -> list[Trial]:
    trial = Trial("two copies recording one season")
    for number in range(10):
        with trial.attempt(number):
            path = new_season("pll-2025").path
            games = len(SeasonFile(path).season.plan.fixtures)
            copies = [start(race, path), start(race, path)]
            shares = [finish(copy).split() for copy in copies]
            assert all(shares), "they did not overlap"
            assert sorted(map(int, shares[0] + shares[1])) == list(range(games))
            assert recorded() == games
            path.unlink()
    return [trial]


def close_during(work: str, milliseconds: str) -> None:
    window = open_window()
    if work == "the test drive":
        window.open_file(library.SHIPPED / "pll-2025" / "atlas.json")
    elif work == "auto-play":
        window.settings.show_chances, window.settings.speed = True, 5
        first_game(window, sports.KEYS[0], guided=False)
        controller_of(window).set_auto_play(True)
    elif work == "a replay":
        tasks.TaskRunner(window).start(
            lambda progress: replay(library.find_set(LEAGUE), 500, 1, progress), lambda _: None
        )
    else:
        window.open_file(new_season(LEAGUE).path)
        seasons: Any = window.page("seasons")
        if work == "a season":
            seasons.view.commands.rest.trigger()
        else:
            tabs = seasons.findChild(QTabWidget)
            tabs.setCurrentIndex(tabs.count() - 1)
            buttons = seasons.findChildren(QPushButton)
            next(each for each in buttons if each.text() == "Play Out the Rest").click()
    QTimer.singleShot(int(milliseconds), window.close)
    QApplication.exec()
    sys.exit(str(told) if told else 0)


def closing() -> list[Trial]:
    trial = Trial("closing the window on background work")
    for work in ("the test drive", "auto-play", "a replay", "a season", "the odds"):
        for milliseconds in (0, 150, 400, 1200):
            os.environ["LACROSSE_DESKTOP_HOME"] = str(home() / "next")
            with trial.attempt(f"{work} after {milliseconds} ms"):
                finish(start(close_during, work, milliseconds), seconds=20)
                for path in season_library.folder().glob(f"*{season_library.SUFFIX}"):
                    assert set(SeasonFile(path).tries.values()) <= {1}
    return [trial]
