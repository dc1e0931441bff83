"""Soccer in the editor: the squad's ratings, and each player's card."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.engine.options import options_of
from lacrosse_desktop.sports.soccer.average_cards import AVERAGE_KEEPER, AVERAGE_OUTFIELD
from lacrosse_desktop.sports.soccer.cards import (
    COLUMNS,
    KEEPER_COLUMNS,
    OUTFIELD_COLUMNS,
    PLACES,
    LeagueTerms,
    Player,
    column_faults,
)
from lacrosse_desktop.sports.soccer.grids import faces
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.ui.editor.columns import (
    CardColumn,
    Choice,
    Number,
    at,
    get,
    key_of,
    rows_of,
    text_of,
)
from lacrosse_desktop.ui.editor.real_life import PlayedNumber, real_life_tab
from lacrosse_desktop.ui.editor.sheets import (
    PLAYERS,
    SHIRT,
    CardSheet,
    EditorTab,
    SportEditor,
    figures_tab,
    new_name,
)
from lacrosse_desktop.ui.soccer import editor_charts
from lacrosse_desktop.ui.soccer.editor_cells import Results
from lacrosse_desktop.ui.soccer.player_card import SquadView

_TAKER = "penalty_taker"
_STARTERS = ("GK", *["DF"] * 4, *["MF"] * 4, "FW", "FW", "GK", "DF", "MF", "FW")
_WIDTHS = {"h_ref": 84, "a_ref": 84, "goalkeeping": 3 * 112}
"""A keeper's card is as wide as an outfield player's, since they take turns in one place."""
_RANKINGS = {"DF": (4, 5), "MF": (12, 15), "FW": (25, 10)}


def _is_keeper(raw: Raw, row: int) -> bool:
    person = get(raw, (PLAYERS, row))
    defense, goalkeeping = (
        [""] if get(person, (key,)) else [] for key in ("defense", "goalkeeping")
    )
    return _stand_in(text_of(get(person, ("pos",))), defense, goalkeeping).is_keeper


def _stand_in(pos: str, defense: list[str], goalkeeping: list[str]) -> Player:
    """Enough of a player for the rules to say whether he keeps goal."""
    return Player(
        name="",
        pos=pos,
        assist_rating=0,
        h_ref=[],
        a_ref=[],
        defense=defense,
        goalkeeping=goalkeeping,
    )


def _outfield(raw: Raw, row: int) -> bool:
    return not _is_keeper(raw, row)


def _taker_row(raw: Raw) -> int | None:
    wanted, players = text_of(raw.get(_TAKER)), rows_of(raw, PLAYERS)
    rows = [row for row, player in enumerate(players) if key_of(player) == wanted]
    rows += [row for row, player in enumerate(players) if get(player, ("name",)) == wanted]
    return rows[0] if wanted and rows else None


@dataclass
class _Name(CardColumn):
    """The name column. A renamed player keeps the penalties and his place in real line-ups."""

    def write(self, raw: Raw, row: int, text: str) -> None:
        person, takes = get(raw, (PLAYERS, row)), _taker_row(raw) == row
        if get(person, ("real",)) and key_of(person) and not text_of(person.get("id")):
            person["id"] = key_of(person)
        super().write(raw, row, text)
        if takes:
            raw[_TAKER] = key_of(raw[PLAYERS][row])


@dataclass
class _Position(CardColumn):
    """The position column. A player moved into or out of goal gets the columns he lacks."""

    def write(self, raw: Raw, row: int, text: str) -> None:
        was_keeper, keeper = _is_keeper(raw, row), _stand_in(text, [], []).is_keeper
        super().write(raw, row, "GK" if keeper else text)
        if keeper == was_keeper or not text:
            return
        person = raw[PLAYERS][row]
        for key, average in _fresh(AVERAGE_KEEPER if keeper else AVERAGE_OUTFIELD).items():
            if key not in person or (keeper and key in KEEPER_COLUMNS and _barred(person, key)):
                person[key] = average


def _barred(keeper: Raw, key: str) -> bool:
    return any(column_faults([text_of(cell) for cell in rows_of(keeper, key)], key, (), True))


def _new_player(raw: Raw, pos: str = "MF") -> Raw:
    player = {"name": new_name(raw, PLAYERS, "Player"), "pos": pos}
    if pos not in _RANKINGS:
        return player | _fresh(AVERAGE_KEEPER)
    shot, assist = _RANKINGS[pos]
    return player | _fresh(AVERAGE_OUTFIELD) | {"shot_rating": shot, "assist_rating": assist}


def _fresh(card: Raw) -> Raw:
    return {key: deepcopy(value) for key, value in card.items()}


def _line_up(raw: Raw) -> list[str]:
    """The starters' D20 faces."""
    labels: list[str] = []
    places = iter(range(1, PLACES + 1))
    for row in range(len(rows_of(raw, PLAYERS))):
        if _is_keeper(raw, row):
            labels.append("sub" if "GK" in labels else "GK")
        else:
            place = next(places, 0)
            labels.append(faces(place) if place else "sub")
    return labels


