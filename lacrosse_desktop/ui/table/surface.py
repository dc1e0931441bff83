"""What each sport brings to the table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.sport import AnySetup, Setup
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.ui.kit.painting import Felt
from lacrosse_desktop.ui.table.controller import Controller, Scene

WELCOME, FAREWELL = "welcome", "farewell"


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

    def fill_coach_menu(self, menu: QMenu) -> None:
        """Adds the orders that can be given now to an empty menu."""
        raise NotImplementedError


class SetupPanel(QWidget):
    """A sport's own part of the new-game dialog."""

    handles: tuple[str, ...] = ()
    """The options that it sets, which the general form then leaves out."""

    def show_setup(self, setup: AnySetup) -> None:
        """Follows a change of teams."""
        raise NotImplementedError

    def complete(self, setup: AnySetup) -> AnySetup:
        """The setup with this panel's choices in it. May raise UserError."""
        raise NotImplementedError


class TableKit(ABC):
    featured: tuple[str, str, str]
    """The set, home team and visitors of the game that one click starts."""
    guided_seed: int
    """A deal of the featured game that meets most of the rules early on."""
    lessons: Mapping[str, tuple[str, str]]
    """The guide's title and text for each Turn's purpose, and for WELCOME and FAREWELL."""
    draw_label: str
    own_label: str
    """"My Own Deck"."""
    has_deck = False
    """Its cards are numbered 1 to 100, so percentile dice can stand in for them."""
    compared: tuple[str, ...]
    """The six stats that are compared beside the commentary."""

    @abstractmethod
    def surface(self, controller: Controller, prompt_panel: QWidget) -> Surface: ...

    @abstractmethod
    def card_widget(self, team: TeamCard) -> QWidget:
        """The team's card or cards as they look in play. The card may have faults."""

    @abstractmethod
    def setup_panel(self) -> SetupPanel: ...

    def featured_game(self, guided: bool) -> Record:
        card_set = library.load_set(library.SHIPPED / self.featured[0])
        teams = card_set.team(self.featured[1]), card_set.team(self.featured[2])
        sport = card_set.sport
        setup = Setup(teams, cardfile.standard_charts(sport), sport.rules(card_set.info.rules))
        record = Record(sport=sport, setup=setup)
        record.seed = self.guided_seed if guided else record.seed
        return record
