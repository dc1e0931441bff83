"""A lacrosse game's recap."""

from collections.abc import Mapping
from itertools import groupby, pairwise

from lacrosse_desktop.engine.reporter import Reporter, Scored, weighed
from lacrosse_desktop.reports.phrasing import joined, number, ordinal, sentences, so_many
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

_WEIGHTS = {"goals": 3, "two_point_goals": 1.5, "assists": 2, "ground_balls": 0.2}
_WEIGHTS |= {"faceoffs_won": 0.8, "faceoffs": -0.35, "turnovers": -0.4, "penalties": -0.5}
_GOAL_SAVED, _AVERAGE_GOALIE = 0.48, 0.11
"""Shares of a goal's merit: for each that he saves, and each that an average goalie lets in."""
_RUN, _COMEBACK, _ROUT, _CLOSE = 3, 3, 7, 2
_LATE = QUARTERS - 0.25
_TURNOVERS = "[Turnovers hurt {loser}, who had {n}|{loser} gave the ball away {n} times]."
_HEADLINES = {
    "level": "Nothing parts {winner} and {loser}",
    "overtime": "{winner} [outlast|edge|get past] {loser} in overtime",
    "sudden death": """
{hero:short} [wins it for|lifts] {winner} in overtime
{hero:short} sinks {loser} in sudden death""",
    "comeback": "{winner} [rally past|storm back to beat|come from {deficit} down to top] {loser}",
    "late": "[Late {hero:short} goal lifts|{hero:short}'s late goal sends] {winner} past {loser}",
    "close": "{winner} [edge|slip past|shade|squeeze by] {loser}, {score}",
    "held on": "{winner} [hold off|survive a late push by] {loser}, {score}",
    "rout": "{winner} [rout|overwhelm|run away from|roll over] {loser}, {score}",
    "clear": "{winner} [beat|handle|see off|are too much for] {loser}, {score}",
    "star": "{star:short} [leads|powers|carries] {winner} past {loser}",
    "goalie": "{star:short} [stands tall|shuts the door] as {winner} beat {loser}",
}
_OPENINGS = {
    "level": "{winner} and {loser} could not be parted, and finished {score}.",
    "overtime": """
{winner} needed overtime to beat {loser} {score}.
Four quarters were not enough, but {winner} outlasted {loser} {score} in overtime.
It took sudden death to part them, and {winner} had the last word on {loser}, {score}.
Overtime went to {winner}, who beat {loser} {score}.""",
    "sudden death": """
{hero} scored {when} to give {winner} {a_score} win over {loser}.
Sudden death belonged to {hero}, whose goal {when} beat {loser} {score} for {winner}.
Four quarters could not settle it, so {hero} did, scoring {when} as {winner} beat {loser} {score}.
The next goal was going to win it, and {hero} got it {when}: {winner} beat {loser} {score}.""",
    "comeback": """
{winner} came from {deficit} goals down to beat {loser} {score}.
Down by {deficit}, {winner} found a way back and beat {loser} {score}.
{loser} led by {deficit} and could not hold it, as {winner} rallied to win {score}.
A lead of {deficit} goals was not enough for {loser}, who were run down {score} by {winner}.
It looked bleak at {deficit} goals behind, but {winner} fought back to beat {loser} {score}.""",
    "late": """
{hero} put {winner} ahead {when}, and they closed out {loser} {score}.
The game was there for either side until {hero} scored {when}, and {winner} beat {loser} {score}.
A goal by {hero} {when} sent {winner} to {a_score} win over {loser}.
{winner} left it late, going ahead through {hero} {when} to beat {loser} {score}.""",
    "held on": """
{winner} saw a lead of {most} dwindle, but held off {loser} {score}.
{loser} made a game of it from {most} goals down, but {winner} hung on to win {score}.
What had been a cushion of {most} goals was only just enough, as {winner} beat {loser} {score}.
The comeback fell short for {loser}, who trailed by {most} and lost {score} to {winner}.""",
    "close": """
{winner} edged {loser} {score}.
There was little between them, but {winner} beat {loser} {score}.
A tight game went to {winner}, {score} over {loser}.
{loser} pushed {winner} hard, and still lost {score}.
Only {margin} separated the sides as {winner} beat {loser} {score}.
{winner} did just enough to get past {loser}, {score}.""",
    "rout": """
{winner} overwhelmed {loser} {score}.
It was no contest: {winner} routed {loser} {score}.
{loser} had no answer to {winner}, and were swept aside {score}.
Little went wrong for {winner} in {a_score} rout of {loser}.
This is one that {loser} will want to forget, beaten {score} by {winner}.
The goals kept coming for {winner}, who buried {loser} {score}.
A gulf of {margin} lay between the sides as {winner} beat {loser} {score}.
{winner} left no doubt, rolling past {loser} {score}.
There was only one team in it by the end, {winner} beating {loser} {score}.
Nothing {loser} tried could slow {winner}, who won {score}.""",
    "clear": """
{winner} beat {loser} {score}.
{winner} had too much for {loser}, and won {score}.
{loser} could not stay with {winner}, who won {score}.
The day belonged to {winner}, {score} winners over {loser}.
By the end {winner} had {margin} to spare, beating {loser} {score}.
A solid day's work gave {winner} {a_score} win over {loser}.""",
    "star": """
{star} had {line} as {winner} beat {loser} {score}.
{loser} never solved {star}, who had {line} in {a_score} win for {winner}.
Behind {line} from {star}, {winner} beat {loser} {score}.
{winner} got {line} from {star} and beat {loser} {score}.
The difference was {star}, with {line} in {a_score} win for {winner} over {loser}.
{star} ran the show with {line}, and {winner} took down {loser} {score}.""",
    "goalie": """
{star} made {line} as {winner} beat {loser} {score}.
{loser} ran into {star}, who made {line} in {a_score} win for {winner}.
{winner} had their goalie to thank: {star} made {line} in {a_score} win over {loser}.
It was the goalie's day: {star} had {line}, and {winner} beat {loser} {score}.
Behind {line} from {star}, {winner} turned back {loser} {score}.
Shot after shot from {loser} found {star}, whose {line} gave {winner} {a_score} win.""",
}


