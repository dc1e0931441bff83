"""`print`: score sheets, cards, the kit or a game's report, as a PDF."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import Charts, TeamCard
from lacrosse_desktop.cli import sitting, terminal
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Setup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.document import PAPERS, Document, local_paper
from lacrosse_desktop.printing.output import save_pdf
from lacrosse_desktop.printing.report import game_report
from lacrosse_desktop.storage import cardfile, games, library

Found = tuple[TeamCard, RuleChanges]
"""A team, and the options that its set plays by."""
KINDS = ("sheet", "large-sheet", "cards", "kit", "report")
# The offscreen platform needs no display, but finds fonts to fall back on only on Linux.
_PLATFORM = ["-platform", "offscreen"] if sys.platform == "linux" else []


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", type=str.lower, choices=KINDS, help="what to print")
    add("teams", nargs="*", metavar="TEAM", help="a card file, SET/TEAM, or for cards a whole SET")
    add("--sport", type=str.lower, choices=sports.KEYS, help="for a blank sheet or the kit")
    add("--game", type=Path, metavar="FILE", help="a saved game, for its sheet, report or cards")
    add("--paper", type=str.lower, choices=PAPERS, help="by default, the one usual where you live")
    add("--charts", type=Path, metavar="FILE", help="use an edited copy of the charts")
    add("--real-life", action="store_true", help="game-day cards or sheets, for usual line-ups")
    add("--sit", action="append", default=[], metavar="PLAYER", help="leave him off those")
    add("--cut-out", action="store_true", help="a card for each soccer player, to cut out")
    add("--backs", action="store_true", help="give the kit's action cards backs")
    add("--commentary", action="store_true", help="end the report with the commentary")
    add("--out", type=Path, metavar="FILE.pdf", required=True, help="where to save it")
    parser.set_defaults(wrong_call=parser.error)


def run(arguments: argparse.Namespace) -> None:
    arguments.teams = terminal.with_wildcards(arguments.teams)
    if problem := _wrong_call(arguments):
        arguments.wrong_call(problem)
    document = _of_game(arguments) if arguments.game else _of_teams(arguments)
    if QGuiApplication.instance() is None:
        QGuiApplication(["lacrosse-desktop", *_PLATFORM])  # fonts need one
    with terminal.progress_line() as progress:
        save_pdf(document, PAPERS[arguments.paper or local_paper()], arguments.out, progress)
    print(f"Saved {arguments.out}")


def _wrong_call(arguments: argparse.Namespace) -> str:
    kind, teams, game = arguments.kind, arguments.teams, arguments.game
    problems = {
        "--game brings its own teams and charts": game and (teams or arguments.charts),
        "a report needs --game FILE": kind == "report" and not game,
        "cards needs a TEAM, a SET or --game FILE": kind == "cards" and not (teams or game),
        "a sheet takes two teams, or none": kind.endswith("sheet") and len(teams) not in (0, 2),
        "--real-life needs a TEAM; a saved game has its own rules": arguments.real_life
        and not teams,
        "--sit needs --real-life": arguments.sit and not arguments.real_life,
        "--cut-out is for cards or the kit": arguments.cut_out and kind not in ("cards", "kit"),
        "--backs is for the kit": arguments.backs and kind != "kit",
        "--commentary is for a report": arguments.commentary and kind != "report",
        "--out must name a .pdf file": arguments.out.suffix.lower() != ".pdf",
    }
    return next((problem for problem, applies in problems.items() if applies), "")


def _of_game(arguments: argparse.Namespace) -> Document:
    record = games.load(arguments.game)
    teams = record.setup.teams
    _one_sport(arguments, teams)
    if arguments.kind == "report":
        return game_report(record, arguments.commentary)
    sport, setup = record.sport, record.setup
    if arguments.kind == "cards":
        return materials.game_cards(sport, [setup], arguments.cut_out)
    if arguments.kind == "kit":
        return materials.kit(sport, arguments.backs, setup.charts, teams, setup, arguments.cut_out)
    return materials.completed_sheet(record, arguments.kind == "large-sheet")


def _of_teams(arguments: argparse.Namespace) -> Document:
    if arguments.kind.endswith("sheet"):
        found = [library.find_team(reference) for reference in arguments.teams]
        return _sheet(arguments, [team for team, _ in found], found[0][1] if found else {})
    found = [each for reference in arguments.teams for each in _team_or_set(reference)]
    teams = [team for team, _ in found]
    sport, charts = _sport_and_charts(arguments, teams)
    if arguments.kind == "cards":
        if sport and arguments.real_life:
            return _game_day(arguments, sport, found)
        return materials.cards(teams, cut_out=arguments.cut_out)
    game = None
    if sport and arguments.real_life:
        pairs = [(team, found[0][1]) for team in materials.two_or_more(sport, teams)]
        game = _real_life_game(arguments, sport, pairs)
        game.charts = charts or game.charts
    kits = [
        materials.kit(each, arguments.backs, charts, teams, game, arguments.cut_out)
        for each in ([sport] if sport else sports.every_sport())
    ]
    title = " and ".join(kit.title for kit in kits)
    return Document(title, [section for kit in kits for section in kit.sections])


def _game_day(arguments: argparse.Namespace, sport: AnySport, found: list[Found]) -> Document:
    """Two teams are dealt for their game, home first; any other number each by itself."""
    if len(found) != 2 and not arguments.sit:
        setups = [materials.real_life_setup(t, t, own) for t, own in found]
    else:
        setups = [_real_life_game(arguments, sport, found)]
    if len(found) == 2:
        return materials.game_cards(sport, setups, arguments.cut_out)
    return materials.usual_cards(setups, cut_out=arguments.cut_out)


def _real_life_game(arguments: argparse.Namespace, sport: AnySport, found: list[Found]) -> AnySetup:
    """The game of the first two teams. One team alone plays itself."""
    if len(found) > 2 and arguments.sit:
        arguments.wrong_call("--sit is for one team or two")
    setup = materials.real_life_setup(found[0][0], found[:2][-1][0], found[0][1])
    sitting.leave_out(sport, setup, arguments.sit)
    return setup


def _sheet(arguments: argparse.Namespace, teams: list[TeamCard], rules: RuleChanges) -> Document:
    sport, charts = _sport_and_charts(arguments, teams)
    sport, large = sport or sports.sport(sports.KEYS[0]), arguments.kind == "large-sheet"
    if not teams:
        return materials.blank_sheet(sport, large, charts)
    charts = charts or cardfile.standard_charts(sport)
    setup = Setup((teams[0], teams[1]), charts, sport.rules(rules))
    if arguments.real_life:
        setup.rules = materials.real_life_setup(*setup.teams, rules).rules
        sitting.leave_out(sport, setup, arguments.sit)
    return materials.filled_sheets(sport, [setup], large=large)


def _team_or_set(reference: str) -> list[Found]:
    path = Path(reference)
    named_set = len(path.parts) == 1 and not path.is_file() and path.suffix.lower() != ".json"
    if not (named_set or path.is_dir() or path.name == library.SET_FILE):
        return [library.find_team(reference)]
    card_set = library.find_set(reference)
    if card_set.problems or not card_set.teams:
        raise UserError("\n".join(card_set.problems.values()) or f"{reference}: holds no cards.")
    return [(team, card_set.info.rules) for team in card_set.teams]


def _sport_and_charts(
    arguments: argparse.Namespace, teams: Sequence[TeamCard]
) -> tuple[AnySport | None, Charts | None]:
    sport = _one_sport(arguments, teams)
    if not arguments.charts:
        return sport, None
    charts = cardfile.read_card(arguments.charts).valid(arguments.charts)
    for each in [sport] if sport else sports.every_sport():
        if isinstance(charts, each.charts_type):
            return each, charts
    raise UserError(f"{arguments.charts}: does not hold {sport.key if sport else 'any'} charts.")


def _one_sport(arguments: argparse.Namespace, teams: Sequence[TeamCard]) -> AnySport | None:
    """The sport that --sport and all the teams agree on, if any of them names one."""
    sport = sports.sport(arguments.sport) if arguments.sport else None
    for team in teams:
        own = cardfile.sport_of(team)
        if sport and sport is not own:
            raise UserError(f"{team.name} is a {own.key} team, not a {sport.key} one.")
        sport = own
    return sport
