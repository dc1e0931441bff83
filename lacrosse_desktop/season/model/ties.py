"""The score in a knockout tie, and who has won it."""

from collections.abc import Sequence

from lacrosse_desktop.cards.sides import AWAY, NOBODY
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import LEGS, Tie


def score(tie: Tie, games: Sequence[Outcome], team: int) -> int:
    """A team's wins in a series, or its goals over two legs. `games` are the tie's results."""
    if tie.stage.decided_by == "wins":
        return sum(game.teams[game.through] == team for game in games)
    return sum(game.result.score[game.teams.index(team)] for game in games[:LEGS])


def winner(tie: Tie, games: Sequence[Outcome]) -> int:
    """The team that goes on, or NOBODY so far. A team that forfeits a leg forfeits the tie."""
    if len(games) == len(tie.games) != LEGS:
        return games[-1].teams[games[-1].through]  # the last game is played only to decide
    if len(games) < tie.fewest_games:
        return NOBODY
    if tie.stage.decided_by == "wins":
        through = (team for team in games[0].teams if score(tie, games, team) >= tie.fewest_games)
        return next(through, NOBODY)
    for game in games:
        if game.result.abandoned:
            return game.teams[game.through]

    def merit(team: int) -> tuple[int, int]:
        away = sum(game.result.score[AWAY] for game in games if game.teams[AWAY] == team)
        return score(tie, games, team), away if tie.stage.decided_by == "away_goals" else 0

    behind, ahead = sorted(games[0].teams, key=merit)
    if merit(behind) != merit(ahead):
        return ahead
    return games[-1].teams[games[-1].through] if len(tie.games) == LEGS else NOBODY
