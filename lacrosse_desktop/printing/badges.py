"""A team's colour and logo on paper."""

from PySide6.QtGui import QColor

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.printing.drawing import Area, Box, Drawing, Picture
from lacrosse_desktop.printing.lettering import INK, Style
from lacrosse_desktop.printing.logo import decode_logo

_PALEST = 0.5


def printable(color: str) -> str:
    """The colour, darkened if it would be faint on white."""
    shade = QColor(color)
    while 0.3 * shade.redF() + 0.59 * shade.greenF() + 0.11 * shade.blueF() > _PALEST:
        shade = shade.darker(110)
    return shade.name()


def team_ink(team: TeamCard) -> str:
    return printable(team.colors[0]) if team.colors else INK


def add_emblem(drawing: Drawing, team: TeamCard, area: Area) -> None:
    """The logo, or else the team's initials in a ring of its colour. `area` is square."""
    logo = decode_logo(team.logo)
    if logo.isNull():
        ink = team_ink(team)
        drawing.add(Box(area.inset(0.3, 0.3), ink, area.width / 16, radius=area.width / 2))
        letters = team.monogram
        size = area.width * (1.45 if len(letters) < 2 else 1.05)
        drawing.write(letters, area.inset(0.5, 0.5), Style(round(size, 1), True, ink), "c")
    else:
        unit = area.width / max(logo.width(), logo.height())
        spare = [(area.width - side * unit) / 2 for side in (logo.width(), logo.height())]
        drawing.add(Picture(area.inset(*spare), logo))
