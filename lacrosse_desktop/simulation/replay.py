"""Replaying a card set's season, and setting the means beside the real figures."""

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import Progress, UserError, no_progress
from lacrosse_desktop.reports.grid import Grid, Value
from lacrosse_desktop.season.model.plan import league_of
from lacrosse_desktop.simulation.bulk import Bulk, TeamMeans, pairings_of, play_many
from lacrosse_desktop.storage.cardfile import standard_charts
from lacrosse_desktop.storage.library import CardSet

LEADERS = 30


def replay(card_set: CardSet, times: int, seed: int, progress: Progress = no_progress) -> Bulk:
    sport, teams = card_set.sport, card_set.teams
    if len(teams) < 2:
        raise UserError(f"{card_set.info.name} needs two playable teams for a replay.")
    pairings = pairings_of(teams, card_set.info.games)
    charts, rules = standard_charts(sport), card_set.replay_rules()
    return play_many(sport, teams, pairings, charts, rules, times, seed, progress)


def comparison(sport: AnySport, teams: list[TeamCard], bulk: Bulk) -> list[Grid]:
    """The league, the teams and the leading scorers, each over the real number of games."""
    pairs = list(zip(teams, bulk.teams, strict=True))
    return [_league(sport, pairs), _teams(sport, pairs), _scorers(pairs)]


def _scale(team: TeamCard, played: TeamMeans) -> float:
    return (team.real.get("games") or played.games) / max(played.games, 1)


def real_figure(team: TeamCard, key: str) -> float | None:
    return None if key in team.estimated else team.real.get(key)


def beside(replayed: float, real: float | None) -> list[Value]:
    """Both figures, and the miss in percent."""
    shown = round(real) if real is not None and real == round(real) else real
    return [replayed, shown, (replayed / real - 1) * 100 if real else None]


def _league(sport: AnySport, pairs: list[tuple[TeamCard, TeamMeans]]) -> Grid:
    rows: list[list[Value]] = []
    selection = league_of(sport).selection
    for stat in (stat for stat in sport.stats if stat.key not in selection):
        replayed = sum(p.side.totals[stat.key] * _scale(team, p) for team, p in pairs)
        known = [real for team, _ in pairs if (real := real_figure(team, stat.key)) is not None]
        real = sum(known) if len(known) == len(pairs) else None
        rows.append([stat.label, *beside(replayed, real)])
    return Grid(title="League", columns=["", "Replay", "Real", "Off %"], rows=rows)


def _teams(sport: AnySport, pairs: list[tuple[TeamCard, TeamMeans]]) -> Grid:
    rows: list[list[Value]] = []
    for team, played in sorted(pairs, key=lambda pair: -pair[1].standing(sport) * _scale(*pair)):
        scale = _scale(team, played)
        row: list[Value] = [team.name]
        row += beside(played.standing(sport) * scale, real_figure(team, sport.standing.key))[:2]
        for key in (sport.goals_for, "goals_against"):
            row += beside(played.side.totals[key] * scale, real_figure(team, key))
        rows.append(row)
    columns = ["Team", sport.standing.label, "Real"]
    columns += ["Goals for", "Real", "Off %", "Against", "Real", "Off %"]
    return Grid(title="Teams", columns=columns, rows=rows)


def _scorers(pairs: list[tuple[TeamCard, TeamMeans]]) -> Grid:
    lines = [
        (person.real.get("goals"), line.stats["goals"] * _scale(team, played), line.name, team.name)
        for team, played in pairs
        for person, line in zip(team.roster(), played.side.players, strict=True)
    ]
    lines.sort(key=lambda line: (-(line[0] or 0), line[2]) if line[0] else (1 / (1 + line[1]), ""))
    rows: list[list[Value]] = [
        [name, team, *beside(goals, real)] for real, goals, name, team in lines[:LEADERS]
    ]
    misses = [abs(row[-1]) for row in rows if isinstance(row[-1], float)]
    return Grid(
        title="Leading scorers",
        columns=["Player", "Team", "Goals", "Real", "Off %"],
        rows=rows,
        total=["Mean miss", "", None, None, sum(misses) / len(misses)] if misses else None,
    )
