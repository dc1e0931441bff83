"""Line-ups for games that have none, in which players start about as often as they really did."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.sports.soccer.cards import Team
from lacrosse_desktop.sports.soccer.newcomers import line_played, real_minutes
from lacrosse_desktop.sports.soccer.team_sheet import chosen_lineup, team_sheet


def with_rotation(teams: Sequence[Team], games: Sequence[RealGame]) -> list[RealGame]:
    """The games, with a line-up for each side that lacks one. Its coach makes the substitutions."""
    elevens = {team.name: _elevens(team) for team in teams}

    def lineup(name: str, real: list[Appearance]) -> list[Appearance]:
        return real or (next(elevens[name], []) if name in elevens else [])

    changed = []
    for game in games:
        home, away = game.lineups or ([], [])
        changed.append(replace(game, lineups=(lineup(game.home, home), lineup(game.away, away))))
    return changed


def _elevens(team: Team) -> Iterator[list[Appearance]]:
    """In the usual formation, each line's places go to those who are owed the most starts."""
    lines = [line_played(player) for player in team.players]
    minutes = [real_minutes(player) for player in team.players]
    usual = [row for row in team_sheet(team).places if row >= 0]
    if not all(minutes[row] for row in usual):
        return
    places = Counter(lines[row] for row in usual)
    members = {each: [row for row, own in enumerate(lines) if own == each] for each in places}
    due = {
        row: places[each] * minutes[row] / sum(minutes[other] for other in rows)
        for each, rows in members.items()
        for row in rows
    }
    owed = dict.fromkeys(due, 0.0)
    while True:
        for row in owed:
            owed[row] += due[row]
        starters = [
            row
            for each, rows in members.items()
            for row in sorted(rows, key=lambda row: -owed[row])[: places[each]]
        ]
        for row in starters:
            owed[row] -= 1
        yield chosen_lineup(team, starters, [])
