"""What the program shows of a data folder, as plain data: test_released's only contact with it.

Teams, players, columns and figures go by name. When the program's insides change, change this
module; the record in fixtures/released-1 was made by 1.0.0 and is never made again.
"""

import json

import msgspec

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.game import Game, agreeing_part
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.reports.box_scores import headline
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.reports import records, tables, totals
from lacrosse_desktop.season.reports.listing import side_names
from lacrosse_desktop.storage import cardfile, drafts, exchange, games, library, trash
from lacrosse_desktop.storage.settings import Settings


def plain(value):
    return json.loads(msgspec.json.encode(value))


def columns(grid):
    return {name: [row[at] for row in grid.rows] for at, name in enumerate(grid.labels)}


def counts(grid, plan):
    """1.0.0 showed a 0 for a statistic that no game had kept, where there is now a blank."""
    unkept = {c.label for c in grid.columns if "not kept" in c.tip and c.key in plan.keys}
    return {
        label: [cell or 0 for cell in cells] if label in unkept else cells
        for label, cells in columns(grid).items()
    }


def box_score(box):
    sides = [
        {
            "name": side.name,
            "totals": side.totals,
            "players": [{"name": line.name, **line.stats} for line in side.players],
        }
        for side in box.sides
    ]
    return {"headline": headline(box), "result": box.result, "sides": sides}


# Saved games


def listed_games():
    return {path.stem: summary and summary.headline for path, summary in games.past_games()}


def open_game(path):
    return Game(games.load(path))


def game_shown(game):
    record, shown = game.record, game.shown
    situation = record.sport.narrator(record.setup, record.seed).situation(shown)
    return {
        "box": box_score(record.box_score()),
        "seed": record.seed,
        "typed": record.typed,
        "whole": agreeing_part(record) is None,
        "drawn": [entry.numbers for entry in shown if isinstance(entry, Turn)],
        "to_redo": sum(isinstance(entry, Turn) for entry in record.log[len(shown) :]),
        "period": situation.period,
        "clock": situation.clock,
        "ball": situation.ball,
        "next": game.turn and [game.turn.purpose, game.turn.side, game.turn.kind],
    }


def captions(game):
    record, log = game.record, game.shown
    narrator = record.sport.narrator(record.setup, record.seed)
    return [str(narrator.caption(log, at)) for at, e in enumerate(log) if isinstance(e, Turn)]


def finish(game):
    """Redoes what was undone, then has the program deal the rest. A coach takes his first pick."""
    while game.can_redo:
        game.redo()
    game.record.typed = False
    while game.turn:
        if game.needs_player:
            game.enter(game.turn.options[:1])
        else:
            game.advance(game.record.sport.strides[-1])
    return game


def saved_again(game, path):
    games.save(game.record, path)
    return open_game(path)


# Seasons


def listed_seasons():
    return {
        s.path.stem: [s.name, s.played, s.fixtures, s.problem] for s in season_library.summaries()
    }


def open_season(path):
    return SeasonFile(path)


def restore_season(path):
    return season_library.restore(path)


def season_shown(file):
    season, plan = file.season, file.season.plan
    names = {NOBODY: None} | {number: team.name for number, team in enumerate(plan.teams)}
    everyone, added = range(len(plan.teams)), totals.Totals.of(season)
    fixtures = range(len(plan.fixtures))
    return {
        "champion": names[season.champion],
        "my_team": names[plan.terms.my_team],
        "carry_over": plan.terms.carry_over,
        "rules": msgspec.to_builtins(plan.terms.rules),
        "results": columns(tables.results(season, fixtures, "")),
        "tables": {table.title: columns(table) for table in tables.every_table(season)},
        "bracket": [[plan.fixtures[f].round, *side_names(season, f)] for f in plan.knockouts],
        "leaders": {board.title: columns(board) for board in totals.leaders(added)},
        "teams": counts(totals.teams(added), plan),
        "players": counts(totals.players(added, everyone, ""), plan),
        "records": {listing.title: columns(listing) for listing in records.records(season)},
        "sidelined": columns(tables.sidelined(season, everyone)),
        "boxes": [
            box_score(season.results[f].box_score(plan, blank_is_nought=True))
            for f in sorted(season.results)
        ],
        "history": [
            [[played.outcome.how, *played.outcome.result.score] for played in file.history(f)]
            for f in fixtures
        ],
        "at_table": {str(f + 1): headline(r.box_score()) for f, r in _in_hand(file).items()},
    }


def kept_games(file):
    """The headline of the game behind each result, from its cards or dice. None for paper."""
    kept = map(file.game, sorted(file.season.results))
    return [record and headline(record.box_score()) for record in kept]


def finish_season(file):
    """Finishes the games at the table, then has the computer play the rest."""
    for fixture, record in _in_hand(file).items():
        game = finish(Game(at_table.resume(file, fixture, record)))
        games.save(game.record)
        file.record({fixture: at_table.returned(file, game.record).played})
    autoplay.play(file, file.season.unplayed())
    return file


def _in_hand(file):
    found = {fixture: at_table.under_way(file, fixture) for fixture in file.season.unplayed()}
    return {fixture: record for fixture, record in found.items() if record}


# The library


def set_shown(folder):
    cards = library.load_set(folder)
    return {
        "name": cards.info.name,
        "sport": cards.sport.key,
        "problems": sorted(path.name for path in cards.problems),
        "schedule": [[game.home, game.away, game.score] for game in cards.info.games],
        "teams": {team.name: _grids(cards.sport.card_grids(team)) for team in cards.teams},
    }


def own_sets():
    folders = [folder for folder, _, _ in library.list_sets() if not library.is_shipped(folder)]
    return {folder.name: set_shown(folder) for folder in folders}


def own_charts():
    cards = {path: cardfile.read_card(path) for path in library.card_files(library.user_charts())}
    return {
        card.valid(path).name: _grids(card.sport.chart_grids(card.valid(path)))
        for path, card in cards.items()
    }


def imported_set(path):
    return set_shown(exchange.import_file(path))


def restore_deleted():
    return {note.name: trash.restore(holder).name for holder, note in trash.contents().items()}


def unsaved_edits():
    return {draft.path.name: [draft.saved, draft.edited] for draft in drafts.recover()}


def settings():
    return Settings.load()


def _grids(grids):
    return {grid.title: columns(grid) for grid in grids}


def todays_words(command):
    """A command of 1.0.0 after the changelog's upgrade steps."""
    words = command.split()
    if words[0] == "replay":
        return [*words, "--rulebook"]
    if "--real-life" in words:
        words.remove("--real-life")
        teams = [library.find_team(name)[0] for name in words[1:3]]
        for key, value in cardfile.sport_of(teams[0]).replay_rules(teams).items():
            words += ["--rule", f"{key}={int(value)}"]
    return words
