"""A round's news of its games: the ties, the scores worth telling, and the teams' streaks."""

from collections.abc import Iterator

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports.phrasing import number, ordinal
from lacrosse_desktop.season.model import ties
from lacrosse_desktop.season.model.plan import Slot, Tie
from lacrosse_desktop.season.model.stakes import stakes_of
from lacrosse_desktop.season.reports.news import SETTLED, News, Round, margin, table_name
from lacrosse_desktop.season.reports.streaks import Streak, form_of, streak_in

_MOST_STREAKS, _MOST_OTHERS = 3, 3
_RUNS = {"W": "wins", "L": "defeats", "WD": "games unbeaten", "LD": "games without a win"}


def tie_news(played: Round) -> Iterator[News]:
    plan, after = played.plan, played.after
    every = {plan.tie_of[f].games[0]: plan.tie_of[f] for f in played.games if f in plan.tie_of}
    winners = {first: after.filling(Slot("winner", first)) for first in every}
    best = after.seeds[0] if every and plan.league_games and not plan.terms.cup else NOBODY
    for first, tie in every.items():
        winner, prize = winners[first], stakes_of(after, first).prize
        last = after.results_of(tie.games)[-1]
        text = played.score(first) if len(tie.games) == 1 else _tie_score(played, tie, winner)
        if winner == NOBODY:
            yield News(f"{text}.", 10, text)
            continue
        loser = sum(last.teams) - winner
        one, other = played.team(winner), played.team(loser)
        if prize in ("the title", "third place"):
            yield News(f"{text}.", 20, f"{one} take {prize}")
        elif loser == best:
            text += ", and so the team with the best record is out."
            yield News(text, 45, f"{one} knock out {other}")
        elif (
            prize == "a place in the final"
            and len({*winners.values()} - {NOBODY}) == len(winners) == 2
        ):
            yield News(f"{text}.", 40, f"{played.teams([*winners.values()])} reach the final")
        else:
            how = " on penalties" if last.result.shootout else played.overtime(last)
            yield News(f"{text}.", 10 + bool(how), f"{one} put out {other}{how}")


def _tie_score(played: Round, tie: Tie, winner: int) -> str:
    games = played.after.results_of(tie.games)
    scores = {team: ties.score(tie, games, team) for team in games[0].teams}
    top, other = sorted(scores, key=lambda team: (team != winner, -scores[team]))
    one, two, score = played.team(top), played.team(other), f"{scores[top]}-{scores[other]}"
    series, ahead = tie.stage.decided_by == "wins", scores[top] > scores[other]
    if winner == NOBODY:
        stand = f"lead {two}" if ahead else f"and {two} are level at"
        return f"{one} {stand} {score} {'in their series' if series else 'on aggregate'}"
    if series:
        return f"{one} won their series with {two} {score}"
    if ahead:
        return f"{one} beat {two} {score} on aggregate"
    how = " on penalties" * bool(games[-1].result.shootout)
    return f"{one} got past {two}{how} after the tie ended {score} on aggregate"


def main_scores(played: Round) -> Iterator[News]:
    """Any meeting of a table's first two, the round's upset and its widest win."""
    yield from _first_against_second(played)
    games = {f: g for f, g in played.league.items() if margin(g) and not g.result.abandoned}
    if upset := max(filter(None, (_upset(played, fixture) for fixture in games)), default=None):
        _, fixture, low, high = upset
        winner, loser = played.pair(games[fixture])
        text = played.say(
            "{s}, though they began the round {a} and their opponents {b}.\n"
            "The surprise came in a meeting of {a} and {b}: {s}.",
            s=played.score(fixture),
            a=low,
            b=high,
        )
        headline = played.say("{w} [stun|upset|trip up|surprise] {l}", w=winner, l=loser)
        yield News(text, 16 if high == "first" else 10, headline)
    widest = max(games, key=lambda f: (margin(games[f]), sum(games[f].result.score)), default=None)
    if widest is None or widest in played.told:
        return
    lead, (winner, loser) = margin(games[widest]), played.pair(games[widest])
    wide, earlier = lead >= played.plan.league.rout, [*map(margin, played.before.results.values())]
    alone = wide and sum(margin(game) >= lead for game in played.league.values()) == 1
    verbs = "[rout|overwhelm|run away from]" if wide else "[beat|see off]"
    ending, weight = "", 6 if wide else 2
    if alone and len(earlier) > len(played.plan.teams) and lead > max(earlier):
        ending, weight = ", the biggest win yet", 18
    elif alone and len(played.league) > 2:
        ending, weight = played.say("[, the round's biggest win| for the round's widest margin]"), 8
    yield News(f"{played.score(widest)}{ending}.", weight, f"{winner} {played.say(verbs)} {loser}")


