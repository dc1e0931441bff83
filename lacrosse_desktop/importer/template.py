"""A blank workbook for an author to fill in."""

import io
from pathlib import Path

from lacrosse_desktop.cards.vocabulary import Figure
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.table_schemas import (
    GAMES,
    LINEUPS,
    PLAYERS,
    TITLES,
    kind_of,
    kinds_of,
)
from lacrosse_desktop.storage.files import write_safely

_FIXED_COLUMNS: dict[str, tuple[str, ...]] = {
    GAMES: ("game", "date", "round", "home", "away", "home_score", "away_score", "neutral"),
    LINEUPS: ("game", "team", "player", "started", "minute_on", "minute_off", "off_reason"),
}
_ADVICE = (
    "Fill in the Players sheet, one row for each player, with totals for the season.",
    "Goals are needed. Give games or minutes too, and whatever else you know.",
    "Leave a column empty if you do not know it, and it will be estimated.",
    "The other sheets may stay empty. Spell each team the same way on every sheet.",
    "Then open this file in Lacrosse Desktop, as the statistics for a new league.",
)


def write_template(path: Path, sport_key: str) -> None:
    if path.exists():
        raise UserError(f"{path}: already exists, and may be filled in. Use another name.")
    if path.suffix.lower() != ".xlsx":
        raise UserError(f"{path}: the template is a workbook, so its name must end in .xlsx.")
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "font_color": "#ffffff", "bg_color": "#1a4f8b"})
        for kind in kinds_of(sport_key):
            sheet = book.add_worksheet(TITLES[kind])
            sheet.freeze_panes(1, 0)
            for place, figure in enumerate(template_columns(kind, sport_key)):
                sheet.write_string(0, place, figure.label, heading)
                sheet.set_column(
                    place, place, 24 if figure.form == "name" else 4 + len(figure.label)
                )
        book.add_worksheet("How to fill this in").write_column(0, 0, _ADVICE)
    write_safely(path, data.getvalue())


def template_columns(kind_key: str, sport_key: str) -> list[Figure]:
    kind = kind_of(kind_key, sport_key)
    if not kind.vocabulary:
        keys = _FIXED_COLUMNS[kind.key]
    elif kind_key == PLAYERS:
        keys = ("team", "player", "position", *kind.vocabulary.in_template)
    else:
        keys = ("team", *(f.key for f in kind.vocabulary.team_figures if not f.interim))
    return [kind.figures[key] for key in keys]
