"""What the editor shows of a card, and the interface of what each sport adds to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from PySide6.QtWidgets import QWidget

from lacrosse_desktop.cards.faults import Place, Raw
from lacrosse_desktop.cards.model import MOST_PLAYERS, TeamCard
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.storage.card_store import unused_name
from lacrosse_desktop.ui.editor.columns import CardColumn, FigureColumn, at, get, rows_of, text_of

PLAYERS = "players"
"""Every sport's card has this list, and the editor follows which of its rows is current."""
SHIRT = "His shirt number, if the card is to show one"


@dataclass
class CardSheet:
    title: str
    columns: Sequence[CardColumn]
    _: KW_ONLY
    key: str = ""
    """The card's list that has an entry for each row. Without one, there is a row a label."""
    more_rows: int = 0
    """After the list's own, for people who are in another."""
    labels: Sequence[str] = ()
    new_row: Callable[[Raw], Any] | None = None
    """Lets rows be added and removed."""
    most_rows: int = MOST_PLAYERS
    people: bool = False
    """Rows have names, can be reordered or go to another team, and end in an open line."""
    by_name: bool = False
    """Pasted rows go to the players whom they name, in whatever order they come."""
    rows_shown: int = 12
    """Beyond this it scrolls; with 0 it takes all the height there is."""
    row_height: int = 22

    def row_count(self, raw: Raw) -> int:
        if not self.key:
            return len(self.labels) or 1
        return min(len(rows_of(raw, self.key)), MOST_PLAYERS) + self.more_rows

    def insert_row(self, raw: Raw, row: int) -> bool:
        """Inserts a row, and says whether there was room."""
        rows = rows_of(raw, self.key)
        if self.new_row is None or len(rows) >= self.most_rows:
            return False
        raw[self.key] = [*rows[:row], self.new_row(raw), *rows[row:]]
        return True


@dataclass
class EditorTab:
    title: str
    lines: Sequence[Sequence[CardSheet]]
    """Top to bottom, each of sheets side by side."""
    note: str = ""
    refits: bool = False
    follows_player: bool = False
    game_day: bool = False
    """The preview shows the game-day card of the usual line-up."""

    @property
    def sheets(self) -> list[CardSheet]:
        return [sheet for line in self.lines for sheet in line]


class SportEditor(ABC):
    """A sport's part of the editor. Its tabs have the same sheets whatever the card holds."""

    @abstractmethod
    def starter_team(self) -> Raw:
        """The ratings and players of an average team, which can be played as it stands."""

    @abstractmethod
    def team_tabs(self, raw: Raw, player: int) -> list[EditorTab]:
        """The tabs of a team card. `player` is the current row of PLAYERS."""

    @abstractmethod
    def chart_tabs(self) -> list[EditorTab]: ...

    @abstractmethod
    def point_out(self, preview: QWidget, player: int) -> None:
        """Brings a player into view on the table's widget for the card."""

    @abstractmethod
    def arrange(self, raw: Raw, key: str, order: Sequence[int]) -> None:
        """Keeps these rows of a list of people, in this order, and the card whole."""

    def rows_of_people(self, team: TeamCard) -> list[dict[str, int]]:
        """For each person of the roster, his row in each of the card's lists that has him."""
        return [{PLAYERS: row} for row in range(len(team.roster()))]


def new_name(raw: Raw, key: str, noun: str) -> str:
    rows = rows_of(raw, key)
    return unused_name(f"{noun} {len(rows) + 1}", [text_of(get(row, ("name",))) for row in rows])


def people_of(raw: Raw, others: Sequence[Place]) -> Callable[..., Callable[[int], Place]]:
    """Like `at`, for a path within each of the players, and then within each of the `others`."""
    listed = min(len(rows_of(raw, PLAYERS)), MOST_PLAYERS)
    people = [*((PLAYERS, row) for row in range(listed)), *others]

    def of_person(*path: str) -> Callable[[int], Place]:
        return lambda row: (*(people[row] if row < len(people) else (PLAYERS, row)), *path)

    return of_person


def figures_tab(
    sport: AnySport,
    raw: Raw,
    name: CardColumn,
    team: dict[str, str],
    players: dict[str, str],
    others: Sequence[Place] = (),
) -> EditorTab:
    """The Real figures tab. `team` and `players` give the heading of each figure to refit to.

    `others` are the people on the card who have no row among its players.
    """
    of_person, listed = people_of(raw, others), min(len(rows_of(raw, PLAYERS)), MOST_PLAYERS)
    people = list(map(of_person(), range(listed + len(others))))
    labels = {stat.key: stat.label for stat in sport.stats}
    of_team = [
        FigureColumn(heading, at("real", key), f"{labels.get(key, heading)} in the team's season")
        for key, heading in team.items()
    ]
    of_players: list[CardColumn] = [replace(name, place=of_person("name"))]
    for key, heading in players.items():
        totals = tuple({key, sport.goals_for}) if key == "goals" else (key,)
        meaning = f"{labels.get(key, key.capitalize())} in his season"
        place = of_person("real", key)
        of_players.append(
            FigureColumn(heading, place, meaning, width=38, adds_to=totals, people=people)
        )
    lines = [
        [CardSheet("Team totals", of_team)],
        [
            CardSheet(
                "Players' totals",
                of_players,
                key=PLAYERS,
                more_rows=len(others),
                by_name=True,
                rows_shown=0,
            )
        ],
    ]
    note = "Type a season's totals, real or wished for. Leave blank what you do not know."
    return EditorTab("Real figures", lines, note, refits=True)
