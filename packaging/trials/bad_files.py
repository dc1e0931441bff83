"""Damaged, newer, hostile and huge files, and fuzzing of the parsers that we wrote."""

import io
import json
import random
import re
import resource
import struct
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from pathlib import Path

from harness import HERE, Trial, finish, open_window, start, told, wait
from PIL import Image
from PySide6.QtWidgets import QTabWidget

from lacrosse_desktop import sports
from lacrosse_desktop.cli import main
from lacrosse_desktop.engine.game import run
from lacrosse_desktop.engine.replaying import ScriptedTable
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer import reading, sources
from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.reports.formats import as_csv
from lacrosse_desktop.sports.soccer.cells import RESULTS, parse_cell
from lacrosse_desktop.storage import cardfile, drafts, library, logos
from lacrosse_desktop.storage.paths import CHARTS, home
from lacrosse_desktop.storage.settings import Settings
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.window import MainWindow

FIXTURES = HERE.parent.parent / "tests" / "fixtures"
MEMORY_CAP, SECONDS_CAP = 2_000_000_000, 20
_SPLINTERS = [b"", b"0", b"-1", b"99", b"1e999", b"null", b'"', b",", b";", b"\n", b"\xff", b"\0"]
_SPLINTERS += [b"[", b"}", b"/", b"-", b"<td colspan=99999>", b"</tr>", b"\xc2\xb2", b"9" * 5000]
_TABLE = b"""Team,Player,Pos,GP,Min,Goals,Assists,Shots,Saves
North,Al One,A,10,"1,200",12,3,40,0
North,Bo Two,G,10,900,0,0,0,80
South,Cy Three,M,10,850,9,5,33,0
"""


def spoiled(data: bytes, chance: random.Random) -> bytes:
    """Cut short, overwritten somewhere, or with one number changed."""
    at, how = chance.randrange(len(data)), chance.random()
    if how < 0.2:
        return data[:at]
    if how < 0.6 and (number := re.compile(rb"\d+").search(data, at)):
        other = str(chance.choice([0, 1, 7, 55, 99, 1000])).encode()
        if data.startswith(b"SQLite"):  # whose pages must keep their length
            other = other.rjust(len(number[0]), b"1")[: len(number[0])]
        return data[: number.start()] + other + data[number.end() :]
    return data[:at] + chance.choice(_SPLINTERS) + data[at + chance.randrange(4) :]


def newer(data: bytes) -> bytes:
    if data.startswith(b"SQLite"):
        return data[:60] + struct.pack(">I", 99) + data[64:]
    return re.sub(rb'("version": ?)\d+', rb"\g<1>99", data, count=1)


def look_at(window: MainWindow, path: Path) -> None:
    """Opens a file, and paints every tab of whatever comes up."""
    window.show_page("home")
    window.open_file(path)
    for tabs in window.findChildren(QTabWidget):
        for tab in range(tabs.count() if tabs.isVisible() else 0):
            tabs.setCurrentIndex(tab)
            window.repaint()
    wait(0)


def damaged() -> Iterator[Trial]:
    chance, window, scratch = random.Random(1), open_window(), home() / "given"
    scratch.mkdir(parents=True)
    samples = [
        FIXTURES / "boston.json",
        FIXTURES / "soccer-team.json",
        *sorted(CHARTS.glob("*.json")),
    ]
    samples += [path for path in sorted(FIXTURES.glob("formats/*")) if "drafts" not in path.name]
    samples += [*FIXTURES.glob("real-life-2/lacrosse-*"), CHARTS / "sets/pll-2025/atlas.json"]
    in_window, too_new = Trial("damaged cards, charts, sets, games, seasons"), Trial("newer files")
    for sample in samples:
        for number in range(41):
            data = spoiled(sample.read_bytes(), chance) if number else newer(sample.read_bytes())
            path = scratch / f"{number}-{sample.name}"
            path.write_bytes(data)
            with (in_window if number else too_new).attempt(path.name):
                look_at(window, path)
                assert path.read_bytes() == data, "the file was changed"
                assert number or "newer" in told[0], told
    window.close()
    yield from (in_window, too_new)

    picture = io.BytesIO()
    Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 20).save(picture, "PNG")
    with redirect_stdout(io.StringIO()):
        assert main(["template", "--sport", "lacrosse", "--out", str(scratch / "blank.xlsx")]) == 0
    set_file = library.SHIPPED / "pll-2025" / "set.json"
    others = Trial("damaged set files, drafts, settings, logos, XLSX")
    readers: dict[str, tuple[bytes, Callable[[Path], object]]] = {
        "set.json": (set_file.read_bytes(), lambda path: library.read_set_info(path.parent)),
        "drafts.json": (
            (FIXTURES / "formats/card-drafts-1.json").read_bytes(),
            lambda _: drafts.recover(),
        ),
        "settings.json": ((home() / "settings.json").read_bytes(), lambda _: Settings.load()),
        "logo.png": (picture.getvalue(), logos.read_logo),
        "table.xlsx": ((scratch / "blank.xlsx").read_bytes(), sources.open_file),
    }
    for name, (data, read) in readers.items():
        for _ in range(40):
            (home() / name).write_bytes(spoiled(data, chance))
            with others.attempt(name), suppress(UserError):
                read(home() / name)
    yield others


