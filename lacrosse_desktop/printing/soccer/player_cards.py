"""Soccer's player cards to cut out, six to a page."""

from collections.abc import Sequence

from lacrosse_desktop.cards.real_lines import real_line
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.printing.badges import add_emblem, team_ink
from lacrosse_desktop.printing.cutting import card_pages
from lacrosse_desktop.printing.document import Paper, with_footers
from lacrosse_desktop.printing.drawing import Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import (
    GREY,
    HAIRLINE,
    INK,
    TINT,
    Style,
    height_of,
    width_of,
)
from lacrosse_desktop.printing.soccer.lineups import faces_of, side_at_kick_off
from lacrosse_desktop.printing.soccer.real_life import numbers
from lacrosse_desktop.printing.tables import Cells, PrintedColumn, PrintedTable
from lacrosse_desktop.sports.soccer.cards import COLUMNS, Player, Team
from lacrosse_desktop.sports.soccer.cells import ROLLS
from lacrosse_desktop.sports.soccer.grids import cell_text
from lacrosse_desktop.sports.soccer.options import SoccerSetup
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.sports.soccer.state import SideState
from lacrosse_desktop.words import span_text

WIDTH, HEIGHT = 92.0, 82.0
_EDGE = 3.0
_TABLE_TOP = 22.8
_ROLL_WIDTH = 5.5
_SHARES = {"h_ref": 12.5, "a_ref": 12.5, "defense": 20, "offense": 23, "shot_type": 12.5}
_REAL = Style(5.5, color=GREY)
_LABEL = Style(5.5, bold=True, color=GREY)


def player_cards(team: Team, paper: Paper) -> list[Drawing]:
    taker = team.taker_row()
    cards = [_card(team, player, row == taker) for row, player in enumerate(team.players)]
    return with_footers(card_pages(paper, cards, 2, 3), team.full_name)


def game_day_cards(setup: SoccerSetup, side: int, paper: Paper) -> list[Drawing]:
    """The team's own card, then the starters' in D20 order, then the bench's."""
    day, state = SOCCER.game_day(setup)[side], side_at_kick_off(setup, side)
    team, starters = day.card, [row for row in state.places if row != NOBODY]
    cards = [_team_card(setup, state)]
    for row in (*starters, *sorted(day.dressed - day.starters)):
        cards.append(
            _card(team, team.players[row], row == team.taker_row(), setup.rules.own_ratings)
        )
    return with_footers(card_pages(paper, cards, 2, 3), f"{team.full_name}, game-day cards")


def game_day_terms(setup: SoccerSetup, state: SideState) -> list[tuple[str, str]]:
    """The league's numbers, and the side's Attack at kick-off."""
    attack = [("Attack", f"{state.attack():+}")] * setup.rules.own_ratings
    return numbers(setup.rules, not setup.conditions.neutral) + attack


def _team_card(setup: SoccerSetup, state: SideState) -> Drawing:
    """The line-up with its ranges at kick-off, under the league's numbers."""
    team, rules = state.team, setup.rules
    terms = game_day_terms(setup, state)
    room = (WIDTH - 2 * _EDGE) / len(terms)
    card = _headed(
        team, team.name, [team.shown_season, "Game-day card"], [(*t, room) for t in terms]
    )
    charts = [state.shares(chart) for chart in ("shot", "assist") if rules.true_shares]
    columns = [PrintedColumn("D20", 11), PrintedColumn("Line-up", 45, "l")]
    columns += [PrintedColumn(heading, 15) for heading in ("Shot", "Assist")[: len(charts)]]
    rows: list[Cells] = [
        [
            faces_of(place),
            team.players[row].numbered,
            *(span_text(*chart.get(row, (1, 0))) for chart in charts),
        ]
        for place, row in enumerate(state.places)
        if row != NOBODY
    ]
    table = PrintedTable(columns, WIDTH - 2 * _EDGE, "", 5, Style(8), striped=True)
    card.place(table.block([*rows[1:], rows[0]]).whole(), _EDGE, _TABLE_TOP - 3.4)
    return card


def _card(team: Team, player: Player, takes_penalties: bool, dealt: bool = False) -> Drawing:
    about = (player.pos, team.name, team.shown_season, "Takes the penalties" * takes_penalties)
    real = real_line(player.real, brief=True)
    card = _headed(team, player.numbered, about, _ratings(player, dealt), real)
    _add_columns(card, player)
    return card


