"""A fixture's preview and recap, as the season stood at that point of its playing order."""

from itertools import takewhile

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.reporter import Recap, Star
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.engine.stories import meeting, real_season, recap_of, whole_name
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.phrasing import joined, number, ordinal, sentences, so_many
from lacrosse_desktop.season.model import ties
from lacrosse_desktop.season.model.absences import Sidelines
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import LEGS, Plan
from lacrosse_desktop.season.model.stakes import stakes_of
from lacrosse_desktop.season.model.standings import Standings, TeamRecord
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import score_text, side_names
from lacrosse_desktop.season.reports.streaks import streak_in
from lacrosse_desktop.season.reports.totals import Totals, measures

_STREAK, _FORM = 3, 5
_SETTLED = 2
"""The games after which a place in a table means something."""


def stars(plan: Plan, game: Outcome) -> list[Star]:
    return plan.league.reporter(game.box_score(plan)).stars


def recap(season: Season, fixture: int, record: Record | None = None) -> Recap:
    """Without the game's record, a plainer one from its box score or its score alone."""
    plan, game, stakes = season.plan, season.results[fixture], stakes_of(season, fixture)
    if record:
        told = recap_of(plan.league, replace(record, stakes=stakes))
    else:
        seed = seed_for(plan.terms.seed, "recap", fixture)
        told = plan.league.reporter(game.box_score(plan), seed, stakes).recap()
    so_far = _SoFar(season, fixture, with_it=True)
    if fixture in plan.tie_of:
        told.paragraphs[0] = sentences(told.paragraphs[0], so_far.tie_after())
        tie = plan.tie_of[fixture]
        decisive = fixture == max(
            filter(season.results.__contains__, tie.games), key=tie.games.index
        )
        if (
            stakes.final
            and decisive
            and season.champion != NOBODY
            and not stakes.series
            and tie.games[1:]
        ):
            told.headline = f"{plan.teams[season.champion].name} are champions"
    else:
        sides = (game.through, 1 - game.through)
        told.paragraphs.append(sentences(*(so_far.team_after(game.teams[s]) for s in sides)))
    if fixture == season.games()[-1] and plan.final is None and season.champion != NOBODY:
        told.paragraphs.append(
            f"The season is over, and {plan.teams[season.champion].name} are champions."
        )
    told.milestones += so_far.milestones(game)
    return told


def preview(season: Season, fixture: int) -> Article:
    plan, teams = season.plan, season.sides(fixture)
    title = "{}: {} v {}".format(plan.fixtures[fixture].round, *side_names(season, fixture))
    if NOBODY in teams:
        return Article(title, ["The teams are not known yet."])
    so_far, cards = (
        _SoFar(season, fixture, with_it=False),
        (plan.teams[teams[HOME]], plan.teams[teams[AWAY]]),
    )
    setup = Setup(cards, plan.charts, plan.terms.rules, season.occasion(fixture))
    opening = sentences(meeting(setup), so_far.at_stake(), so_far.last_meeting())
    return Article(title, [opening, *filter(None, map(so_far.team_before, teams))])


