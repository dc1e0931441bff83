"""Refitting a card to the figures that its author typed."""

from copy import deepcopy

from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.errors import Progress, UserError
from lacrosse_desktop.simulation.drive import Opposition, opponents, real_games
from lacrosse_desktop.storage.cardfile import Checked, standard_charts, to_raw
from lacrosse_desktop.ui.editor.merging import merged


def refitted(card: Checked, opposition: Opposition, progress: Progress) -> Raw:
    """The card's JSON with only what the fit changed, so that unknown keys stay."""
    team = card.valid("")
    if not team.real.get("games"):
        raise UserError("Type the team's Games under Real figures, and the totals to fit it to.")
    rater = sports.MANIFESTS[card.sport.key].rater()
    games = real_games(opposition) if opposition.real_schedule else []
    entrant = replace(deepcopy(team), name=opposition.replaces if games else team.name)
    fitted = rater.refit(
        entrant, opponents(opposition), standard_charts(card.sport), progress, games
    )
    fitted.name = team.name
    return merged(card.raw, to_raw(team), to_raw(fitted))
