"""Works out the shipped sets' formats again, without fitting their cards.

    python packaging/build_formats.py SEASONS

packaging/formats.json states, for the sets that match each pattern, what their games cannot show.
"""

import argparse
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import msgspec

from lacrosse_desktop import sports
from lacrosse_desktop.cards.competition import Competition
from lacrosse_desktop.cards.figures import SeasonFigures
from lacrosse_desktop.cards.model import SetInfo
from lacrosse_desktop.importer.reading import read_files
from lacrosse_desktop.season.scheduling.inferring import divisions_of, of_a_set
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.files import write_safely

FORMATS = Path(__file__).with_name("formats.json")


def stated(name: str) -> Competition:
    """What is stated of a set. A later pattern wins over an earlier one."""
    facts: dict[str, Any] = {}
    for pattern, own in msgspec.json.decode(FORMATS.read_bytes()).items():
        facts |= own if fnmatch(name, pattern) else {}
    return msgspec.convert(facts, Competition)


def add_format(name: str, info: SetInfo, figures: SeasonFigures) -> None:
    divisions = divisions_of({team.name: team.division for team in figures.teams})
    known = msgspec.structs.replace(stated(name), divisions=divisions)
    league = sports.MANIFESTS[info.sport].league()
    info.competition = of_a_set(league, info.games, info.playoffs, known)


def main() -> None:
    parser = argparse.ArgumentParser(description="Works out the shipped sets' formats again.")
    parser.add_argument("seasons", type=Path, help="the folder of each set's tables")
    seasons = parser.parse_args().seasons
    for folder in sorted(path.parent for path in library.SHIPPED.glob(f"*/{library.SET_FILE}")):
        info, tables = library.read_set_info(folder), seasons / folder.name
        playoffs = next(tables.glob("playoffs.csv"), None)
        players, teams = tables / "players.csv", tables / "teams.csv"
        figures = read_files(info.sport, players, teams, playoffs=playoffs).figures
        info.playoffs = info.playoffs or figures.playoffs
        add_format(folder.name, info, figures)
        write_safely(folder / library.SET_FILE, cardfile.dump(cardfile.to_raw(info)))


if __name__ == "__main__":
    main()