class LacrosseReporter(Reporter):
    _star_told = False

    @staticmethod
    def merit(figures: Mapping[str, float], everyone: Mapping[str, float]) -> float:
        unknown = 0 if "faceoffs" in figures else figures.get("faceoffs_won", 0)
        return weighed(figures, _WEIGHTS) - 0.6 * unknown + _in_goal(figures, everyone)

    @staticmethod
    def line(figures: Mapping[str, float]) -> str:
        if figures.get("saves"):
            return so_many(figures["saves"], "save")
        parts = _points(figures)
        won, taken = int(figures.get("faceoffs_won", 0)), int(figures.get("faceoffs", 0))
        if won >= 5:
            parts.append(f"{won} of {taken} face-offs" if taken else so_many(won, "face-off win"))
        if figures.get("ground_balls", 0) >= (8 if parts else 3):
            parts.append(so_many(figures["ground_balls"], "ground ball"))
        return joined(parts)

    def opening(self) -> tuple[str, str]:
        kind, goal = self._kind(), self.decisive
        words: dict[str, object] = {"margin": so_many(self.margin, "goal")}
        words |= {
            "deficit": number(self._worst(self.top)),
            "most": number(self._worst(self.bottom)),
        }
        if goal:
            words |= {"hero": self.who(self.top, goal.goal.player), "when": goal.goal.when}
        self._star_told = kind in ("star", "goalie")
        return self.say(_HEADLINES[kind], **words), self.say(_OPENINGS[kind], **words)

    def body(self) -> list[str]:
        return [
            sentences(self._course(), self._swings(), self._answer()),
            sentences(self._scorers(self.top), self._scorers(self.bottom), self._goalies()),
            self._edge(),
        ]

    def turning_point(self) -> str:
        if not (decisive := self.decisive):
            return ""
        after = self.scored[self.scored.index(decisive) :]
        for near, reply in reversed([*pairwise(after)]):
            lead = near.score[self.top] - near.score[self.bottom]
            if (
                near.goal.side != reply.goal.side == self.top
                and lead == 1
                and reply.goal.periods > 3
            ):
                return self.say(
                    "{loser} had closed to {near} when {who} [answered|steadied {winner}] {when}.",
                    near=near.seen_by(self.top),
                    who=self.who(self.top, reply.goal.player),
                    when=reply.goal.when,
                )
        runs = [run for run in self._runs(self.top) if run[-1].goal.at >= decisive.goal.at]
        if runs and decisive.goal.periods < _LATE and (decisive in runs[0] or self.margin > _CLOSE):
            run = runs[0] if self._worst(self.top) > 1 else max(runs, key=len)
            return self.say(
                "{winner} scored {count} in a row to turn {before} into {after}."
                " {first} [started|began] the run {when}.",
                count=number(len(run)),
                before=self._before(run[0]),
                after=run[-1].seen_by(self.top),
                first=self.who(self.top, run[0].goal.player),
                when=run[0].goal.when,
            )
        words = {"hero": self.who(self.top, decisive.goal.player), "when": decisive.goal.when}
        tied = [each for each in self.scored if each.effect == "level"]
        if self.result.overtime and tied:
            goal = tied[-1].goal
            return self.say(
                "{who} tied it for {team} {at}, which set the stage for {hero}."
                if goal.player != decisive.goal.player or goal.side != self.top
                else "{who} forced overtime with a goal {at}, and then won it.",
                who=self.who(goal.side, goal.player),
                team=self.teams[goal.side],
                at=goal.when,
                **words,
            )
        return self.say(
            "{hero} made it {then} {when}, and {winner} [led from there on|stayed in front].",
            then=decisive.seen_by(self.top),
            **words,
        )

    def feats(self) -> list[str]:
        found, hat_tricks = [], []
        for side in (self.top, self.bottom):
            for row in self.ranked(side, "goals", "assists", "saves"):
                own, name = self.figures(side, row), self.who(side, row).whole
                points = own["goals"] + own["two_point_goals"] + own["assists"]
                if own["goals"] >= 6:
                    found.append(f"A sock trick for {name}, with {so_many(own['goals'], 'goal')}.")
                elif own["goals"] >= 3:
                    hat_tricks.append(name)
                if points >= 8:
                    found.append(f"{name} finished with {so_many(points, 'point')}.")
                if own["saves"] >= max(20, min(1.3 * self.totals(1 - side)["saves"], 50)):
                    found.append(f"{name} made {so_many(own['saves'], 'save')}.")
        if hat_tricks:
            found.append(
                f"{'Hat tricks' if hat_tricks[1:] else 'A hat trick'} for {joined(hat_tricks)}."
            )
        return found

    def _kind(self) -> str:
        if self.drawn:
            return "level"
        if self.result.overtime:
            return "sudden death" if self.decisive else "overtime"
        if self._worst(self.top) >= _COMEBACK:
            return "comeback"
        if self.decisive and self.decisive.goal.periods >= _LATE:
            return "late"
        since = self.scored[self.scored.index(self.decisive) :] if self.decisive else []
        most = max([0, *(each.score[self.top] - each.score[self.bottom] for each in since)])
        if self.margin <= _CLOSE and self._worst(self.bottom) == most >= self.margin + _COMEBACK:
            return "held on"
        if self.star and self.star is self.stars[0] and self.margin < _ROUT + 3:
            own = self.figures(self.top, self.star.row)
            if own["saves"] >= 15:
                return "goalie"
            if own["goals"] + own["assists"] >= 6:
                return "star"
        return "close" if self.margin <= _CLOSE else "rout" if self.margin >= _ROUT else "clear"

    def _worst(self, side: int) -> int:
        """The furthest that a side fell behind."""
        return max([0, *(each.score[1 - side] - each.score[side] for each in self.scored)])

    def _runs(self, side: int) -> list[list[Scored]]:
        runs = (list(run) for _, run in groupby(self.scored, lambda each: each.goal.side))
        return [run for run in runs if run[0].goal.side == side and len(run) >= _RUN]

    def _before(self, scored: Scored) -> str:
        side = scored.goal.side
        return f"{scored.score[side] - scored.goal.points}-{scored.score[1 - side]}"

    def _course(self) -> str:
        """The score at half-time, and the quarter that the winners won by most after it."""
        periods = [(own[self.top], own[self.bottom]) for own in self.result.periods[:QUARTERS]]
        if len(periods) < QUARTERS:
            return ""
        ours, theirs = (sum(own) for own in zip(*periods[:2], strict=True))
        half = f"{max(ours, theirs)}-{min(ours, theirs)}"
        if ours == theirs:
            start = "[It was {half} at half-time|The teams went in level at {half}]"
        else:
            start = "{leader} [led {half} at half-time|were {half} up at the half]"
        best = max((2, 3), key=lambda at: periods[at][0] - periods[at][1])
        won, lost = periods[best]
        end = "."
        if won - lost >= 2:
            link = {1: " and", 0: ", and then {winner}", -1: ", but {winner}"}
            end = link[(ours > theirs) - (ours < theirs)] + " [took|won] the {nth} quarter {part}."
        leader = self.teams[self.top if ours > theirs else self.bottom]
        return self.say(
            start + end, half=half, leader=leader, nth=ordinal(best + 1), part=f"{won}-{lost}"
        )

    def _swings(self) -> str:
        flow = self.flow
        if flow.lead_changes >= 3:
            return f"The lead changed hands {number(flow.lead_changes)} times."
        if flow.ties >= 4:
            return f"The score was tied {number(flow.ties)} times."
        if self.result.overtime:
            return ""
        if self.decisive and self.decisive.effect == "opener":
            return self.say(
                "{winner} [scored first and were never caught|led from the first goal]."
            )
        return (
            self.say("{winner} never trailed.")
            if self.decisive and not self._worst(self.top)
            else ""
        )

    def _answer(self) -> str:
        """The losers' best run."""
        if not (run := max(self._runs(self.bottom), key=len, default=None)):
            return ""
        end = run[-1]
        lead = end.score[self.bottom] - end.score[self.top]
        result = "lead {then}" if lead > 0 else "get back to {then}" if lead else "tie it at {then}"
        return self.say(
            "{loser} [put together {count} straight goals|ran off {count} in a row] to "
            + result
            + " {when}.",
            count=number(len(run)),
            then=end.seen_by(self.bottom if lead > 0 else self.top),
            when=end.goal.when,
        )

    def _scorers(self, side: int) -> str:
        rows = self.ranked(side, "goals", "two_point_goals", "assists")
        led = self._star_told and side == self.top
        if led and self.star and self.star.row in rows:
            rows.remove(self.star.row)
        else:
            led = False
        if not rows:
            return ""
        words: dict[str, object] = {"team": self.teams[side]}
        for place, row in zip(("one", "two"), rows, strict=False):
            words[place] = self.who(side, row)
            words[f"{place}_line"] = joined(_points(self.figures(side, row)))
        if side == self.bottom:
            choices = "{one} [had|replied with|finished with] {one_line} for {team}."
        elif led:
            choices = "{one} [added|chipped in with] {one_line} for {team}."
        elif len(rows) > 1:
            second = (
                "{two} matched that"
                if words["one_line"] == words["two_line"]
                else "{two} added {two_line}"
            )
            choices = "{one} [led|paced] {team} with {one_line}, and " + second + "."
        else:
            choices = "{one} had {one_line} for {team}."
        return self.say(choices, **words)

    def _goalies(self) -> str:
        ours, theirs = (self.ranked(side, "saves")[:1] for side in (self.top, self.bottom))
        if not (ours and theirs):
            return ""
        made, against = self.figures(self.top, ours[0]), self.figures(self.bottom, theirs[0])
        choices = "In goal, {one} made {made} for {winner} and {two} {against} for {loser}."
        if self._star_told and self.star and self.star.row == ours[0]:
            choices = "{two} made {stopped} in the {loser} goal."
        elif against["saves"] >= max(made["saves"] + 4, 14):
            choices = "{two} [did not deserve to lose|gave {loser} every chance], making {stopped}."
            choices = (
                choices
                if self.margin <= _CLOSE + 1
                else "It took {stopped} by {two} to keep the score down."
            )
        return self.say(
            choices,
            one=self.who(self.top, ours[0]),
            two=self.who(self.bottom, theirs[0]),
            made=so_many(made["saves"], "save"),
            against=number(against["saves"]),
            stopped=so_many(against["saves"], "save"),
        )

    def _edge(self) -> str:
        """The team figures that stand out."""
        found = []
        for side in (self.top, self.bottom):
            own, other, team = self.totals(side), self.totals(1 - side), self.teams[side]
            won, draws = own["faceoffs_won"], own["faceoffs_won"] + other["faceoffs_won"]
            parts = []
            if other["faceoffs_won"] and won >= 0.62 * draws >= 6:
                parts.append(f"won {won} of {draws} face-offs")
            if other["shots"] and own["shots"] >= other["shots"] + 10:
                parts.append(f"led {own['shots']}-{other['shots']} in shots")
            if own["man_up_goals"] >= 2 and own["man_up_chances"]:
                parts.append(
                    f"went {own['man_up_goals']} for {own['man_up_chances']} on the man-up"
                )
            if parts:
                vain = side != self.top
                found.append(f"{team} {joined(parts)}{', all in vain' * vain}.")
        ours, theirs = (self.totals(side)["turnovers"] for side in (self.top, self.bottom))
        if theirs >= ours + 7:
            found.append(self.say(_TURNOVERS, n=theirs))
        return sentences(*found)


def _in_goal(figures: Mapping[str, float], everyone: Mapping[str, float]) -> float:
    """A goalie's merit, against what an average one would let in of the same shots."""
    let_in, all_let_in = figures.get("goals_against", 0), everyone.get("goals_against", 0)
    if not all_let_in:
        return 0
    faced = figures.get("saves", 0) + let_in
    expected = all_let_in * faced / (everyone.get("saves", 0) + all_let_in)
    # Box lacrosse gives second assists, so each of its goals earns the scorers more.
    goal = _WEIGHTS["goals"] + _WEIGHTS["assists"] * everyone.get("assists", 0) / all_let_in
    return goal * (_AVERAGE_GOALIE * expected + _GOAL_SAVED * (expected - let_in))


def _points(figures: Mapping[str, float]) -> list[str]:
    goals, twos = figures.get("goals", 0), figures.get("two_point_goals", 0)
    scored = so_many(goals, "two-pointer" if twos == goals else "goal")
    scored += f" ({number(int(twos))} from two-point range)" if 0 < twos < goals else ""
    assists = figures.get("assists", 0)
    return [scored] * bool(goals) + [so_many(assists, "assist")] * bool(assists)
