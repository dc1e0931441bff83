"""Seasons and results for tests."""

from copy import deepcopy
from functools import cache

from msgspec.structs import replace

from lacrosse_desktop.season import autoplay, paper
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import Played
from lacrosse_desktop.season.model.rosters import Revision, player_ids
from lacrosse_desktop.season.rosters import drafting, moves
from lacrosse_desktop.season.scheduling.starting import Format, usual_plan
from lacrosse_desktop.storage import library

PLL, ENGLAND, WORLD_CUP = "pll-2025", "england-2017-18", "world-cup-2018"
LEAGUE = Format("league", within=2)
card_set = cache(library.find_set)


def plan_of(name=PLL, chosen=None, teams=None, seed=1, **terms):
    whole = card_set(name)
    part = library.CardSet(whole.folder, whole.info, dict(list(whole.cards.items())[:teams]), {})
    plan = usual_plan(part, seed, chosen)
    return replace(plan, terms=replace(plan.terms, **terms))


def started(*args, **terms):
    return season_library.start(plan_of(*args, **terms))


def played_out(*args, **terms):
    file = started(*args, **terms)
    autoplay.play(file, file.season.unplayed())
    return file


def scored(season, fixture, home, away, **ending):
    return paper.outcome(season, fixture, paper.result_of((home, away), **ending))


def enter(file, fixture, home, away, **ending):
    file.record({fixture: Played(scored(file.season, fixture, home, away, **ending))})


def reverse(file, fixture):
    """Gives a knockout game to the side that lost it."""
    enter(file, fixture, *((0, 1), (1, 0))[file.season.results[fixture].through])


def revise(file, cards, note, ids=None):
    """Gives teams any cards. A player is whoever `ids`, or else the last card, has by his key."""
    rosters, new = file.season.plan.rosters, []
    for number, (team, card) in enumerate(cards.items(), len(rosters.revisions)):
        known = rosters.of(team).ids | (ids or {}).get(team, {})
        new.append(Revision(team, card, player_ids(card, known, 1, number), note))
    file.revise(new)


def move(file, going, sources=()):
    file.revise(moves.revisions_for(file.season, going, sources))


def begin_draft(file, cards, *terms, **more):
    drafting.begin(file, drafting.pool_of(file.season.plan, cards), *terms, **more)


def retold(name, names=None, ids=True):
    """A set's first three teams with no schedule, and with some players' names by team and row.

    Each player has a `mark` among his real figures, by which a test can know him.
    """
    whole = card_set(name)
    cards = deepcopy(dict(list(whole.cards.items())[:3]))
    for team, card in enumerate(cards.values()):
        for row, person in enumerate(card.roster()):
            person.name = (names or {}).get((team, row), person.name)
            person.real["mark"] = 100 * team + row
        for person in () if ids else (*card.players, *getattr(card, "goalies", ())):
            person.id = ""
        if hasattr(card, "penalty_taker"):
            card.penalty_taker = ""
    info = library.new_set_info(whole.info.name, whole.info.sport)
    return library.CardSet(whole.folder, info, cards, {})
