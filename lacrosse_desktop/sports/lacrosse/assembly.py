"""A lacrosse card from any players: their own ratings travel, and the printed ones are dealt."""

from collections.abc import Sequence
from typing import Any, Final

from msgspec.structs import replace

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.engine.assembly import Assembler, Identity, Prospect, Recruit, Role
from lacrosse_desktop.sports.lacrosse import dealing
from lacrosse_desktop.sports.lacrosse.cards import (
    TEAM_RATINGS,
    VERSION,
    Goalie,
    LeagueTerms,
    OwnRatings,
    Player,
    Team,
)
from lacrosse_desktop.sports.lacrosse.own_ratings import (
    COUNTS,
    PERCENTAGES,
    printed_ratings,
    ratings_of,
    with_ratings,
)
from lacrosse_desktop.sports.lacrosse.positions import read_position
from lacrosse_desktop.sports.lacrosse.selection import (
    FEWEST_IN_THE_FIELD,
    Selection,
    Selector,
    scaled_shares,
)
from lacrosse_desktop.sports.lacrosse.shares import tops_of

_IN_GOAL: Final = 3
"""The role after the selector's three kinds."""
_POSITIONS: Final = ("A", "M", "", "FO", "SSDM", "LSM", "D", "G")
_STARTS: Final = (75, 20, 5)
"""The percentage of games that goalies who are new to each other start, the best first."""
_UNRATED_GOALIE: Final = 0.85
"""His share of the league's SV."""
_AMONG_TOO_MANY: Final = 90.0
"""The most that a regular plays where those who never miss a game could fill every place."""
_BLANK: Final[dict[str, Any]] = dict.fromkeys((*COUNTS, *PERCENTAGES[:-1]), 0)


