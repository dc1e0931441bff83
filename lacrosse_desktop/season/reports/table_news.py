"""A round's news of the tables: who leads them, and whose fate is now known."""

from collections.abc import Iterator

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.reports.phrasing import joined, number, so_many
from lacrosse_desktop.season.reports.clinching import Fate, decides_title, fates
from lacrosse_desktop.season.reports.news import MOST_NAMED, SETTLED, News, Round, table_name
from lacrosse_desktop.season.reports.tables import has_points

_MOST_TABLES, _MOST_IN_A_RACE = 4, 4


def leaders(played: Round) -> Iterator[News]:
    after, groups = played.after, played.groups
    over = [g for g in groups if not any(played.games_left(t, g) for t in after.members(g))]
    if len(groups) <= _MOST_TABLES:
        yield from filter(None, (_leader(played, group, group in over) for group in groups))
    elif 0 < len(over) <= MOST_NAMED:
        winners = [f"{played.team(after.table(group)[0])} ({group})" for group in over]
        yield News(f"First place goes to {joined(winners)}.")


def _leader(played: Round, group: str, over: bool) -> News | None:
    after, scoring = played.after, played.plan.terms.scoring
    table, lines = after.table(group), after.standings_of(group).lines
    if len(table) < 2 or (len(lines[table[0]].games) < 2 and not over):
        return None
    top, second, chaser = lines[table[0]], lines[table[1]], played.team(table[1])
    name, where = played.team(table[0]), table_name(group)
    if has_points(after) and not scoring.by_share:
        record = f"on {number(top.points)} point{'s' * (top.points != 1)}"
        gap = f"{number(top.points - second.points)} clear of {chaser}"
    else:
        marks = [
            "-".join(map(str, (r.wins, r.losses, r.draws)[: 2 + bool(r.draws)]))
            for r in (top, second)
        ]
        record, gap = f"at {marks[0]}", f"ahead of {chaser} ({marks[1]})"
    if level := [team for team in table[1:] if lines[team].merit(scoring) == top.merit(scoring)]:
        gap = (
            f"level with {played.teams(level, _MOST_IN_A_RACE)}"
            + " but ahead on the tie-break" * over
        )
    own = [
        f for f, game in played.league.items() if table[0] in game.teams and f not in played.told
    ]
    own = own if len(played.groups) == 1 else []
    first = "".join(f"{played.score(fixture)}. " for fixture in own)
    was = played.before.table(group)[0] if group in played.before.groups() else table[0]
    words = {"t": name, "w": where, "r": record, "g": gap, "old": played.team(was)}
    who = "They" if len(own) == 1 and top.form.endswith("W") else name
    if over:
        text = f"{first}{who} finish top of {where} {record}, {gap}."
        return News(text, 25, f"{name} finish top of {where}")
    if was == table[0] or len(top.games) <= SETTLED:
        return News(first + played.say("{s} [lead|head|are top of] {w} {r}, {g}.", s=who, **words))
    text = played.say(
        "{s} [take over from|replace] {old} at the top of {w}, {r} and {g}.", s=who, **words
    )
    headline = played.say("{t} [go top of|take the lead in|climb to the top of] {w}", **words)
    return News(first + text, 12 if level else 20, headline)


def fates_known(played: Round) -> Iterator[News]:
    if not played.groups:
        return
    plan, now, then = played.plan, fates(played.after), fates(played.before)
    stage, for_title = (
        plan.later_groups.get(played.groups[0]),
        decides_title(plan, played.groups[0]),
    )
    every = [
        (group, team, now[group][team], then.get(group, {}).get(team, Fate()))
        for group in now
        if plan.later_groups.get(group) is stage
        for team in played.after.table(group)
    ]
    through = [(group, team) for group, team, fate, was in every if fate.through > was.through]
    out = [team for _, team, fate, was in every if fate.out > was.out]
    alive = [team for _, team, fate, _ in every if not fate.out]
    if not for_title:
        settled = all(fate.through or fate.out for _, _, fate, _ in every)
        yield from _going_on(played, [team for _, team in through], out, settled)
        for group, team, fate, was in every:
            if fate.first > was.first and played.games_left(team, group):
                name, where = played.team(team), table_name(group)
                text = f"Nobody can now catch {name} at the top of {where}."
                yield News(text, 28, f"{name} make sure of first place")
    elif through and played.champion == NOBODY:
        name, left = played.team(through[0][1]), played.games_left(through[0][1], through[0][0])
        spare = f", with {so_many(left, 'game')} to spare" * bool(left)
        text = f"The title belongs to {name}, who can no longer be caught{spare}."
        yield News(text, 90, f"{name} clinch the title")
    elif out and 1 < len(alive) <= _MOST_IN_A_RACE:
        yield News(f"The title is now between {played.teams(alive)}.")


def _going_on(played: Round, through: list[int], out: list[int], settled: bool) -> Iterator[News]:
    cup = played.plan.terms.cup
    if through:
        places = "playoff places" if through[1:] else "a playoff place"
        text = f"{played.subject(through)} {'are through' if cup else f'have clinched {places}'}."
        headline = f"{played.subject(through, 3)} {'go through' if cup else 'reach the playoffs'}"
        if settled and through[1:]:
            headline = "The groups are decided" if cup else "The playoff field is set"
        yield News(text, 30, headline)
    if out:
        words = f"{played.subject(out)} are {'out' if cup else 'out of the playoff race'}"
        yield News(f"{words}.", 15, words * (len(out) < 3))
