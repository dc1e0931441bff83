"""Refitting a card to the figures that its author typed."""

from copy import deepcopy

from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.errors import Progress, UserError
from lacrosse_desktop.simulation.drive import Opposition, opponents, real_games
from lacrosse_desktop.simulation.levels import level_for
from lacrosse_desktop.storage.cardfile import Checked, standard_charts, to_raw
from lacrosse_desktop.storage.leagues import on_terms_of
from lacrosse_desktop.ui.editor.merging import merged


def refitted(card: Checked, opposition: Opposition, progress: Progress) -> Raw:
    """The card's JSON with only what the fit changed, so that unknown keys stay.

    A team of a level of its own is fitted against that level's average team, and not the set.
    """
    team, manifest = card.valid(""), sports.MANIFESTS[card.sport.key]
    if not team.real.get("games"):
        raise UserError("Type the team's Games under Real figures, and the totals to fit it to.")
    entrant, games = deepcopy(team), []
    rivals = [] if team.level else opponents(opposition)
    if level := team.level or level_for(card.sport, team, rivals):
        rivals = [manifest.judge().average_team(level, f"Not {team.name[:90]}")]
        entrant = entrant if team.level else manifest.judge().at_level(entrant, level)
    else:
        rivals = on_terms_of([entrant, *rivals])[1:]
        games = real_games(opposition) if opposition.real_schedule else []
        entrant = replace(entrant, name=opposition.replaces if games else team.name)
    fitted = manifest.rater().refit(entrant, rivals, standard_charts(card.sport), progress, games)
    fitted.name = team.name
    return merged(card.raw, to_raw(team), to_raw(fitted))
