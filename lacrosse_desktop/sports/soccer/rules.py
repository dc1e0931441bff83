"""The rules of soccer: the halves, their sequences, and the referee's decisions."""

from typing import Final

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Modifier, Ruling
from lacrosse_desktop.engine.modifiers import UNMODIFIED
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.changes import adopt, carry_out, let_coach_think, lose_player
from lacrosse_desktop.sports.soccer.events import Battle
from lacrosse_desktop.sports.soccer.match import (
    LENGTHS,
    STARTS,
    Match,
    Matchup,
    Side,
    read,
    roll_player,
    rule_face,
)
from lacrosse_desktop.sports.soccer.shootout import shoot_out
from lacrosse_desktop.sports.soccer.shots import attack_goal
from lacrosse_desktop.sports.soccer.squad import Card
from lacrosse_desktop.sports.soccer.tactics import APPROACHES

HALVES: Final = 2
_SEQUENCE_DICE: Final[tuple[int, ...]] = (6, 20, 20)
_D20: Final[tuple[int, ...]] = (20,)
_2D6: Final[tuple[int, ...]] = (6, 6)


def play_match(matchup: Matchup, table: Table) -> None:
    match = Match(matchup, table)
    match.take_stock()
    home, away = match.home, match.away
    for side in (home, away):
        table.log.append(ev.LinedUp(side.index, side.pitch.places))
    for side in (home, away):
        if matchup.tactics and matchup.coaches[side.index] in APPROACHES:
            adopt(match, side, APPROACHES[matchup.coaches[side.index]], "for the whole match")
    play_half(match, 1)
    play_half(match, 2)
    if matchup.knockout and matchup.conditions.level(home.score, away.score):
        for side in (home, away):
            side.substitutes_left += matchup.extra_substitute
            side.next_thought = 0
        play_half(match, 3)
        play_half(match, 4)
    if match.forfeited != NOBODY:
        winner = 1 - match.forfeited
    elif matchup.knockout and matchup.conditions.level(home.score, away.score):
        winner = shoot_out(match)
    elif home.score != away.score:
        winner = HOME if home.score > away.score else AWAY
    else:
        winner = NOBODY
    table.log.append(ev.MatchOver(winner, match.forfeited != NOBODY))


def play_half(match: Match, period: int) -> None:
    if match.forfeited != NOBODY:
        return
    match.period, match.clock = period, 0
    match.table.log.append(ev.PeriodBegan(period))
    length = LENGTHS[period]
    while match.clock < length and match.forfeited == NOBODY:
        pause(match, STARTS[period] + match.clock + 1)
        play_sequence(match, match.table)
    if period <= HALVES:
        play_stoppage(match, period)


def play_stoppage(match: Match, half: int) -> None:
    table, charts, minute = match.table, match.matchup.charts, match.minute()
    key = "first_stoppage" if half == 1 else "second_stoppage"
    needed: list[int] = getattr(charts, key)
    played = 0
    while match.forfeited == NOBODY and (half == 2 or played < len(needed)):
        pause(match, minute)
        row = min(played, len(needed) - 1)
        whistle = table.roll_within(_2D6, ev.STOPPAGE, NOBODY, NOBODY, needed[row] - 1, UNMODIFIED)
        if table.explains:
            table.rule(Ruling(key, NOBODY, (row,)))
        if whistle:
            return
        table.log.append(ev.StoppageAdded())
        pause(match, minute)
        play_sequence(match, table)
        played += 1


def pause(match: Match, coming_minute: int) -> None:
    """The break between sequences, when the coaches make their changes."""
    home, away = match.home, match.away
    if coming_minute >= home.next_thought:
        let_coach_think(match, home, coming_minute)
    if coming_minute >= away.next_thought:
        let_coach_think(match, away, coming_minute)
    if match.table.watched:
        carry_out(match, match.table.between_plays())


