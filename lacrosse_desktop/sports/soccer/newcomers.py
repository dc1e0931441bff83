"""Real line-ups with room made for players who have joined a team since."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.sports.soccer.cards import Player, Team
from lacrosse_desktop.sports.soccer.positions import GK, line_of

Lineup = list[Appearance]
_MATCH = 90


def with_newcomers(teams: Sequence[Team], games: Sequence[RealGame]) -> list[RealGame]:
    """The games, in which each newcomer takes about his real share of minutes from his line.

    A newcomer has real minutes, but no part in his team's line-ups. Where some of those are
    missing, he must also have left a team that fielded him, or he may only be in the rest.
    """
    lineups: dict[str, dict[int, Lineup]] = defaultdict(dict)
    for number, game in enumerate(games):
        for name, lineup in zip((game.home, game.away), game.lineups or (), strict=False):
            if lineup:
                lineups[name][number] = lineup
    if not lineups:
        return list(games)
    fielded = {
        name: {a.player for one in own.values() for a in one} for name, own in lineups.items()
    }
    played = Counter(name for game in games for name in (game.home, game.away))
    clubs_games = {key: played[name] for name, keys in fielded.items() for key in keys}
    lines = {player.key: line_played(player) for team in teams for player in team.players}
    stayed = {p.key for t in teams for p in t.players if p.key in fielded.get(t.name, ())}
    moved = clubs_games.keys() - stayed
    changed = list(games)
    for team in (team for team in teams if team.name in lineups):
        own = lineups[team.name]
        usual = max(team.real.get("games", 0), played[team.name])
        newcomers = [
            player
            for player in team.players
            if real_minutes(player)
            and player.key not in fielded[team.name]
            and (len(own) >= usual or player.key in moved)
        ]
        if newcomers:
            selection = _Selection(team, list(own.values()), lines)
            for player in sorted(newcomers, key=real_minutes, reverse=True):
                selection.admit(player, clubs_games.get(player.key, usual))
            for number, lineup in zip(own, selection.lineups, strict=True):
                game = changed[number]
                home, away = game.lineups or ([], [])
                both = (lineup, away) if game.home == team.name else (home, lineup)
                changed[number] = replace(game, lineups=both)
    return changed


class _Selection:
    """One team's line-ups, in which newcomers take over whole appearances."""

    def __init__(self, team: Team, lineups: list[Lineup], lines: dict[str, int]) -> None:
        self.lineups = [lineup.copy() for lineup in lineups]
        self._squad = {player.key for player in team.players}
        self._lines = lines | {player.key: line_played(player) for player in team.players}
        self._real: Counter[str] = Counter()
        self._lost: Counter[str] = Counter()
        for lineup in lineups:
            self._real.update({part.player: _length(part) for part in lineup})

    def admit(self, player: Player, games: float) -> None:
        """`games` is how many his real team played."""
        real = player.real
        games = max(games, real.get("games", 0))
        from_bench = real.get("games", 0) - real.get("starts", real.get("games", 0))
        minutes_due = cameos_due = 0.0
        for lineup in self.lineups:
            minutes_due += real_minutes(player) / games
            cameos_due += from_bench / games
            parts = [
                part
                for part in self._open_to(line_played(player), lineup)
                if _length(part) <= 2 * minutes_due and (part.started or cameos_due >= 0.5)
            ]
            if parts:
                part = min(parts, key=lambda each: self._claim(each, minutes_due))
                lineup[lineup.index(part)] = replace(part, player=player.key)
                self._lost[part.player] += _length(part)
                minutes_due -= _length(part)
                cameos_due -= not part.started

    def _open_to(self, line: int, lineup: Lineup) -> Lineup:
        """The parts played in his line, or failing any, in the nearest."""
        keeper_known = any(self._lines.get(a.player) == GK and a.started for a in lineup)
        # Of a man who is on no card, all that can be told is whether a keeper is missing.
        unknown = line if (line == GK) != keeper_known else None
        gaps = [
            (abs(other - line), part)
            for part in lineup
            if part.player in self._real
            and (other := self._lines.get(part.player, unknown)) is not None
            and (other == GK) == (line == GK)
        ]
        nearest = min((gap for gap, _ in gaps), default=0)
        return [part for gap, part in gaps if gap == nearest]

    def _claim(self, part: Appearance, minutes_due: float) -> tuple[float, ...]:
        """The weakest claim gives way: a man who has left, then whoever has lost least so far."""
        length, key = _length(part), part.player
        shortfall = max(minutes_due - length - _MATCH, 0)
        lost = (self._lost[key] + length / 2) / self._real[key]
        return shortfall, key in self._squad, lost


def line_played(player: Player) -> int:
    return GK if player.is_keeper else line_of(player.pos)


def real_minutes(player: Player) -> float:
    real = player.real
    return real.get("minutes", _MATCH * real.get("starts", real.get("games", 0)))


def _length(part: Appearance) -> int:
    return max(part.minute_off - part.minute_on, 1)
