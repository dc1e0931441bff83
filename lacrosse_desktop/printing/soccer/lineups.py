"""A side's part of the match sheet: its line-up, its substitutes and its two charts."""

from collections.abc import Sequence
from dataclasses import replace

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import AWAY, NOBODY
from lacrosse_desktop.printing.blocks import Block, Stack
from lacrosse_desktop.printing.sport_pages import SIDES, ScoreSheet
from lacrosse_desktop.printing.tables import Cell, Cells, Noted, PrintedColumn
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.boxscore import STATS
from lacrosse_desktop.sports.soccer.cards import PLACES, Team
from lacrosse_desktop.sports.soccer.charts import KEEPER_RANK, SoccerCharts
from lacrosse_desktop.sports.soccer.grids import faces, rank_rows
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.state import SideState, StateOfPlay
from lacrosse_desktop.sports.soccer.team_sheet import team_sheet
from lacrosse_desktop.words import span_text

SoccerSheet = ScoreSheet[Team, SoccerCharts]
_KEYS = ("goals", "assists", "shots", "own_goals", "yellow_cards", "red_cards", "saves")
_WIDTHS = {"shots": 6.5, "saves": 6, "own_goals": 5.2}
TALLIED = [stat for key in _KEYS for stat in STATS if stat.key == key]
_TALLIES = [PrintedColumn(stat.heading, _WIDTHS.get(stat.key, 4.2)) for stat in TALLIED]
_RATINGS = [PrintedColumn("Clock", 7.6), PrintedColumn("Poss", 6.6), PrintedColumn("CP", 4.8)]
_MOST_EMPTY_SUBSTITUTES = 5
_TALLEST_CHART = 100.0
_RERANK = 6.0