class LacrosseAssembler(Assembler[Team]):
    goalie = "goalie"
    fewest_in_the_field = FEWEST_IN_THE_FIELD

    def roles(self, club: Team) -> list[Role]:
        others = (club.league or LeagueTerms()).dressed - 3
        return [
            Role("Offence", others - others // 2),
            Role("Defence", others // 2),
            Role("Face-off", 1),
            Role("Goal", 1, in_goal=True),
        ]

    def prospects(self, card: Team, club: Team | None = None) -> list[Prospect]:
        if club:
            card = replace(
                with_ratings(card, taken_to(club, card)), league=club.league or card.league
            )
        selector = Selector(card)
        return [
            Prospect(selector.kinds.get(row, _IN_GOAL), worth, own.plays / 100)
            for row, (worth, own) in enumerate(
                zip(dealing.worth(card), selector.ratings, strict=True)
            )
        ]

    def strength(self, card: Team, lineups: Sequence[Sequence[Appearance]] = ()) -> float:
        selector = Selector(card)
        selections = [selector.selection(lineup) for lineup in lineups or [[]]]
        shares = [0.0] * len(selector.keys)
        for selection in selections:
            for row in (*selection.field, selection.goalies[0]):
                shares[row] += 1 / len(selections)
        return _AverageDay(selector, dealing.terms_of(selector), shares).margin()

    def in_goal(self, recruit: Recruit) -> bool:
        assert isinstance(recruit.card, Team)
        return recruit.row in recruit.card.every_goalie()

    def _build(self, club: Team, squad: dict[Identity, Recruit], average: bool) -> Team:
        before = Selector(club)
        terms = dealing.terms_of(before)
        card, ratings = self._unprinted(club, squad, terms)
        then, now = _AverageDay(before, terms), _AverageDay(Selector(card, ratings), terms)
        style = {key: getattr(club, key) + club.shifts.get(key, 0) for key in TEAM_RATINGS}
        printed = {key: getattr(club, key) for key in TEAM_RATINGS}
        printed["control"] -= round(then.total("control"))
        gaps = then.printed_above_own()
        if average:
            style |= {key: round(terms.team[key]) for key in TEAM_RATINGS if key in terms.team}
            style["shot"] = min(style["shot"], style["ground_ball"])
            printed, gaps = style.copy(), dict.fromkeys(gaps, 0)
        printed["control"] = min(max(printed["control"] + round(now.total("control")), 0), 100)
        shifts = {key: min(max(style[key] - printed[key], -100), 100) for key in TEAM_RATINGS}
        card = replace(card, shifts={k: shift for k, shift in shifts.items() if shift}, **printed)
        return with_ratings(now.printed(card, gaps), ratings)

    def _unprinted(
        self, club: Team, squad: dict[Identity, Recruit], terms: LeagueTerms
    ) -> tuple[Team, list[OwnRatings]]:
        """The card with everyone in his row, and their own ratings."""
        rated: dict[int, list[OwnRatings]] = {}
        rows: list[tuple[Player, OwnRatings]] = []
        in_goal: list[tuple[Identity, OwnRatings]] = []
        for identity, recruit in squad.items():
            source, person = recruit.card, recruit.person
            assert isinstance(source, Team)
            if id(source) not in rated:
                rated[id(source)] = taken_to(club, source)
            own, goalie = replace(rated[id(source)][recruit.row]), self.in_goal(recruit)
            name, own_id = identity
            pos = "G" if goalie else person.pos
            rows.append((Player(name=name, id=own_id, pos=pos, real=person.real, **_BLANK), own))
            if goalie:
                own.sv = own.sv or round(_UNRATED_GOALIE * terms.sv, 1)
                in_goal.append((identity, own))
        field = [own for player, own in rows if player.pos != "G"]
        if len(field) > terms.dressed - 2 <= sum(own.plays == 100 for own in field):
            for own in field:
                own.plays = min(own.plays, _AMONG_TOO_MANY)
        in_goal.sort(key=lambda pair: -pair[1].sv)
        theirs = [Recruit(club, row) for row in club.every_goalie()]
        if len(in_goal) != len(theirs) or any(squad[each] not in theirs for each, _ in in_goal):
            starts = _STARTS[: len(in_goal)]
            for rank, (_, own) in enumerate(in_goal):
                own.plays = round(100 * sum(starts[rank : rank + 1]) / sum(starts), 1)
        rows.sort(key=lambda pair: (_POSITIONS.index(read_position(pair[0].pos)), -pair[1].shots))
        card = replace(
            club,
            version=VERSION,
            league=terms,
            players=[player for player, _ in rows],
            goalies=[Goalie(name=each.name, id=each.id, faced=0, sv=0) for each, _ in in_goal],
        )
        return card, [own for _, own in rows]


class _AverageDay:
    """A card's players, each weighed by the share of games that he plays."""

    def __init__(
        self, selector: Selector, terms: LeagueTerms, shares: list[float] | None = None
    ) -> None:
        self.selector, self.terms, self.own = selector, terms, selector.ratings
        self.shares = shares or self._usual_shares()
        attack = dealing.eased(self.total("attack") - terms.attack, terms)
        defence = dealing.eased(self.total("defence") - terms.defence, terms)
        self.lift = dict.fromkeys(PERCENTAGES, 0.0)
        """What his team-mates add to each of a player's percentages."""
        self.lift |= {"sht_pct": attack / terms.finish_worth, "sv": defence / terms.save_worth}

    def weights(self, key: str) -> list[float]:
        return [getattr(own, key) * share for own, share in zip(self.own, self.shares, strict=True)]

    def total(self, key: str) -> float:
        return round(sum(self.weights(key)), 6)

    def margin(self) -> float:
        terms, in_goal = self.terms, self.selector.goalies

        def above(key: str, weights: Sequence[float]) -> float:
            usual = getattr(terms, key)
            total = sum(
                ((getattr(own, key) or usual) - usual) * weight
                for own, weight in zip(self.own, weights, strict=True)
            )
            return float(total / (sum(weights) or 1) + self.lift[key])

        starts = [share * (row in in_goal) for row, share in enumerate(self.shares)]
        faceoffs = self.weights("faceoffs")
        fo_pct = above("fo_pct", faceoffs) if any(faceoffs) else dealing.STAND_IN_FO_PCT - 50
        share = self.total("control") * dealing.GOALS_A_CONTROL + fo_pct * dealing.GOALS_A_FO_PCT
        goals = above("sht_pct", self.weights("shots")) * terms.finish_worth + share * terms.goals
        return dealing.AFTER_SCORE_EFFECTS * (goals + above("sv", starts) * terms.save_worth)

    def printed_above_own(self) -> dict[str, int]:
        """By how much each printed percentage stands above the own ratings that it is dealt from.

        It is a whole number, so that a card made from a made card finds the same again.
        """
        rows, gaps = printed_ratings(self.selector.team), {}
        used = (0, 0, list(COUNTS).index("fo"), -1)
        for at, (key, width) in enumerate(zip(PERCENTAGES, used, strict=True), len(COUNTS)):
            rated = [(r, own) for r, own in zip(rows, self.own, strict=True) if getattr(own, key)]
            gap = sum(r[width] * (r[at] - getattr(own, key) - self.lift[key]) for r, own in rated)
            gaps[key] = round(gap / (sum(r[width] for r, _ in rated) or 1))
        return gaps

    def printed(self, card: Team, gaps: dict[str, int]) -> Team:
        """The card with the Rulebook's ranges and percentages."""
        terms, selector, counted = self.terms, self.selector, []
        for own, share in zip(self.own, self.shares, strict=True):
            counts = {key: getattr(own, key) * share for key in COUNTS.values()}
            # In the Rulebook most goals go by the SHT column alone, so it allows for finishing.
            counts["shots"] *= max(
                100 - terms.sv + (own.sht_pct or terms.sht_pct) - terms.sht_pct, 5
            )
            counted.append(replace(own, **counts))
        everyone = Selection(tuple(selector.field), tuple(selector.goalies))
        columns = dealing.range_columns(counted, everyone, card.two_point > 0)

        def percent(key: str, row: int, unrated: float) -> int:
            rating = (getattr(self.own[row], key) or unrated) + self.lift[key]
            return min(max(round(round(rating, 6)) + gaps[key], 1), 99)

        players = []
        for row, player in enumerate(card.players):
            cells: dict[str, Any] = {key: column[row] for key, column in columns.items()}
            if cells["sht"] or cells["two_ptg"]:
                cells["sog_pct"] = percent("sog_pct", row, terms.sog_pct)
                cells["sht_pct"] = percent("sht_pct", row, terms.sht_pct)
            if cells["fo"]:
                cells["fo_pct"] = percent("fo_pct", row, dealing.STAND_IN_FO_PCT)
            players.append(replace(player, **cells))
        rows = card.goalie_rows()
        faced = tops_of([self.shares[row] for row in rows], sharing=False)
        goalies = [
            replace(goalie, faced=top, sv=percent("sv", row, terms.sv))
            for goalie, row, top in zip(card.goalies, rows, faced, strict=True)
        ]
        return replace(card, players=players, goalies=goalies)

    def _usual_shares(self) -> list[float]:
        selector, shares = self.selector, [0.0] * len(self.own)
        for rows, places in ((selector.field, selector.places), (selector.goalies, 1)):
            scaled = scaled_shares([self.own[row].plays / 100 for row in rows], places)
            for row, share in zip(rows, scaled, strict=True):
                shares[row] = round(share, 6)
        return shares


def with_printed_ratings(card: Team, ratings: Sequence[OwnRatings]) -> Team:
    """The card with these own ratings, and its players' printed ones dealt from them."""
    assert card.league
    day = _AverageDay(Selector(card, ratings), card.league)
    return with_ratings(day.printed(card, dict.fromkeys(PERCENTAGES, 0)), ratings)


def taken_to(club: Team, card: Team) -> list[OwnRatings]:
    """A card's own ratings, standing to the club's league as they do to their own."""
    ratings, league, host = ratings_of(card), card.league, club.league
    if not league or not host or league == host:
        return ratings
    theirs = ratings_of(club)
    scales = {}
    for key in (*COUNTS.values(), "turnovers"):
        here, there = (sum(getattr(o, key) * o.plays for o in side) for side in (theirs, ratings))
        scales[key] = here / there if here and there else 1
    for key in ("attack", "defence"):
        here, there = getattr(host, key), getattr(league, key)
        scales[key] = here / there if min(here, there) > 0 else 1
    stretch = {
        "sht_pct": league.finish_worth / league.goals * host.goals / host.finish_worth,
        "sv": league.save_worth / league.goals * host.goals / host.save_worth,
    }

    def relative(own: OwnRatings) -> OwnRatings:
        moved = {}
        for key, scale in scales.items():
            most = 20 if key in ("attack", "defence") else 100
            moved[key] = round(min(max(getattr(own, key) * scale, -most), most), 2)
        for key in (key for key in PERCENTAGES if getattr(own, key)):
            above = (getattr(own, key) - getattr(league, key)) * stretch.get(key, 1)
            moved[key] = round(min(max(getattr(host, key) + above, 1), 99), 1)
        return replace(own, **moved)

    return list(map(relative, ratings))
