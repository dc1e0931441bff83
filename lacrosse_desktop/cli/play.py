"""`play`: one game and its box score, or the averages of many."""

import argparse
import sys
from pathlib import Path

from lacrosse_desktop.cards.model import TeamCard, told_apart
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.cli import sitting, terminal
from lacrosse_desktop.engine import game
from lacrosse_desktop.engine.coaching import COMPUTER, NO_TACTICS
from lacrosse_desktop.engine.eras import what_was_done
from lacrosse_desktop.engine.options import RuleChanges, options_of
from lacrosse_desktop.engine.replaying import ScriptedTable
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Conditions, Setup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports import box_scores
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.simulation.runner import Pairing, play_many, winner_in_play
from lacrosse_desktop.storage import cardfile, library, outputs
from lacrosse_desktop.storage.files import MEGABYTE, read_text
from lacrosse_desktop.storage.leagues import on_terms_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("home", metavar="HOME", help="a card file, or SET/TEAM such as pll-2025/Atlas")
    add("away", metavar="AWAY")
    terminal.add_seed(parser)
    many = terminal.whole_number(1, 10_000_000)
    add("--games", type=many, metavar="N", help="print the averages of N games")
    add("--quarter", type=terminal.whole_number(1, 1000), metavar="CARDS", help="cards a quarter")
    add("--real-life", action="store_true", help="play the Real life game, not the Rulebook's")
    words = "home (the default), away or a set: whose terms teams of two leagues play on; or none"
    add("--terms", metavar="LEAGUE", help=words)
    for side in ("home", "away"):
        words = "computer (the default), none, or a tactic to hold all game"
        add(f"--{side}-coach", type=str.lower, default=COMPUTER, metavar="C", help=words)
    add("--sit", action="append", default=[], metavar="PLAYER", help="leave a player out")
    add("--no-injuries", action="store_true", help="play the house rule of that name")
    add("--rule", action="append", default=[], metavar="NAME[=N]", help="any other house rule")
    add("--neutral", action="store_true", help="play on neutral ground")
    add("--cup-tie", action="store_true", help="play on until there is a winner")
    add("--charts", type=Path, metavar="FILE", help="use an edited copy of the charts")
    add("--draws", type=Path, metavar="FILE", help="take the cards or dice from a file")
    add("--save", type=Path, metavar="FILE", help="save the game")
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(wrong_call=parser.error)


def run(arguments: argparse.Namespace) -> None:
    many = (arguments.games or 1) > 1
    if many and (arguments.draws or arguments.save):
        arguments.wrong_call("--draws and --save are for one game, not for --games")
    sport, setup = _setup(arguments)
    seed = arguments.seed
    if many:
        _play_many(sport, setup, seed, arguments)
        return
    if arguments.draws:
        record = _play_draws(sport, setup, seed, arguments.draws)
    else:
        record = game.play_out(sport, setup, seed)
    if arguments.save:
        outputs.write_game(arguments.save, record)
    box = record.box_score()
    if arguments.json:
        winner = winner_in_play(box.result)
        level = box.result.finished and winner == NOBODY
        home, away = (
            terminal.side_json(score, wins=int(winner == side), draws=int(level))
            if arguments.games
            else terminal.side_json(score)
            for side, score in enumerate(box.sides)
        )
        terminal.print_json({"finished": box.result.finished, "home": home, "away": away})
        return
    print(one_line(box_scores.headline(box)) + ("" if arguments.draws else f"\nSeed {seed}") + "\n")
    line, *rest = box_scores.box_score_grids(sport, box)
    summaries = sport.narrator(setup, seed).summaries(record.log)
    terminal.print_grids([line, *(grid for grid in summaries if grid.rows), *rest])


