"""The parts that both sports' score sheets are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.log import Log
from lacrosse_desktop.engine.sport import C, GameDay, Setup, Sport, T
from lacrosse_desktop.printing.badges import add_emblem, team_ink
from lacrosse_desktop.printing.blocks import Block, Fixed, Stack, half_of, halves
from lacrosse_desktop.printing.document import masthead
from lacrosse_desktop.printing.drawing import Area, Drawing
from lacrosse_desktop.printing.lettering import BODY, INK, LABEL, Style
from lacrosse_desktop.printing.tables import PENCIL, Cells, Noted, PrintedColumn, PrintedTable
from lacrosse_desktop.reports.box_scores import headline
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import BoxScore, Stat

SIDES = ("Home", "Away")
TYPED_ROWS = (4.6, 4.2, 3.8)
"""The heights that a completed sheet's rows may have, as nothing is to be written in them."""
TIGHTEST_PENCIL = 5.0
TABLE_HEAD = 9.06
"""The height of a table's title and headings."""


def played_log(record: Record) -> Log:
    """The part of the log that `Record.box_score` counts."""
    return record.log if record.box_score().result.finished else record.log[: record.cursor]


def game_note(record: Record) -> str:
    seed = "" if record.typed else f"  ·  Seed {record.seed}"
    return f"Played {record.started[:10]}{seed}"


@dataclass(frozen=True)
class ScoreSheet(Generic[T, C]):
    """A score sheet: blank, filled in from a setup, or completed from that setup's game."""

    sport: Sport[T, C, Any]
    charts: C
    large: bool = False
    setup: Setup[T, C, Any] | None = None
    record: Record | None = None
    note: str = ""
    typed_row: float = TYPED_ROWS[0]

    @cached_property
    def log(self) -> Log:
        return played_log(self.record) if self.record else []

    @cached_property
    def box(self) -> BoxScore | None:
        return self.record.box_score() if self.record else None

    @cached_property
    def summaries(self) -> dict[str, Grid]:
        """The narrator's lists by key. There are none before a game."""
        if not self.record:
            return {}
        narrator = self.sport.narrator(self.record.setup, self.record.seed)
        return {grid.key: grid for grid in narrator.summaries(self.log)}

    @property
    def closed(self) -> bool:
        """The game is over. Until then a sheet keeps room for going on in pencil."""
        return bool(self.box and self.box.result.finished)

    @property
    def name(self) -> str:
        if self.box:
            return headline(self.box)
        if self.setup:
            return " v ".join(team.name for team in self.setup.teams)
        return f"{self.sport.title} score sheet{', large' * self.large}"

    @property
    def row_height(self) -> float:
        return self.typed_row if self.closed else PENCIL

    def squad_row_height(self, rows: int, room: float) -> float:
        """The height of a squad's rows: lower, as far as a pencil allows, if that saves a page."""
        fitted = room / max(rows, 1)
        return fitted if TIGHTEST_PENCIL <= fitted < self.row_height else self.row_height

    @cached_property
    def days(self) -> Sequence[GameDay[T]]:
        """Each side's card for this game, and who is dressed. A blank sheet has none."""
        return self.sport.game_day(self.setup) if self.setup else ()

    @property
    def real_life(self) -> bool:
        return self.setup is not None and self.sport.is_real_life(self.setup.rules)

    def team(self, side: int) -> T | None:
        return self.days[side].card if self.days else None

    def owner(self, side: int) -> str:
        return self.setup.teams[side].name if self.setup else SIDES[side]

    def summary(self, key: str, *column_keys: str) -> list[list[str]]:
        """Some columns of one of the narrator's lists."""
        if (grid := self.summaries.get(key)) is None:
            return []
        places = [grid.keys.index(each) for each in column_keys]
        return [[texts[place] for place in places] for texts in map(grid.texts, grid.rows)]

    def table(
        self,
        columns: Sequence[PrintedColumn],
        width: float,
        title: str = "",
        side: int | None = None,
    ) -> PrintedTable:
        owner = "" if side is None else self.owner(side)
        style = BODY.sized(8 if self.row_height > 4 else 7.5)
        return PrintedTable(columns, width, title, self.row_height, style, ruled=True, owner=owner)

    def masthead(self, width: float, title: str) -> Block:
        note = self.note or (game_note(self.record) if self.record else "")
        return masthead(width, title, note, () if note else ("Date", "Game"))

    def line_score(
        self, width: float, columns: list[PrintedColumn], rows: Sequence[Cells]
    ) -> Block:
        """Each side's name, and then its row of figures."""
        columns = [PrintedColumn("Team", 73, "l", bold=True), *columns]
        names = [with_season(team) for team in self.setup.teams] if self.setup else ["", ""]
        table = PrintedTable(columns, width, row_height=7, style=BODY.sized(9.5), ruled=True)
        return table.block([[Noted(SIDES[s], names[s]), *rows[s]] for s in (HOME, AWAY)])

    def under_names(self, width: float, tables: Callable[[int, float], Block]) -> Block:
        """Each side's table below its name and emblem."""
        return both_sides(
            width, lambda side, half: Stack([self._name_band(side, half), tables(side, half)], 1.2)
        )

    def _name_band(self, side: int, width: float) -> Block:
        band, team = Drawing(width, 7), self.team(side)
        role = LABEL._replace(tracking=0.12)
        band.write(SIDES[side].upper(), Area(0, 1, width, 6), role, "r" if team else "l")
        if team:
            add_emblem(band, team, Area(0, 0, 6, 6))
            band.write(team.full_name, Area(7.6, 0, width - 19, 6.4), Style(11, bold=True))
        band.rule(7, team_ink(team) if team else INK, 0.5)
        return Fixed(band, leads=True)


def with_season(team: TeamCard) -> str:
    season = team.shown_season
    return team.full_name if season in team.name else f"{team.full_name}, {season}"


def key_to(stats: Sequence[Stat]) -> str:
    return "  ·  ".join(f"{stat.heading} {stat.label.lower()}" for stat in stats)


def both_sides(width: float, block: Callable[[int, float], Block]) -> Block:
    """`block(side, width)` for the home side at the left and the visitors at the right."""
    return halves(width, *(block(side, half_of(width)) for side in (HOME, AWAY)))
