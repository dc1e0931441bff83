"""What the rules produce on average, worked out and not played.

Within a spell the same two elevens meet, so each figure is a sum of products of the cards'
chances. Sendings-off are taken to first order: the chance of being a man down, and of each player
having gone, by the middle of the spell. Play is "careful once booked", as in replays.

Arrays run by side, then spell, then shot rank; `[::-1]` is therefore the other side's.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lacrosse_desktop.sports.soccer.cards import PLACES
from lacrosse_desktop.sports.soccer.cells import WAYS
from lacrosse_desktop.sports.soccer.charts import Possession, SoccerCharts, rank_ways
from lacrosse_desktop.sports.soccer.rating.chain import Chain, Marking, Yield
from lacrosse_desktop.sports.soccer.rating.odds import CardChances, Floats, Ints, add_up, ratio
from lacrosse_desktop.sports.soccer.rating.spells import Spells, takers

GOALS_A_SEQUENCE = 0.085
"""Near enough for timing the sendings-off, which must come before the goals are known."""


@dataclass
class ExpectedTotals:
    """Totals over all the games. Yellow cards are first ones only."""

    players: dict[str, Floats]
    teams: dict[str, Floats]
    home_margin: float | None
    """The share of home wins less that of away wins, if any game has a home side."""
    real_games_goals: float

    def per_game(self, key: str) -> Floats:
        """Each team's figure for one game."""
        return ratio(self.teams[key], self.teams["games"], 0)


@dataclass
class _Discipline:
    present: Floats
    """The chance that each player has not been sent off or injured."""
    down: Floats
    """The chance that each side is a man down."""
    unbooked: Floats
    sent_off: Floats
    """The chance that a booking sends him off."""