class _SoFar:
    """The results before a fixture, or up to and with it."""

    def __init__(self, season: Season, fixture: int, with_it: bool) -> None:
        self._season, self._plan, self._fixture = season, season.plan, fixture
        plan, self._teams = season.plan, season.sides(fixture)
        order = plan.order[: plan.position[fixture] + with_it]
        self._played = [f for f in order if f in season.results]
        stage = plan.stage_of.get(fixture)
        opening = stage is None or fixture in plan.tie_of
        counted = set(plan.league_games if opening or not stage else stage.fixtures)
        self._table: Standings = season.standings_after(
            filter(counted.__contains__, self._played), opening
        )
        groups = [g for g in season.groups() if (g in plan.members) == opening]
        self._groups = [g for g in groups if opening or plan.later_groups[g] is stage]

    def team_before(self, team: int) -> str:
        plan, name, record = self._plan, self._name(team), self._record(team)
        out = Sidelines(plan).out(self._season, team, self._fixture)
        names = [
            f"{whole_name(plan.rosters.people[p].name)} ({ban.reason})" for p, ban in out.items()
        ]
        without = f"{name} are without {joined(names)}." if names else ""
        if not record.games:
            keys = [plan.rosters.people[player].key for player in out]
            return sentences(real_season(plan.teams[team], keys), without)
        over = self._fixture in plan.tie_of
        standing = self._standing(team, 1)
        standing = standing and f"{name} {'finished' if over else 'are'} {standing}."
        form = f"They have {_streak(record.form) or _lately(record.form)}." * (len(record.form) > 1)
        if not standing:
            form = f"{name} have won {number(record.wins)} of {number(len(record.games))} so far."
        return sentences(standing, form, self._top_scorer(team), without)

    def team_after(self, team: int) -> str:
        name, form = self._name(team), self._record(team).form
        streak, was = _streak(form), len([*takewhile(form[-2:-1].__eq__, form[-2::-1])])
        standing = f"{name} are {self._standing(team, _SETTLED)}"
        if streak:
            return f"{standing}, and have {streak}."
        if was >= _STREAK and form[-2] != "D" and form[-1] != form[-2]:
            run = "wins" if form[-2] == "W" else "defeats"
            return f"{standing}, after a run of {number(was)} {run} came to an end."
        return f"{standing}."

    def at_stake(self) -> str:
        stakes = stakes_of(self._season, self._fixture)
        if not stakes.prize:
            return self._top_at_stake()
        if all(stakes.decides) and not self._tie_score():
            if stakes.final:
                return "It is the final, and the winners are champions."
            return f"The winners take {stakes.prize}."
        sure = [self._name(t) for t, won in zip(self._teams, stakes.decides, strict=True) if won]
        prize = f"A win gives {' or '.join(sure)} {stakes.prize}." if sure else ""
        return sentences(self._tie_score(), prize or f"At stake in the tie is {stakes.prize}.")

    def tie_after(self) -> str:
        """How a tie of several games stands, or how it ended."""
        tie, stakes = self._plan.tie_of[self._fixture], stakes_of(self._season, self._fixture)
        if len(tie.games) == 1:
            return ""
        winner, game = ties.winner(tie, self._tie_games()), self._season.results[self._fixture]
        if winner == NOBODY:
            return self._tie_score()
        score = self._tie_figures(winner)
        how = (
            f"the series {score}" if stakes.series else f"the tie, which ended {score} on aggregate"
        )
        told = game.result.winner != NOBODY and stakes.decides[game.result.winner]
        return f"{self._name(winner)} took {how}{f', and with it {stakes.prize}' * (not told)}."

    def last_meeting(self) -> str:
        if self._fixture in self._plan.tie_of and self._tie_games():
            return ""
        games = self._season.results_of(self._played)
        if not (met := [game for game in games if set(game.teams) == set(self._teams)]):
            return ""
        game = met[-1]
        score = score_text(self._plan, game, game.through).replace("–", "-")
        if game.result.winner == NOBODY:
            return f"Their last meeting ended {score}."
        return f"{self._name(game.teams[game.through])} won their last meeting {score}."

    def milestones(self, game: Outcome) -> list[str]:
        """Round numbers reached for the season, where every game so far has counted them."""
        plan, found = self._plan, []
        lines = {p: own for side in (HOME, AWAY) for p, own in game.players(side).items()}
        lines.pop(NOBODY, None)
        theirs = self._games_of({club for p in lines for club in plan.rosters.teams_of[p]})
        totals, kinds = Totals(self._season, theirs), {self._season.results[f].kept for f in theirs}
        for key, step in plan.league.milestones.items():
            measure = measures(plan)[key]
            for player, own in lines.items() if all(map(measure.is_in, kinds)) else ():
                today = measure.count(own)
                total = (
                    measure.count(totals.figures(measure, NOBODY, player) or own) if today else 0
                )
                if (mark := total // step * step) > total - today:
                    name = whole_name(plan.rosters.people[player].name)
                    found.append(f"{name} reached {mark:g} {measure.label.lower()} for the season.")
        return found

    def _name(self, team: int) -> str:
        return self._plan.teams[team].name

    def _games_of(self, teams: set[int]) -> list[int]:
        return [f for f in self._played if not teams.isdisjoint(self._season.results[f].teams)]

    def _record(self, team: int) -> TeamRecord:
        """Over the games of every stage."""
        record = TeamRecord()
        for game in self._season.results_of(self._games_of({team})):
            record.add(game, game.teams.index(team), self._plan.terms.scoring)
        return record

    def _order(self, team: int) -> tuple[str, list[int]]:
        """A team's table: its name, and its teams from the top."""
        group = next((g for g in self._groups if team in self._season.members(g)), None)
        return (
            (group, self._table.ranked(self._season.members(group)))
            if group is not None
            else ("", [])
        )

    def _standing(self, team: int, settled: int) -> str:
        """ "second in Group A on four points"; the place only after `settled` games."""
        line, (group, order) = self._table.lines[team], self._order(team)
        if not order:
            return ""
        table = group if " " in group else f"the {group} table".replace("  ", " ")
        place = f"{ordinal(order.index(team) + 1)} in {table}"
        placed = len(line.games) >= settled
        if self._plan.league.draws:
            points = f"on {number(line.points)} point{'s' * (line.points != 1)}"
            points = points if line.points else "without a point"
            return f"{place} {points}" if placed else points
        return f"{place} at {line.wins}-{line.losses}" if placed else f"{line.wins}-{line.losses}"

    def _top_at_stake(self) -> str:
        home, away = self._teams
        order = self._order(home)[1]
        if min(len(self._table.lines[team].games) for team in self._teams) < _SETTLED:
            return ""
        plan, stage = self._plan, self._plan.stage_of.get(self._fixture)
        later = (stage.fixtures if stage else plan.league_games)[::-1]
        still = takewhile(self._fixture.__ne__, later)
        last = not any(team in self._season.sides(f) for f in still for team in self._teams)
        ending = f"It is the last {'group' if plan.terms.cup else 'league'} game for both." * last
        if set(order[:2]) == {home, away}:
            return sentences("It is first against second.", ending)
        rising = [self._name(team) for team in self._teams if self._would_go_top(team)]
        return sentences(ending, f"A win would take {' or '.join(rising)} top." * bool(rising))

    def _would_go_top(self, team: int) -> bool:
        """Whether a win is enough as the table stands, with no tie-break."""
        leader, scoring, lines = (
            self._order(team)[1][0],
            self._plan.terms.scoring,
            self._table.lines,
        )
        own = lines[team]
        after = TeamRecord(points=own.points + scoring.win, games=[*own.games, own.games[0]])
        return team != leader and after.merit(scoring) > lines[leader].merit(scoring)

    def _top_scorer(self, team: int) -> str:
        plan, games = self._plan, self._games_of({team})
        measure = measures(plan)[plan.league.leaders[0]]
        if not all(measure.is_in(game.kept) for game in self._season.results_of(games)):
            return ""
        own = Totals(self._season, games).players[team]
        counts = {p: measure.count(own[p]) for p in own if p in plan.rosters.of(team).people}
        if (most := max(counts.values(), default=0)) < 2:
            return ""
        names = [whole_name(plan.rosters.people[p].name) for p, n in counts.items() if n == most]
        figure = so_many(most, measure.label.lower().removesuffix("s"))
        if len(names) == 2:
            return f"{joined(names)} lead them with {figure} each."
        return "" if names[1:] else f"{names[0]} leads them with {figure}."

    def _tie_games(self) -> list[Outcome]:
        games = self._plan.tie_of[self._fixture].games
        return self._season.results_of(filter(games.__contains__, self._played))

    def _tie_figures(self, team: int) -> str:
        tie, other = self._plan.tie_of[self._fixture], sum(self._teams) - team
        return "-".join(str(ties.score(tie, self._tie_games(), each)) for each in (team, other))

    def _tie_score(self) -> str:
        """Empty before a tie's first game."""
        tie, games = self._plan.tie_of[self._fixture], self._tie_games()
        if not games:
            return ""
        leader = max(self._teams, key=lambda team: ties.score(tie, games, team))
        score, series = self._tie_figures(leader), tie.stage.decided_by == "wins"
        after = "" if series else f" after {'the first leg' if len(games) < LEGS else 'two legs'}"
        if len(set(score.split("-"))) == 1:
            return f"The {'series' if series else 'tie'} is level at {score}{after}."
        return f"{self._name(leader)} lead {'the series ' * series}{score}{after}."


def _lately(form: str) -> str:
    recent = form[-_FORM:]
    counts = {verb: recent.count(verb[0].upper()) for verb in ("won", "drawn", "lost")}
    parts = [f"{verb} {number(count)}" for verb, count in counts.items() if count]
    return (
        f"{joined(parts)} of their last {number(len(recent))}"
        if parts[1:]
        else f"{parts[0].split()[0]} both games"
    )


def _streak(form: str) -> str:
    return streak.words if (streak := streak_in(form)) else ""
