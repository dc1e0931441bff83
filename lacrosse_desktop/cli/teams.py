"""`teams`: the library's card sets."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from lacrosse_desktop import sports
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import library, set_index
from lacrosse_desktop.storage.set_index import ListedSet, ListedTeam
from lacrosse_desktop.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("set", nargs="?", help="list only this set")
    parser.add_argument("--find", metavar="WORDS", help="a team, player, league or year")
    parser.add_argument("--sport", choices=sports.KEYS, help="list only this sport's sets")
    parser.add_argument("--sets", action="store_true", help="one line a set, without its teams")


def run(arguments: argparse.Namespace) -> None:
    listed = set_index.sets(arguments.sport or "")
    if arguments.set:
        card_set = library.find_set(arguments.set)
        listed = [ListedSet(card_set.folder, card_set.info.name, card_set.sport.key, "", "")]
    shown: Iterable[tuple[ListedSet, list[ListedTeam]]]
    shown = ((each, set_index.teams(each.folder)) for each in listed)  # printed as they are read
    if arguments.find:
        found: dict[ListedSet, list[ListedTeam]] = defaultdict(list)
        for within, team, _ in set_index.search(arguments.find, shown):
            found[within] += [team] if team else set_index.teams(within.folder)
        if not (shown := found.items()):
            raise UserError(f"No set, team or player has the words '{arguments.find}'.")
    for each, teams in shown:
        title = f"{each.folder.name}: {each.name} ({each.sport})"
        if arguments.sets:
            print(one_line(f"{title}, {counted(len(set_index.teams(each.folder)), 'team')}"))
        else:
            print(one_line(title))
            _list(each.folder, teams, check=not arguments.find)


def _list(folder: Path, teams: Sequence[ListedTeam], check: bool) -> None:
    """With `check`, cards that cannot be played are left out and their faults are named."""
    faults = library.load_set(folder).problems if check and not library.is_shipped(folder) else {}
    playable = [team for team in teams if team.card and team.path not in faults]
    width = max((len(team.name) for team in playable), default=0)
    for team in playable:
        facts = f"{team.record:8}  {team.full_name if team.full_name != team.name else ''}"
        print(one_line(f"  {folder.name}/{team.name:{width}}  {facts}".rstrip()))
    for fault in faults.values():
        print(fault, file=sys.stderr)