def _headed(
    team: Team,
    name: str,
    about: Sequence[str],
    ratings: Sequence[tuple[str, str, float]],
    real: str = "",
) -> Drawing:
    card, right = Drawing(WIDTH, HEIGHT), WIDTH - _EDGE
    add_emblem(card, team, Area(right - 8, _EDGE, 8, 8))
    aside = min(width_of(real, _REAL) + 1.5, 40) if real else 0
    card.write(name, Area(_EDGE, _EDGE - 0.4, 76 - aside, 5.6), Style(11.5, bold=True))
    card.write(real, Area(_EDGE + 76 - aside, _EDGE + 1, aside, 3.6), _REAL, "r")
    card.write("  ·  ".join(filter(None, about)), Area(_EDGE, 8.2, 76, 3.2), Style(6.5, color=GREY))
    card.add(Stroke([(_EDGE, 12), (right, 12)], team_ink(team), 0.5))
    x = _EDGE
    for label, value, width in ratings:
        card.write(label, Area(x, 12.8, width, 2.4), _LABEL._replace(bold=False))
        card.write(value, Area(x, 15.2, width, 3.6), Style(8.5, bold=True))
        x += width
    return card


def _ratings(player: Player, dealt: bool) -> list[tuple[str, str, float]]:
    """Each rating's label, value and width. A card that is still being written may lack some."""
    assist = ("Assist", str(player.assist_rating), 9.0)
    if player.is_keeper:
        return [assist]
    cp, shot = (str(rating) if rating >= 0 else "" for rating in (player.cp, player.shot_rating))
    possession = [("Possession: home / away", " / ".join(map(str, player.possession)), 30.0)]
    if dealt and player.ratings:
        attack = f"{player.ratings.attack / 10:+.1f}"
        possession = [("Poss", str(player.ratings.possession), 14), ("Attack", attack, 16)]
    return [
        ("Clock: 1st / 2nd half", " / ".join(map(str, player.clock)), 24),
        *possession,
        ("CP", cp, 11),
        ("Shot", shot, 12),
        assist,
    ]


def _add_columns(card: Drawing, player: Player) -> None:
    room = WIDTH - 2 * _EDGE - _ROLL_WIDTH
    height = (HEIGHT - _EDGE - _TABLE_TOP) / len(ROLLS)
    tops = [_TABLE_TOP + height * index for index in range(len(ROLLS))]
    for roll, top in zip(ROLLS, tops, strict=True):
        if roll % 2:
            card.add(Box(Area(_EDGE, top, WIDTH - 2 * _EDGE, height), "", fill=TINT))
        card.write(str(roll), Area(_EDGE, top, _ROLL_WIDTH, height), Style(8, bold=True), "c")
    heads = Area(_EDGE, _TABLE_TOP - 2.9, _ROLL_WIDTH, 2.8)
    card.write("2D6", heads, _LABEL, "c")
    shares = [_SHARES.get(key, 32) for key in player.columns]
    x = _EDGE + _ROLL_WIDTH
    for key, share in zip(player.columns, shares, strict=True):
        width = room * share / sum(shares)
        card.add(Stroke([(x, _TABLE_TOP), (x, HEIGHT - _EDGE)], HAIRLINE))
        card.write(COLUMNS[key], heads._replace(x=x, width=width), _LABEL, "c")
        for text, top in zip(getattr(player, key), tops, strict=False):
            _add_cell(card, cell_text(text, key), Area(x, top, width, height).inset(0.4, 0.1))
        x += width
    for y in (_TABLE_TOP, HEIGHT - _EDGE):
        card.add(Stroke([(_EDGE, y), (WIDTH - _EDGE, y)], INK, 0.2))


def _add_cell(card: Drawing, text: str, area: Area) -> None:
    """Writes a cell, with a line for each result of a split one and goals in bold."""
    lines = [part.strip() for part in f"{text} ".split(" / ") if part.strip()]
    add_lines(card, [(line, "GOAL" in line or "OG" in line) for line in lines], area)


def add_lines(card: Drawing, lines: Sequence[tuple[str, bool]], area: Area) -> None:
    """Writes lines, each bold or not, as large as they fit unbroken."""
    style = Style(7 if len(lines) == 1 else 6)
    while style.size > 2 and (
        height_of(len(lines), style) > area.height
        or any(width_of(line, style._replace(bold=bold)) > area.width for line, bold in lines)
    ):
        style = style.sized(style.size - 0.25)
    top = area.y + (area.height - len(lines) * style.leading) / 2
    for place, (line, bold) in enumerate(lines):
        strip = Area(area.x, top + place * style.leading, area.width, style.leading)
        card.write_lines([line], strip, style._replace(bold=bold), "c")
