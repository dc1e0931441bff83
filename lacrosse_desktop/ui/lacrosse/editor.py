"""Lacrosse in the editor: the team card and the charts as sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.faults import Place, Raw, salvage
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.sports.lacrosse.cards import PLAYER_COLUMNS, RANGE_COLUMNS, Team
from lacrosse_desktop.sports.lacrosse.own_ratings import printed_ratings
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.ui.editor.columns import (
    CardColumn,
    Choice,
    Number,
    at,
    get,
    key_of,
    put,
    rows_of,
    text_of,
)
from lacrosse_desktop.ui.editor.real_life import PlayedNumber, real_life_tab, store_ratings
from lacrosse_desktop.ui.editor.sheets import (
    PLAYERS,
    SHIRT,
    CardSheet,
    EditorTab,
    SportEditor,
    figures_tab,
    new_name,
    people_of,
)
from lacrosse_desktop.ui.lacrosse.editor_ranges import (
    RANGES,
    Range,
    Rating,
    Share,
    follow,
    is_whole,
    weights_of,
)
from lacrosse_desktop.ui.lacrosse.team_card import TeamCardView

GOALIES = "goalies"
_OTHER = {PLAYERS: GOALIES, GOALIES: PLAYERS}
_TEAM = {
    "control": ("Control", "The team keeps the ball at or under this", 70),
    "shot": ("Shot", "An action at or under this is a shot", 56),
    "ground_ball": ("Ground Ball", "Up to this, a ground ball; above it, a penalty", 96),
    "assist": ("Assist", "A goal is assisted at or under this", 55),
    "two_point": ("2 PT GOAL", "An action at or under this is a two-point shot", 5),
    "man_up": ("MAN-UP%", "A man-up shot on an even card scores at or under this", 45),
    "short_handed": ("SH%", "A man-up shot on an odd card is stopped at or under this", 60),
}
"""Each rating's heading, meaning and average."""
_OWN = "own"
_LEAGUE = {
    "quarter": ("Quarter", "Cards a quarter in the Real life game"),
    "dressed": ("Dressed", "Players who dress for a game, with two goalies"),
    "home_advantage": ("At home", "Added to the home side's Control"),
    "two_behind": ("2 behind", "Added to the Control of a side that trails by two or three"),
    "four_behind": ("4 behind", "Added to the Control of a side that trails by four or more"),
    "relief": ("Relief", "The deficit at which the computer pulls his goalie; 0 for never"),
}
_STARTERS = (
    *(("A", 15, 48, 8, 19, 5, 6, 0), ("A", 14, 47, 0, 16, 5, 6, 0), ("A", 12, 46, 0, 13, 5, 5, 0)),
    *(("M", 11, 42, 25, 11, 7, 4, 0), ("M", 10, 41, 20, 9, 7, 4, 0), ("M", 9, 40, 15, 8, 7, 4, 0)),
    *(("M", 8, 40, 12, 6, 7, 4, 0), ("M", 7, 39, 8, 6, 7, 4, 0), ("M", 6, 38, 6, 4, 7, 4, 0)),
    *(("FO", 3, 36, 0, 3, 5, 27, 100), ("LSM", 2, 34, 6, 2, 8, 11, 0)),
    *(("D", 1, 30, 0, 1, 10, 7, 0),) * 3,
)
"""Position, share of SHT, SHT%, and shares of 2PTG, A, P, GB and FO."""


def _twin(raw: Raw, key: str, row: int) -> int | None:
    """A goalie's row in the card's other list, where it is beyond doubt: no field player's."""
    person = get(raw, (key, row))

    def same(other: Any) -> bool:
        one_id = not (get(person, ("id",)) and get(other, ("id",)))
        named = get(person, ("name",)) == get(other, ("name",))
        return key_of(person) == key_of(other) or (one_id and named)

    own, others = (
        [i for i, p in enumerate(rows_of(raw, k)) if same(p)] for k in (key, _OTHER[key])
    )
    if not len(own) == len(others) == 1:
        return None
    pos = text_of(get(raw, (PLAYERS, row if key == PLAYERS else others[0], "pos")))
    return others[0] if pos.upper()[:1] in ("", "G") else None


@dataclass
class _Personal(CardColumn):
    """A name or shirt number. A goalie's two rows are one man, and are changed together."""

    def texts(self, raw: Raw, rows: int) -> list[str]:
        texts, (key, _, field) = super().texts(raw, rows), self.place(0)
        for row in range(rows) if key == GOALIES and field == "number" else ():
            if (twin := _twin(raw, GOALIES, row)) is not None:
                texts[row] = text_of(get(raw, (PLAYERS, twin, field))) or texts[row]
        return texts

    def write(self, raw: Raw, row: int, text: str) -> None:
        key, index = str(self.place(row)[0]), int(self.place(row)[1])
        if (twin := _twin(raw, key, index)) is not None:
            put(raw, (_OTHER[key], twin, self.place(row)[2]), text)
        super().write(raw, row, text)


