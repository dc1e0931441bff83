"""Teams' and players' figures, added up from the results and never stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports.derived import Derived, Figures, as_derived, kept_goal
from lacrosse_desktop.reports.grid import PLAYER, POSITION, TEAM, Column, Value
from lacrosse_desktop.season.model import figures
from lacrosse_desktop.season.model.figures import Kept
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import Link, Listing
from lacrosse_desktop.season.reports.tables import GAME_COLUMNS, GAMES_PLAYED, game_cells
from lacrosse_desktop.season.reports.titles import Stage

LEADERS = 10
Part = Literal["all", "field", "goal"]
_PLAYED = Column("played", "GP", tip="Games played: those for which he was on the card and fit")


class Totals:
    """The sums of some games by team, and by team and player.

    Only the games that kept a figure count toward it, and where none did it is not kept: None.
    """

    def __init__(self, season: Season, fixtures: Iterable[int]) -> None:
        self.plan = plan = season.plan
        self._season, self._kept = season, dict[Kept, list[int]]()
        self._noughts = dict.fromkeys(plan.keys, 0)
        self._bases: dict[str, Totals] = {}
        self._parts: dict[tuple[Kept, ...], Totals] = {}
        self.games = [0] * len(plan.teams)
        lines: dict[tuple[int, Kept], list[bytes]] = {}
        for fixture in fixtures:
            if game := season.results.get(fixture):
                self._kept.setdefault(game.kept, []).append(fixture)
                for team, packed in zip(game.teams, game.lines, strict=True):
                    self.games[team] += 1
                    lines.setdefault((team, game.kept), []).append(packed)
        parts: list[dict[int, list[dict[str, int]]]] = [{} for _ in plan.teams]
        for (team, kept), own in lines.items():
            for player, counts in figures.by_player(kept, b"".join(own)):
                parts[team].setdefault(player, []).append(counts)
        self.players: list[dict[int, dict[str, int]]] = [{} for _ in plan.teams]
        """For each team, by id in the order of its cards, everyone who has done anything."""
        for revision in plan.rosters.fielded:
            for player in filter(parts[revision.team].__contains__, revision.players):
                self.players[revision.team][player] = self._sum(parts[revision.team][player])
        self.teams = [self._sum([*chain(*part.values())]) for part in parts]

    @staticmethod
    def of(season: Season, stage: Stage = "all") -> "Totals":
        """Shared by the tabs that ask in turn, since a Season never changes."""
        return _of_stage(season, stage)

    def figures(self, measure: Derived, team: int, player: int = NOBODY) -> Figures | None:
        """A team's sums, a player's with a team, or for the team NOBODY his with all his teams."""
        basis = self._basis(measure)
        teams = self.plan.rosters.teams_of[player] if team == NOBODY else [team]
        unkept = basis is not self and not any(basis.games[own] for own in teams)
        if unkept and any(self.games[own] for own in teams):
            return None
        if player == NOBODY:
            return basis.teams[team]
        if len(teams) == 1:
            return basis.players[teams[0]].get(player) or self._sum([])
        return self._sum([basis.players[own].get(player, {}) for own in teams])

    def cells(self, shown: Iterable[Derived], team: int, player: int = NOBODY) -> list[Value]:
        return [m.of(sums) if (sums := self.figures(m, team, player)) else None for m in shown]

    def column(self, measure: Derived) -> Column:
        """A figure's column, whose tip says if some games did not keep it."""
        lacking = sum(len(own) for kept, own in self._kept.items() if not measure.is_in(kept))
        note = f" (not kept in {lacking:,} of {sum(self.games) // 2:,} games)" if lacking else ""
        return replace(measure.column, tip=measure.label + note)

    def available(self) -> Counter[tuple[int, int]]:
        """By team and player, the games with a box score for which he was on the card and fit."""
        games, fielded = Counter[tuple[int, int]](), Counter[int]()
        for kept, fixtures in self._kept.items():
            for game in self._season.results_of(fixtures if "goals" in kept else ()):
                fielded.update(game.cards)
                for side, absent in enumerate(game.absent):
                    ids = game.revision(self.plan, side).ids if absent else {}
                    games.subtract((game.teams[side], ids[key]) for key in absent if key in ids)
        for number, count in fielded.items():
            revision = self.plan.rosters.revisions[number]
            games.update({(revision.team, player): count for player in revision.players})
        return games

    def _basis(self, measure: Derived) -> "Totals":
        """The totals of those games that kept a figure."""
        if measure.key not in self._bases:
            kinds = tuple(filter(measure.is_in, self._kept))
            if kinds != tuple(self._kept) and kinds not in self._parts:
                self._parts[kinds] = Totals(self._season, chain(*(self._kept[k] for k in kinds)))
            self._bases[measure.key] = self._parts.get(kinds, self)
        return self._bases[measure.key]

    def _sum(self, parts: Sequence[dict[str, int]]) -> dict[str, int]:
        if len(parts) < 2:
            return self._noughts | (parts[0] if parts else {})
        columns = zip(*[(self._noughts | part).values() for part in parts], strict=False)
        return dict(zip(self._noughts, map(sum, columns), strict=False))