class PrintedLineup:
    """Who started, and who came and went, as far as the sheet knows."""

    def __init__(self, sheet: SoccerSheet, side: int) -> None:
        self._sheet, self._side, self._team = sheet, side, sheet.team(side)
        self._places: Sequence[int] = [NOBODY] * (PLACES + 1)
        self._bench: list[int] = []
        self._changes: list[ev.Substitution] = []
        self._left: dict[int, int] = {}
        """The minute in which each player went off."""
        if sheet.setup:
            known = sheet.setup.conditions
            real = known.lineups[side] if known.lineups else []
            self._places, self._bench, *_ = team_sheet(
                sheet.setup.teams[side], known.absent[side], real
            )
        for event in sheet.log:
            if getattr(event, "side", NOBODY) == side:
                self._follow(event)

    def _follow(self, event: object) -> None:
        match event:
            case ev.LinedUp(places=places):
                self._bench = sorted({*self._bench, *self._places} - {*places, NOBODY})
                self._places = places
            case ev.Substitution():
                self._changes.append(event)
                self._left[event.off] = event.minute
            case ev.Injury() | ev.Booking(sanction="red" | "second yellow"):
                self._left[event.player] = event.minute

    def second_rows(self) -> list[Cells]:
        """Substitutes with the D20 faces that they took over, and on a large sheet the bench."""
        rows = [self._row(faces_of(c.place), c.on, f"{c.minute}′") for c in self._changes]
        if self._sheet.large:
            used = [change.on for change in self._changes]
            rows += [self._row("", row, "") for row in self._bench if row not in used]
        return rows

    def empty_rows(self) -> int:
        """How many substitutes to leave room for."""
        sheet = self._sheet
        if sheet.record:
            return 1
        if sheet.large and not sheet.setup:
            return 14
        rules = sheet.setup.rules if sheet.setup else sheet.sport.rules()
        return min(max(rules.substitutes + rules.extra_substitute, 1), _MOST_EMPTY_SUBSTITUTES)

    def tables(self, width: float, row_height: float, substitutes: int) -> Block:
        def block(who: str, when: str, rows: list[Cells], total: Cells | None, least: int) -> Block:
            columns = [
                PrintedColumn("D20", 8.6),
                PrintedColumn(who, 27, "l"),
                *(() if self._sheet.closed else _RATINGS),
                PrintedColumn(when, 6),
                *_TALLIES,
            ]
            table = self._sheet.table(columns, width, side=self._side)
            return replace(table, row_height=row_height).block(rows, total, least)

        starters = [
            self._row(faces_of(place), row, f"{self._left[row]}′" if row in self._left else "")
            for place, row in enumerate(self._places)
        ]
        total: Cells | None = None
        if box := self._sheet.box:
            gap = [""] * (1 if self._sheet.closed else 1 + len(_RATINGS))
            total = ["", "Total", *gap, *(int(box.sides[self._side].totals[k]) for k in _KEYS)]
        return Stack(
            [
                block("Line-up", "Off", starters, None, 0),
                block(
                    "Bench" if self._sheet.large else "Substitutions",
                    "On",
                    self.second_rows(),
                    total,
                    substitutes,
                ),
            ],
            gap=1.5,
        )

    def charts(self, width: float, row_height: float) -> Block:
        """The shot and assist charts at kick-off, as one table if their rows have the same dice."""
        if self._sheet.setup and self._sheet.setup.rules.true_shares:
            return self._shares(width, row_height)
        rows = {key: self._chart_rows(key) for key in ("shot", "assist")}
        together = [dice for dice, _ in rows["shot"]] == [dice for dice, _ in rows["assist"]]
        blocks, spare = [], self._spare_cells()
        for keys in [("shot", "assist")] if together else [("shot",), ("assist",)]:
            names = (width - 10.5) / len(keys) - _RERANK * len(spare)
            columns = [PrintedColumn("2D6", 10.5)]
            for key in keys:
                columns.append(PrintedColumn(key.title(), names, "l"))
                columns += [PrintedColumn("New", _RERANK)] * len(spare)
            title = f"{SIDES[self._side]} {' and '.join(keys)} chart{'s' * together}"
            table = replace(self._sheet.table(columns, width, title), row_height=row_height)
            lines = zip(*(rows[key] for key in keys), strict=True)
            chart = table.block(
                [[line[0][0], *(c for _, cell in line for c in (cell, *spare))] for line in lines]
            )
            blocks.append(replace(chart, unbroken=_TALLEST_CHART))
        return Stack(blocks, gap=3)

    def taker(self) -> str:
        """Who takes the penalties at kick-off."""
        if self._team is None:
            return ""
        state, row = SideState(self._team, [], False), self._team.taker_row()
        state.places = list(self._places)
        if row == NOBODY or row not in self._places:
            row = state.ranking("shot")[1]
        return [*short_names(self._team.players), ""][row]

    def _spare_cells(self) -> list[str]:
        """Empty cells beside a chart's column, in which to set it out again after changes."""
        return [""] * (0 if self._sheet.closed else 3 if self._sheet.large else 1)

    def _shares(self, width: float, row_height: float) -> Block:
        assert self._team
        state = SideState(self._team, [], False)
        state.places, names = list(self._places), short_names(self._team.players)
        charts = [state.shares(chart) for chart in ("shot", "assist")]
        spare = self._spare_cells()[:2]
        rows: list[Cells] = [
            [
                names[row],
                *(c for chart in charts for c in (span_text(*chart.get(row, (1, 0))), *spare)),
            ]
            for row in (*self._places[1:], self._places[ev.GOAL_MOUTH])
            if row != NOBODY
        ]
        rows.append(["Attack, on Poss", f"{state.attack():+}"])
        columns = [PrintedColumn("Player", 20, "l")]
        for heading in ("Shot", "Assist"):
            columns += [PrintedColumn(each, 10) for each in (heading, *["New"] * len(spare))]
        table = self._sheet.table(columns, width, f"{SIDES[self._side]} shares")
        return replace(replace(table, row_height=row_height).block(rows), unbroken=_TALLEST_CHART)

    def _chart_rows(self, key: str) -> list[tuple[str, Noted]]:
        names = [""] * (PLACES + 1)
        if self._team:
            state = SideState(self._team, [], False)
            state.places = list(self._places)
            short = [*short_names(self._team.players), ""]
            names = [short[row] for row in state.ranking(key)]
        return [
            (dice, Noted("GK" if rank == KEEPER_RANK else str(rank), names[rank]))
            for dice, rank in rank_rows(getattr(self._sheet.charts, key))
        ]

    def _ratings(self, row: int) -> list[Cell]:
        """Clock, Poss and CP, while there is still play to come."""
        sheet = self._sheet
        if sheet.closed or not (self._team and sheet.setup):
            return []
        player = self._team.players[row]
        if player.is_keeper:
            return [""] * len(_RATINGS)
        poss = player.possession[AWAY if sheet.setup.conditions.neutral else self._side]
        if sheet.setup.rules.own_ratings and player.ratings:
            poss = player.ratings.possession
        return ["/".join(map(str, player.clock)), str(poss), str(player.cp)]

    def _row(self, dice: str, row: int, minute: str) -> Cells:
        if self._team is None or row == NOBODY:
            return [dice]
        cells: list[Cell] = [dice, self._team.players[row].name, *self._ratings(row), minute]
        if box := self._sheet.box:
            stats = box.sides[self._side].players[row].stats
            cells += [int(stats[key]) for key in _KEYS if stats["appearances"]]
        return cells


def side_at_kick_off(setup: SoccerSetup, side: int) -> SideState:
    state, known = StateOfPlay(setup).sides[side], setup.conditions
    lineup = known.lineups[side] if known.lineups else []
    state.places = list(team_sheet(state.team, known.absent[side], lineup).places)
    return state


def faces_of(place: int) -> str:
    return "GK" if place == ev.GOAL_MOUTH else faces(place)
