"""For benchmark.py: fills a data folder as ten years of use would, mostly by copying."""

import json
import os
import shutil
import sys
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

from lacrosse_desktop.engine.game import Game, Record, play_out
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.history import next_season, years
from lacrosse_desktop.season.rosters import drafting
from lacrosse_desktop.season.scheduling.starting import Format, usual_plan
from lacrosse_desktop.storage import cardfile, games, library
from lacrosse_desktop.storage.paths import home

OWN_SETS, GAMES, SEASONS, LINKED_YEARS, LINES = 60, 5000, 50, 10, 100
RELEASED = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "formats"
PLAYED = ("england-2017-18", "ncaa-men-2023", "nll-2019", "world-cup-2018")


def add_sets() -> None:
    for number, folder in enumerate(islice(cycle(sorted(library.SHIPPED.iterdir())), OWN_SETS)):
        copy = Path(shutil.copytree(folder, library.user_sets() / f"own-{number}"))
        info = json.loads((copy / library.SET_FILE).read_bytes())
        info["name"] = f"League {number // 10 + 1} {2000 + number % 10}"
        (copy / library.SET_FILE).write_text(json.dumps(info), "utf-8")


def add_games() -> None:
    """One in six is of version 1."""
    models = [games.encode(_game(name, seed)) for seed in (1, 2) for name in ("pll-2025", *PLAYED)]
    models += [path.read_bytes() for path in sorted(RELEASED.glob("*-game-1.json"))]
    heads = [json.loads(model) for model in models]
    games.folder().mkdir(parents=True)
    for number, (model, head) in enumerate(islice(cycle(zip(models, heads, strict=True)), GAMES)):
        started = datetime(2016, 1, 1) + timedelta(hours=17.5 * number)
        name = f"{started:%Y%m%d-%H%M%S}-{number:06x}"
        data = model.replace(head["id"].encode(), name.encode(), 1)
        data = data.replace(head["started"].encode(), started.isoformat().encode(), 1)
        (games.folder() / f"{name}.json").write_bytes(data)


def add_seasons() -> None:
    """Ten years of one league linked by Next Season, ten of version 1, and copies of four."""
    file = _played(season_library.start(usual_plan(library.find_set("pll-2025"), 1)))
    for seed in range(2, LINKED_YEARS + 1):
        following = next_season.same_teams(file.season.plan, years.linked(file), seed)
        file = _played(season_library.follow_on(*following))
    for number, old in enumerate(sorted(RELEASED.glob("*-1.season")) * 5):
        shutil.copy(old, season_library.path_of(f"released-{number}.season"))
    models = [_played(season_library.start(usual_plan(library.find_set(s), 1))) for s in PLAYED]
    missing = SEASONS - len(list(season_library.folder().iterdir()))
    for number, model in enumerate(islice(cycle(models), missing)):
        shutil.copy(model.path, path := season_library.path_of(f"copy-{number}.season"))
        copy = SeasonFile(path)
        terms = copy.season.plan.terms
        copy.set_terms(replace(terms, name=f"{terms.name}, replay {number + 1}"))
        if number % 3 == 0:  # still under way
            copy.record({copy.season.games()[-1]: None})


def add_the_largest() -> None:
    """A game with 100 earlier lines, a season in mid-draft and one of the most fixtures allowed."""
    record = _game("pll-2025", 1)
    record.typed, record.cursor = True, len(record.log) * 3 // 4
    game = Game(record)
    while len(record.lines) < LINES:
        for card in game.unseen[:20] if game.turn and game.turn.kind == "card" else ():
            game.enter([card])
            game.step_back()
        game.enter(game.unseen[:1])
    del record.lines[LINES:]
    games.save(record, home() / "lines.json")
    cards = library.find_set("england-2017-18")
    plan = usual_plan(cards, 1)
    file = SeasonFile.create(season_library.path_of("draft.season"), plan)
    pool = drafting.pool_of(plan, plan.teams)
    drafting.begin(file, pool, drafting.rounds_open(plan, pool)[1], people=[0])
    room = drafting.DraftRoom(file)
    for _ in range(4 * len(plan.teams)):
        room.pick(room.advice())
    longest = usual_plan(cards, 1, Format("league", within=100))
    SeasonFile.create(season_library.path_of("longest.season"), longest)


def _game(name: str, seed: int) -> Record:
    cards = library.find_set(name)
    teams, charts = (cards.teams[0], cards.teams[seed]), cardfile.standard_charts(cards.sport)
    return play_out(cards.sport, Setup(teams, charts, cards.real_life_rules(), Conditions()), seed)


def _played(file: SeasonFile) -> SeasonFile:
    while fixtures := file.season.unplayed():
        autoplay.play(file, fixtures)
    return file


if __name__ == "__main__":
    os.environ["LACROSSE_DESKTOP_HOME"] = sys.argv[1]
    add_sets()
    add_games()
    add_seasons()
    add_the_largest()