@lru_cache(maxsize=2)
def _of_stage(season: Season, stage: Stage) -> Totals:
    plan = season.plan
    stages = {"all": season.results, "league": plan.league_games, "knockout": plan.knockouts}
    return Totals(season, stages[stage])


def measures(plan: Plan, part: Part = "all") -> dict[str, Derived]:
    """What is shown of a player. For all of it: the sport's stats, then what is derived."""
    sport, shown = plan.sport, plan.sport.shown
    unnamed = {s.key for s in sport.stats if s.team_only and not (s.real_life and plan.real_life)}
    if part == "all":
        wanted = {*shown.season_players.split(), *shown.season_goalies.split()}
        listed = [m for m in (*map(as_derived, sport.stats), *shown.derived) if m.key in wanted]
    else:
        keys = shown.season_players if part == "field" else shown.season_goalies
        listed = shown.measures(sport.stats, keys)
    return {measure.key: measure for measure in listed if measure.key not in unnamed}


def measures_for(totals: Totals, player: int) -> list[Derived]:
    """A goalie's, a field player's, or all of them for one who has been both."""
    lines = [own[player] for own in totals.players if player in own]
    in_goal, in_field = (any(_belongs(line, part) for line in lines) for part in ("goal", "field"))
    part: Part = "all" if in_goal and in_field else "goal" if in_goal else "field"
    return list(measures(totals.plan, part).values())


def players(totals: Totals, teams: Sequence[int], title: str, part: Part = "all") -> Listing:
    """Best first. For a single team, without its name and with its totals.

    Otherwise one who has played for several has a row for them all, and then one for each.
    """
    plan, alone = totals.plan, len(teams) == 1
    shown = measures(plan, part).values()
    first = measures(plan)["saves" if part == "goal" else plan.league.leaders[0]]
    games = None if part == "all" or "appearances" in measures(plan) else totals.available()
    own: dict[int, dict[int, float]] = defaultdict(dict)
    for team in teams:
        for player, counts in totals.players[team].items():
            if _belongs(counts, part):
                own[player][team] = first.count(counts)
    links: list[Link] = []
    rows: list[list[Value]] = []
    for player in sorted(own, key=lambda player: -sum(own[player].values())):
        person = plan.rosters.people[player]
        clubs = [team for team in plan.rosters.teams_of[player] if team in own[player]]
        for team in [NOBODY, *clubs] if len(clubs) > 1 else clubs:
            name = f"{len(clubs)} teams" if team == NOBODY else plan.teams[team].name
            club = [] if alone else [name]
            his = clubs if team == NOBODY else [team]
            played = [] if games is None else [sum(games[each, player] for each in his)]
            cells = totals.cells(shown, team, player)
            rows.append([person.name, *club, person.pos, *played, *cells])
            links.append(Link("player", clubs[-1] if team == NOBODY else team, player))
    lead = [PLAYER, POSITION] if alone else [PLAYER, TEAM, POSITION]
    every = zip(shown, totals.cells(shown, teams[0]), strict=True)
    sums = [None if m.key in plan.league.selection or m.per != 100 else cell for m, cell in every]
    if games is not None:
        lead, sums = [*lead, _PLAYED], [None, *sums]
    return Listing(
        title=title,
        columns=[*lead, *map(totals.column, shown)],
        rows=rows,
        total=["Total", "", *sums] if alone and part != "goal" else None,
        links=links,
    )


