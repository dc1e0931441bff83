"""A season's stages in words."""

from collections import Counter

from lacrosse_desktop.season.model.plan import Knockout, Plan, Slot, Tables, Tie, ties_of
from lacrosse_desktop.words import counted


def stage_lines(plan: Plan) -> list[str]:
    """A line for who goes on, and one for each stage after the opening tables."""
    lines = [f"Going on: {_going_on(plan)}."] if plan.later_games and plan.league_games else []
    for stage in plan.stages[1:]:
        name = plan.fixtures[stage.fixtures[0]].round
        if isinstance(stage, Tables):
            lines.append(f"{name.partition(', day')[0]}: {counted(len(stage.groups), 'group')}.")
        else:
            lines.append(f"{name}: {_round(plan, stage)}.")
    return lines or ["There are no playoffs: the table decides the title."]


def tie_words(tie: Tie) -> str:
    """How a tie of several games is decided; empty for one game."""
    stage, games = tie.stage, len(tie.games)
    if stage.decided_by != "wins":
        return "two legs, away goals" if stage.decided_by == "away_goals" else "two legs"
    if stage.short_decider:
        return f"{games - 1} games and a short tie-break"
    return f"best of {games}" if games > 1 else ""


def _round(plan: Plan, stage: Knockout) -> str:
    ties = ties_of(stage, plan.fixtures)
    how = tie_words(ties[0])
    parts = [counted(len(ties), "tie" if how else "game"), how, "reseeded" * stage.reseeded]
    return ", ".join(filter(None, parts))


def _going_on(plan: Plan) -> str:
    def opening(slot: Slot) -> bool:
        return slot.kind == "place" and slot.group in plan.members

    places = Counter(slot.group for slot in plan.entries if opening(slot))
    parts = [f"{count} from {group or 'the table'}" for group, count in sorted(places.items())]
    if len(places) == len(plan.members) > 1 and len(set(places.values())) == 1:
        parts = [f"the first {max(places.values())} of each table"]
    if plan.seeded:
        first = len(plan.members) > 1 and plan.seeding.places_first
        order = ", place by place" if plan.terms.cup else ", with the division winners first"
        parts.append(f"the best {plan.seeded}{order if first else ''}")
    if wild := sum(slot.kind == "wild" for slot in plan.entries):
        parts.append(f"the best {wild} of the rest" if wild > 1 else "the best of the rest")
    return ", ".join(parts) or "the teams that the schedule names"
