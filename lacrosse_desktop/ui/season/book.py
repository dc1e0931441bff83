"""The season book, and the choice of its sections."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.printing.book import Heading, Part, book
from lacrosse_desktop.printing.document import Document
from lacrosse_desktop.printing.plot import LinePlot, Series
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import digests, records, stories, tables, titles, totals
from lacrosse_desktop.season.reports.awards import Awards
from lacrosse_desktop.simulation import luck
from lacrosse_desktop.ui.printing.choices import PrintChoices, titled
from lacrosse_desktop.ui.season.printed_bracket import fits_a_page, printed_bracket

_PLOTTED = 8
_COMPARED = 30
_REMEMBERED = "sections left out of the book"
_DIGESTS, _EVERY_RECAP = "Round by round", "Other recaps"
_LONG = (_DIGESTS, _EVERY_RECAP)
"""Left out until they are asked for, as they take seconds to set."""


class SeasonBook:
    """With `measured`, the comparison with real life has luck ranges."""

    def __init__(self, season: Season, measured: luck.Luck | None = None) -> None:
        self._season, self._plan, self._measured = season, season.plan, measured
        plan, played = season.plan, bool(season.results)
        self._stage, self._made = titles.stage_note(season), dict[str, list[Part]]()
        knockouts = [f for f in season.played() if f in plan.tie_of]
        others = [f for f in season.played() if f not in plan.tie_of]
        every: dict[str, tuple[object, Callable[[], Iterator[Part]]]] = {
            "Standings": (plan.league_games, self._standings),
            "Bracket": (plan.knockouts, self._bracket),
            "Awards": (played, self._awards),
            "Knockout recaps": (knockouts, partial(self._recaps, "The knockout games", knockouts)),
            _DIGESTS: (played, self._digests),
            "Leaders": (played, self._leaders),
            "Records": (played, self._records),
            "Against real life": (played and luck.subjects(plan, False), self._beside_real),
            "Teams": (played, self._teams),
            "Results": (plan.league_games, self._results),
            _EVERY_RECAP: (others, partial(self._recaps, "Game by game", others)),
        }
        self.sections = {name: make for name, (applies, make) in every.items() if applies}

    def document(self, without: Collection[str] = _LONG) -> Document:
        season, wanted = self._season, [name for name in self.sections if name not in without]
        if not wanted:
            raise UserError("Tick at least one section.")
        when = titles.how_far(season)
        note = when[0].upper() + when[1:]
        if season.champion != NOBODY:
            note = f"Champions: {self._plan.teams[season.champion].name}"
        return book(self._plan.terms.name, note, partial(self._parts, wanted))

    def _parts(self, wanted: list[str]) -> Iterator[Part]:
        for name in wanted:
            made = []
            for part in self._made.get(name) or self.sections[name]():
                made.append(part)
                yield part
            self._made[name] = made

    def _standings(self) -> Iterator[Part]:
        season, plan = self._season, self._plan
        yield from tables.every_table(season)
        lines = tables.race(season, plan.groups[0], "pace") if len(plan.members) == 1 else {}
        if any(lines.values()):
            series = [
                Series(card.name, list(enumerate([0, *line])), *card.colors[:1])
                for team, line in list(lines.items())[:_PLOTTED]
                for card in [plan.teams[team]]
            ]
            yield LinePlot(tables.pace_title(season), series, "Round")

    def _bracket(self) -> Iterator[Part]:
        yield Heading("Knockout rounds")
        if fits_a_page(self._plan):
            yield partial(printed_bracket, self._season)
        yield tables.results(self._season, self._plan.knockouts, "Knockout results")

    def _awards(self) -> Iterator[Part]:
        yield Heading("Honours")
        yield from Awards(self._season).listings()

    def _recaps(self, title: str, fixtures: list[int]) -> Iterator[Part]:
        yield Heading(title)
        for fixture in fixtures:
            recap = stories.recap(self._season, fixture)
            if not recap.headline.startswith(name := self._plan.fixtures[fixture].round):
                recap.headline = f"{name}: {recap.headline}"
            yield recap.article()

    def _digests(self) -> Iterator[Part]:
        yield Heading(_DIGESTS)
        for name in digests.rounds_played(self._season):
            yield digests.Digest(self._season, name).article()

    def _leaders(self) -> Iterator[Part]:
        yield Heading(f"Leaders{self._stage}", new_page=True)
        yield from totals.leaders(totals.Totals.of(self._season))

    def _records(self) -> Iterator[Part]:
        yield Heading(f"Records{self._stage}")
        yield from records.records(self._season)

    def _beside_real(self) -> Iterator[Part]:
        season = self._season
        yield Heading(f"Against real life{titles.compared_note(season)}", new_page=True)
        for players, make in ((False, luck.teams_beside_real), (True, luck.players_beside_real)):
            for key in list(luck.subjects(self._plan, players))[:1]:
                grid = make(season, key, self._measured).without_empty_columns(always=1)
                grid.rows = grid.rows[:_COMPARED] if players else grid.rows
                yield grid

    def _teams(self) -> Iterator[Part]:
        figures = totals.Totals.of(self._season)
        yield Heading(f"Teams{self._stage}", new_page=True)
        yield totals.teams(figures)
        for team, card in enumerate(self._plan.teams):
            in_goal = f"{card.name}: {self._plan.sport.shown.in_goal.lower()}"
            yield totals.players(figures, [team], card.name, "field")
            yield totals.players(figures, [team], in_goal, "goal")

    def _results(self) -> Iterator[Part]:
        yield Heading("Results", new_page=True)
        yield tables.results(self._season, self._plan.league_games, "")


class BookChoices(PrintChoices):
    """A tick for each section, kept in `remembered` for the next book."""

    def __init__(self, whole: SeasonBook, remembered: dict[str, str]) -> None:
        super().__init__({"": lambda: whole.document(self._without)})
        self._remembered = remembered
        self._without = set(remembered.get(_REMEMBERED, "\n".join(_LONG)).splitlines())
        self.boxes = {name: QCheckBox(name) for name in whole.sections}
        ticks, half = QGridLayout(), (len(self.boxes) + 1) // 2
        for at, (name, box) in enumerate(self.boxes.items()):
            ticks.addWidget(box, at % half, at // half)
            box.setChecked(name not in self._without)
            box.toggled.connect(partial(self._tick, name))
        self.parts.addWidget(titled("Sections", ticks))

    def _tick(self, name: str, ticked: bool) -> None:
        (self._without.discard if ticked else self._without.add)(name)
        self._remembered[_REMEMBERED] = "\n".join(sorted(self._without))
        self.changed.emit()
