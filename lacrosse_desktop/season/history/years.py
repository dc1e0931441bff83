"""A season and those that it follows, each added up from its box scores."""

from contextlib import suppress
from typing import NamedTuple

from lacrosse_desktop.cards.model import Person
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import extras, season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.lineage import Award, ClubYear, Lineage, PlayerYear, Year
from lacrosse_desktop.season.model.plan import Plan, Slot
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.awards import Awards
from lacrosse_desktop.season.reports.totals import Totals


class Linked(NamedTuple):
    years: list[Year]
    """Oldest first, ending with the season's own."""
    clubs: list[int]
    careers: dict[int, int]
    """By id, for everyone who has been on one of the season's teams."""


def linked(file: SeasonFile) -> Linked:
    """An earlier season that has been corrected or played on since is added up again."""
    own = _own(file)
    return own._replace(years=[*map(_up_to_date, own.years[:-1]), own.years[-1]])


def source_id(person: Person) -> str:
    return "" if person.key == person.name else person.key


def _own(file: SeasonFile) -> Linked:
    revision, season = file.revision, file.season
    plan, lineage = season.plan, extras.read_lineage(file.path, season.plan)
    careers, clubs, totals = _careers(plan, lineage), lineage.clubs, Totals.of(season)
    kept: list[set[str]] = [set() for _ in plan.teams]
    for teams, keys in {(game.teams, game.kept) for game in season.results.values()}:
        for team in teams:
            kept[team].update(keys)
    players = []
    for player, teams_of in plan.rosters.teams_of.items():
        person, own_id = plan.rosters.people[player], _source_id(plan, player)
        for team in teams_of:
            sums = totals.players[team].get(player, {})
            figures = {key: count for key, count in sums.items() if key in kept[team]}
            players.append(
                PlayerYear(careers[player], clubs[team], person.name, own_id, person.pos, figures)
            )
    lines = season.standings_after(season.results).lines
    champion, runner_up = (NOBODY if t == NOBODY else clubs[t] for t in _first_two(season))
    awards = Awards(season)
    won = awards.winners if awards.decided else []
    year = Year(
        name=plan.terms.name,
        file=season_library.name_of(file.path),
        seed=plan.terms.seed,
        revision=revision,
        clubs=[
            ClubYear(
                club,
                card.name,
                line.wins,
                line.draws,
                line.losses,
                line.scored,
                line.conceded,
                card.club,
            )
            for club, card, line in zip(clubs, plan.teams, lines, strict=True)
        ],
        players=players,
        champion=champion,
        runner_up=runner_up,
        awards=[Award(a.title, careers[a.player], clubs[a.team], a.figures) for a in won],
    )
    return Linked([*lineage.years, year], clubs, careers)


def _up_to_date(year: Year) -> Year:
    with suppress(UserError):
        if extras.has_changed(path := season_library.path_of(year.file), year):
            return _own(SeasonFile(path)).years[-1]
    return year


def _source_id(plan: Plan, player: int) -> str:
    return source_id(plan.rosters.origins[player].people[player])


def _careers(plan: Plan, lineage: Lineage) -> dict[int, int]:
    """One who was not matched is whoever has had both his name and his source's id."""
    known = {(p.id, p.name): p.career for year in lineage.years for p in year.players if p.id}
    careers = {}
    for player in plan.rosters.teams_of:
        name = plan.rosters.origins[player].people[player].name
        own_id, career = _source_id(plan, player), lineage.careers.get(player)
        if career is None:
            career = known.get((own_id, name), player)
        if own_id:
            known.setdefault((own_id, name), career)
        careers[player] = career
    return careers


def _first_two(season: Season) -> tuple[int, int]:
    plan, champion = season.plan, season.champion
    if champion == NOBODY:
        return NOBODY, NOBODY
    if plan.final is not None:
        return champion, season.filling(Slot("loser", plan.final))
    last = next(reversed(plan.later_groups), None)
    return champion, (season.seeds if last is None else season.table(last))[1]
