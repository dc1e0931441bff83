"""The season after this one: the same teams again, or the league's next real year."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.season.history import matching
from lacrosse_desktop.season.history.years import Linked
from lacrosse_desktop.season.model.lineage import Lineage
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.rosters import Revision
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage.library import CardSet
from lacrosse_desktop.storage.set_index import ListedSet


def same_teams(plan: Plan, past: Linked, seed: int) -> tuple[Plan, Lineage]:
    """The rosters as they now are, on the same schedule and terms, with no deductions."""
    rosters = plan.rosters
    first = [Revision(t, card, rosters.of(t).players) for t, card in enumerate(plan.teams)]
    # Players' first cards go along, since their real figures are measured by those.
    origins = {id(rosters.origins[p]): rosters.origins[p] for p in rosters.team_of}
    sources = [
        Revision(NOBODY, replace(origin.card, logo=""), origin.players)
        for origin in origins.values()
        if origin.card not in plan.teams
    ]
    terms = replace(plan.terms, name=name_after(plan.terms.name), seed=seed, deductions={})
    opening = replace(plan.stages[0], seeding=replace(plan.seeding, placed=()))
    stages = [opening, *plan.stages[1:]]
    following = replace(plan, terms=terms, stages=stages, revisions=[*first, *sources])
    return following, Lineage(past.years, past.clubs, past.careers)


def real_year(plan: Plan, past: Linked, cards: CardSet, seed: int) -> tuple[Plan, matching.Matches]:
    """A set's own season, as the same kind of game and with the same club as the person's."""
    following = usual_plan(cards, seed, rulebook=not plan.real_life)
    matches = matching.match(past.years, following)
    mine = NOBODY if plan.terms.my_team == NOBODY else past.clubs[plan.terms.my_team]
    team = matches.clubs.index(mine) if mine in matches.clubs else NOBODY
    return replace(following, terms=replace(following.terms, my_team=team)), matches


def next_set(plan: Plan, sets: Sequence[ListedSet]) -> Path | None:
    """The folder of the league's next year after the one that the season's cards are from."""
    own = next((each for each in sets if each.name == plan.teams[0].season and each.year), None)
    later = [each for each in sets if own and each.league == own.league and each.year > own.year]
    return min(later, key=lambda each: each.year).folder if later else None


def name_after(name: str) -> str:
    if numbered := re.fullmatch(r"(.*), year (\d{1,4})", name):
        return f"{numbered[1][:85]}, year {int(numbered[2]) + 1}"
    return f"{name[:85]}, year 2"