def _first_against_second(played: Round) -> Iterator[News]:
    for group in played.groups:
        top, lines = played.before.table(group)[:2], played.before.standings_of(group).lines
        for fixture, game in played.league.items():
            if {*game.teams} == {*top} and len(lines[top[0]].games) > SETTLED:
                one, other = played.pair(game)
                how = f"and {other} draw" if game.result.winner == NOBODY else "win"
                where = f" in {table_name(group)}" * bool(group)
                text = f"It was first against second{where}, and {played.score(fixture)}."
                yield News(text, 19, f"{one} {how} the meeting of the top two")


def other_scores(played: Round) -> Iterator[News]:
    """Of the games not yet told, all if they are few; else overtime, and then the most goals."""
    games = {f: game for f, game in played.league.items() if f not in played.told}
    rest = sorted(games, key=lambda f: (not games[f].result.overtime, -sum(games[f].result.score)))
    if rest:
        game, opening = (
            games[rest[0]],
            f"{played.say('[Elsewhere|Meanwhile]')}, " * bool(played.told),
        )
        (one, other), late = played.pair(game), played.overtime(game)
        *first, last = map(played.score, rest[: 2 if rest[_MOST_OTHERS:] else None])
        text = ", and ".join(filter(None, (", ".join(first), last)))
        headline = (
            f"{one} beat {other}{late}"
            if game.result.winner != NOBODY
            else f"{one} and {other} draw"
        )
        yield News(f"{opening}{text}.", 9 if late else 1, headline)


def _upset(played: Round, fixture: int) -> tuple[int, int, str, str] | None:
    """A win over a team near the top of its table, by one at least half the table below."""
    game, before = played.games[fixture], played.before
    winner, loser = game.teams[game.through], game.teams[1 - game.through]
    for group in (g for g in played.groups if {winner, loser} <= {*before.members(g)}):
        table, lines = before.table(group), before.standings_of(group).lines
        low, high = table.index(winner), table.index(loser)
        apart = low - high >= max(len(table) / 2, 3) and lines[loser].wins > lines[winner].wins + 1
        if apart and high < len(table) / 4 and len(lines[loser].games) > SETTLED:
            place = "last" if low + 1 == len(table) else ordinal(low + 1)
            return low - high, fixture, place, ordinal(high + 1)
    return None


def streak_news(played: Round) -> list[News]:
    """In a knockout round, only the winners' streaks."""
    found = []
    for team, last in {t: f for f, game in played.games.items() for t in game.teams}.items():
        game, name, form = played.games[last], played.team(team), form_of(played.season, team, last)
        now, was = streak_in(form), streak_in(form[:-1])
        if last not in played.league and game.teams[game.through] != team:
            continue
        if was and was.weight > 1 and was.results in _RUNS and form[-1] not in was.results:
            found.append((7 * was.weight, name, was, played.team(sum(game.teams) - team), form[-1]))
        elif now:
            found.append((min(4 * now.weight, 9.5) + now.weight / 99, name, now, "", ""))
    return [_streak(played, *each) for each in sorted(found, reverse=True)[:_MOST_STREAKS]]


def _streak(played: Round, weight: float, team: str, run: Streak, rival: str, end: str) -> News:
    """`end` is the result against `rival` that ended the run; empty if it goes on."""
    words = {"t": team, "n": number(run.games), "o": rival, "did": run.words}
    if not end:
        headline = "{t} [make it {n} wins in a row|win again to make it {n}]"
        text = played.say("{t} have [now |]{did}.", **words)
        return News(text, weight, played.say(headline, **words) * (run.results == "W"))
    by, verb = {"W": ("a win over", "beat"), "D": ("a draw with", "drew with")}.get(
        end, ("defeat by", "lost to")
    )
    text = played.say(
        "For {t}, {by} {o} ended a run of {n} {run}.\n"
        "{t} had {did} until they {verb} {o}.\n"
        "After a run of {n} {run}, {t} {verb} {o}.",
        run=_RUNS[run.results],
        by=by,
        verb=verb,
        **words,
    )
    headlines = {
        "W": "{t} [win at last|end their wait for a win]",
        "D": "{t} stop the slide" if "L" in run.results else "{o} hold {t} to a draw",
        "L": "{o} [stop|halt] {t}\n{t} are beaten at last",
    }
    return News(text, weight, played.say(headlines[end], **words))
