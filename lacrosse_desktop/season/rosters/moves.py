"""Trades, releases and signings: the cards that they give, and what each team gains."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.assembly import Prospect, Recruit
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.rosters import Origins, Revision, player_ids
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.words import listing

Moves = Mapping[int, int]
"""By a player's id, the team that he goes to; NOBODY for a release."""
Cards = list[Revision[TeamCard]]


def source_of(plan: Plan, card: TeamCard) -> Revision[TeamCard]:
    """A card of any set with its players' ids, which are the season's own if it has the card."""
    people = card.roster()
    for revision in plan.rosters.origins_first:
        if revision.card.roster() == people:
            return revision
    ids = player_ids(card, {}, plan.terms.seed, f"{card.season}/{card.name}")
    return Revision(NOBODY, replace(card, logo=""), ids)


def prospects_of(plan: Plan, origins: Origins) -> dict[int, Prospect]:
    """By id, what each offers in the season's league."""
    rated: dict[tuple[int, int], Prospect] = {}
    for key, origin in {id(origin): origin for origin in origins.values()}.items():
        own = plan.assembler.prospects(origin.card, plan.teams[0])
        rated |= {(key, player): each for player, each in zip(origin.players, own, strict=True)}
    return {player: rated[id(origin), player] for player, origin in origins.items()}


def free_agents(plan: Plan) -> list[int]:
    """Those who have been on one of the season's teams, and are on none now."""
    return [player for player in plan.rosters.teams_of if player not in plan.rosters.team_of]


def revisions_for(
    season: Season, moves: Moves, sources: Sequence[Revision[TeamCard]] = ()
) -> Cards:
    """What to add to the season for these moves. `sources` hold anyone who is new to it."""
    known = season.plan.rosters
    new = [s for s in sources if any(p in moves and p not in known.origins for p in s.players)]
    plan = season.plan.revised(new) if new else season.plan
    moves = {p: team for p, team in moves.items() if known.team_of.get(p, NOBODY) != team}
    if not moves or not moves.keys() <= plan.rosters.origins.keys():
        raise UserError("Choose the players who are to move.")
    note = _described(plan, moves)
    for team in sorted(
        {*moves.values(), *(known.team_of.get(p, NOBODY) for p in moves)} - {NOBODY}
    ):
        squad = [player for player in known.of(team).players if player not in moves]
        squad += [player for player, to in moves.items() if to == team]
        new.append(replace(with_squad(plan, team, squad), note=note, played=len(season.results)))
    return new


def with_squad(
    plan: Plan, team: int, squad: Collection[int], drafted: bool = False
) -> Revision[TeamCard]:
    """A team's card with just these players.

    It is made from the card that the team began with and from each player's first, never from a
    card that an earlier move made. So the order of moves changes nothing.
    """
    first, assembler = plan.rosters.founding(team), plan.assembler
    if not drafted and set(squad) == set(first.players):
        return Revision(team, first.card, first.players)
    recruits = []
    for player in squad:
        origin = first if player in first.people and not drafted else plan.rosters.origins[player]
        recruits.append(Recruit(origin.card, origin.players.index(player)))
    card = assembler.assemble(first.card, recruits, average=drafted)
    keys = (identity.key for identity in assembler.identities(first.card, recruits))
    ids = dict(zip(keys, squad, strict=True))
    return Revision(team, card, tuple(ids[p.key] for p in card.roster()), drafted=drafted)


def gains(season: Season, new: Cards) -> dict[int, float]:
    """By team: the goals a game of margin that new cards add, in the games that it has left."""
    before, after = season.plan, season.plan.revised(new)

    def strength(plan: Plan, team: int) -> float:
        left = [f for f in season.fixtures_of(team) if f not in season.results]
        return plan.assembler.strength(plan.teams[team], [plan.lineup(f, team) for f in left])

    teams = (revision.team for revision in new if revision.team != NOBODY)
    return {team: strength(after, team) - strength(before, team) for team in teams}


def _described(plan: Plan, moves: Moves) -> str:
    going: dict[tuple[int, int], list[str]] = {}
    for player, to in moves.items():
        route = plan.rosters.team_of.get(player, NOBODY), to
        going.setdefault(route, []).append(plan.rosters.origins[player].people[player].name)
    parts = []
    for (left, joined), names in going.items():
        who = listing(sorted(names))
        if left == NOBODY:
            parts.append(f"{plan.teams[joined].name} sign {who}")
        elif joined == NOBODY:
            parts.append(f"{plan.teams[left].name} release {who}")
        else:
            parts.append(f"{who} from {plan.teams[left].name} to {plan.teams[joined].name}")
    return "; ".join(parts)
