"""The season book."""

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.printing.book import Heading, Part, book
from lacrosse_desktop.printing.document import Document
from lacrosse_desktop.printing.plot import LinePlot, Series
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import records, tables, titles, totals
from lacrosse_desktop.simulation import luck

_PLOTTED = 8
_COMPARED = 30


def season_book(season: Season, measured: luck.Luck | None = None) -> Document:
    """The printed season. With `measured`, the comparison with real life has luck ranges."""
    plan, figures = season.plan, totals.Totals.of(season)
    parts: list[Part] = [*tables.every_table(season)]
    lines = tables.race(season, plan.groups[0], "pace") if len(plan.members) == 1 else {}
    if any(lines.values()):
        series = [
            Series(plan.teams[team].name, list(enumerate([0, *line])), *plan.teams[team].colors[:1])
            for team, line in list(lines.items())[:_PLOTTED]
        ]
        parts.append(LinePlot(tables.pace_title(season), series, "Round"))
    if plan.knockouts:
        parts.append(tables.results(season, plan.knockouts, "Knockout rounds"))
    if season.results:
        stage = titles.stage_note(season)
        parts += [
            Heading(f"Leaders{stage}", new_page=True),
            *(b for b in totals.leaders(figures) if b.rows),
        ]
        parts += [
            Heading(f"Records{stage}"),
            *(r for r in records.records(season) if r.rows),
        ]
        parts += _beside_real(season, measured)
        parts += [Heading(f"Teams{stage}", new_page=True), totals.teams(figures)]
        for team, card in enumerate(plan.teams):
            in_goal = f"{card.name}: {plan.sport.shown.in_goal.lower()}"
            parts.append(totals.players(figures, [team], card.name, "field"))
            parts.append(totals.players(figures, [team], in_goal, "goal"))
    if plan.league_games:
        parts += [Heading("Results", new_page=True), tables.results(season, plan.league_games, "")]
    when = titles.how_far(season)
    note = when[0].upper() + when[1:]
    if season.champion != NOBODY:
        note = f"Champions: {plan.teams[season.champion].name}"
    return book(plan.terms.name, note, parts)


def _beside_real(season: Season, measured: luck.Luck | None) -> list[Part]:
    grids: list[Part] = []
    for players, make in ((False, luck.teams_beside_real), (True, luck.players_beside_real)):
        for key in list(luck.subjects(season.plan, players))[:1]:
            grid = make(season, key, measured).without_empty_columns(always=1)
            grid.rows = grid.rows[:_COMPARED] if players else grid.rows
            grids.append(grid)
    title = f"Against real life{titles.compared_note(season)}"
    return [Heading(title, new_page=True), *grids] if grids else []
