"""What every part of a round's digest works from, and the words that they share."""

from collections.abc import Sequence
from typing import NamedTuple

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.reports.phrasing import Phrasebook, joined, number, with_article, wordings
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.state import Season

SETTLED = 3
"""The games after which a place in a table means something."""
MOST_NAMED = 16


class News(NamedTuple):
    """A sentence or two. The weightiest of a round gives the headline, and its paragraph leads."""

    text: str
    weight: float = 0
    headline: str = ""


class Round:
    """A round's results, with the season as it stood before and after them."""

    def __init__(self, season: Season, name: str) -> None:
        self.season, self.plan, self.name = season, season.plan, name
        plan, at = season.plan, [*season.plan.rounds].index(name)
        earlier = [f for games in [*plan.rounds.values()][:at] for f in games]
        self.before, self.after = (
            Season(plan, {f: season.results[f] for f in games if f in season.results})
            for games in (earlier, earlier + plan.rounds[name])
        )
        self.games = {f: season.results[f] for f in plan.rounds[name] if f in self.after.results}
        self.league = {f: game for f, game in self.games.items() if f not in plan.tie_of}
        playing = {team for game in self.league.values() for team in game.teams}
        stages = [plan.stage_of.get(f) for f in self.league]
        self.groups = [
            group
            for group in self.after.groups()
            if plan.later_groups.get(group) in stages
            and not playing.isdisjoint(self.after.members(group))
        ]
        """The tables that the round's games went into."""
        self.told: set[int] = set()
        """The fixtures whose scores have been given."""
        self._phrases = Phrasebook(seed_for(plan.terms.seed, "digest", at))

    def team(self, team: int) -> str:
        return self.plan.teams[team].name

    def teams(self, teams: Sequence[int], most: int = MOST_NAMED) -> str:
        return (
            f"{number(len(teams))} teams" if len(teams) > most else joined([*map(self.team, teams)])
        )

    def subject(self, teams: Sequence[int], most: int = MOST_NAMED) -> str:
        """The same, to open a sentence."""
        words = self.teams(teams, most)
        return words.capitalize() if len(teams) > most else words

    def pair(self, game: Outcome) -> tuple[str, str]:
        """The winners' name first."""
        return self.team(game.teams[game.through]), self.team(game.teams[1 - game.through])

    def say(self, choices: str, **words: object) -> str:
        return self._phrases.say(wordings(choices), **words)

    def overtime(self, game: Outcome) -> str:
        return f" in {self.plan.sport.overtime.lower()}" * game.result.overtime

    def score(self, fixture: int) -> str:
        """ "Atlas edged Chaos 12-11 in overtime"."""
        self.told.add(fixture)
        game = self.games[fixture]
        result, top, (one, other) = game.result, game.through, self.pair(game)
        score, lead = f"{result.score[top]}-{result.score[1 - top]}", margin(game)
        if result.abandoned:
            return f"{one} were awarded their abandoned game with {other}"
        if kicks := result.shootout:
            level = f"{with_article(score)} {'scoreline' if lead else 'draw'}"
            return f"{one} beat {other} {kicks[top]}-{kicks[1 - top]} on penalties after {level}"
        if not lead:
            return self.say(
                "{a} [drew {s} with|shared {d} draw with] {b}",
                a=one,
                b=other,
                s=score,
                d=with_article(score),
            )
        verbs = "beat|saw off|got the better of"
        if lead == 1 or lead >= self.plan.league.rout:
            verbs = "edged|got past|beat" if lead == 1 else "routed|thrashed|swept aside"
        return f"{one} {self.say(f'[{verbs}]')} {other} {score}{self.overtime(game)}"

    def games_left(self, team: int, group: str) -> int:
        stage, after = self.plan.later_groups.get(group), self.after
        own = (f for f in after.fixtures_of(team) if self.plan.stage_of.get(f) is stage)
        return sum(f not in after.results for f in own)

    @property
    def champion(self) -> int:
        """The team whose title this round completed, if any."""
        return self.after.champion if self.before.champion == NOBODY else NOBODY


def margin(game: Outcome) -> int:
    return abs(game.result.score[0] - game.result.score[1])


def table_name(group: str) -> str:
    return group if " " in group else f"the {group} table" if group else "the table"
