"""The test drive's answer, painted: three headline figures and the leading scorers."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from lacrosse_desktop.simulation.comparison import ComparedFigure, TeamComparison
from lacrosse_desktop.ui.editor.columns import text_of
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import draw_text, fill_rounded, smooth_painter

_TILES, _HEADING, _BAR = 64, 22, 19
_FIGURE = 38


class DrivePlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.report: TeamComparison | None = None
        self.message = ""
        self._colors: Sequence[QColor] = ()
        self._stale = False
        self.setAccessibleName("Test drive results")
        self.setMinimumHeight(_TILES + _HEADING + 4 * _BAR)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_report(self, report: TeamComparison, colors: Sequence[QColor]) -> None:
        self.report, self._colors, self.message, self._stale = report, colors, "", False
        lines = [*report.headlines, *report.scorers[:5]]
        self.setAccessibleDescription(", ".join(f"{x.name} {x.played:.1f}" for x in lines))
        self.update()

    def show_message(self, message: str) -> None:
        self.report, self.message = None, message
        self.setAccessibleDescription(message)
        self.update()

    def fade(self) -> None:
        """Dims the figures on show, which are from before the last edit."""
        self._stale = True
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if self.report is None:
                painter.setPen(QColor(theme.current().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(20, 0, -20, 0), flags, self.message)
                return
            painter.setOpacity(0.55 if self._stale else 1)
            self._paint_tiles(painter, self.report)
            room = (self.height() - _TILES - _HEADING) // _BAR
            self._paint_scorers(painter, self.report.scorers[:room])

    def _paint_tiles(self, painter: QPainter, report: TeamComparison) -> None:
        look, left = theme.current(), 0.0
        for index, (title, figure, note) in enumerate(_tiles(report)):
            box = QRectF(left, 0, (self.width() - 12) * (0.28 if index else 0.44), _TILES - 2)
            left = box.right() + 6
            fill_rounded(painter, box, 6, QColor(look.stock_stripe))
            for top, height, text, font, ink in (
                (3, 15, title, theme.font(11), look.stock_muted),
                (17, 26, figure, theme.font(19, bold=True), look.stock_ink),
                (42, 16, note, theme.font(11), look.stock_muted),
            ):
                line = QRectF(box.left() + 3, top, box.width() - 6, height)
                draw_text(painter, line, text, font, ink)

    def _paint_scorers(self, painter: QPainter, scorers: list[ComparedFigure]) -> None:
        look, plain, small = theme.current(), theme.font(12), theme.font(11)
        has_real = any(line.real is not None for line in scorers)
        names, edge = self.width() * 0.28, self.width() - _FIGURE * (1 + has_real)
        most = max((max(line.played, line.real or 0) for line in scorers), default=0) or 1
        scale = (edge - names - 12) / most
        name, goals = (
            QRectF(0, _TILES + 3, names - 4, _BAR),
            QRectF(edge, _TILES + 3, _FIGURE, _BAR),
        )
        draw_text(painter, name, "Leading scorers", small, look.muted, "l")
        draw_text(painter, goals, "Goals", small, look.muted, "r")
        if has_real:
            draw_text(painter, goals.translated(_FIGURE, 0), "Real", small, look.muted, "r")
            draw_text(painter, goals.translated(-_FIGURE, 0), "real", small, look.muted, "l")
            self._paint_mark(painter, edge - _FIGURE - 6, goals.center().y())
        for line in scorers:
            name.translate(0, _BAR)
            goals.translate(0, _BAR)
            draw_text(painter, name, line.name, plain, look.ink, "l")
            draw_text(painter, goals, f"{line.played:.1f}", plain, look.ink, "r")
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._bar_color())
            bar = QRectF(names, name.top() + 5, line.played * scale, _BAR - 10)
            painter.drawRoundedRect(bar, 2, 2)
            if line.real is not None:
                self._paint_mark(painter, names + line.real * scale, name.center().y())
                real = text_of(round(line.real, 1))
                draw_text(painter, goals.translated(_FIGURE, 0), real, plain, look.muted, "r")

    def _bar_color(self) -> QColor:
        """The team's colour, unless that would hide the marks or vanish into the panel."""
        look = theme.current()
        for color in self._colors:
            if min(theme.contrast(color, each) for each in (look.panel, look.ink)) > 1.6:
                return color
        return QColor(look.accent)

    def _paint_mark(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(QPen(QColor(theme.current().ink), 2, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPointF(x, y - 6), QPointF(x, y + 6))


def _tiles(report: TeamComparison) -> list[tuple[str, str, str]]:
    """Each headline's title, its figure, and the real one or else what a game it comes to."""

    def real(line: ComparedFigure) -> str:
        return "" if line.real is None else f"real {text_of(round(line.real, 1))}"

    standing, *goals = report.headlines
    record = "–".join(f"{count:.1f}" for count in report.record)
    ranked_by = f"{standing.played:.1f} {standing.name.lower()}"
    tiles = [("Record", record, ", ".join(filter(None, (ranked_by, real(standing)))))]
    for line in goals:
        a_game = f"{line.played / report.season:.1f} a game"
        tiles.append((line.name, f"{line.played:.1f}", real(line) or a_game))
    return tiles
