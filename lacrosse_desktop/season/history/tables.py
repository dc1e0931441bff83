"""Champions, club records and careers, as grids."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from lacrosse_desktop.reports.derived import Derived
from lacrosse_desktop.reports.grid import PLAYER, POSITION, Column, Grid, Value, text_columns
from lacrosse_desktop.season.model.lineage import ClubYear, PlayerYear, Year
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.reports.totals import measures

_SEASON = Column("season", "Season", "text")
_CLUB = Column("club", "Club", "team")
_SEASONS = Column("seasons", "Yrs", tip="Seasons")
_Spell = tuple[int, PlayerYear]
"""A year's place in the history, and a player's time with one club in it."""


class History:
    def __init__(self, plan: Plan, years: Sequence[Year]) -> None:
        self._years, self._draws = years, plan.league.draws
        every = measures(plan)
        self._shown, self._leading = list(every.values()), every[plan.league.leaders[0]]
        self._records = [every[key] for key in plan.league.leaders if not every[key].out_of]
        self._names = [{club.club: club.name for club in year.clubs} for year in years]
        self.clubs = {club: name for names in self._names for club, name in names.items()}
        """Each club's latest name."""
        self._people = {p.career: p for year in years for p in year.players}
        self._spells: dict[int, list[_Spell]] = defaultdict(list)
        for number, year in enumerate(years):
            for player in (player for player in year.players if any(player.figures.values())):
                self._spells[player.career].append((number, player))

    def champions(self) -> Grid:
        rows: list[list[Value]] = []
        for number, year in reversed([*enumerate(self._years)]):
            names, best = self._names[number], self._best(self._leading, self._in_year(number))
            won = next((club for club in year.clubs if club.club == year.champion), None)
            rows.append(
                [
                    year.name,
                    won.name if won else "Not yet decided",
                    self._record([won]) if won else "",
                    names.get(year.runner_up, ""),
                    f"{self._name(best[1])}, {best[0]:g}" if best else "",
                ]
            )
        columns = [
            _SEASON,
            Column("champions", "Champions", "team"),
            Column("record", "Record", "code", "In all its games"),
            Column("runner_up", "Runners-up", "team"),
            Column("leader", f"Most {self._leading.label.lower()}", "text"),
        ]
        return Grid(title="Champions", columns=columns, rows=rows)

    def awards(self, club: int | None = None) -> Grid:
        rows: list[list[Value]] = [
            [year.name, a.title, self._people[a.career].name, names[a.club], a.figures]
            for year, names in reversed([*zip(self._years, self._names, strict=True)])
            for a in year.awards
            if club in (None, a.club) and a.career in self._people and a.club in names
        ]
        columns = [
            _SEASON,
            *text_columns(award="Award"),
            PLAYER,
            _CLUB,
            Column("for", "For", "text"),
        ]
        return Grid(title=self._titled("Awards", club), columns=columns, rows=rows)

    def club_table(self) -> tuple[Grid, list[int]]:
        """With each row's club. Those with the most titles, and then wins, come first."""
        own: dict[int, list[ClubYear]] = defaultdict(list)
        for club in (club for year in self._years for club in year.clubs):
            own[club.club].append(club)
        titles = Counter(year.champion for year in self._years)
        order = sorted(own, key=lambda club: (-titles[club], -sum(y.wins for y in own[club])))
        rows: list[list[Value]] = [
            [
                self.clubs[club],
                len(own[club]),
                titles[club],
                self._record(own[club]),
                sum(year.scored for year in own[club]),
                sum(year.conceded for year in own[club]),
                self._record([max(own[club], key=lambda year: (year.wins, -year.losses))]),
            ]
            for club in order
        ]
        columns = [
            _CLUB,
            _SEASONS,
            Column("titles", "Titles", strong=True),
            Column("record", "Record", "code", "In all its games"),
            Column("scored", "For"),
            Column("conceded", "Against"),
            Column("best", "Best year", "code"),
        ]
        return Grid(title="Clubs", columns=columns, rows=rows), order

    def records(self, club: int | None = None) -> Grid:
        """The best season and career in each figure, with one club or with any."""
        careers = self._with(club)
        seasons = [group for n in range(len(self._years)) for group in self._in_year(n, club)]
        summed = [[(_sums(group), group) for group in own] for own in (seasons, careers.values())]
        rows: list[list[Value]] = []
        for measure in self._records:
            season, career = (_highest(measure, own) for own in summed)
            if season and career:
                when = self._years[season[1][0][0]].name
                holders = f"{self._name(season[1])}, {when}", self._name(career[1])
                rows.append([measure.label, season[0], holders[0], career[0], holders[1]])
        columns = [
            *text_columns(record="Record"),
            Column("season", "Season", strong=True),
            *text_columns(season_holder="By"),
            Column("career", "Career", strong=True),
            *text_columns(career_holder="By"),
        ]
        return Grid(title=self._titled("Records", club), columns=columns, rows=rows)

    def careers(self, club: int | None = None) -> tuple[Grid, list[int]]:
        """With each row's career. For a club, only what was done there."""
        spells = self._with(club)
        sums = {career: _sums(own) for career, own in spells.items()}
        order = sorted(spells, key=lambda career: -(_figure(self._leading, sums[career]) or 0))
        rows: list[list[Value]] = [
            [
                self._people[career].name,
                self.clubs[spells[career][-1][1].club],
                self._people[career].pos,
                len({number for number, _ in spells[career]}),
                *self._cells(sums[career]),
            ]
            for career in order
        ]
        columns = [PLAYER, Column("club", "Last club", "team"), POSITION, _SEASONS]
        title = self._titled("Careers", club)
        return Grid(title=title, columns=[*columns, *self._columns()], rows=rows), order

    def career(self, career: int) -> Grid:
        spells = self._spells[career]
        return Grid(
            title=f"{self._people[career].name}: career",
            columns=[_SEASON, _CLUB, *self._columns()],
            rows=[
                [self._years[n].name, self._names[n][player.club], *self._cells(player.figures)]
                for n, player in spells
            ],
            total=["Total", "", *self._cells(_sums(spells))],
        )

    def _with(self, club: int | None) -> dict[int, list[_Spell]]:
        return {
            career: own
            for career, spells in self._spells.items()
            if (own := [spell for spell in spells if club in (None, spell[1].club)])
        }

    def _in_year(self, number: int, club: int | None = None) -> list[list[_Spell]]:
        groups: dict[int, list[_Spell]] = defaultdict(list)
        for player in self._years[number].players:
            if club in (None, player.club):
                groups[player.career].append((number, player))
        return list(groups.values())

    def _best(
        self, measure: Derived, groups: Iterable[list[_Spell]]
    ) -> tuple[float, list[_Spell]] | None:
        return _highest(measure, [(_sums(group), group) for group in groups])

    def _name(self, spells: list[_Spell]) -> str:
        return self._people[spells[0][1].career].name

    def _titled(self, title: str, club: int | None) -> str:
        return title if club is None else f"{self.clubs[club]}: {title.lower()}"

    def _record(self, years: Sequence[ClubYear]) -> str:
        parts = ("wins", "draws", "losses") if self._draws else ("wins", "losses")
        return "–".join(str(sum(getattr(year, part) for year in years)) for part in parts)

    def _columns(self) -> list[Column]:
        return [Column(m.key, m.heading, tip=m.label) for m in self._shown]

    def _cells(self, sums: dict[str, int]) -> list[Value]:
        return [_figure(measure, sums) for measure in self._shown]


def _sums(spells: Sequence[_Spell]) -> dict[str, int]:
    sums = spells[0][1].figures.copy() if spells else {}
    for _, player in spells[1:]:
        for key, count in player.figures.items():
            sums[key] = sums.get(key, 0) + count
    return sums


def _figure(measure: Derived, sums: dict[str, int]) -> float | None:
    """None for one that was never kept."""
    try:
        return measure.of(sums)
    except KeyError:
        return None


def _highest(
    measure: Derived, entries: Iterable[tuple[dict[str, int], list[_Spell]]]
) -> tuple[float, list[_Spell]] | None:
    """Of equals, the first."""
    values = ((value, own) for sums, own in entries if (value := _figure(measure, sums)))
    return max(values, key=lambda entry: entry[0], default=None)
