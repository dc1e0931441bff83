"""A whole soccer team on one page: a line for each player, with his card's words shortened."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.printing.badges import add_emblem, team_ink
from lacrosse_desktop.printing.blocks import Fixed, Rows, Stack, paragraph
from lacrosse_desktop.printing.document import Paper, flow
from lacrosse_desktop.printing.drawing import Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import GREY, HAIRLINE, INK, LABEL, RULE, TINT, Style
from lacrosse_desktop.printing.soccer.lineups import faces_of, side_at_kick_off
from lacrosse_desktop.printing.soccer.player_cards import add_lines, game_day_terms
from lacrosse_desktop.printing.sport_pages import with_season
from lacrosse_desktop.sports.soccer.cards import (
    COLUMNS,
    KEEPER_COLUMNS,
    OUTFIELD_COLUMNS,
    PLACES,
    Player,
    Team,
)
from lacrosse_desktop.sports.soccer.cells import RESULTS, ROLLS, parse_cell
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.words import span_text

_REFEREE = {"Y/R": "Y", "PK": "P", "INJ": "In", "GK": "K"}
SHORT = {
    "h_ref": _REFEREE,
    "a_ref": _REFEREE,
    "defense": {
        "SHOOTER": "S",
        "GK": "K",
        "MISSED": "m",
        "BLOCKED": "b",
        "BLK + REB": "b+",
        "BLK + OG": "O",
        "CLEARED": "c",
        "CLR + REB": "c+",
    },
    "offense": {
        "GOAL": "G",
        "MISSED": "m",
        "NEAR MISS": "nm",
        "BAD MISS": "bm",
        "SAVED": "s",
        "SAVED + REB": "s+",
        "HWK": "w",
        "HWK + REB": "w+",
    },
    "shot_type": {
        "PASS": "P",
        "PASS ***": "P*",
        "CROSS": "Cr",
        "CRN": "C",
        "CRN ***": "C*",
        "FK": "F",
        "FK ***": "F*",
        "DFK": "D",
        "***": "*",
    },
}
"""The short form of each column's words. Goalkeeping has room for whole ones."""
_WIDTHS = {"h_ref": 31.0, "a_ref": 31.0, "defense": 43.0, "offense": 46.0, "shot_type": 38.0}
_WIDTHS["goalkeeping"] = sum(_WIDTHS[key] for key in OUTFIELD_COLUMNS if key not in KEEPER_COLUMNS)
_FIRST = {
    "D20": 8.6,
    "Player": 26.4,
    "Pos": 5.5,
    "Clock": 7.5,
    "Poss": 10,
    "CP": 4,
    "Sh": 4.5,
    "As": 4.5,
}
_WHOLE = sum(_FIRST.values()) + sum(_WIDTHS[key] for key in OUTFIELD_COLUMNS)
_LOWEST_ROW, _HIGHEST_ROW = 4.3, 7.5
_LONGEST_LINE = 9
_SEVEN, _MARKED = "#dfe2e3", (5, 10)
"""The 7 is shaded and these rolls begin at a darker line, so that the eye keeps its column."""
_HEAD = 6.4
_GAP = 1.2
_KEY = Style(6.5, color=GREY)


class _Squad(NamedTuple):
    team: Team
    places: Sequence[int]
    bench: Sequence[int]
    dealt: bool = False


def team_page(team: Team, paper: Paper) -> list[Drawing]:
    """The usual line-up comes first, as far as a card that is still being written has one."""
    keepers = [row for row, player in enumerate(team.players) if player.is_keeper]
    outfield = [row for row in range(len(team.players)) if row not in keepers]
    places = [keepers[0] if keepers else NOBODY, *outfield[:PLACES]]
    bench = [row for row in range(len(team.players)) if row not in places]
    return _pages(_Squad(team, places, bench), [], [], paper.turned())


def game_day_page(setup: SoccerSetup, side: int, paper: Paper) -> list[Drawing]:
    day, state = SOCCER.game_day(setup)[side], side_at_kick_off(setup, side)
    squad = _Squad(
        day.card, state.places, sorted(day.dressed - day.starters), setup.rules.own_ratings
    )
    names = short_names(day.card.players)
    shares = [
        f"{chart.title()}s at kick-off: "
        + ", ".join(f"{names[row]} {span_text(*span)}" for row, span in state.shares(chart).items())
        for chart in ("shot", "assist")
        if setup.rules.true_shares
    ]
    terms = [f"{label}: {value}" for label, value in game_day_terms(setup, state)]
    return _pages(squad, ["Game-day card", *terms], shares, paper.turned())


def _pages(squad: _Squad, terms: list[str], shares: list[str], paper: Paper) -> list[Drawing]:
    team, width = squad.team, paper.body.width
    present = [row for row in (squad.places[0], *squad.bench) if row != NOBODY]
    keepers = [row for row in present if team.players[row].is_keeper]
    groups = {
        "Line-up": [row for row in squad.places[1:] if row != NOBODY],
        "Goalkeepers": keepers,
        "Bench": [row for row in present if row not in keepers],
    }
    groups = {title: rows for title, rows in groups.items() if rows}
    top = Fixed(_title(team, terms, width), leads=True)
    notes = [paragraph(text, width, Style(8)) for text in shares]
    foot = Stack([*notes, *(paragraph(text, width, _KEY) for text in _key(squad.dealt))], 0)
    room = paper.body.height - top.least() - foot.whole().height - _GAP - 0.1
    fitted = (room - len(groups) * (_HEAD + _GAP)) / sum(map(len, groups.values()))
    height = min(max(fitted, _LOWEST_ROW), _HIGHEST_ROW)
    tables = []
    for title, rows in groups.items():
        head = _head(title, team.players[rows[0]].columns, squad.dealt, width)
        lines = [_line(squad, row, width, height, n % 2 == 1) for n, row in enumerate(rows)]
        tables.append(Rows(head, head, lines))
    return flow(paper, team.full_name, Stack([top, *tables, foot], _GAP))


