"""Teams' and players' figures, always added up afresh from the results."""

from collections.abc import Collection, Iterable, Sequence

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.league import Derived, Figures
from lacrosse_desktop.reports.grid import PLAYER, POSITION, TEAM, Column, Value
from lacrosse_desktop.season.model.outcome import added
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import Link, Listing
from lacrosse_desktop.season.reports.tables import GAME_COLUMNS, GAMES_PLAYED, game_cells
from lacrosse_desktop.season.reports.titles import Stage

LEADERS = 10


class Totals:
    def __init__(self, season: Season, fixtures: Collection[int]) -> None:
        self._season, self._fixtures = season, fixtures
        self._bases: dict[tuple[str, ...], Totals] = {(): self}
        self.plan = plan = season.plan
        self.games = [0] * len(plan.teams)
        lines: list[dict[int, list[Sequence[int]]]] = [{} for _ in plan.teams]
        for game in filter(None, map(season.results.get, fixtures)):
            for side in (HOME, AWAY):
                self.games[game.teams[side]] += 1
                own = lines[game.teams[side]]
                for row, line in game.lines[side].items():
                    own.setdefault(row, []).append(line)
        self.players = [{row: added(plan, own[row]) for row in sorted(own)} for own in lines]
        """For each team, by roster row, everyone who has done anything."""
        self.teams = [added(plan, ([*f.values()] for f in own.values())) for own in self.players]
        for figures in self.players:
            figures.pop(NOBODY, None)

    @classmethod
    def of(cls, season: Season, stage: Stage = "all") -> "Totals":
        plan = season.plan
        stages = {"all": season.results, "league": plan.league_games, "knockout": plan.knockouts}
        return cls(season, stages[stage])

    def figures(self, measure: Derived, team: int, row: int = NOBODY) -> Figures:
        """A player's, or with no row his team's, from the games that count toward the measure."""
        if measure.needs not in self._bases:
            results, needs = self._season.results, set(measure.needs)
            partial = {f for f, game in results.items() if needs.intersection(game.unknown)}
            whole = [fixture for fixture in self._fixtures if fixture not in partial]
            self._bases[measure.needs] = Totals(self._season, whole) if partial else self
        basis = self._bases[measure.needs]
        return (
            basis.teams[team]
            if row == NOBODY
            else basis.players[team].get(row) or added(self.plan, [])
        )

    def cell(self, measure: Derived, team: int, row: int = NOBODY) -> Value:
        return measure.of(self.figures(measure, team, row))

    def cells(self, shown: Iterable[Derived], team: int, row: int = NOBODY) -> list[Value]:
        return [self.cell(measure, team, row) for measure in shown]


def measures(plan: Plan) -> dict[str, Derived]:
    """Everything that is shown of a player: the sport's stats, then what is derived from them."""
    counted = [_counted(s.key, s.heading, s.label) for s in plan.sport.stats if not s.team_only]
    return {measure.key: measure for measure in (*counted, *plan.league.derived)}


def players(totals: Totals, teams: Sequence[int], title: str) -> Listing:
    """Best first. For a single team, without its name and with its totals."""
    plan, alone = totals.plan, len(teams) == 1
    shown, first = measures(plan).values(), measures(plan)[plan.league.leaders[0]]
    links = [Link("player", team, row) for team in teams for row in totals.players[team]]
    links.sort(key=lambda link: -first.count(totals.players[link.number][link.row]))
    rosters = {team: plan.teams[team].roster() for team in teams}
    rows: list[list[Value]] = []
    for _, team, row in links:
        person, club = rosters[team][row], [] if alone else [plan.teams[team].name]
        rows.append([person.name, *club, person.pos, *totals.cells(shown, team, row)])
    lead = [PLAYER, POSITION] if alone else [PLAYER, TEAM, POSITION]
    sums = [None if m.key in plan.league.selection else totals.cell(m, teams[0]) for m in shown]
    return Listing(
        title=title,
        columns=[*lead, *map(_column, shown)],
        rows=rows,
        total=["Total", "", *sums] if alone else None,
        links=links,
    )


def teams(totals: Totals) -> Listing:
    plan = totals.plan
    shown = [_counted(stat.key, stat.heading, stat.label) for stat in plan.team_stats]
    shown += [measure for measure in plan.league.derived if measure.out_of]
    return Listing(
        title="Team totals",
        columns=[TEAM, GAMES_PLAYED, *map(_column, shown)],
        rows=[
            [card.name, totals.games[team], *totals.cells(shown, team)]
            for team, card in enumerate(plan.teams)
        ],
        links=[Link("team", team) for team in range(len(plan.teams))],
    )


def leaders(totals: Totals) -> list[Listing]:
    return [board(totals, key) for key in totals.plan.league.leaders]


def player_games(season: Season, team: int, row: int) -> Listing:
    plan, person = season.plan, season.plan.teams[team].roster()[row]
    shown = measures(plan).values()
    played = [fixture for fixture in season.fixtures_of(team) if fixture in season.results]
    rows: list[list[Value]] = []
    for fixture in played:
        game = season.results[fixture]
        side = game.teams.index(team)
        line = game.lines[side].get(row, [0] * len(plan.keys))
        figures, unknown = added(plan, [line]), set(game.unknown)
        cells: list[Value] = [None if unknown & {m.key, *m.needs} else m.of(figures) for m in shown]
        if person.key in game.absent[side] and not any(line):
            cells = ["out", *[None] * (len(cells) - 1)]
        rows.append([*game_cells(season, fixture, team), *cells])
    blanks = [""] * len(GAME_COLUMNS)
    return Listing(
        title=f"{person.name}: games",
        columns=[*GAME_COLUMNS, *map(_column, shown)],
        rows=rows,
        total=["Total", *blanks[1:], *Totals(season, played).cells(shown, team, row)],
        links=[Link("game", fixture) for fixture in played],
    )


def board(totals: Totals, key: str, length: int = LEADERS) -> Listing:
    measure = measures(totals.plan)[key]
    entries = [
        (value, team, row)
        for team, own in enumerate(totals.players)
        for row in own
        if (value := measure.of(figures := totals.figures(measure, team, row)))
        and (
            not measure.out_of or measure.out_of(figures) >= measure.qualifies * totals.games[team]
        )
    ]
    best = sorted(entries, key=lambda entry: -entry[0])[:length]
    values, cards = [value for value, _, _ in best], totals.plan.teams
    return Listing(
        title=measure.label,
        columns=[Column("place", "#"), PLAYER, TEAM, _column(measure)],
        rows=[
            [values.index(value) + 1, cards[team].roster()[row].name, cards[team].name, value]
            for value, team, row in best
        ],
        links=[Link("player", team, row) for _, team, row in best],
    )


def _column(measure: Derived) -> Column:
    return Column(measure.key, measure.heading, tip=measure.label)


def _counted(key: str, heading: str, label: str) -> Derived:
    return Derived(key, heading, label, lambda figures: figures[key])