def play_sequence(match: Match, table: Table) -> None:
    home, away, matchup = match.home, match.away, match.matchup
    d6, home_face, away_face = table.roll_together(_SEQUENCE_DICE, ev.SEQUENCE, NOBODY)
    men_up = home.pitch.count - away.pitch.count
    row = (matchup.man_down if men_up else matchup.possession)[d6 - 1]
    attack, defence = home, away
    if row.away or (row.stronger and men_up < 0):
        attack, defence = away, home
    if table.explains:
        table.rule(
            Ruling("man_down" if men_up else "possession", attack.index, (d6 - 1,), d6, row.play)
        )
        rule_face(table, home, home_face)
        rule_face(table, away, away_face)
    player = home.pitch.by_face[home_face] or roll_player(table, home, ev.PLACE)
    opponent = away.pitch.by_face[away_face] or roll_player(table, away, ev.PLACE)
    if attack is away:
        player, opponent = opponent, player
    minutes = opponent.clock[1 - match.period % 2]
    if home.approach.clock or away.approach.clock:
        minutes = _at_pace(match, defence, opponent, minutes)
    match.clock += minutes
    table.log.append(Battle(attack.index, player.row, opponent.row, match.clock))
    if row.referee:
        referees_decision(match, attack, player, defence, opponent)
    elif row.shot or table.roll_within(
        _D20, ev.POSSESSION, attack.index, player.row, player.possession, attack.modifiers
    ):
        attack_goal(match, attack, defence, "play")
    else:
        table.log.append(ev.BallLost(defence.index, opponent.row))
        attack_goal(match, defence, attack, "play")


def _at_pace(match: Match, side: Side, player: Card, printed: int) -> int:
    """A Clock rating with both sides' tactics added. A sequence takes a minute at least."""
    home, away = match.home.approach, match.away.approach
    minutes = max(printed + home.clock + away.clock, 1)
    if match.table.explains:
        added = tuple([Modifier(each.clock, each.reason) for each in (home, away) if each.clock])
        match.table.rule(Ruling(ev.CLOCK, side.index, (player.row,), minutes, "", printed, added))
    return minutes


def referees_decision(match: Match, side: Side, player: Card, rivals: Side, opponent: Card) -> None:
    table, key = match.table, side.squad.referee_key
    cell = read(table, player.referee, key, side.index, player.row)
    if cell == "PK":
        given = table.roll_within(
            _2D6, ev.APPEAL, rivals.index, opponent.row, opponent.cp, rivals.modifiers
        )
        table.log.append(ev.Appeal(side.index, player.row, opponent.row, given))
        if given:
            attack_goal(match, side, rivals, "penalty")
        return
    if cell == "GK":  # on the card of an outfield player in goal, GK and PK then read as blank
        player = side.pitch.keeper
        cell = read(table, player.referee, key, side.index, player.row)
    if cell == "Y/R":
        book(match, side, player)
    elif cell == "INJ" and match.matchup.injuries:
        table.log.append(ev.Injury(side.index, player.row, match.minute()))
        match.clock += 1
        lose_player(match, side, player, True)
    elif cell and table.explains:
        table.rule(Ruling(key, side.index, outcome="ignored"))


def book(match: Match, side: Side, player: Card) -> None:
    charts, booked = match.matchup.charts, player.row in side.booked
    face = match.table.roll(20, ev.BOOKING, side.index, player.row)
    sanction: ev.Sanction
    red = face >= charts.red_from + side.modifiers.total(ev.BOOKING)
    if red:
        sanction = "red"
    elif not booked:
        sanction = "yellow"
    elif match.matchup.careful and face <= charts.warning_up_to:
        sanction = "warning"
    else:
        sanction = "second yellow"
    lenience = match.matchup.lenience if sanction in ("red", "second yellow") else 0
    if match.table.explains:
        modifiers = side.modifiers.listed(ev.BOOKING)
        outcome = f"possible {sanction}" if lenience else sanction
        match.table.rule(
            Ruling("booking", NOBODY, (int(red),), face, outcome, charts.red_from, modifiers)
        )
    if lenience and match.table.roll_within(
        _D20, ev.LENIENCE, side.index, player.row, lenience, UNMODIFIED
    ):
        sanction = "warning" if booked else "yellow"
    if sanction == "yellow":
        side.booked.append(player.row)
    match.table.log.append(ev.Booking(side.index, player.row, sanction, match.minute()))
    if sanction in ("red", "second yellow"):
        lose_player(match, side, player, False)
