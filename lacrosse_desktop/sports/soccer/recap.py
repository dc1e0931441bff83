"""A soccer match's report."""

from collections.abc import Mapping

from lacrosse_desktop.engine.narrator import Incident
from lacrosse_desktop.engine.reporter import Mention, Reporter, Scored, weighed
from lacrosse_desktop.reports.phrasing import joined, number, sentences, so_many
from lacrosse_desktop.sports.soccer.rules import HALVES

_WEIGHTS = {"goals": 4, "assists": 2.2, "shots_on_goal": 0.3, "saves": 0.7, "clean_sheets": 1.5}
_WEIGHTS |= {"goals_against": -0.9, "own_goals": -3, "yellow_cards": -0.4, "red_cards": -5}
_LATE = HALVES - 8 / 45
_SENT_OFF = ("red", "second yellow")
_HEADLINES = {
    "abandoned": "Abandoned match goes to {winner}",
    "penalties": "{winner} [beat|edge out|outlast] {loser} on penalties",
    "second leg": "{winner} beat {loser} on penalties",
    "lots": "The lots favour {winner} over {loser}",
    "extra time": "{winner} [beat|wear down] {loser} in extra time",
    "goalless": "[Stalemate for|No goals for|Nothing between] {winner} and {loser}",
    "late draw": "[Late {hero:short} goal rescues|{hero:short} strikes late to save] {savers}",
    "fightback": "{savers} [fight back|come from {deficit} down] to draw",
    "draw": "{winner} and {loser} [share {total} goals|finish level|draw {score}]",
    "hat-trick": "{star:short} hat-trick [sinks|sees off|floors] {loser}",
    "comeback": "{winner} [come from behind to beat|recover to beat|hit back to beat] {loser}",
    "late": "[Late {hero:short} goal sinks|{hero:short} strikes late to beat] {loser}",
    "only goal": "{hero:short} [settles it|makes the difference|finds the winner] for {winner}",
    "brace": "{star:short} double [downs|sees off|is too much for] {loser}",
    "rout": "{winner} [thrash|sweep aside|put {total} past|take apart] {loser}",
    "close": "{winner} [edge|squeeze past|get the better of] {loser}",
    "clear": "{winner} [see off|beat|are too good for] {loser}",
}
_OPENINGS = {
    "abandoned": "The match was abandoned and awarded to {winner} against {loser}, at {score}.",
    "penalties": """
{winner} beat {loser} {kicks} on penalties after {a_score} draw.
It took penalties to part them: {winner} won the shoot-out {kicks} after {a_score} draw with
 {loser}.
{winner} held their nerve from the spot, beating {loser} {kicks} after the match ended {score}.
Penalties undid {loser}, who lost the shoot-out {kicks} to {winner} after {a_score} draw.""",
    "second leg": "The tie ended level, and {winner} beat {loser} {kicks} on penalties.",
    "lots": "Not even penalties could part them, and {winner} beat {loser} on the drawing of lots.",
    "extra time": """
{winner} needed extra time to beat {loser} {score}.
Ninety minutes were not enough, but {winner} saw off {loser} {score} in extra time.
{loser} took {winner} to extra time before going down {score}.""",
    "goalless": """
{winner} and {loser} played out a goalless draw.
Neither {winner} nor {loser} could find a way through, and it ended {score}.
The defences had the better of it as {winner} drew {score} with {loser}.
There were no goals between {winner} and {loser}.
A goal never came, and {winner} and {loser} had to settle for {score}.""",
    "late draw": """
{hero} struck late to earn {savers} {a_score} draw with {others}.
{others} were minutes from victory when {hero} made it {score} for {savers}.
A late equaliser from {hero} denied {others}, and {savers} escaped with {a_score} draw.""",
    "fightback": """
{savers} came from {deficit} goals down to draw {score} with {others}.
{others} let a lead of {deficit} goals slip, and were held {score} by {savers}.""",
    "draw": """
{winner} and {loser} drew {score}.
Honours were even between {winner} and {loser}, at {score}.
Nothing separated {winner} and {loser} in {a_score} draw.
It finished {score} between {winner} and {loser}.
Both sides scored and neither won, as {winner} drew {score} with {loser}.
{winner} had to settle for {a_score} draw with {loser}.""",
    "hat-trick": """
{star} scored {goals} as {winner} beat {loser} {score}.
The match ball went to {star}, whose {goals} gave {winner} {a_score} win over {loser}.
{loser} could not live with {star}, who hit {goals} in {a_score} win for {winner}.""",
    "comeback": """
{winner} came from behind to beat {loser} {score}.
{loser} had the lead and lost it, going down {score} to {winner}.
Falling behind only woke {winner} up, and they beat {loser} {score}.
{winner} turned a deficit into {a_score} win over {loser}.""",
    "late": """
{hero} struck late to give {winner} {a_score} win over {loser}.
A draw was in sight for {loser} until {hero} scored, and {winner} won {score}.
{winner} left it late, but a goal from {hero} beat {loser} {score}.
Time was running out when {hero} broke {loser}, and {winner} won {score}.""",
    "only goal": """
{hero} scored the only goal as {winner} beat {loser}.
One goal was enough for {winner} against {loser}, and {hero} got it.
A goal from {hero} gave {winner} {a_score} win over {loser}.
{winner} owed their {score} win over {loser} to {hero}.
The difference between {winner} and {loser} was a single goal from {hero}.""",
    "brace": """
{star} scored twice as {winner} beat {loser} {score}.
Two goals from {star} carried {winner} to {a_score} win over {loser}.
{loser} were undone by {star}, who struck twice in {a_score} win for {winner}.
A double from {star} helped {winner} see off {loser} {score}.""",
    "rout": """
{winner} swept {loser} aside {score}.
It was a day to forget for {loser}, thrashed {score} by {winner}.
{winner} ran riot, beating {loser} {score}.
There was no mercy from {winner} in {a_score} defeat of {loser}.""",
    "close": """
{winner} edged {loser} {score}.
A single goal separated the sides as {winner} beat {loser} {score}.
{loser} ran {winner} close, but lost {score}.
It was tight, but {winner} came away with {a_score} win over {loser}.
{winner} did just enough to beat {loser} {score}.""",
    "clear": """
{winner} beat {loser} {score}.
{winner} had too much for {loser}, and won {score}.
{loser} were second best in front of goal, and lost {score} to {winner}.
A good day's work brought {winner} {a_score} win over {loser}.
The spoils went to {winner}, who saw off {loser} {score}.""",
}
_GOALS = {
    "opener": """
{who} [opened the scoring for {team}|put {team} ahead|broke the deadlock for {team}]{how} {when}
{who} gave {team} the lead{how} {when}""",
    "level": """
{who} [equalised|levelled for {team}]{how} {when}
{team} drew level {when}, {who} scoring{how}""",
    "ahead": "{who} [made it {then} to {team}|put {team} {then} up]{how} {when}",
    "further": """
{who} [made it {then}|stretched the lead to {then}]{how} {when}
It was {then} {when}, {who} scoring{how}
{who} added another for {team}{how} {when}""",
    "closer": "{who} [pulled one back|replied] for {team}{how} {when}",
}
_AGAIN = "{who} [struck|scored] again{how} {when} to make it {then}"
_OWN_GOAL = "An own goal by {who} {when} {effect}"
_OWN_EFFECTS = {"opener": "put {team} ahead", "level": "brought {team} level"}
_OWN_EFFECTS |= {"closer": "gave {team} a goal back"}
_INCIDENTS = {
    "red": "{who} of {team} was [sent off|shown a straight red card] {when}.",
    "second yellow": "{team} lost {who} to a second yellow card {when}.",
    "penalty saved": "{who} had a penalty saved for {team} {when}.",
    "penalty missed": "{who} missed a penalty for {team} {when}.",
}


