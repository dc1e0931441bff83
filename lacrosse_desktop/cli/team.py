"""`team`: a card made from real players."""

import argparse
import os
from contextlib import suppress
from pathlib import Path

from lacrosse_desktop import sports
from lacrosse_desktop.cli import naming
from lacrosse_desktop.engine.assembly import Recruit
from lacrosse_desktop.engine.recruiting import new_team_of, squad_of
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import cardfile, exchange, library
from lacrosse_desktop.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", required=True, help="the new team's name")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="a new card file")
    parser.add_argument(
        "--from", dest="base", metavar="TEAM", help="start with this team's players and style"
    )
    parser.add_argument(
        "--add", action="append", default=[], metavar="SET/TEAM/PLAYER", help="repeat it for more"
    )
    parser.add_argument(
        "--drop", action="append", default=[], metavar="PLAYER", help="repeat it for more"
    )


def run(arguments: argparse.Namespace) -> None:
    name, out = one_line(arguments.name).strip(), arguments.out
    if not 0 < len(name) <= 100:
        raise UserError("A team's name has from 1 to 100 characters.")
    if os.path.lexists(out):
        raise UserError(f"{out}: already exists, and is kept. Choose another name.")
    if not (arguments.base or arguments.add):
        raise UserError("Give a team to start --from, or players to --add.")
    base = library.find_team(arguments.base)[0] if arguments.base else None
    own = squad_of(base) if base else []
    added = [_recruit(reference) for reference in arguments.add]
    sport = cardfile.sport_of((own + added)[0].card)
    for each in added:
        if (other := cardfile.sport_of(each.card).key) != sport.key:
            raise UserError(f"{each.person.name} plays {other}, and this is a {sport.key} team.")
    squad = _squad(name, own, added, arguments.drop)
    card = new_team_of(sports.MANIFESTS[sport.key].assembler(), name, squad, base)
    exchange.export(cardfile.to_raw(card), out)
    print(one_line(f"Saved {name}, with {counted(len(squad), 'player')}, to {out}"))


def _squad(name: str, own: list[Recruit], added: list[Recruit], drops: list[str]) -> list[Recruit]:
    """Each player once. A drop means the team's own man before a newcomer of the same name."""
    gone: list[Recruit] = []
    for drop in map(str.strip, drops):
        among = own if naming.matching(drop, own) else own + added
        gone += [among[at] for at in naming.one_man(drop, among, f"{name} have no")]
    squad: list[Recruit] = []
    for each in own + added:
        if each not in gone and each not in squad:
            squad.append(each)
    return squad


def _recruit(reference: str) -> Recruit:
    """The player's name, like the team's and the set's, may hold a slash."""
    splits = [(reference[:i], reference[i + 1 :]) for i, c in enumerate(reference) if c in "/\\"]
    if not splits or (len(splits) == 1 and not Path(splits[0][0]).is_file()):
        raise UserError(f"'{reference}' is not SET/TEAM/PLAYER, like pll-2025/Atlas/Teat.")
    for team, player in reversed(splits):
        with suppress(UserError):
            return _one_of(team, player)
    return _one_of(*splits[-1])


def _one_of(team: str, player: str) -> Recruit:
    card = library.find_team(team)[0]
    squad = squad_of(card)
    return squad[naming.one_man(player.strip(), squad, f"{card.name} have no")[0]]
