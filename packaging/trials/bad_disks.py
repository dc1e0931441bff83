"""A disk that is really full, and a data folder that is read-only."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from bad_files import FIXTURES
from harness import (
    UNEXPECTED,
    Trial,
    controller_of,
    finish,
    new_season,
    open_window,
    start,
    told,
    wait,
)

from lacrosse_desktop.cli import main
from lacrosse_desktop.season.file import notes
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.rosters import drafting, moves
from lacrosse_desktop.storage import library
from lacrosse_desktop.storage.paths import home
from lacrosse_desktop.ui.home import first_game
from lacrosse_desktop.ui.kit import dialogs

TEAM = "pll-2025/Atlas"


def use_everything(trouble: str) -> None:
    """Works normally, spoils the disk, and does it all again. Prints a verdict for each action."""
    if trouble == "full":
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "none", home()], check=True)
    window, season = open_window(), new_season("pll-2025")
    first_game(window, "lacrosse", guided=False)
    window.open_file(library.SHIPPED / "pll-2025" / "atlas.json")
    window.open_file(season.path)
    cards: Any = window.page("cards")
    seasons: Any = window.page("seasons")

    def draw() -> None:
        controller_of(window).draw()
        told.extend(filter(None, [controller_of(window).unsaved]))

    def edit() -> None:
        cards.workspace.edit(
            "Edit", lambda raw: raw.update(control=raw["control"] - 1), cards.document
        )
        cards.save()

    def record() -> None:
        seasons.view.commands.round.trigger()
        while seasons.view.controller.runner.busy:
            wait(20)

    def begin() -> None:
        first_game(window, "soccer", guided=False)
        draw()

    def command(line: str, name: str) -> Callable[[], None]:
        """A name with {} in it is a new file each time."""
        paths = (str(home() / name.format(number)) for number in count())
        return lambda: told.extend(["exit 1"] * main([*line.split(), next(paths)]))

    traded, drafted, trades = new_season("pll-2023"), new_season("pll-2026"), count(1)
    player = traded.season.plan.rosters.of(0).players[1]
    drafting.begin(drafted, drafted.season.plan.rosters.origins, 20)
    for number in range(2):
        released = FIXTURES / "released-1/home/seasons/lacrosse-half-played.season"
        shutil.copyfile(released, home() / f"old-{number}.season")

    def trade() -> None:
        traded.revise(moves.revisions_for(traded.season, {player: next(trades) % 2}))

    def pick() -> None:
        room = drafting.DraftRoom(SeasonFile(drafted.path))
        room.pick(room.advice())

    actions: dict[str, Callable[[], object]] = {
        "drawing a card": draw,
        "saving a card": edit,
        "recording results": record,
        "play --save": command(f"play {TEAM} {TEAM} --save", "copy.json"),
        "print": command(f"print sheet {TEAM} {TEAM} --out", "sheet.pdf"),
        "invent": command("invent --sport lacrosse --teams 2 --out", "league"),
        "template": command("template --sport soccer --out", "blank.xlsx"),
        "replay --results": command("replay pll-2025 --times 1 --results", "results.csv"),
        "team": command(f"team --name Mine --from {TEAM} --out", "team-{}.json"),
        "season new": command("season new pll-2025 --out", "new-{}.season"),
        "migrating a season": command("season play", "old-{}.season"),
        "a trade": trade,
        "a draft pick": pick,
        "a note": lambda: notes.write(traded.path, notes.SEASON, os.urandom(2000).hex()),
        "starting a game": begin,
        "starting a season": lambda: new_season("pll-2024"),
    }
    for action in actions.values():
        action()
    assert not told, told
    _spoil(trouble)
    before = _contents()
    for name, action in actions.items():
        told.clear()
        dialogs.ask = lambda parent, question, *answers: answers[-1]
        with dialogs.reporting(None):  # as the window does for any action
            action()
        lost = [path.name for path, data in before.items() if _contents().get(path) != data]
        verdict = f"changed {lost}" if lost else "said nothing" if not told else "ok"
        print(f"verdict {name}: {told if UNEXPECTED in str(told) else verdict}")
    sys.stdout.flush()
    os._exit(0)


def _spoil(trouble: str) -> None:
    if trouble == "full":
        with suppress(OSError), (home() / "filler").open("wb", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))
    else:
        subprocess.run(["chmod", "-R", "a-w", home()], check=True)


def _contents() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in home().rglob("*") if path.is_file()}


def disks() -> list[Trial]:
    root, trials = home(), []
    # The small disk is mounted where only the child sees it. Root must give up ignoring modes.
    as_user = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
    for trouble, before in (
        ("full", ["unshare", "--map-root-user", "--mount"]),
        ("read-only", as_user),
    ):
        os.environ["LACROSSE_DESKTOP_HOME"] = str(root / trouble)
        home().mkdir()
        lines = finish(start(use_everything, trouble, before=before), seconds=300).splitlines()
        verdicts = [line for line in lines if line.startswith("verdict")]
        trials.append(Trial(f"saving to a {trouble} data folder", len(verdicts)))
        trials[-1].failures = [line for line in verdicts if not line.endswith(": ok")]
    return trials