def _ratings() -> list[CardColumn]:
    def rating(
        heading: str, meaning: str, *path: str | int, limits: tuple[int, int] | None = None
    ) -> CardColumn:
        return Number(heading, at(PLAYERS, ..., *path), meaning, limits=limits, applies=_outfield)

    clock, keeps = (
        "Minutes that pass when he defends",
        "He keeps the ball on a D20 at or under this",
    )
    return [
        _Position("Pos", at(PLAYERS, ..., "pos"), "GK, DF, MF or FW"),
        rating("FH", f"{clock} in the first half", "clock", 0, limits=(1, 45)),
        rating("SH", f"{clock} in the second half", "clock", 1, limits=(1, 45)),
        rating("Home", f"{keeps}, at home", "possession", 0, limits=(0, 20)),
        rating("Away", f"{keeps}, away", "possession", 1, limits=(0, 20)),
        rating("CP", "He concedes an appealed penalty on 2D6 at or under this", "cp"),
        rating("Shot", "Ranks him on the shot chart, highest first", "shot_rating"),
        Number("Assist", at(PLAYERS, ..., "assist_rating"), "Ranks him on the assist chart"),
    ]


def _taker(raw: Raw) -> CardColumn:
    options = {"The top-ranked shooter": ""}
    for row, player in enumerate(rows_of(raw, PLAYERS)):
        if _outfield(raw, row) and (name := text_of(get(player, ("name",)))):
            options[f"{name} (row {row + 1})" if name in options else name] = key_of(player)
    meaning = "Takes the penalties while he is on the pitch"
    return Choice("Penalty taker", at(_TAKER), meaning, options=options, align="l")


def _player_card(raw: Raw, row: int) -> CardSheet:
    keeper = _is_keeper(raw, row)
    columns = [
        Results(
            COLUMNS[key],
            at(PLAYERS, row, key, ...),
            key=key,
            keeper=keeper,
            width=_WIDTHS.get(key, 112),
            applies=lambda card, _: row < len(rows_of(card, PLAYERS)),
        )
        for key in (KEEPER_COLUMNS if keeper else OUTFIELD_COLUMNS)
    ]
    title = text_of(get(raw, (PLAYERS, row, "name"))) or "Player"
    return CardSheet(title, columns, labels=editor_charts.ROLL_LABELS, rows_shown=0, row_height=29)


def _real_life_tab(raw: Raw, name: CardColumn) -> EditorTab:
    options, usual = options_of(SOCCER.rules_type), LeagueTerms()
    league = [
        PlayedNumber(
            options[key].label,
            at("league", key),
            options[key].help,
            width=110,
            default=getattr(usual, key),
        )
        for key in ("home_advantage", "score_effect", "lenience", "substitutes")
    ]
    in_goal = partial(_is_keeper, raw)
    return real_life_tab(
        SOCCER, raw, name, league, "ratings", in_goal, {"keeping": "stopping"}, ["assists"]
    )


class SoccerEditor(SportEditor):
    def starter_team(self) -> Raw:
        raw: Raw = {PLAYERS: []}
        for pos in _STARTERS:
            raw[PLAYERS].append(_new_player(raw, pos))
        return raw

    def team_tabs(self, raw: Raw, player: int) -> list[EditorTab]:
        name = _Name("Player", at(PLAYERS, ..., "name"), width=124, align="l")
        squad = CardSheet(
            "Players",
            [name, *_ratings(), CardColumn("No.", at(PLAYERS, ..., "number"), SHIRT, width=34)],
            key=PLAYERS,
            labels=_line_up(raw),
            new_row=_new_player,
            people=True,
            rows_shown=0,
        )
        names = CardSheet("Squad", [name], key=PLAYERS, rows_shown=0)
        team = {"games": "Games", "points": "Points", "score": "Goals", "goals_against": "Against"}
        team |= {"shots": "Shots", "shots_against": "Shots faced", "yellow_cards": "Yellows"}
        players = {"minutes": "Min", "goals": "G", "assists": "A", "shots": "Sh"}
        players |= {"shots_on_goal": "SoT", "penalties_taken": "PK", "penalty_goals": "PG"}
        players |= {"yellow_cards": "Y", "saves": "Sv", "goals_against": "GA"}
        starting = "The first keeper and the first ten outfield players start."
        typing = (
            "Type a result, or press Space to choose or split one. Its odds are under each column."
        )
        return [
            EditorTab("Squad", [[squad], [CardSheet("Penalties", [_taker(raw)])]], starting),
            EditorTab(
                "Player cards", [[names, _player_card(raw, player)]], typing, follows_player=True
            ),
            figures_tab(SOCCER, raw, name, team, players),
            _real_life_tab(raw, name),
        ]

    def chart_tabs(self) -> list[EditorTab]:
        return editor_charts.chart_tabs()

    def point_out(self, preview: QWidget, player: int) -> None:
        assert isinstance(preview, SquadView)
        table = preview.ratings.table
        table.setCurrentIndex(table.stock_model.index(player, 0))

    def arrange(self, raw: Raw, key: str, order: Sequence[int]) -> None:
        if _taker_row(raw) not in (None, *order):
            del raw[_TAKER]
        raw[key] = [rows_of(raw, key)[row] for row in order]
