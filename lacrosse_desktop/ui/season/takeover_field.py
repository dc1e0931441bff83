"""Where a new season takes over from real life."""

from datetime import date

from PySide6.QtCore import QDate, QSignalBlocker, Signal
from PySide6.QtWidgets import QDateEdit, QWidget

from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.scheduling import takeover
from lacrosse_desktop.ui.kit.pickers import combo, spin_box
from lacrosse_desktop.ui.kit.widgets import row

_NONE, _PLAYOFFS = "None: play it all", "Up to the knockout rounds"
_DATE, _GAME = "Up to a date", "Up to a game"


class TakeoverField(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.kinds, self.game = combo("Real results"), spin_box("The last real game", 1, 1)
        self.day = QDateEdit()
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat("d MMM yyyy")
        self.day.setAccessibleName("The last real day")
        self._offered: object = None
        self.setLayout(row(self.kinds, self.day, self.game))
        for signal in (
            self.kinds.currentIndexChanged,
            self.day.dateChanged,
            self.game.valueChanged,
        ):
            signal.connect(self._changed)

    def offer(self, plan: Plan) -> bool:
        """Lists the ways that suit a plan, and says whether it has any real results."""
        games, days = len(takeover.scored_games(plan)), takeover.days(plan)
        ways = {_PLAYOFFS: plan.knockouts and plan.league_games, _DATE: days, _GAME: games}
        kinds = [_NONE, *(kind for kind, possible in ways.items() if possible and games)]
        if (kinds, games, days) != self._offered:
            self._offered, kind = (kinds, games, days), self.kinds.currentText()
            with QSignalBlocker(self):
                self.kinds.clear()
                self.kinds.addItems(kinds)
                self.kinds.setCurrentText(kind)
                self.game.setMaximum(len(plan.fixtures))
                self.game.setValue(games // 2)
                if days:
                    first, middle, last = (_qt(days[at]) for at in (0, len(days) // 2, -1))
                    self.day.setDateRange(first, last)
                    self.day.setDate(middle)
        return games > 0

    def when(self) -> takeover.When | None:
        day = self.day.date()
        whens: dict[str, takeover.When] = {
            _PLAYOFFS: takeover.PLAYOFFS,
            _DATE: date(day.year(), day.month(), day.day()),
            _GAME: self.game.value(),
        }
        return whens.get(self.kinds.currentText())

    def _changed(self) -> None:
        self.day.setVisible(self.kinds.currentText() == _DATE)
        self.game.setVisible(self.kinds.currentText() == _GAME)
        self.changed.emit()


def _qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
