"""A season's records: the best single games, and the longest runs."""

import re
from collections.abc import Callable, Iterator

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column, Value, text_columns
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import Link, Listing, game_text
from lacrosse_desktop.season.reports.totals import measures

MOST_HOLDERS = 3
_RECORD = Column("record", "Record", "text"), Column("best", "Best", "code", strong=True)
_GAME_RECORDS: dict[str, Callable[[tuple[int, int]], int]] = {
    "Biggest margin": lambda score: max(score) - min(score),
    "Highest score": max,
    "Most scored by both sides": sum,
    "Highest losing or level score": min,
}
_RUNS = {"Wins in a row": "W+", "Games unbeaten": "[WD]+", "Losses in a row": "L+"}


def records(season: Season) -> list[Listing]:
    return [_feats(season), _games(season), _runs(season)]


def _held(listing: Listing, label: str, entries: list[tuple[float, Link, list[Value]]]) -> None:
    """Adds the first few of those who share the best figure."""
    best = max((value for value, _, _ in entries), default=0)
    holders = [entry for entry in entries if best and entry[0] == best]
    for value, link, cells in holders[:MOST_HOLDERS]:
        shared = f" (shared by {len(holders)})" if len(holders) > MOST_HOLDERS else ""
        listing.rows.append([label + shared, value, *cells])
        listing.links.append(link)


def _games(season: Season) -> Listing:
    columns = [*_RECORD, *text_columns(game="Game", round="Round")]
    listing = Listing(title="Games", columns=columns, rows=[])
    scores = {fixture: season.results[fixture].result.score for fixture in sorted(season.results)}
    for label, measure in _GAME_RECORDS.items():
        best = max(map(measure, scores.values()), default=0)
        entries: list[tuple[float, Link, list[Value]]] = [
            (best, Link("game", f), [game_text(season, f), season.plan.fixtures[f].round])
            for f, score in scores.items()
            if measure(score) == best
        ]
        _held(listing, label, entries)
    return listing


def _feats(season: Season) -> Listing:
    plan, every = season.plan, measures(season.plan)
    columns = [*_RECORD, PLAYER, TEAM, *text_columns(game="Game")]
    listing = Listing(title="Players, in one game", columns=columns, rows=[])
    lines = list(_player_lines(season))
    for measure in (every[key] for key in plan.league.feats):
        values = [measure.count(figures) for _, _, _, figures in lines]
        best = max(values, default=0)
        entries: list[tuple[float, Link, list[Value]]] = []
        for value, (fixture, team, row, _) in zip(values, lines, strict=True):
            if best and value == best:
                card = plan.teams[team]
                cells: list[Value] = [
                    card.roster()[row].name,
                    card.name,
                    game_text(season, fixture),
                ]
                entries.append((value, Link("game", fixture), cells))
        _held(listing, measure.label, entries)
    return listing


def _player_lines(season: Season) -> Iterator[tuple[int, int, int, dict[str, int]]]:
    keys = season.plan.keys
    for fixture, game in sorted(season.results.items()):
        for side in (HOME, AWAY):
            for row, line in game.lines[side].items():
                if row != NOBODY:
                    yield fixture, game.teams[side], row, dict(zip(keys, line, strict=True))


def _runs(season: Season) -> Listing:
    plan = season.plan
    columns = [*_RECORD, TEAM, *text_columns(first="From", last="To")]
    listing = Listing(title="Runs", columns=columns, rows=[])
    lines = season.standings_after(range(len(plan.fixtures))).lines
    for label, pattern in _RUNS.items():
        if "D" in pattern and not plan.league.draws:
            continue
        entries: list[tuple[float, Link, list[Value]]] = []
        for team, line in enumerate(lines):
            rounds = [
                plan.fixtures[f].round for f in season.fixtures_of(team) if f in season.results
            ]
            for run in re.finditer(pattern, line.form):
                cells: list[Value] = [
                    plan.teams[team].name,
                    rounds[run.start()],
                    rounds[run.end() - 1],
                ]
                entries.append((len(run[0]), Link("team", team), cells))
        _held(listing, label, entries)
    return listing
