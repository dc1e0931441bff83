"""What each sport brings to the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.coaching import COMPUTER, PERSON
from lacrosse_desktop.engine.game import Game, Record
from lacrosse_desktop.engine.log import Event
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.options import RuleChanges, Rules
from lacrosse_desktop.engine.sport import AnySetup, Conditions, Setup
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.ui.kit.card_stock import StockTable
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.table.controller import Controller, Scene

WELCOME, FAREWELL, ORDERED, MOMENT = "welcome", "farewell", "ordered", "moment"


class SideTable(NamedTuple):
    """A table on the felt whose rows are one side's players."""

    view: StockTable
    side: int
    player_at: Callable[[int], int]
    """A row's player, or NOBODY."""


class Surface(Felt):
    """The felt between the scoreboard and the commentary, for one game.

    It must place `prompt_panel` (the last caption, the prompt and the box for typed numbers),
    and must cope with being squeezed to about 260 pixels high.
    """

    landed = Signal()
    """Emit when the motion begun by `deal` is over."""

    def __init__(self, controller: Controller, prompt_panel: QWidget) -> None:
        super().__init__()
        self.controller = controller

    def deal(self, scene: Scene) -> None:
        """Lays out the cards or dice, dropping any motion still under way."""
        raise NotImplementedError

    def reveal(self, scene: Scene) -> None:
        """Lights cells and moves the ball: on landing, or at once if there is no motion."""
        raise NotImplementedError

    def player_tables(self) -> list[SideTable]:
        raise NotImplementedError

    def fill_coach_menu(self, menu: QMenu) -> None:
        """Adds the orders that can be given now to an empty menu."""
        raise NotImplementedError


class SetupPanel(QWidget):
    """A sport's own part of the new-game dialog. This one is empty."""

    def show_setup(self, setup: AnySetup) -> None:
        """Follows a change of teams."""

    def complete(self, setup: AnySetup) -> AnySetup:
        """The setup with this panel's choices in it."""
        return setup


class TableKit(ABC):
    featured: tuple[str, str, str]
    """The set, home team and visitors of the game that one click starts."""
    guided_seed: int
    """A deal of the featured game that meets most of the rules early on."""
    lessons: Mapping[str, tuple[str, str]]
    """The guide's title and text for each Turn's purpose, and for WELCOME and FAREWELL."""
    coaching_lessons: Mapping[str, tuple[str, str]]
    """The same for the Real life game, and for ORDERED and MOMENT."""
    lesson_deficit: int
    """How far behind the coaching lesson leaves the player, with one period to go."""
    usual_rules: RuleChanges = {}
    """Where the window's games start from other options than the defaults."""
    more_games: Mapping[str, Callable[[Sequence[Any]], RuleChanges]] = {}
    """The options for some teams of any kind of game besides Rulebook and Real life, by name."""
    draw_label: str
    own_label: str
    """"My Own Deck"."""
    has_deck = False
    """Its cards are numbered 1 to 100, so percentile dice can stand in for them."""
    whistled: tuple[type[Event], ...]
    """The events that the referee blows for."""
    compared: tuple[str, ...]
    """The six stats that are compared beside the commentary."""

    @abstractmethod
    def surface(self, controller: Controller, prompt_panel: QWidget) -> Surface: ...

    @abstractmethod
    def card_widget(self, team: TeamCard) -> QWidget:
        """The team's card or cards as they look in play. The card may have faults."""

    @abstractmethod
    def game_day_widget(self, setup: AnySetup, side: int) -> QWidget:
        """What lies on the table for the side when the game begins."""

    @abstractmethod
    def goalie_rows(self, team: TeamCard) -> Mapping[int, bool]:
        """The roster rows of those who play only in goal, and whether each is rated to start."""

    def has_lineups(self, rules: Rules) -> bool:
        """Whether a game by these options follows a chosen line-up."""
        return True

    def has_coaches(self, rules: Rules) -> bool:
        """Whether the computer decides anything in it that a person might."""
        return True

    def setup_panel(self) -> SetupPanel:
        return SetupPanel()

    @cached_property
    def _featured_set(self) -> library.CardSet:
        return library.load_set(library.SHIPPED / self.featured[0])

    def featured_game(self, guided: bool) -> Record:
        card_set = self._featured_set
        teams = card_set.team(self.featured[1]), card_set.team(self.featured[2])
        sport = card_set.sport
        rules = sport.rules(self.usual_rules, card_set.info.rules)
        setup = Setup(teams, cardfile.standard_charts(sport), rules)
        record = Record(sport=sport, setup=setup)
        record.seed = self.guided_seed if guided else record.seed
        return record

    def coaching_lesson(self) -> Record:
        """The featured teams' Real life game, with the player behind as its last period begins."""
        dealt = self._lesson
        sport, setup, log = dealt.sport, dealt.setup, dealt.log
        return Record(sport=sport, setup=setup, seed=dealt.seed, log=log, cursor=dealt.cursor)

    @cached_property
    def _lesson(self) -> Record:
        featured = self.featured_game(True)
        sport, setup = featured.sport, featured.setup
        setup.rules = setup.rules.changed(sport.real_life_rules(setup.teams))
        setup.conditions = Conditions(coaches=(PERSON, COMPUTER))
        match_up, before = MatchUp(sport, setup), sport.regular_periods - 1
        results = match_up.results(map(Table, count()), match_up.new_tallies())
        deficits = (sum(away - home for home, away in r.periods[:before]) for r in results)
        seed = next(seed for seed, behind in enumerate(deficits) if behind == self.lesson_deficit)
        game = Game(Record(sport=sport, setup=setup, seed=seed))
        while game.turn and len(game.record.box_score().result.periods) <= before:
            if game.needs_player:
                game.enter(game.turn.options[:1])
            else:
                game.advance(sport.strides[-2])
        return game.record
