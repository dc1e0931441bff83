"""A season's awards and its all-league team, from the players' figures."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.league import Line
from lacrosse_desktop.engine.reporter import added_up
from lacrosse_desktop.reports.derived import SAVE_PERCENTAGE, kept_goal
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column
from lacrosse_desktop.reports.phrasing import so_many
from lacrosse_desktop.season.model.standings import TeamRecord
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import Link, Listing
from lacrosse_desktop.season.reports.totals import Totals, measures

_MOST_SHARING = 3


class Honour(NamedTuple):
    title: str
    player: int
    team: int
    figures: str


class Ballot:
    """The players of some games, best first by the merit that picks a game's three stars."""

    def __init__(self, season: Season, fixtures: Iterable[int]) -> None:
        self._plan = plan = season.plan
        self._games = [f for f in fixtures if f in season.results]
        self._season, self.totals = season, Totals(season, self._games)
        kinds = {season.results[f].kept for f in self._games}
        self._kept = {key for kept in kinds for key in kept}
        self.sums: dict[int, dict[str, int]] = {}
        self.team: dict[int, int] = {}
        """The last that each played for in these games."""
        unkept = set(plan.keys) - self._kept
        for team, players in enumerate(self.totals.players):
            for player, counts in players.items():
                own = {k: n for k, n in counts.items() if k not in unkept} if unkept else counts
                last = team
                if earlier := self.sums.get(player):
                    own = {key: count + earlier[key] for key, count in own.items()}
                    last = max(team, self.team[player], key=plan.rosters.teams_of[player].index)
                self.sums[player], self.team[player] = own, last

    @cached_property
    def _everyone(self) -> dict[str, float]:
        return added_up(self.sums.values())

    def merit(self, player: int) -> float:
        return self._plan.league.reporter.merit(self.sums[player], self._everyone)

    @cached_property
    def ranked(self) -> dict[int, float]:
        """Each player's merit, best first."""
        merits = {player: self.merit(player) for player in self.sums}
        return dict(sorted(merits.items(), key=lambda pair: -pair[1]))

    def best(self, title: str, team: int = NOBODY) -> list[Honour]:
        """The best of all or of one team. Merit counts for more on a team that wins."""

        def worth(player: int) -> float:
            record = self._records[self.team[player]]
            return self.ranked[player] * (1 + (record.wins + record.draws / 2) / len(record.games))

        own = (p for p in self.ranked if team in (NOBODY, self.team[p]) and self.ranked[p] > 0)
        return [self.honour(title, player) for player in sorted(own, key=worth, reverse=True)[:1]]

    def leaders(self, key: str) -> tuple[int, list[int]]:
        """The highest count of a figure, and all who have it."""
        measure = measures(self._plan)[key]
        if not measure.is_in(self._kept):
            return 0, []
        counts = {player: measure.count(own) for player, own in self.sums.items()}
        most = int(max(counts.values(), default=0))
        sharing = (player for player, count in counts.items() if count == most > 0)
        return most, sorted(sharing, key=self.merit, reverse=True)

    def picked(self, line: Line) -> list[int]:
        """The best of a line. Defenders have few figures, so their team's defence counts too."""
        league, people = self._plan.league, self._plan.rosters.people
        rated = {
            player: merit + line.defence * self._goals_saved(player)
            for player, merit in self.ranked.items()
            if league.line_of(people[player].pos) == line.key
            and (kept_goal(self.sums[player]) or not line.in_goal)
        }
        return sorted(rated, key=lambda player: -rated[player])[: line.places]

    def honour(self, title: str, player: int, line: Line | None = None) -> Honour:
        team, sums = self.team[player], self.sums[player]
        parts = [self._plan.league.reporter.line({**sums, "two_point_goals": 0})]
        kept = self.totals.figures(SAVE_PERCENTAGE, NOBODY, player)
        if kept and (share := SAVE_PERCENTAGE.of(kept)):
            parts.append(f"{share:.1f}% saved")
        if line and line.defence:
            parts.append(
                f"team let in {self._records[team].conceded / self.totals.games[team]:.1f} a game"
            )
        words = "; ".join(filter(None, parts))
        return Honour(title, player, team, words[:1].upper() + words[1:])

    @cached_property
    def _records(self) -> list[TeamRecord]:
        return self._season.standings_after(self._games).lines

    @cached_property
    def _average_conceded(self) -> float:
        return sum(record.conceded for record in self._records) / sum(self.totals.games)

    def _goals_saved(self, player: int) -> float:
        """How many fewer his team let in than an average one, times his share of its play."""
        team, games = self.team[player], self.totals.games
        saved = self._average_conceded * games[team] - self._records[team].conceded
        return saved * self._shares_of_play[team][player]

    @cached_property
    def _shares_of_play(self) -> list[dict[int, float]]:
        """By team, each player's time beside that of whoever played most."""
        key = next((key for key in ("minutes", "appearances") if key in self._kept), "")
        shares = []
        for players in self.totals.players:
            most = max((own.get(key, 0) for own in players.values()), default=0)
            shares.append({p: own.get(key, 0) / most if most else 1 for p, own in players.items()})
        return shares


class Awards:
    """A league's go by its regular season, and a cup's by all its games."""

    def __init__(self, season: Season) -> None:
        self._season, plan = season, season.plan
        whole = plan.terms.cup or not plan.league_games
        self.whole, self._when = whole, "tournament" if whole else "season"
        self.decided = not season.unplayed() if whole else season.league_over

    @cached_property
    def _ballot(self) -> Ballot:
        plan = self._season.plan
        return Ballot(self._season, plan.order if self.whole else plan.league_games)

    @cached_property
    def team(self) -> list[Honour]:
        ballot = self._ballot
        lines = self._season.plan.league.lines
        return [ballot.honour(own.name, p, own) for own in lines for p in ballot.picked(own)]

    @cached_property
    def winners(self) -> list[Honour]:
        season, ballot, league = self._season, self._ballot, self._season.plan.league
        found = ballot.best(f"Player of the {self._when}")
        for key, title in league.titles.items():
            most, sharing = ballot.leaders(key)
            figure = so_many(most, key.removesuffix("s")).capitalize() + ", shared" * bool(
                sharing[1:]
            )
            if len(sharing) <= _MOST_SHARING:
                found += [Honour(title, p, ballot.team[p], figure) for p in sharing]
        for line in league.lines:
            best = [own for own in self.team if own.title == line.name][:1]
            found += [own._replace(title=f"Best {line.name.lower()}") for own in best]
        if not self.whole and season.champion != NOBODY:
            playoffs = Ballot(season, season.plan.later_games)
            found += playoffs.best("Player of the playoffs", season.champion)
        return found

    def listings(self) -> list[Listing]:
        team = "Team of the tournament" if self.whole else "All-league team"
        return [
            self._listing("Awards", "Award", self.winners),
            self._listing(team, "As", self.team),
        ]

    def _listing(self, title: str, heading: str, honours: list[Honour]) -> Listing:
        plan = self._season.plan
        return Listing(
            title=title if self.decided else f"{title}, as things stand",
            columns=[Column("award", heading, "text"), PLAYER, TEAM, Column("for", "For", "text")],
            rows=[
                [
                    own.title,
                    plan.rosters.people[own.player].name,
                    plan.teams[own.team].name,
                    own.figures,
                ]
                for own in honours
            ],
            links=[Link("player", own.team, own.player) for own in honours],
        )
