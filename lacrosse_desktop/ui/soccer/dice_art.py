"""Dice as solids: a cube and an icosahedron, turned in space and shaded face by face."""

import math
from functools import cache
from itertools import combinations
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QQuaternion,
    QRadialGradient,
    QTransform,
    QVector3D,
)

from lacrosse_desktop.ui.kit import theme

IVORY = QColor("#f6f0df")
_LIGHT = QVector3D(-0.35, -0.5, 0.8).normalized()
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1)],
    3: [(-1, 1), (0, 0)],
    4: [(-1, 1), (1, 1)],
    5: [(-1, 1), (1, 1), (0, 0)],
    6: [(-1, 1), (1, 1), (1, 0)],
}
"""One of each pair of opposite pips."""


class _Face(NamedTuple):
    centre: QVector3D
    across: QVector3D
    down: QVector3D
    mark: QPainterPath
    """Its number or pips, in the face's own plane."""


class _Solid(NamedTuple):
    faces: list[_Face]
    """In the order of their numbers."""
    outline: QPolygonF
    panel: QPainterPath
    """A face less its rounded edges."""
    tilt: QQuaternion


def paint_die(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    faces: int,
    number: int,
    color: QColor,
    turned: QQuaternion | None = None,
    height: float = 0,
) -> None:
    """Paints a die with `number` up unless `turned`. `height` lifts it off its shadow."""
    solid = _cube() if faces == 6 else _icosahedron()
    top = solid.faces[number - 1]
    upright = QQuaternion.fromAxes(top.across, top.down, top.centre.normalized()).inverted()
    pose = solid.tilt * upright if turned is None else turned * solid.tilt * upright
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(radius, radius)
    _paint_shadow(painter, height)
    painter.translate(0, -height)
    seen = []
    for face in solid.faces:
        middle, across, down = map(pose.rotatedVector, face[:3])
        if middle.z() > 0.02:
            plane = QTransform(across.x(), across.y(), down.x(), down.y(), middle.x(), middle.y())
            seen.append((face, plane, QVector3D.dotProduct(middle.normalized(), _LIGHT)))
    edge = theme.mix(color, "black", 0.2) if color.lightness() > 170 else _shade(color, 1.25)
    painter.setPen(QPen(edge, 0.06, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(edge)
    for _, plane, _ in seen:
        painter.drawPolygon(plane.map(solid.outline))
    ink = theme.ink_on(color)
    for face, plane, light in seen:
        fill = _shade(color, light)
        painter.fillPath(plane.map(solid.panel), fill)
        boldness = 1 if face is top else 0.6 if faces == 6 else 0.4
        painter.fillPath(plane.map(face.mark), theme.mix(fill, ink, boldness))
    painter.restore()


def _shade(color: QColor, light: float) -> QColor:
    if light > 0.8:
        return theme.mix(color, "white", (light - 0.8) * 0.7)
    return theme.mix(color, "black", min((0.8 - light) * 0.42, 0.6))


def _paint_shadow(painter: QPainter, height: float) -> None:
    middle = QPointF(0.12, 0.2)
    shadow = QRadialGradient(middle, 1.15)
    shadow.setColorAt(0.55, QColor(0, 0, 0, round(120 / (1 + 2 * height))))
    shadow.setColorAt(1, QColor(0, 0, 0, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shadow)
    painter.drawEllipse(middle, 1.15, 1.15)


def _face(centre: QVector3D, down: QVector3D, mark: QPainterPath) -> _Face:
    down = down.normalized()
    return _Face(centre, QVector3D.crossProduct(down, centre.normalized()), down, mark)


@cache
def _cube() -> _Solid:
    half = 0.62
    axes = [QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)]
    faces = []
    for number, pips in _PIPS.items():
        axis = min(number, 7 - number) - 1  # opposite faces add up to seven
        mark = QPainterPath()
        for x, y in {*pips, *((-x, -y) for x, y in pips)}:
            mark.addEllipse(QPointF(x * 0.31, y * 0.31), 0.115, 0.115)
        faces.append(_face(axes[axis] * (half if number < 4 else -half), axes[axis - 1], mark))
    square, panel = QRectF(-half, -half, 2 * half, 2 * half), QPainterPath()
    panel.addRoundedRect(square.adjusted(0.015, 0.015, -0.015, -0.015), 0.2, 0.2)
    cut = half - 0.1
    corners = [(-cut, -half), (cut, -half), (half, -cut), (half, cut)]
    outline = QPolygonF([QPointF(x * s, y * s) for s in (1, -1) for x, y in corners])
    return _Solid(faces, outline, panel, QQuaternion.fromEulerAngles(17, -15, 0))


@cache
def _icosahedron() -> _Solid:
    golden = (1 + math.sqrt(5)) / 2
    points = [(0, a, b * golden) for a in (-1, 1) for b in (-1, 1)]
    corners = [QVector3D(*p[i:], *p[:i]).normalized() for p in points for i in range(3)]
    triangles = [
        three
        for three in combinations(corners, 3)
        if all(one.distanceToPoint(two) < 1.1 for one, two in combinations(three, 2))
    ]
    upper = [three for three in triangles if _faces_up(three[0] + three[1] + three[2])]
    faces: dict[int, _Face] = {}
    for index, (apex, second, third) in enumerate(upper):
        centre, number = (apex + second + third) / 3, index * 6 % 20 + 1
        for sign, shown in ((1, number), (-1, 21 - number)):
            faces[shown] = _face(centre * sign, (centre - apex) * sign, _numeral(shown))
    reach = math.sqrt(1 - faces[1].centre.lengthSquared())
    turns = [math.tau * corner / 3 for corner in range(3)]
    outline = QPolygonF([QPointF(math.sin(turn), -math.cos(turn)) * reach for turn in turns])
    panel = QPainterPath()
    panel.addPolygon(QTransform.fromScale(0.96, 0.96).map(outline))
    ordered = [faces[number] for number in range(1, 21)]
    return _Solid(ordered, outline, panel, QQuaternion.fromEulerAngles(5, -4, 0))


def _faces_up(normal: QVector3D) -> bool:
    return QVector3D.dotProduct(normal, QVector3D(0.1, 0.23, 1)) > 0


def _numeral(number: int) -> QPainterPath:
    path = QPainterPath()
    path.addText(
        0, 0, theme.font(100, bold=True, spacing=-5), f"{number}{'.' * (number in (6, 9))}"
    )
    middle = path.boundingRect().center()
    scale = 0.0058 if number < 10 else 0.0049
    return QTransform(scale, 0, 0, scale, 0, 0.04).map(path.translated(-middle))