def _name(key: str, heading: str) -> CardColumn:
    return _Personal(heading, at(key, ..., "name"), width=140, align="l")


def _shirt(key: str) -> CardColumn:
    return _Personal("No.", at(key, ..., "number"), SHIRT, width=32)


def _new_player(raw: Raw) -> Raw:
    ratings = dict.fromkeys(PLAYER_COLUMNS, 0) | {"sog_pct": 54, "sht_pct": 40}
    return {"name": new_name(raw, PLAYERS, "Player"), "pos": "M", **ratings}


def _new_goalie(raw: Raw) -> Raw:
    return {"name": new_name(raw, GOALIES, "Goalie"), "faced": 0, "sv": 55}


def _card_tab(title: str, ranged: type[Number], note: str) -> EditorTab:
    team: list[CardColumn] = [
        Rating(heading, at(key), meaning, width=24 + 6 * len(heading))
        for key, (heading, meaning, _) in _TEAM.items()
    ]
    length = "Cards a quarter that give real scores by the Rulebook; blank if it is not known"
    clock = "Minutes in a quarter, for the scoreboard's clock"
    team.append(Rating("Quarter", at("real_life"), length, width=70, default=0))
    team.append(Number("Minutes", at("quarter_minutes"), clock, width=66, default=15))
    players = [_name(PLAYERS, "Player"), CardColumn("Pos", at(PLAYERS, ..., "pos"), "Position")]
    for key, (heading, meaning) in PLAYER_COLUMNS.items():
        kind, words = (ranged, f"{meaning}. {note}") if key in RANGE_COLUMNS else (Rating, meaning)
        players.append(kind(heading, at(PLAYERS, ..., key), words))
    players.append(_shirt(PLAYERS))
    goalies = [
        _name(GOALIES, "Goalie"),
        ranged("FACED", at(GOALIES, ..., "faced"), f"Who is in goal. {note}"),
        Rating("SV", at(GOALIES, ..., "sv"), "He saves at or under this"),
        _shirt(GOALIES),
    ]
    lines = [
        [CardSheet("Team ratings", team)],
        [
            CardSheet(
                "Players", players, key=PLAYERS, new_row=_new_player, people=True, rows_shown=0
            )
        ],
        [
            CardSheet(
                "Goalies", goalies, key=GOALIES, new_row=_new_goalie, people=True, rows_shown=3
            )
        ],
    ]
    return EditorTab(title, lines, note)


def _chart(title: str, key: str, *columns: CardColumn) -> CardSheet:
    def new_row(raw: Raw) -> Raw:
        rows = rows_of(raw, key)
        return dict(rows[-1]) if rows and isinstance(rows[-1], dict) else {"top": 100}

    cards = Range("Card", at(key, ..., "top"), "Type the highest card that reads this row")
    return CardSheet(title, [cards, *columns], key=key, new_row=new_row, most_rows=100)


def _deck_place(column: int, row: int) -> Place:
    return ("bottoms", 10 * row + column)


def _unlisted_goalies(raw: Raw) -> list[Place]:
    """The goalies who have no row among the players."""
    team = salvage(raw, Team)[0]
    rows = enumerate(team.goalie_rows())
    return [(GOALIES, goalie) for goalie, row in rows if row >= len(team.players)]


def _real_life_tab(raw: Raw, others: Sequence[Place]) -> EditorTab:
    league = [
        PlayedNumber(heading, at("league", key), meaning, width=24 + 6 * len(heading))
        for key, (heading, meaning) in _LEAGUE.items()
    ]
    second = "A goal has two assists at or under this"
    league.append(PlayedNumber("2nd Assist", at("second_assist"), second, width=80))
    goalies = salvage(raw, Team)[0].every_goalie()
    return real_life_tab(
        LACROSSE,
        raw,
        _name(PLAYERS, "Player"),
        league,
        _OWN,
        goalies.__contains__,
        keepers_too=("plays", "assists", "ground_balls", "turnovers", "fouls"),
        others=others,
    )