def _title(team: Team, terms: list[str], width: float) -> Drawing:
    title, taker = Drawing(width, 8), team.taker_row()
    kicks = "the top shooter" if taker == NOBODY else team.players[taker].name
    add_emblem(title, team, Area(0, 0, 7, 7))
    title.write(with_season(team), Area(9, 0, width * 0.4, 7), Style(14, bold=True))
    lines = [f"Penalty taker: {kicks}", "  ·  ".join(terms)][: 1 + bool(terms)]
    for place, text in enumerate(reversed(lines)):
        title.write(text, Area(width * 0.45, 3.8 - 3.8 * place, width * 0.55, 3.6), Style(8), "r")
    title.rule(8, team_ink(team), 0.6)
    return title


def _key(dealt: bool) -> list[str]:
    lines = [
        f"{'H Ref, A Ref' if key == 'h_ref' else COLUMNS[key]}:  "
        + "  ·  ".join(f"{SHORT[key][word]} = {word}" for word in RESULTS[key] if word)
        + "  ·  A star is inside the box" * (key == "shot_type")
        for key in OUTFIELD_COLUMNS
        if key != "a_ref"
    ]
    poss = "Poss is followed by his Attack" if dealt else "Poss is home/away"
    return [
        *lines,
        f"Clock is 1st/2nd half; {poss}; Sh and As are Shot and Assist. In a split cell, G8 over m "
        "means G on a D20 of 1-8, and otherwise m. A dot is a blank.",
    ]


def _areas(keys: Sequence[str], width: float, height: float) -> dict[str, Area]:
    areas, x = {}, 0.0
    for key, share in (_FIRST | {key: _WIDTHS[key] for key in keys}).items():
        areas[key] = Area(x, 0, share * width / _WHOLE, height)
        x = areas[key].right
    return areas


def _cells(column: Area) -> list[Area]:
    each = (column.width - 0.8) / len(ROLLS)
    return [column._replace(x=column.x + 0.4 + each * n, width=each) for n in range(len(ROLLS))]


def _head(title: str, keys: Sequence[str], dealt: bool, width: float) -> Drawing:
    head = Drawing(width, _HEAD)
    for key, area in _areas(keys, width, 3).items():
        lower = area._replace(y=3.2)
        if key in keys:
            head.write(COLUMNS[key], area._replace(y=0.2), LABEL._replace(color=INK), "c")
            for roll, cell in zip(ROLLS, _cells(lower), strict=True):
                head.write(str(roll), cell, LABEL.sized(6), "c")
        elif key == "Player":
            head.write(title, lower, LABEL._replace(color=INK))
        else:
            head.write("Poss, Att" if dealt and key == "Poss" else key, lower, LABEL.sized(6), "c")
    head.rule(_HEAD)
    return head


def _line(squad: _Squad, row: int, width: float, height: float, shaded: bool) -> Drawing:
    player, line = squad.team.players[row], Drawing(width, height)
    areas = _areas(player.columns, width, height)
    if shaded:
        line.add(Box(line.area, "", fill=TINT))
    dice = faces_of(squad.places.index(row)) if row in squad.places else ""
    texts = [dice, player.numbered, player.pos, *_ratings(player, squad.dealt)]
    for key, text in zip(_FIRST, texts, strict=True):
        named = key == "Player"
        line.write(text, areas[key].inset(0.1, 0), Style(7, named), "l" if named else "c")
    for key in player.columns:
        cells = _cells(areas[key])
        line.add(Stroke([(areas[key].x, 0), (areas[key].x, height)], INK, 0.45))
        line.add(Box(cells[ROLLS.index(7)], "", fill=_SEVEN))
        for roll, cell in zip(ROLLS[1:], cells[1:], strict=True):
            line.add(Stroke([(cell.x, 0), (cell.x, height)], RULE if roll in _MARKED else HAIRLINE))
        for text, cell in zip(getattr(player, key), cells, strict=False):
            add_lines(line, short_cell(text, key), cell.inset(0.15, 0))
    line.rule(height, HAIRLINE, 0.12)
    return line


def _ratings(player: Player, dealt: bool) -> list[str]:
    """Clock, Poss, CP, Shot and Assist. A keeper, or a card still being written, lacks some."""
    poss = "/".join(map(str, player.possession))
    if dealt and player.ratings and not player.is_keeper:
        poss = f"{player.ratings.possession} {player.ratings.attack / 10:+.1f}"
    rest = (player.cp, player.shot_rating, player.assist_rating)
    return ["/".join(map(str, player.clock)), poss, *(str(n) * (n >= 0) for n in rest)]


def short_cell(text: str, column: str) -> list[tuple[str, bool]]:
    """A cell's lines, each with whether it is a goal. A faulty cell stays as it was typed."""
    try:
        parts = parse_cell(text, column)
    except ValueError:
        return [(text, False)]
    lines = []
    for place, (word, highest) in enumerate(parts, 1):
        short, faces = SHORT.get(column, {}).get(word), str(highest) * (place < len(parts))
        shown = f"{short}{faces}" if short else f"{word or '·'} {faces}".strip()
        broken = [shown] if len(parts) > 1 else textwrap.wrap(shown, _LONGEST_LINE)
        lines += [(line, "GOAL" in word or "OG" in word) for line in broken]
    return lines