def capped(*words: str) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    try:
        sys.exit(logos.read_logo(Path(words[1])) and 0 if words[0] == "logo" else main(words))
    except UserError as error:
        sys.exit(str(error))


def hostile() -> Iterator[Trial]:
    card = json.loads((FIXTURES / "boston.json").read_bytes())
    bomb, picture = io.BytesIO(), io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(600_000_000))
    Image.new("1", (30_000, 30_000)).save(picture, "PNG")

    def card_with(**changes: object) -> bytes:
        return json.dumps(card | changes).encode()

    check, build = "check {}", "build {} --sport lacrosse --out {}.set"
    cases = {
        "huge.json": (check, card_with(notes="x" * 100_000_000)),
        "deep.json": (check, b"[" * 1_000_000),
        "crowded.json": (check, card_with(players=card["players"] * 500)),
        "digits.json": (check, card_with().replace(b"47", b"4" * 100_000)),
        "surrogate.json": (check, card_with(name="\ud800")),
        "long-name.json": (check, card_with(name="x" * 1_000_000)),
        "export.json": (
            check,
            card_with(format="card-set-export", sport="lacrosse", teams=[{}] * 1_000_000),
        ),
        "game.json": (
            "print sheet --game {} --out {}.pdf",
            b'{"format":"saved-game","x":' + b"[" * 5_000_000,
        ),
        "draws.txt": ("play pll-2025/Atlas pll-2025/Chaos --draws {}", b"1 " * 50_000_000),
        "rows.csv": (build, _TABLE + b"North,X,A,1,1,1,1,1,0\n" * 5_000_000),
        "columns.csv": (build, b"a," * 2_000_000),
        "quotes.csv": (build, b'",' * 2_000_000),
        "spans.html": (build, b"<table>" + b"<tr><td colspan=999999 rowspan=999999>x" * 50_000),
        "nested.html": (build, b"<table><tr><td>" * 200_000),
        "bomb.xlsx": (build, bomb.getvalue()),
        "bomb.png": ("logo {}", picture.getvalue()),
        "huge.png": ("logo {}", bytes(100_000_000)),
    }
    trial = Trial(f"hostile files, within {MEMORY_CAP // 10**9} GB and {SECONDS_CAP} s")
    for name, (command, data) in cases.items():
        path = home() / name
        path.write_bytes(data)
        with trial.attempt(name):
            words = [word.replace("{}", str(path)) for word in command.split()]
            said = finish(start(capped, *words), SECONDS_CAP, codes=[1])
            assert name in said, said[:200]
        path.unlink()
    yield trial


def fuzzing() -> Iterator[Trial]:
    def card(text: str) -> None:
        checked = cardfile.check(cardfile.parse_json(text, "card"))
        checked.messages()
        if not checked.faults:
            as_csv(checked.sport.card_grids(checked.value))

    def cell(text: str) -> None:
        for column in RESULTS:
            with suppress(ValueError):
                parse_cell(text, column)

    def draws(text: str) -> None:
        for play in plays:
            run(play, ScriptedTable(text))

    def table(text: str) -> None:
        for sport in sports.KEYS:
            tables = reading.tables_in(
                {"players": sources.open_text(text)}, sport, ReadingChoices()
            )
            reading.read_season(sport, tables, ReadingChoices())

    def schedule(text: str) -> None:
        reading.read_schedule(sources.open_text(text))

    featured = [table_kit(sport).featured_game(guided=False) for sport in sports.KEYS]
    plays = [game.sport.prepare(game.setup) for game in featured]
    web = b"<table><tr><td>" + _TABLE.replace(b",", b"<td>").replace(b"\n", b"<tr><td>")
    games = b"Date,Home,Away,Score\n2024-06-01,North,South,3-1\n13 June 2024,South,North,2-2\n"
    chance = random.Random(1)
    for parser, seeds, times in (
        (
            card,
            [(FIXTURES / name).read_bytes() for name in ("chicago.json", "soccer-team.json")],
            10_000,
        ),
        (cell, [b"GOAL 1-12 / NEAR MISS", b"INJ 1-6 /", b"PASS ***"], 20_000),
        (draws, [b"1 2 3 4 5 6 # note\n" * 20], 10_000),
        (table, [_TABLE, web], 10_000),
        (schedule, [games], 5_000),
    ):
        trial = Trial(f"fuzzing the {parser.__name__} reader")
        for _ in range(times):
            data = chance.choice(seeds)
            for _ in range(chance.randint(1, 3)):
                data = spoiled(data or b" ", chance)
            with trial.attempt(), suppress(UserError):
                parser(data.decode(errors="replace"))
        yield trial
