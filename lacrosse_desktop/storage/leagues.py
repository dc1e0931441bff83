"""Restating cards across eras, with each league's average measured from its set."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard, loose_name
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, library

_FEWEST_TEAMS: Final = 4


def on_terms_of(
    teams: Sequence[TeamCard], host: TeamCard | None = None, folders: Sequence[Path] = ()
) -> list[TeamCard]:
    """As `Eras.on_terms_of`. A card's set is looked for in `folders`, and then in the library.

    Without it, the card goes by the average that it carries, which is the fit's first estimate.
    """
    if not teams:
        return []
    key = cardfile.sport_of(teams[0]).key
    eras = sports.MANIFESTS[key].eras()

    def measured(card: TeamCard) -> Any:
        named = [folder for folder, name, _ in library.list_sets() if name == card.shown_season]
        for folder in () if card.level else (*folders, *named):
            average, terms = _measured(key, folder, library.edition(folder))
            if average == eras.average_of(card):
                return terms
        return None

    return eras.on_terms_of(teams, host, measured)


@lru_cache(maxsize=64)
def _measured(key: str, folder: Path, edition: int) -> tuple[object, Any]:
    """The average that a set's cards carry, and what they really come to."""
    eras = sports.MANIFESTS[key].eras()
    try:
        card_set = library.load_set(folder)
    except UserError:
        return None, None
    teams = card_set.teams if card_set.sport.key == key else []
    average = next(map(eras.average_of, eras.hosts(teams)), None)
    members = [team for team in teams if average and eras.average_of(team) == average]
    if len(members) < _FEWEST_TEAMS or card_set.info.name == loose_name(key):
        return None, None
    return average, eras.measure(members)
