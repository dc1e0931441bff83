"""A round's digest: its news, as the season stood when that round and those before it were in."""

from collections.abc import Iterator

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.reporter import added_up
from lacrosse_desktop.engine.stories import whole_name
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.phrasing import joined, number, sentences
from lacrosse_desktop.season.model.plan import Slot
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import game_news, table_news, tables
from lacrosse_desktop.season.reports.awards import Ballot
from lacrosse_desktop.season.reports.listing import Listing, side_names
from lacrosse_desktop.season.reports.news import MOST_NAMED, SETTLED, News, Round

_MOST_SCORERS = 3
_LOSERS_CREDIT = 0.7


def rounds_played(season: Season) -> list[str]:
    """Those that have any result."""
    return [name for name, games in season.plan.rounds.items() if season.results_of(games)]


class Digest:
    def __init__(self, season: Season, name: str) -> None:
        self._played = played = Round(season, name)
        self.champion = played.champion
        self._games = [f for f in season.plan.rounds[name] if f not in played.after.not_needed]
        self._whole = len(self._games) == len(played.games)
        self._article = self._written()
        self.only_game = self._games[0] if self._whole and len(self._games) == 1 else None

    def article(self) -> Article:
        return self._article

    def grids(self) -> list[Listing]:
        """The round's results, and the tables that they went into."""
        after = self._played.after
        results = tables.results(after, self._games, "Results", brief=True)
        return [results, *tables.every_table(after, self._played.groups)]

    def _written(self) -> Article:
        played = self._played
        scores = [*game_news.main_scores(played)]
        leaders = [*table_news.leaders(played)]
        scores += game_news.other_scores(played)
        paragraphs = [
            [*_title(played), *game_news.tie_news(played)],
            [*_road_to_the_title(played)],
            [*table_news.fates_known(played)],
            leaders,
            scores,
            game_news.streak_news(played),
            [*_players(played)],
        ]
        every = (news for own in paragraphs for news in own if news.headline)
        lead = max(every, key=lambda news: news.weight, default=News(""))
        paragraphs.sort(key=lambda own: lead not in own)
        if paragraphs[0] is not scores:
            paragraphs[0].sort(key=lambda news: news is not lead)
        texts = [sentences(*(news.text for news in own)) for own in paragraphs]
        title = filter(None, (played.name + " so far" * (not self._whole), lead.headline))
        return Article(": ".join(title), [*filter(None, (*texts, _next(played) * self._whole))])


def _title(played: Round) -> Iterator[News]:
    if (team := played.champion) == NOBODY:
        return
    name, line = played.team(team), played.after.standings_after(played.after.played()).lines[team]
    counts = {"won": line.wins, "drew": line.draws, "lost": line.losses}
    record = joined([f"{verb} {number(count)}" for verb, count in counts.items() if count])
    against = number(line.conceded) if line.conceded else "none"
    yield News(
        f"{name} are the champions of {played.plan.terms.name}. From first game to last they "
        f"{record}, scoring {number(line.scored)} and letting in {against}.",
        100,
        f"{name} {'lift the trophy' if played.plan.final is None else 'are champions'}",
    )


def _road_to_the_title(played: Round) -> Iterator[News]:
    plan, after, team = played.plan, played.after, played.champion
    own = (f for f in after.fixtures_of(team) if f in plan.tie_of) if team != NOBODY else ()
    firsts = [*dict.fromkeys(plan.tie_of[fixture].games[0] for fixture in own)][:-1]
    won = (first for first in firsts if after.filling(Slot("winner", first)) == team)
    if beaten := [sum(after.sides(first)) - team for first in won]:
        yield News(
            f"On their way to the final, {played.team(team)} put out {played.teams(beaten)}."
        )


def _players(played: Round) -> Iterator[News]:
    """The best single game, which is fair where some teams play twice; then the scoring race."""
    plan, after, reporter = played.plan, played.after, played.plan.league.reporter
    games = played.games.values()
    everyone = added_up(game.totals(plan, side) for game in games for side in (HOME, AWAY))
    rated = [
        (reporter.merit(own, everyone) * credit, player, game.teams[side], f, own)
        for f, game in played.games.items()
        for side in (HOME, AWAY)
        for credit in [_LOSERS_CREDIT if game.result.winner == 1 - side else 1]
        for player, own in game.players(side).items()
        if player != NOBODY
    ]
    best_first = sorted(rated, key=lambda each: each[:4], reverse=True)
    star = NOBODY

    def named(player: int, team: int) -> str:
        name = whole_name(plan.rosters.people[player].name)
        return name if player == star else f"{name} ({played.team(team)})"

    if best := next((each for each in best_first if reporter.line(each[-1])), None):
        _, player, team, fixture, own = best
        words = reporter.line(own)
        rival = played.team(sum(played.games[fixture].teams) - team)
        what, against = ("round", f" against {rival}") if len(played.games) > 1 else ("game", "")
        yield News(f"Player of the {what}: {named(player, team)}, with {words}{against}.")
        star = player
    cup = plan.terms.cup
    counted = [f for f in after.played() if cup or f not in plan.tie_of]
    kept = all("goals" in after.results[f].kept for f in counted)
    if kept and played.before.results and (played.league or cup):
        ballot, key = Ballot(after, counted), plan.league.leaders[0]
        most, leaders = ballot.leaders(key)
        if most > 1 and len(leaders) <= _MOST_SCORERS:
            over = not after.unplayed() if cup else after.league_over
            verbs = ("finishes as top scorer", "finish as top scorers")
            verbs = verbs if over else ("leads the scorers", "share the scoring lead")
            names = joined([named(player, ballot.team[player]) for player in leaders])
            yield News(f"{names} {verbs[len(leaders) > 1]} with {number(most)} {key}.")


def _next(played: Round) -> str:
    """What is to come: all of a knockout round, or the game between the best-placed teams."""
    plan, after, names = played.plan, played.after, [*played.plan.rounds]
    name = "".join(names[names.index(played.name) + 1 :][:1])
    if not (games := [*filter(after.ready, plan.rounds.get(name, ()))]):
        return ""
    if games[0] in plan.tie_of:
        firsts = dict.fromkeys(plan.tie_of[f].games[0] for f in games if f in plan.tie_of)
        pairs = "; ".join(" v ".join(side_names(after, first)) for first in firsts)
        return f"Coming next ({name}): {pairs}." * (len(firsts) <= MOST_NAMED)
    if games[0] in plan.stage_of or plan.terms.cup:
        return ""
    best = min(games, key=lambda f: sum(after.seeds.index(team) ** 2 for team in after.sides(f)))
    if len(after.standings.lines[after.sides(best)[HOME]].games) < SETTLED:
        return ""
    return f"The one to watch in {name}: {' v '.join(side_names(after, best))}."