class Model:
    def __init__(self, spells: Spells, charts: SoccerCharts) -> None:
        self.spells, self.charts = spells, charts
        self.taker = takers(spells, -np.arange(PLACES, dtype=np.float64))
        self.cover = Marking()
        self.upheld = 1.0
        """The share of sendings-off that stand."""
        stoppage = [
            _stoppage(charts.first_stoppage, repeats=False),
            _stoppage(charts.second_stoppage, repeats=True),
        ]
        self.stoppage = np.array([*stoppage, 0, 0])[spells.period] * spells.closes
        self.referee = _rows(charts.possession, "referee")

    def expect(self, odds: CardChances) -> ExpectedTotals:
        spells = self.spells
        referee = self._referee(odds)
        discipline = self._discipline(odds, referee)
        present = discipline.present
        involved = present / present.sum(-1, keepdims=True)
        decisions = self.referee[..., None] * involved

        conceding = (odds.concedes[spells.outfield] * involved).sum(-1)[::-1]
        penalties = (decisions * referee["PK"]).sum(-1) * conceding
        chances = self._chances(odds, involved, discipline.down)
        each = self._chain(odds, present, self.cover).follow(chances, penalties)

        yellow = 1 - self.upheld * (21 - self.charts.red_from) / 20
        each.outfield["red_cards"] = decisions * referee["Y/R"] * discipline.sent_off
        each.outfield["referee_looks"] = decisions
        each.outfield["yellow_cards"] = decisions * referee["Y/R"] * discipline.unbooked * yellow
        booked = odds.referee("Y/R")[spells.away, spells.keeper]
        each.keepers["yellow_cards"] = (decisions * referee["GK"]).sum(-1) * booked * yellow
        each.keepers["red_cards"] = each.keepers["yellow_cards"] * (1 - yellow)
        lost = each.sides["score"] + (decisions * referee["INJ"]).sum(-1)
        return self._totals(each, self._sequences(odds, lost.sum(0)))

    def _referee(self, odds: CardChances) -> dict[str, Floats]:
        return {word: self._at_venue(odds.referee(word)) for word in ("INJ", "GK", "Y/R", "PK")}

    def _chain(self, odds: CardChances, present: Floats, cover: Marking) -> Chain:
        shares = self._shot_shares(present)
        return Chain(self.spells, self.charts, odds, present, shares, self.taker, cover)

    def _shot_shares(self, present: Floats) -> Floats:
        """A player moves up the shot chart when one above him has gone."""
        chart = np.array(rank_ways(self.charts.shot)[1:]) / 216
        promoted = np.cumsum(1 - present, -1) - (1 - present)
        return np.asarray(present * (chart + promoted * (np.roll(chart, 1) - chart)))

    def _at_venue(self, pairs: Floats) -> Floats:
        return pairs[self.spells.away[..., None], self.spells.outfield]

    def _sequences(self, odds: CardChances, minutes_lost: Floats) -> Floats:
        """Each spell's sequences, by renewal theory: the last overruns, more so if steps vary."""
        clocks = odds.clock[self.spells.period[:, None] % 2, self.spells.outfield]
        step = clocks.mean((0, 2)) + minutes_lost
        square = step**2 + clocks.var((0, 2)) + minutes_lost
        overrun = (square - step) / (2 * step**2)
        return np.asarray(self.spells.length / step + self.spells.opens * overrun + self.stoppage)

    def _discipline(self, odds: CardChances, referee: dict[str, Floats]) -> _Discipline:
        spells, charts = self.spells, self.charts
        sequences = self._sequences(odds, np.full(len(spells.length), GOALS_A_SEQUENCE))
        pace = self.referee[..., None] / PLACES
        played = spells.on_for * (sequences.sum() / spells.length.sum())
        bookings = pace * referee["Y/R"]
        unbooked = np.exp(-bookings * played)
        straight = (21 - charts.red_from) / 20
        second = max(1 - straight - charts.warning_up_to / 20, 0)
        straight, second = straight * self.upheld, second * self.upheld
        injuries = pace * referee["INJ"]
        gone = (bookings * (straight + second * (1 - unbooked) / 2) + injuries) * played

        sent_off = straight + second * (1 - unbooked)
        losses = bookings * sent_off + injuries * spells.spent[..., None]
        lost = losses.sum(-1) * sequences
        earlier = np.cumsum(lost, -1) - lost
        so_far = earlier - earlier[:, spells.kick_off] + lost / 2
        whole = np.exp(-so_far)
        return _Discipline(1 - np.minimum(gone, 0.5), (1 - whole) * whole[::-1], unbooked, sent_off)

    def _chances(self, odds: CardChances, involved: Floats, down: Floats) -> Floats:
        """Each side's first shots in one sequence."""
        return self._first_shots((self._at_venue(odds.possession) * involved).sum(-1) / 20, down)

    def _first_shots(self, keeps: Floats, down: Floats) -> Floats:
        def shots(chart: Sequence[Possession]) -> Floats:
            battles = _rows(chart, "opportunity")
            won: Floats = battles * keeps + (battles * (1 - keeps))[::-1]
            return won + _rows(chart, "shot")

        up, man_down = down[::-1], self.charts.man_down
        free, contested = (_share(man_down, "stronger", play) for play in ("shot", "opportunity"))
        advantage = up * (free + contested * keeps) + down * contested * (1 - keeps[::-1])
        unequal = down + up
        level = (1 - unequal) * shots(self.charts.possession)
        return np.asarray(level + unequal * shots(man_down) + advantage)

    def _totals(self, each: Yield, sequences: Floats) -> ExpectedTotals:
        spells = self.spells
        games, extra_time = len(spells.weight), spells.period >= 2
        normal = sequences * ~extra_time
        wins, draws = self._results(each.sides["score"] * normal)
        count = sequences * spells.weight[spells.game] * np.where(extra_time, draws[spells.game], 1)
        # Minutes go by sequences, so that a late substitute's stoppage time counts.
        minutes = (90 / add_up(spells.game, normal, games))[spells.game]
        each.outfield["minutes"], each.keepers["minutes"] = minutes[:, None], minutes

        players = self._by_player(spells.outfield, each.outfield, count[:, None])
        for key, values in self._by_player(spells.keeper, each.keepers, count).items():
            players[key] = players.get(key, 0) + values
        team, team_count = spells.team_of[spells.keeper], spells.team_of[-1] + 1
        teams = {key: add_up(spells.team_of, totals, team_count) for key, totals in players.items()}
        teams |= {key: add_up(team, rates * count, team_count) for key, rates in each.sides.items()}
        kick_offs = np.unique(spells.kick_off)
        teams["games"] = add_up(team[:, kick_offs], np.tile(spells.weight, (2, 1)), team_count)
        hosted = spells.weight * (spells.away[0, kick_offs] == 0)
        margin = (wins[0] - wins[1]) @ hosted / hosted.sum() if hosted.any() else None
        scheduled = (each.sides["score"] * count)[:, spells.game < spells.real_games].sum()
        return ExpectedTotals(players, teams, margin, float(scheduled))

    def _results(self, goals: Floats) -> tuple[Floats, Floats]:
        """Each side's chance of winning each game, and the chance of a draw."""
        games = len(self.spells.weight)
        return _outcomes([add_up(self.spells.game, own, games) for own in goals])

    def _by_player(self, rows: Ints, rates: dict[str, Floats], count: Floats) -> dict[str, Floats]:
        size = len(self.spells.team_of)
        return {
            key: add_up(rows, np.broadcast_to(values * count, rows.shape), size)
            for key, values in rates.items()
        }


def _share(chart: Sequence[Possession], side: str, play: str) -> float:
    return sum(row.side == side and row.play == play for row in chart) / 6


def _rows(chart: Sequence[Possession], play: str) -> Floats:
    return np.array([[_share(chart, side, play)] for side in ("home", "away")])


def _stoppage(thresholds: Sequence[int], repeats: bool) -> float:
    """The mean number of sequences added."""
    more = np.array([sum(WAYS[least - 2 :]) / 36 for least in thresholds])
    reached = np.cumprod(more)
    return float(reached.sum() + (reached[-1] * more[-1] / (1 - more[-1]) if repeats else 0))


def _outcomes(goals: Sequence[Floats]) -> tuple[Floats, Floats]:
    """Each side's chance of a win, and the chance of a draw, if goals are Poisson."""
    means = np.array(goals)[..., None]
    counts = np.arange(25)
    exactly = np.exp(-means) * means**counts / np.cumprod(np.maximum(counts, 1.0))
    fewer = np.cumsum(exactly, -1) - exactly
    return (exactly * fewer[::-1]).sum(-1), (exactly[0] * exactly[1]).sum(-1)