class SoccerReporter(Reporter):
    @staticmethod
    def merit(figures: Mapping[str, float], everyone: Mapping[str, float]) -> float:
        return weighed(figures, _WEIGHTS)

    @staticmethod
    def line(figures: Mapping[str, float]) -> str:
        things = {"goals": "goal", "assists": "assist", "saves": "save"}
        things["clean_sheets"] = "clean sheet"
        parts = [so_many(figures[key], thing) for key, thing in things.items() if figures.get(key)]
        if not parts and figures.get("shots_on_goal"):
            return f"{so_many(figures['shots_on_goal'], 'shot')} on target"
        return joined(parts)

    def opening(self) -> tuple[str, str]:
        kind, score = self._kind(), self.result.score
        words: dict[str, object] = {"total": number(sum(score) if self.drawn else max(score))}
        if kicks := self.result.shootout:
            words["kicks"] = f"{kicks[self.top]}-{kicks[self.bottom]}"
        if self.star:
            words["goals"] = so_many(self.figures(self.top, self.star.row)["goals"], "goal")
        if key := self._key_goal():
            side = key.goal.side
            words |= {"hero": self._scorer(key), "deficit": number(key.made_up)}
            words |= {"savers": self.teams[side], "others": self.teams[1 - side]}
        return self.say(_HEADLINES[kind], **words), self.say(_OPENINGS[kind], **words)

    def body(self) -> list[str]:
        told = (
            [(each.goal.at, each) for each in self.scored],
            [(i.at, i) for i in self.incidents if i.kind in _INCIDENTS],
        )
        events: list[tuple[int, Scored | Incident]] = [*told[0], *told[1]]
        lines = [
            self._incident(each) if isinstance(each, Incident) else self._goal(each)
            for _, each in sorted(events, key=lambda event: event[0])
        ]
        middle = (len(lines) + 1) // 2 if len(lines) > 5 else len(lines)
        listed = "" if self.scored else self._scorers()
        return [sentences(*lines[:middle], listed), sentences(*lines[middle:]), self._balance()]

    def turning_point(self) -> str:
        key = self._key_goal()
        if self.result.shootout or self.result.abandoned:
            failed = [i for i in self.incidents if i.kind not in _INCIDENTS and i.side != self.top]
            choices = "The shoot-out kick that {who} could not convert for {loser}."
            return self.say(choices, who=self.who(self.bottom, failed[-1].player)) if failed else ""
        for incident in self.incidents:
            if point := self._costly(incident, key):
                return point
        if not key:
            return ""
        side, choices = key.goal.side, "{goal} {when}. {others} never got back on terms."
        reply = next((s for s in self.scored if s.goal.side == side and s.made_up), None)
        seconds = [s for s in self.scored if s.goal.at > key.goal.at and s.effect == "further"]
        if self.drawn:
            choices = "{goal} {when}, which [cost {others} the win|earned {team} the draw]."
        elif reply:
            key, choices = (
                reply,
                "{goal} {when}, which [began the recovery|gave {team} a way back].",
            )
        elif key.goal.periods >= _LATE:
            choices = "{goal} {when}, which left {others} little time to reply."
        elif seconds and not any(
            s.effect == "closer" and s.score[side] - s.score[1 - side] == 1 for s in self.scored
        ):
            key, choices = (
                seconds[0],
                "{goal} {when}, which [gave {team} their cushion|left {others} too much to do].",
            )
        goal = f"The {'own ' * (key.goal.how == 'own goal')}goal by {self._scorer(key)}"
        teams = {"team": self.teams[side], "others": self.teams[1 - side]}
        return self.say(choices, goal=goal, when=key.goal.when, **teams)

    def feats(self) -> list[str]:
        found = []
        for side in (self.top, self.bottom):
            for row in self.ranked(side, "goals", "assists", "saves"):
                own, name = self.figures(side, row), self.who(side, row).whole
                if own["goals"] == 3:
                    found.append(f"A hat-trick for {name}.")
                for key, thing, least in (
                    ("goals", "goal", 4),
                    ("assists", "assist", 3),
                    ("saves", "save", 9),
                ):
                    if own[key] >= least:
                        found.append(f"{so_many(own[key], thing).capitalize()} for {name}.")
        return found

    def _key_goal(self) -> Scored | None:
        """The winner, or the last equaliser of a draw."""
        return self.scored[-1] if self.drawn and self.scored else self.decisive

    def _kind(self) -> str:
        result, key = self.result, self._key_goal()
        if result.abandoned:
            return "abandoned"
        if result.shootout and not self.drawn:
            return (
                "lots"
                if len(set(result.shootout)) == 1
                else "second leg"
                if self.margin
                else "penalties"
            )
        named = key is not None and key.goal.how != "own goal"
        late = named and key is not None and key.goal.periods >= _LATE
        if self.drawn:
            if key and key.made_up > 1:
                return "fightback"
            return "late draw" if late else "draw" if any(result.score) else "goalless"
        if result.overtime:
            return "extra time"
        goals = self.figures(self.top, self.star.row)["goals"] if self.star else 0
        kinds = {
            "hat-trick": goals >= 3,
            "late": late,
            "comeback": any(each.made_up for each in self.scored if each.goal.side == self.top),
            "rout": self.margin >= 4,
            "brace": goals == 2,
            "only goal": named and sum(result.score) == 1,
            "close": self.margin == 1,
        }
        return next((kind for kind, fits in kinds.items() if fits), "clear")

    def _scorer(self, scored: Scored) -> Mention:
        goal = scored.goal
        return self.who(1 - goal.side if goal.how == "own goal" else goal.side, goal.player)

    def _goal(self, scored: Scored) -> str:
        goal, at = scored.goal, self.scored.index(scored)
        choices = _GOALS[scored.effect]
        before = self.scored[at - 1].goal if at else None
        if goal.how == "own goal":
            effect = _OWN_EFFECTS.get(scored.effect, "made it {then} to {team}")
            choices = _OWN_GOAL.replace("{effect}", effect)
        elif self._kind() == "only goal":
            choices = "The goal came{how} {when}"
        elif before and before.how != "own goal":
            choices = (
                _AGAIN if (before.side, before.player) == (goal.side, goal.player) else choices
            )
        how = {"penalty": " from the penalty spot", "rebound": " on the rebound"}.get(goal.how, "")
        text = self.say(
            choices,
            who=self._scorer(scored),
            team=self.teams[goal.side],
            how=how,
            when=goal.when,
            then=scored.seen_by(goal.side),
        )
        if goal.helper is None or (at % 2 and len(self.scored) > 2):
            return f"{text}."
        helper = self.who(goal.side, goal.helper)
        ending = (
            "{text}, [set up by {helper}|with {helper} the provider|after good work by {helper}]."
        )
        return self.say(ending, text=text, helper=helper)

    def _incident(self, incident: Incident) -> str:
        who, team = self.who(incident.side, incident.player), self.teams[incident.side]
        return self.say(_INCIDENTS[incident.kind], who=who, team=team, when=incident.when)

    def _costly(self, incident: Incident, key: Scored | None) -> str:
        """A sending-off or a wasted penalty as the turning point, if it was one."""
        side = incident.side
        words = {"who": self.who(side, incident.player), "team": self.teams[side]}
        if side == self.top and not self.drawn:
            return ""
        if incident.kind not in _SENT_OFF:
            choices = "The penalty that {who} failed to score {when}. {team} were left to rue it."
            return self.say(choices, when=incident.when, **words) if self.margin <= 1 else ""
        if key and key.goal.side != side and incident.at < key.goal.at:
            choices = "The red card for {who} {when}. {team} could not hold out."
            ahead = [s for s in self.scored if s.goal.at < incident.at][-1:]
            if not ahead or ahead[0].score[side] >= ahead[0].score[1 - side]:
                return self.say(choices, when=incident.when, **words)
        return ""

    def _scorers(self) -> str:
        """Who scored, where there is no log to say when."""
        lines = []
        for side in (self.top, self.bottom):
            counts = {row: self.figures(side, row)["goals"] for row in self.ranked(side, "goals")}
            names = [f"{self.who(side, row)}{f' ({n})' * (n > 1)}" for row, n in counts.items()]
            lines += [f"{joined(names)} scored for {self.teams[side]}."] * bool(names)
            for row in self.ranked(1 - side, "own_goals"):
                goals = so_many(self.figures(1 - side, row)["own_goals"], "own goal")
                lines.append(f"{self.who(1 - side, row)} gave {self.teams[side]} {goals}.")
        return sentences(*lines)

    def _balance(self) -> str:
        """Who had the chances, and which keeper was busy."""
        shots = [self.totals(side)["shots"] for side in (0, 1)]
        busier = int(shots[1] > shots[0])
        if not any(shots):
            return ""
        if max(shots) - min(shots) < 4:
            choices = (
                "[There was little between the attacks|Chances were evenly shared]: {ours} for"
            )
            choices += " {winner}, {theirs} for {loser}."
        elif self.drawn:
            choices = (
                "{team} [came closer to winning it|will feel it got away], with {most} to {fewest}."
            )
        elif busier == self.top:
            choices = "{team} [were good value for it|earned it], with {most} to {fewest}."
        else:
            choices = "{team} [had {most} to {fewest}, and will wonder how they lost|"
            choices += "paid for their finishing, having had {most} to {fewest}]."
        words = {"most": so_many(max(shots), "shot"), "fewest": number(min(shots))}
        words |= {"ours": so_many(shots[self.top], "shot"), "theirs": number(shots[self.bottom])}
        lines = [self.say(choices, team=self.teams[busier], **words)]
        for side in (self.top, self.bottom):
            for row in self.ranked(side, "saves")[:1]:
                own, keeper = self.figures(side, row), self.who(side, row)
                if own["saves"] >= (3 if own["clean_sheets"] else 6):
                    choices = "{keeper} [made|was called on for] {saves} for {team}."
                    if own["clean_sheets"]:
                        choices = (
                            "{keeper} [made {saves} for|needed {saves} to keep] his clean sheet."
                        )
                    saves = so_many(own["saves"], "save")
                    lines.append(
                        self.say(choices, keeper=keeper, saves=saves, team=self.teams[side])
                    )
        return sentences(*lines)
