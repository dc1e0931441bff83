"""Dealing the game-day card from the players who are dressed, and what each of them is worth."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import asinh, sinh
from typing import Final

import msgspec
from msgspec.structs import asdict, replace

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.sports.lacrosse.cards import (
    TEAM_RATINGS,
    DealtTeam,
    LeagueTerms,
    OwnRatings,
    Team,
)
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules, LacrosseSetup
from lacrosse_desktop.sports.lacrosse.own_ratings import COUNTS
from lacrosse_desktop.sports.lacrosse.selection import BACKS, FORWARDS, Selection, Selector
from lacrosse_desktop.sports.lacrosse.shares import tops_of, widths_of

UNFITTED_REAL_LIFE: Final = 210
"""The Real life length of cards that were never fitted: about that of a pro season."""
_WITHOUT_FACED_CARDS: Final = 0.96
_ONE_BALL: Final = 0.15
"""Gains beyond about this share of the league's goals count for less and less."""
STAND_IN_FO_PCT: Final = 35
GOALS_A_CONTROL: Final = 0.023
GOALS_A_FO_PCT: Final = 0.005
"""Both as a share of a side's goals, for one point."""
_RESERVE: Final = {FORWARDS: 0.04, BACKS: 0.028}
"""A reserve's Attack and Defence together, as a share of a side's goals."""
RESERVE_GOALIE: Final = 0.035
"""An untried reserve goalie lets in this share more goals than an average goalie."""
_RESERVE_FO_PCT: Final = -10
AFTER_SCORE_EFFECTS: Final = 0.7


def eased(goals: float, terms: LeagueTerms) -> float:
    """What a line-up gains from Attack or Defence that is so many goals above the average."""
    scale = _ONE_BALL * terms.goals
    return scale * asinh(goals / scale) if goals > 0 else goals


def needed_for(gain: float, terms: LeagueTerms) -> float:
    """The inverse of `eased`."""
    scale = _ONE_BALL * terms.goals
    return scale * sinh(min(gain / scale, 5)) if gain > 0 else gain


def terms_of(selector: Selector) -> LeagueTerms:
    """The card's league. One that was never fitted is the average team of a league of its own."""
    team = selector.team
    if team.league:
        return team.league
    usual = selector.usual()
    field = [selector.ratings[row] for row in (*usual.field, usual.goalies[0])]
    return LeagueTerms(
        quarter=max(round((team.real_life or UNFITTED_REAL_LIFE) * _WITHOUT_FACED_CARDS), 1),
        attack=round(sum(own.attack for own in field), 2),
        defence=round(sum(own.defence for own in field), 2),
        sog_pct=_mean([own.sog_pct for own in field], [own.shots for own in field]),
        sht_pct=_mean([own.sht_pct for own in field], [own.shots for own in field]),
        fo_pct=_mean([own.fo_pct for own in field], [own.faceoffs for own in field]),
        sv=field[-1].sv,
        team={key: getattr(team, key) for key in TEAM_RATINGS},
    )


def game_day_cards(setup: LacrosseSetup) -> tuple[Team, Team]:
    """The cards that the game is played with: `DealtTeam`s if any rule of ours is on."""
    if not setup.rules.real_life:
        return setup.teams_as_read()
    lineups = setup.conditions.lineups or ([], [])
    home, away = (
        _cached_card(
            msgspec.msgpack.encode(team),
            tuple((part.player, part.started) for part in lineup),
            tuple(absent),
            setup.rules,
            tuple(setup.charts.bottoms),
        )
        for team, lineup, absent in zip(setup.teams, lineups, setup.conditions.absent, strict=True)
    )
    return home, away


@lru_cache(maxsize=512)
def _cached_card(
    team: bytes,
    listed: tuple[tuple[str, bool], ...],
    absent: tuple[str, ...],
    rules: LacrosseRules,
    bottoms: tuple[int, ...],
) -> DealtTeam:
    selector = _cached_selector(team)
    selection = selector.selection([Appearance(*part, 0, 0) for part in listed], absent)
    card = deal(selector, selection) if rules.game_day else _undealt(selector, selection, absent)
    if rules.named_turnovers:
        card.turnovers = _turnover_column(card, selector, bottoms, rules.game_day)
    card.finishing = card.finishing if rules.finishing else []
    card.second_assist = min(card.second_assist, card.assist) if rules.second_assists else 0
    return card


@lru_cache(maxsize=256)
def _cached_selector(team: bytes) -> Selector:
    """Cards are keyed by their contents, since a card can be edited in place."""
    return Selector(msgspec.msgpack.decode(team, type=Team))


