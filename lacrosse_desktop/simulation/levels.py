"""Telling from a team's figures that it does not play at the level of a set."""

from collections.abc import Sequence
from typing import Final

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.opinions import Level
from lacrosse_desktop.engine.sport import AnySport

_LEEWAY: Final = 1.1


def level_for(sport: AnySport, team: TeamCard, rivals: Sequence[TeamCard]) -> Level | None:
    """The level of a team whose games have more or fewer goals than any rival's; else None.

    One of the rivals' own league may just be made very good or bad, so both its goals for and
    its goals against must be beyond theirs.
    """
    manifest = sports.MANIFESTS[sport.key]
    own = _goals_a_game(sport, team)
    theirs = [goals for rival in rivals if (goals := _goals_a_game(sport, rival))]
    theirs = theirs or [(rival.level.goals,) * 2 for rival in rivals if rival.level]
    if not own or not theirs:
        return None
    means = [sum(goals) / 2 for goals in theirs]
    eras = manifest.eras()
    average = eras.average_of(team)
    member = average is not None and average in map(eras.average_of, rivals)
    judged = own if member else [sum(own) / 2]
    if max(judged) < min(means) / _LEEWAY or min(judged) > max(means) * _LEEWAY:
        return manifest.judge().level_of(sum(own) / 2)
    return None


def _goals_a_game(sport: AnySport, team: TeamCard) -> tuple[float, float] | None:
    """For and against. A total that the team lacks is its players'."""
    totals = [
        team.real.get(key) or sum(person.real.get(own, 0) for person in team.roster())
        for key, own in ((sport.goals_for, "goals"), ("goals_against", "goals_against"))
    ]
    games = team.real.get("games")
    return (totals[0] / games, totals[1] / games) if games and all(totals) else None
