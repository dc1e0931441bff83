"""A finished game's recap, written from its box score and, if it has a log, its goals."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from lacrosse_desktop.cards.model import surname
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.narrator import Goal, Incident
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.phrasing import Phrasebook, Wordings, with_article, wordings
from lacrosse_desktop.reports.scoring_flow import Effect, ScoringFlow
from lacrosse_desktop.reports.stakes import NO_STAKES, Stakes
from lacrosse_desktop.reports.tally import BoxScore

STARS = 3
_WINNERS_CREDIT = 1.25
_TITLE_HEADLINES = wordings("""
{winner} are champions
{winner} beat {loser} to take the title
The title goes to {winner}
Champions! {winner} see off {loser}
""")
_TITLE_WON = wordings("""
That made {winner} the champions, and left {loser} one step short.
The title goes with it, and the celebrations belong to {winner}.
There was one prize left to win this season, and {winner} have it.
{loser} could only watch as the new champions lifted the trophy.
""")


class Star(Struct, frozen=True):
    side: int
    row: int
    name: str
    team: str
    line: str
    """"four goals and an assist"."""


class Recap(Struct):
    headline: str
    paragraphs: list[str]
    turning_point: str
    stars: list[Star]
    milestones: list[str]

    def article(self) -> Article:
        stars = [f"{n}. {s.name} ({s.team}): {s.line}" for n, s in enumerate(self.stars, 1)]
        title = "Three stars" if len(stars) == STARS else "Stars"
        after = (
            self.turning_point and f"Turning point: {self.turning_point}",
            "\n".join([f"{title}:", *stars] if stars else []),
            "\n".join(["Milestones:", *self.milestones] if self.milestones else []),
        )
        return Article(self.headline, [*filter(None, (*self.paragraphs, *after))])


class Scored(NamedTuple):
    """A goal, with the flow of the game just after it."""

    goal: Goal
    effect: Effect
    score: tuple[int, int]
    run: int
    made_up: int

    def seen_by(self, side: int) -> str:
        return f"{self.score[side]}-{self.score[1 - side]}"


class Mention:
    """A player in a wording: his whole name the first time, and then his surname.

    "{star:short}" is always the surname, as in a headline.
    """

    def __init__(self, name: str, short: str) -> None:
        last, comma, first = name.partition(",")
        turned = comma and first.strip() and first.strip().rstrip(".") not in ("Jr", "Sr")
        self.whole = f"{first.strip()} {last.strip()}" if turned else name
        self._short, self.named = short or self.whole, False

    def __format__(self, how: str) -> str:
        if how == "short" or self.named:
            return self._short
        self.named = True
        return self.whole


class Reporter(ABC):
    """Wordings may use {winner}, {loser}, {score}, {a_score} and {star}.

    In a drawn game the hosts stand as the winners.
    """

    def __init__(
        self,
        box: BoxScore,
        seed: int = 0,
        stakes: Stakes = NO_STAKES,
        goals: Sequence[Goal] = (),
        incidents: Sequence[Incident] = (),
    ) -> None:
        self.box, self.result, self.stakes, self.incidents = box, box.result, stakes, incidents
        self.teams = [side.name for side in box.sides]
        self.drawn = box.result.winner == NOBODY
        self.top = HOME if self.drawn else box.result.winner
        self.bottom = 1 - self.top
        self.margin = box.result.score[self.top] - box.result.score[self.bottom]
        self.flow, self.scored = ScoringFlow(), list[Scored]()
        for goal in goals:
            effect, flow = self.flow.add(goal.side, goal.points), self.flow
            score = flow.score[HOME], flow.score[AWAY]
            self.scored.append(Scored(goal, effect, score, flow.run, flow.made_up))
        leads = [each for each in self.scored if each.effect in ("opener", "ahead")]
        self.decisive = leads[-1] if leads and self.margin > 0 else None
        """The goal that put the winners ahead for good."""
        self._phrasebook, self._mentions = Phrasebook(seed), dict[tuple[int, int], Mention]()
        self._surnames = Counter(surname(p.name) for side in box.sides for p in side.players)
        self.stars = self._stars()
        self.star = next((star for star in self.stars if star.side == self.top), None)
        """The winners' best."""

    @staticmethod
    @abstractmethod
    def merit(figures: Mapping[str, float], everyone: Mapping[str, float]) -> float:
        """What a player's counts are worth, over one game or many. Any may be missing.

        `everyone` adds up all the players of those games, which tells what is average.
        """

    @staticmethod
    @abstractmethod
    def line(figures: Mapping[str, float]) -> str:
        """The best of a player's game in a few words; empty if there is nothing to say."""

    @abstractmethod
    def opening(self) -> tuple[str, str]:
        """The headline and the first sentence."""

    @abstractmethod
    def body(self) -> list[str]: ...

    @abstractmethod
    def turning_point(self) -> str:
        """Empty without a log."""

    @abstractmethod
    def feats(self) -> list[str]: ...

    def recap(self) -> Recap:
        headline, first = self.opening()
        stakes = self.stakes
        won = not self.drawn and stakes.decides[self.top]
        if won and stakes.final:
            headline, first = self.say(_TITLE_HEADLINES), f"{first} {self.say(_TITLE_WON)}"
        elif stakes.round:
            headline = f"{stakes.round}: {headline}"
            first += f" The win gave {self.teams[self.top]} {stakes.prize}." * won
        paragraphs = [*filter(None, (first, *self.body()))]
        return Recap(headline, paragraphs, self.turning_point(), self.stars, self.feats())

    def say(self, choices: Wordings | str, **more: object) -> str:
        score = f"{self.result.score[self.top]}-{self.result.score[self.bottom]}"
        words: dict[str, object] = {"winner": self.teams[self.top], "score": score}
        words |= {"loser": self.teams[self.bottom], "a_score": with_article(score)}
        if self.star:
            words |= {"star": self.who(self.star.side, self.star.row), "line": self.star.line}
        listed = wordings(choices) if isinstance(choices, str) else choices
        text = self._phrasebook.say(listed, **(words | more))
        capital = text[:1].upper() + text[1:]
        return text if text.startswith(tuple(self.teams)) else capital

    def who(self, side: int, row: int) -> Mention:
        if row == NOBODY:
            return Mention(self.teams[side].replace(",", ""), "")
        if (side, row) not in self._mentions:
            name = self.box.sides[side].players[row].name
            short = surname(name) if self._surnames[surname(name)] == 1 else ""
            self._mentions[side, row] = Mention(name, short)
        return self._mentions[side, row]

    def figures(self, side: int, row: int) -> Counter[str]:
        return _whole(self.box.sides[side].players[row].stats)

    def totals(self, side: int) -> Counter[str]:
        return _whole(self.box.sides[side].totals)

    def ranked(self, side: int, *keys: str) -> list[int]:
        """The rows of those who have any of these counts, by their sum, the most first."""
        counts = [[p.stats.get(key, 0) for key in keys] for p in self.box.sides[side].players]
        rows = [row for row, own in enumerate(counts) if any(own)]
        return sorted(rows, key=lambda row: (sum(counts[row]), counts[row]), reverse=True)

    def _stars(self) -> list[Star]:
        credit = [1 if self.drawn or side != self.top else _WINNERS_CREDIT for side in (HOME, AWAY)]
        everyone = added_up(side.totals for side in self.box.sides)
        rated = [
            (-merit * credit[side], side, row)
            for side in (HOME, AWAY)
            for row, player in enumerate(self.box.sides[side].players)
            if (merit := self.merit(player.stats, everyone)) > 0 and self.line(player.stats)
        ]
        return [
            Star(side, row, self.who(side, row).whole, self.teams[side], line)
            for _, side, row in sorted(rated)[:STARS]
            for line in [self.line(self.figures(side, row))]
        ]


def weighed(figures: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weight * figures.get(key, 0) for key, weight in weights.items())


def added_up(parts: Iterable[Mapping[str, float]]) -> dict[str, float]:
    sums = defaultdict[str, float](float)
    for figures in parts:
        for key, count in figures.items():
            sums[key] += count
    return sums


def _whole(figures: Mapping[str, float]) -> Counter[str]:
    return Counter({key: int(count) for key, count in figures.items()})
