"""A season's records: the best single games, and the longest runs."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import compress

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports.derived import Derived
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column, Value, text_columns
from lacrosse_desktop.season.model import figures
from lacrosse_desktop.season.model.figures import Kept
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
    scores = {fixture: season.results[fixture].result.score for fixture in season.played()}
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
    feats = [every[key] for key in plan.league.feats]
    leading = _leading_lines(season, feats)
    entries: dict[str, list[tuple[float, Link, list[Value]]]] = {m.key: [] for m in feats}
    for fixture in season.played():
        game = season.results[fixture]
        wanted = leading[game.kept]
        for side, team in enumerate(game.teams):
            for player, counts in figures.split(game.kept, game.lines[side]):
                if counts in wanted and player != NOBODY:
                    name = game.revision(plan, side).people[player].name
                    cells: list[Value] = [name, plan.teams[team].name, game_text(season, fixture)]
                    for key, value in wanted[counts].items():
                        entries[key].append((value, Link("game", fixture), cells))
    for measure in feats:
        _held(listing, measure.label, entries[measure.key])
    return listing


def _leading_lines(
    season: Season, feats: list[Derived]
) -> dict[Kept, dict[bytes, dict[str, float]]]:
    """Among games that kept the same statistics: the best counts, each with the feats it leads.

    Players' lines repeat so often that each different one is worked out only once.
    """
    different: dict[Kept, set[bytes]] = defaultdict(set)
    for game in season.results.values():
        lines = figures.split(game.kept, b"".join(game.lines))
        different[game.kept].update([counts for player, counts in lines if player != NOBODY])
    leading: dict[Kept, dict[bytes, dict[str, float]]] = {kept: {} for kept in different}
    for kept, every in different.items():
        named = [figures.named(kept, counts) for counts in every]
        for measure in (measure for measure in feats if measure.is_in(kept)):
            values = list(map(measure.count, named))
            best = max(values, default=0)
            for counts in compress(every, [0 < value == best for value in values]):
                leading[kept].setdefault(counts, {})[measure.key] = best
    return leading


def _runs(season: Season) -> Listing:
    plan = season.plan
    columns = [*_RECORD, TEAM, *text_columns(first="From", last="To")]
    listing = Listing(title="Runs", columns=columns, rows=[])
    lines = season.standings_after(plan.order).lines
    for label, pattern in _RUNS.items():
        if "D" in pattern and not plan.league.draws:
            continue
        entries: list[tuple[float, Link, list[Value]]] = []
        for team, line in enumerate(lines):
            rounds = [
                plan.fixtures[f].round for f in season.fixtures_of(team) if f in season.results
            ]
            runs = list(re.finditer(pattern, line.form))
            longest = max((len(run[0]) for run in runs), default=0)
            for run in (run for run in runs if len(run[0]) == longest):
                cells: list[Value] = [
                    plan.teams[team].name,
                    rounds[run.start()],
                    rounds[run.end() - 1],
                ]
                entries.append((len(run[0]), Link("team", team), cells))
        _held(listing, label, entries)
    return listing