def _setup(arguments: argparse.Namespace) -> tuple[AnySport, AnySetup]:
    (home, league_rules), (away, away_rules) = map(
        library.find_team, (arguments.home, arguments.away)
    )
    sport, other = cardfile.sport_of(home), cardfile.sport_of(away)
    if sport is not other:
        raise UserError(f"{home.name} is a {sport.key} team, but {away.name} is a {other.key} one.")
    charts = cardfile.standard_charts(sport)
    if arguments.charts:
        charts = cardfile.read_card(arguments.charts).valid(arguments.charts)
        if not isinstance(charts, sport.charts_type):
            raise UserError(f"{arguments.charts}: does not hold {sport.key} charts.")
    if arguments.terms and not arguments.real_life:
        arguments.wrong_call("--terms needs --real-life")
    terms = (arguments.terms or "home").lower()
    if arguments.real_life and terms != "none":
        host = None
        if terms != "home":
            chosen = (away, away_rules) if terms == "away" else _host(sport, arguments.terms)
            host, league_rules = chosen
        paths = [Path(name).parent for name in (arguments.home, arguments.away)]
        paths.append(Path(arguments.terms or ""))
        folders = [path for path in paths if (path / library.SET_FILE).is_file()]
        home, away = on_terms_of([home, away], host, folders)
        if done := what_was_done([home, away]):
            print(one_line(done), file=sys.stderr if arguments.json else sys.stdout)
    real_life = sport.real_life_rules([home, away]) if arguments.real_life else {}
    rules = sport.rules(real_life, league_rules, _asked_rules(sport, arguments))
    coaches = arguments.home_coach, arguments.away_coach
    conditions = Conditions(arguments.neutral, arguments.cup_tie, coaches=coaches)
    teams = (home, away) if arguments.json else told_apart(home, away)
    setup = Setup(teams, charts, rules, conditions)
    _check_coaches(sport, setup, arguments)
    sitting.leave_out(sport, setup, arguments.sit)
    return sport, setup


def _host(sport: AnySport, name: str) -> tuple[TeamCard, RuleChanges]:
    """A card that has the set's terms, and the set's own rules."""
    card_set = library.find_set(name)
    if card_set.sport is not sport:
        raise UserError(f"{card_set.info.name} is not a {sport.key} set.")
    return card_set.host(), card_set.info.rules


def _check_coaches(sport: AnySport, setup: AnySetup, arguments: argparse.Namespace) -> None:
    keys = [tactic.key for tactic in sport.usual_tactics()]
    for coach in setup.conditions.coaches:
        if coach not in (known := [COMPUTER, NO_TACTICS, *keys]):
            raise UserError(f"{sport.title} has no coach '{coach}'. It has: {', '.join(known)}.")
        if coach != COMPUTER and not (arguments.real_life or sport.is_real_life(setup.rules)):
            arguments.wrong_call("--home-coach and --away-coach need --real-life")
        if coach in keys and coach not in (tactic.key for tactic in sport.tactics(setup)):
            print(f"This game has no tactic '{coach}', so none is played.", file=sys.stderr)


def _asked_rules(sport: AnySport, arguments: argparse.Namespace) -> RuleChanges:
    asked = [*arguments.rule, *["no_injuries"] * arguments.no_injuries]
    if arguments.quarter:
        asked.append(f"quarter={arguments.quarter}")
    options, rules = options_of(sport.rules_type), {}
    for text in asked:
        typed, _, value = text.partition("=")
        name = typed.replace("-", "_")
        if name not in options:
            known = ", ".join(options)
            raise UserError(f"{sport.title} has no option '{typed}'. It has: {known}.")
        if not (value or "1").isdecimal() or len(value) > 9:
            raise UserError(f"'{typed}' takes a whole number, not '{value}'.")
        rules[name] = int(value or 1)
    return rules


def _play_draws(sport: AnySport, setup: AnySetup, seed: int, path: Path) -> game.Record:
    script, play = read_text(path, 2 * MEGABYTE), sport.prepare(setup)
    try:
        table = ScriptedTable(script, seed)
        game.run(play, table)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    return game.Record(sport=sport, setup=setup, seed=seed, log=table.log, cursor=len(table.log))


def _play_many(sport: AnySport, setup: AnySetup, seed: int, arguments: argparse.Namespace) -> None:
    pairing, count = Pairing(HOME, AWAY, setup.conditions), arguments.games
    with terminal.progress_line() as progress:
        averages = play_many(
            sport, setup.teams, [pairing], setup.charts, setup.rules, count, seed, progress
        )
    if arguments.json:
        sides = {
            name: terminal.side_json(played.side, wins=played.wins, draws=played.draws)
            for name, played in zip(("home", "away"), averages.teams, strict=True)
        }
        terminal.print_json({"finished": True, "games": count, **sides})
        return
    home, away = (played.side for played in averages.teams)
    shares = averages.outcomes
    won = f"{home.name} won {shares[HOME]:.1%}, {away.name} {shares[AWAY]:.1%}"
    print(one_line(f"Averages of {count} games: {won}, level {shares[NOBODY]:.1%}"))
    print(f"Seed {seed}\n")
    grids = [box_scores.totals_grid(sport, (home, away), decimals=2)]
    grids += [box_scores.players_grid(sport, side, decimals=2) for side in (home, away)]
    grids.append(box_scores.goalies_grid(sport, (home, away), decimals=2))
    terminal.print_grids(grids)