class LacrosseEditor(SportEditor):
    def starter_team(self) -> Raw:
        raw: Raw = {key: average for key, (_, _, average) in _TEAM.items()} | {PLAYERS: []}
        tops = dict.fromkeys(RANGE_COLUMNS, 0)
        for pos, sht, sht_pct, *shares in _STARTERS:
            player = _new_player(raw) | {"pos": pos, "sht_pct": sht_pct}
            for column, share in zip(RANGE_COLUMNS, (sht, *shares), strict=True):
                tops[column] += share
                player[column] = tops[column] if share else 0
            raw[PLAYERS].append(player | {"fo_pct": 50 if player["fo"] else 0})
        return raw | {GOALIES: [_new_goalie(raw) | {"faced": 100}]}

    def team_tabs(self, raw: Raw, player: int) -> list[EditorTab]:
        team = {"games": "Games", "wins": "Wins", "goals": "Goals", "goals_against": "Against"}
        team |= {"shots": "Shots", "assists": "Assists", "ground_balls": "GB"}
        team |= {"turnovers": "TO", "penalties": "PEN", "saves": "Saves"}
        players = {"goals": "G", "two_point_goals": "2G", "assists": "A", "shots": "SH"}
        players |= {"shots_on_goal": "SOG", "ground_balls": "GB", "faceoffs": "FO"}
        players |= {"faceoffs_won": "FOW", "penalties": "PEN", "saves": "SV", "goals_against": "GA"}
        others = _unlisted_goalies(raw)
        return [
            _card_tab("Card", Range, "Type a range as it is printed, 27-36, or only its top, 36."),
            _card_tab(
                "Shares", Share, "Type shares on any scale, such as real shots. The ranges follow."
            ),
            figures_tab(LACROSSE, raw, _name(PLAYERS, "Player"), team, players, others),
            _real_life_tab(raw, others),
        ]

    def chart_tabs(self) -> list[EditorTab]:
        def words(heading: str, key: str, name: str, options: dict[str, Any]) -> CardColumn:
            return Choice(heading, at(key, ..., name), options=options, width=70)

        def calls(title: str, key: str) -> CardSheet:
            return _chart(
                title, key, CardColumn("Call", at(key, ..., "call"), width=140, align="l")
            )

        foul = words(
            "Foul", "foul_type", "foul", {"Personal": "personal", "Technical": "technical"}
        )
        hurt = words("Injury", "foul_type", "injury", {"No": False, "Yes": True})
        out = words("Out for", "injury", "out_for", {"Period": "period", "Game": "game"})
        more = Number("More games", at("injury", ..., "more_games"), width=70, default=0)
        fouls = [
            [
                _chart("Type of foul", "foul_type", foul, hurt),
                _chart("Injuries", "injury", out, more),
            ],
            [calls("Personal fouls", "personal"), calls("Technical fouls", "technical")],
        ]
        bottoms = [Number(f"+{n}", partial(_deck_place, n), limits=(1, 100)) for n in range(10)]
        deck = CardSheet(
            "Bottom numbers",
            bottoms,
            labels=[f"Card {n}" for n in range(1, 101, 10)],
            row_height=34,
        )
        return [
            EditorTab("Fouls and injuries", fouls, "Each chart's rows must rise to 100."),
            EditorTab(
                "Deck", [[deck]], "Use each number once, and never under the same top number."
            ),
        ]

    def point_out(self, preview: QWidget, player: int) -> None:
        assert isinstance(preview, TeamCardView)
        shown = enumerate(preview.rows[PLAYERS])
        preview.tables[PLAYERS].light({(at, 0): 1 for at, row in shown if row == player})

    def arrange(self, raw: Raw, key: str, order: Sequence[int]) -> None:
        """People keep their chances. A column still being typed is left alone."""
        rated = any(get(row, (_OWN,)) for row in rows_of(raw, PLAYERS))
        if rated:
            store_ratings(raw)
        rows = rows_of(raw, key)
        before = {each: weights_of(rows, each) for each in RANGES[key] if is_whole(rows, each)}
        raw[key] = [rows[row] for row in order]
        for column, old in before.items():
            follow(raw, key, column, [old[row] for row in order])
        if rated:  # ranges that are laid out again are no edit, so own ratings do not follow them
            of_person = people_of(raw, _unlisted_goalies(raw))
            for row, printed in enumerate(printed_ratings(salvage(raw, Team)[0])):
                if isinstance(own := get(raw, of_person(_OWN)(row)), dict):
                    own["printed"] = printed

    def rows_of_people(self, team: TeamCard) -> list[dict[str, int]]:
        assert isinstance(team, Team)
        people = [{PLAYERS: r} if r < len(team.players) else {} for r in range(len(team.roster()))]
        for goalie, row in enumerate(team.goalie_rows()):
            people[row][GOALIES] = goalie
        return people
