"""A running commentary, which reads each entry of a game's log once."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Entry, Log
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.phrasing import Phrasebook, Wordings, wordings
from lacrosse_desktop.reports.scoring_flow import ScoringFlow
from lacrosse_desktop.reports.stakes import Stakes

Weight = Literal["aside", "play", "notable", "goal", "heading"]
Told = tuple[str, Weight]
_MOST_ROUNDS = 3
_FINAL = wordings("""
This is the final: {home} and {away}, and only one of them can be champions.
The whole season has led here. {home} and {away} play for the title.
""")
_KNOCKOUT = wordings("""
{round}: {home} and {away} meet with {prize} at stake.
{round}: for {home} and {away}, the prize is {prize}.
""")
_CHAMPIONS = wordings("It is all over, and {team} are the champions!\n{team} have won the title!")


class Remark(Struct, frozen=True):
    at: int
    """The index in the log of the entry that it tells of."""
    time: str
    side: int
    text: str
    weight: Weight = "play"


class Commentator(ABC):
    def __init__(self, teams: list[str], seed: int, stakes: Stakes) -> None:
        self.teams, self.stakes = teams, stakes
        self.phrasebook, self.flow = Phrasebook(seed), ScoringFlow()
        self._read: list[Entry] = []
        self._remarks: list[Remark] = []

    @abstractmethod
    def remarks_on(self, at: int, entry: Entry) -> list[Remark]:
        """Takes in the log's next entry."""

    def can_go_on_with(self, log: Log) -> bool:
        return list(log[: len(self._read)]) == self._read

    def go_on_with(self, log: Log) -> list[Remark]:
        """Every remark so far, once the entries that are new have been read."""
        for entry in log[len(self._read) :]:
            self._remarks += self.remarks_on(len(self._read), entry)
            self._read.append(entry)
        return self._remarks.copy()

    def worn_out(self, choices: Wordings) -> bool:
        """Whether routine play of this kind is better passed over than told again."""
        return self.phrasebook.rounds(choices) >= _MOST_ROUNDS

    def score_line(self) -> str:
        return ", ".join(f"{t} {n}" for t, n in zip(self.teams, self.flow.score, strict=True))

    def heading(self, at: int, text: str, before: str = "", after: str = "") -> list[Remark]:
        lines: list[Told] = [(before, "goal"), (text, "heading"), (after, "notable")]
        return [Remark(at, "", NOBODY, *line) for line in lines if line[0]]

    def occasion(self) -> str:
        """The opening words of a knockout game."""
        stakes, (home, away) = self.stakes, self.teams
        if not stakes.prize:
            return ""
        if sum(stakes.decides) == 1:
            team = self.teams[stakes.decides.index(True)]
            return f"{stakes.round}: a win today gives {team} {stakes.prize}."
        choices = _FINAL if stakes.final else _KNOCKOUT
        return self.phrasebook.say(
            choices, home=home, away=away, round=stakes.round, prize=stakes.prize
        )

    def on_the_line(self) -> str:
        prize = self.stakes.prize
        return f"{prize.capitalize()} is on the line." if any(self.stakes.decides) else ""

    def prize_won(self, winner: int) -> str:
        stakes, team = self.stakes, self.teams[winner]
        if not stakes.decides[winner]:
            return (
                f"{team} keep the series alive."
                if stakes.decides[1 - winner] and stakes.series
                else ""
            )
        return self.prize_taken(winner)

    def prize_taken(self, side: int) -> str:
        """Of the side that has won the whole tie."""
        if self.stakes.final:
            return self.phrasebook.say(_CHAMPIONS, team=self.teams[side])
        return f"{self.teams[side]} have won {self.stakes.prize}." if self.stakes.prize else ""

    @staticmethod
    def because(text: str, reason: str) -> str:
        """A coach's move as a sentence, with his reason if he gave one."""
        return f"{text.removesuffix('.')}: {reason}." if reason else f"{text.removesuffix('.')}."


def as_articles(remarks: Sequence[Remark], highlights: bool = False) -> list[Article]:
    """The commentary under its headings, without asides; as highlights, without routine play."""
    left_out = ("aside", "play") if highlights else ("aside",)
    parts: list[tuple[str, list[str]]] = []
    for remark in remarks:
        if remark.weight == "heading" or not parts:
            parts.append((remark.text if remark.weight == "heading" else "", []))
        if remark.weight not in (*left_out, "heading"):
            parts[-1][1].append(f"{remark.time}  {remark.text}".strip())
    return [Article(title, ["\n".join(lines)]) for title, lines in parts]
