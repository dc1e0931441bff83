"""Strips of team colour: one for a fixture, one for a team or a player, and the champions'."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.season.model.stakes import stakes_of
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import ending, game_text, side_names
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.painting import draw_text, smooth_painter
from lacrosse_desktop.ui.kit.trophy import paint_trophy

_UNDECIDED, _PLATE = "#59635f", "#171c1d"
_HEIGHT, _RADIUS = 54, 9


class Band(QWidget):
    """A coloured strip that shows a fixture, or a team with two lines of words."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._fixture: tuple[Season, int] | None = None
        self._team: tuple[TeamCard, str, str, bool] | None = None

    def show_fixture(self, season: Season, fixture: int) -> None:
        self._fixture, self._team = (season, fixture), None
        self.setAccessibleName(game_text(season, fixture))
        self.update()

    def show_team(self, team: TeamCard, title: str, note: str, trophy: bool = False) -> None:
        self._fixture, self._team = None, (team, title, note, trophy)
        self.setAccessibleName(f"{title}: {note}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, outline = QRectF(self.rect()), QPainterPath()
        outline.addRoundedRect(box, _RADIUS, _RADIUS)
        with smooth_painter(self) as painter:
            if self._fixture:
                _paint_fixture(painter, outline, *self._fixture)
            elif self._team:
                _paint_team(painter, outline, *self._team)


class TitleCard(QWidget):
    """The champions in their colours, hidden until there are some."""

    def __init__(self) -> None:
        super().__init__()
        self._season: Season | None = None
        self.setFixedHeight(104)

    def show_champions(self, season: Season | None) -> None:
        self._season = season
        self.setVisible(season is not None)
        if season:
            self.setAccessibleName(f"Champions: {season.plan.teams[season.champion].name}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (season := self._season):
            return
        team, box = season.plan.teams[season.champion], QRectF(self.rect()).adjusted(1, 1, -1, -1)
        main, outline = team_colors(team)[0], QPainterPath()
        outline.addRoundedRect(box, _RADIUS, _RADIUS)
        glow = QRadialGradient(box.center(), box.width() / 2)
        glow.setStops([(0, main.lighter(112)), (1, main.darker(135))])
        ink, wide = theme.ink_on(main), min(box.width() - 200, 440)
        words = QRectF(box.center().x() - wide / 2, 0, wide, box.height())
        with smooth_painter(self) as painter:
            painter.fillPath(outline, glow)
            painter.strokePath(outline, QPen(QColor(theme.current().lit), 2))
            paint_emblem(painter, QRectF(words.left() - 80, 17, 70, 70), team)
            paint_trophy(painter, QRectF(words.right() + 10, 17, 70, 70))
            for text, top, high, font in (
                ("CHAMPIONS", 11, 20, theme.font(13, True, 4)),
                (team.name, 29, 44, theme.font(32 if len(team.name) < 18 else 24, True)),
                (season.plan.terms.name, 73, 20, theme.font(13)),
            ):
                draw_text(painter, QRectF(words.left(), top, wide, high), text, font, ink)


def _fill(painter: QPainter, outline: QPainterPath, part: QRectF, team: TeamCard | None) -> QColor:
    """Paints the background, and returns the ink to write on it with."""
    main, trim = team_colors(team) if team else (QColor(_UNDECIDED), QColor(_UNDECIDED))
    painter.setClipRect(part)
    painter.fillPath(outline, main)
    painter.setClipRect(part.adjusted(0, part.height() - 3, 0, 0))
    painter.fillPath(outline, trim)
    painter.setClipping(False)
    return theme.ink_on(main)


def _paint_team(
    painter: QPainter, outline: QPainterPath, team: TeamCard, title: str, note: str, trophy: bool
) -> None:
    box = outline.boundingRect()
    ink = _fill(painter, outline, box, team)
    paint_emblem(painter, QRectF(10, 7, 38, 38), team)
    room = box.width() - (116 if trophy else 70)
    draw_text(painter, QRectF(58, 4, room, 26), title, theme.font(19, bold=True), ink, "l")
    draw_text(painter, QRectF(58, 29, room, 18), note, theme.font(12), ink, "l")
    if trophy:
        paint_trophy(painter, QRectF(box.right() - 52, 6, 40, 40))


def _paint_fixture(painter: QPainter, outline: QPainterPath, season: Season, fixture: int) -> None:
    box, plan, game = outline.boundingRect(), season.plan, season.results.get(fixture)
    half = round((box.width() - 124) / 2)
    plate = QRectF(half, 0, box.width() - 2 * half, box.height())
    for side, name in enumerate(side_names(season, fixture)):
        number = season.sides(fixture)[side]
        team = None if number == NOBODY else plan.teams[number]
        part = QRectF(plate.right() if side else 0, 0, half, box.height())
        ink = _fill(painter, outline, part, team)
        if team:
            paint_emblem(painter, QRectF(box.right() - 44 if side else 8, 8, 36, 36), team)
        words = part.adjusted(10, 0, -50, -3) if side else part.adjusted(50, 0, -10, -3)
        draw_text(painter, words, name, theme.font(16, bold=bool(team)), ink, "l" if side else "r")
    stakes, look = stakes_of(season, fixture), theme.current()
    painter.fillRect(plate, QColor(look.lit if stakes.round else _PLATE))
    if stakes.round:
        painter.setClipPath(outline)
        painter.strokePath(outline, QPen(QColor(look.lit), 4))
    if stakes.final and not game:
        paint_trophy(painter, QRectF(plate.center().x() - 14, 4, 28, 28))
    loud, soft = (look.lit_ink, look.lit_ink) if stakes.round else ("#ffffff", look.lit)
    score = (
        f"{game.result.score[HOME]} – {game.result.score[AWAY]}"
        if game
        else "v" * (not stakes.final)
    )
    note = (ending(plan, game) if game else "") or plan.fixtures[fixture].round
    draw_text(painter, plate.adjusted(4, 2, -4, -20), score, theme.font(22, bold=True), loud)
    draw_text(
        painter, plate.adjusted(4, 32, -4, -5), note, theme.font(11, bool(stakes.round)), soft
    )