def deal(selector: Selector, selection: Selection) -> DealtTeam:
    team, terms, starter = selector.team, terms_of(selector), selection.goalies[0]
    playing, nobody = {*selection.field, starter}, OwnRatings()
    own = [rated if row in playing else nobody for row, rated in enumerate(selector.ratings)]
    attack = eased(sum(each.attack for each in own) - terms.attack, terms) / terms.finish_worth
    defence = eased(sum(each.defence for each in own) - terms.defence, terms) / terms.save_worth
    ratings = {key: getattr(team, key) + team.shifts.get(key, 0) for key in TEAM_RATINGS}
    ratings["control"] += sum(each.control for each in own)
    ratings = {key: _whole(rating, 0, 100) for key, rating in ratings.items()}
    ratings["shot"] = min(ratings["shot"], ratings["ground_ball"])
    ratings["two_point"] *= team.two_point > 0

    own = own[: len(team.players)]
    tops = range_columns(
        own, selection, max(ratings["two_point"], terms.team.get("two_point", 0)) > 0
    )
    players = []
    columns = (tops[key] for key in ("sht", "two_ptg", "a", "p", "gb", "fo"))
    for player, each, sht, two_ptg, a, p, gb, fo in zip(team.players, own, *columns, strict=True):
        shoots = sht or two_ptg
        players.append(
            replace(
                player,
                sht=sht,
                sog_pct=_whole(each.sog_pct or terms.sog_pct) if shoots else 0,
                sht_pct=_whole((each.sht_pct or terms.sht_pct) + attack) if shoots else 0,
                two_ptg=two_ptg,
                a=a,
                p=p,
                gb=gb,
                fo=fo,
                fo_pct=_whole(each.fo_pct or STAND_IN_FO_PCT) if fo else 0,
            )
        )
    goalies = [
        replace(goalie, faced=100 * (row == starter), sv=_whole(selector.ratings[row].sv + defence))
        for goalie, row in zip(team.goalies, team.goalie_rows(), strict=True)
    ]
    card = replace(team, players=players, goalies=goalies, **ratings)
    return _as_dealt(card, playing, selection, terms.sht_pct)


def _undealt(selector: Selector, selection: Selection, absent: Sequence[str]) -> DealtTeam:
    """The season card, for a game that has other rules of ours but not the game-day card."""
    team = selector.team
    dressed = {row for row, key in enumerate(selector.keys) if key not in absent}
    par = _mean([p.sht_pct for p in team.players], widths_of([p.sht for p in team.players]))
    return _as_dealt(team, dressed, selection, par)


def _as_dealt(team: Team, dressed: set[int], selection: Selection, par: float) -> DealtTeam:
    return DealtTeam(
        **asdict(team),
        dressed=frozenset({*dressed, *selection.goalies}),
        in_goal=selection.goalies,
        finishing=[player.sht_pct - round(par) if player.sht else 0 for player in team.players],
    )


def _turnover_column(
    card: DealtTeam, selector: Selector, bottoms: Sequence[int], game_day: bool
) -> list[int]:
    """Only high cards lose the ball, so ranges are measured in the bottom numbers of those."""
    chances = [0.0] * len(bottoms)
    for top, bottom in enumerate(bottoms, 1):
        chances[bottom - 1] = min(max((top - card.control + 3) / 10, 0.001), 1)
    playing = card.dressed - set(card.in_goal[1:])
    weights = [
        own.turnovers * (1 if game_day else own.plays) * (row in playing)
        for row, own in enumerate(selector.ratings[: len(card.players)])
    ]
    named = sum(chances) * (1 - terms_of(selector).team_turnovers / 100) / (sum(weights) or 1)
    middles = [total - part / 2 for total, part in zip(accumulate(chances), chances, strict=True)]
    tops = [bisect(middles, due * named) for due in accumulate(weights)]
    return [top if top > above else 0 for above, top in pairwise([0, *tops])]


def range_columns(
    own: Sequence[OwnRatings], selection: Selection, twos: bool
) -> dict[str, list[int]]:
    """Each range column. Those that a game cannot do without fall to whoever is on the field."""
    weights = {key: [getattr(each, count) for each in own] for key, count in COUNTS.items()}
    anyone = [float(row in (selection.field or (0,))) for row in range(len(own))]
    if not any(weights["sht"]):
        weights["sht"] = anyone
    if not (twos and any(weights["two_ptg"])):
        weights["two_ptg"] = [shots * twos for shots in weights["sht"]]
    if not any(weights["fo"]):
        best = max(range(len(own)), key=lambda row: (anyone[row], own[row].ground_balls))
        weights["fo"][best] = 1
    # Nobody assists his own goal, so a scorer needs a wider range for the same assists.
    shots = sum(weights["sht"])
    weights["a"] = [
        assists * anyone[row] / max(1 - weights["sht"][row] / shots, 0.5)
        for row, assists in enumerate(weights["a"])
    ]
    return {key: tops_of(column, key not in ("two_ptg", "fo")) for key, column in weights.items()}


def worth(team: Team) -> list[float]:
    """By roster row: the goals a game of margin that each gives over a reserve in his place."""
    selector = Selector(team)
    terms, worths = terms_of(selector), [0.0] * len(selector.keys)
    shots, faceoffs = terms.goals / 0.28, 2 * terms.goals + 4
    for row, kind in selector.kinds.items():
        own = selector.ratings[row]
        shooting = own.shots / shots * (own.sht_pct - terms.sht_pct) * terms.finish_worth
        drawing = min(own.faceoffs / faceoffs, 1) * (own.fo_pct - terms.fo_pct - _RESERVE_FO_PCT)
        shares = own.control * GOALS_A_CONTROL + drawing * GOALS_A_FO_PCT - _RESERVE.get(kind, 0)
        worths[row] = own.attack + own.defence + shooting + shares * terms.goals
    for row in selector.goalies:
        worths[row] = (
            selector.ratings[row].sv - terms.sv
        ) * terms.save_worth + RESERVE_GOALIE * terms.goals
    return [goals * AFTER_SCORE_EFFECTS for goals in worths]


def _whole(rating: float, least: int = 1, most: int = 99) -> int:
    # Sums differ in their last bits with the order of the rows, which must not tip a half.
    return min(max(round(round(rating, 6)), least), most)


def _mean(values: Sequence[float], weights: Sequence[float]) -> float:
    total = sum(value * weight for value, weight in zip(values, weights, strict=True))
    return round(total / (sum(weights) or 1), 1)