def teams(totals: Totals) -> Listing:
    plan = totals.plan
    shown = plan.sport.shown.measures(plan.sport.stats, plan.sport.shown.season_teams)
    return Listing(
        title="Team totals",
        columns=[TEAM, GAMES_PLAYED, *map(totals.column, shown)],
        rows=[
            [card.name, totals.games[team], *totals.cells(shown, team)]
            for team, card in enumerate(plan.teams)
        ],
        links=[Link("team", team) for team in range(len(plan.teams))],
    )


def leaders(totals: Totals) -> list[Listing]:
    return [board(totals, key) for key in totals.plan.league.leaders]


def player_games(season: Season, player: int) -> Listing:
    """The games of whichever team had him on its card at the time."""
    plan, person = season.plan, season.plan.rosters.people[player]
    theirs = {f for team in plan.rosters.teams_of[player] for f in season.fixtures_of(team)}
    shown = measures_for(Totals(season, theirs), player)
    played: list[int] = []
    rows: list[list[Value]] = []
    for fixture in filter(theirs.__contains__, season.played()):
        game = season.results[fixture]
        for side, team in enumerate(game.teams):
            if listed := game.revision(plan, side).people.get(player):
                line = game.players(side).get(player)
                sums = line or dict.fromkeys(game.kept, 0)
                cells: list[Value] = [m.of(sums) if m.is_in(game.kept) else None for m in shown]
                if listed.key in game.absent[side] and not line:
                    cells = ["out", *[None] * (len(cells) - 1)]
                played.append(fixture)
                rows.append([*game_cells(season, fixture, team), *cells])
    totals = Totals(season, set(played))
    blanks = [""] * len(GAME_COLUMNS)
    return Listing(
        title=f"{person.name}: games",
        columns=[*GAME_COLUMNS, *map(totals.column, shown)],
        rows=rows,
        total=["Total", *blanks[1:], *totals.cells(shown, NOBODY, player)],
        links=[Link("game", fixture) for fixture in played],
    )


def player_teams(season: Season, player: int) -> Listing:
    """His figures with each of his teams, and in total."""
    plan, totals = season.plan, Totals.of(season)
    shown, own = measures_for(totals, player), plan.rosters.teams_of[player]
    return Listing(
        title=f"{plan.rosters.people[player].name}: by team",
        columns=[TEAM, *map(totals.column, shown)],
        rows=[[plan.teams[team].name, *totals.cells(shown, team, player)] for team in own],
        total=["Total", *totals.cells(shown, NOBODY, player)],
    )


def board(totals: Totals, key: str, length: int = LEADERS) -> Listing:
    """The leaders by their figures with all their teams, each shown with his latest."""
    measure, rosters = measures(totals.plan)[key], totals.plan.rosters
    entries = [
        (value, team, player)
        for player in dict.fromkeys(chain(*totals.players))
        for team in rosters.teams_of[player][-1:]
        if (sums := totals.figures(measure, NOBODY, player))
        and (value := measure.of(sums))
        and (not measure.out_of or measure.out_of(sums) >= measure.qualifies * totals.games[team])
    ]
    best = sorted(entries, key=lambda entry: -entry[0])[:length]
    values, cards = [value for value, _, _ in best], totals.plan.teams
    return Listing(
        title=measure.label,
        columns=[Column("place", "#"), PLAYER, TEAM, totals.column(measure)],
        rows=[
            [values.index(value) + 1, rosters.people[player].name, cards[team].name, value]
            for value, team, player in best
        ],
        links=[Link("player", team, player) for _, team, player in best],
    )


def _belongs(counts: Figures, part: str) -> bool:
    """Whether a player has a row there. One who kept goal is also in the field if he attacked."""
    if part == "field":
        faced = counts["saves"] + counts["goals_against"]
        return not kept_goal(counts) or counts["goals"] > 0 or counts["shots"] > faced
    return part == "all" or kept_goal(counts)
