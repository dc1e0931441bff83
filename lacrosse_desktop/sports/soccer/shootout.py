"""The shoot-out that settles a level cup tie."""

from typing import Final

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.modifiers import UNMODIFIED
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.changes import carry_out
from lacrosse_desktop.sports.soccer.match import Match, Matchup, Side
from lacrosse_desktop.sports.soccer.shots import penalty_roll, settle

ROUNDS: Final = 5
MOST_ROUNDS: Final = 50
"""After these, lots are drawn: the misses on odd cards may all belong to men who are off."""


def shoot_out(match: Match) -> int:
    """Returns the winner."""
    match.period = ev.SHOOT_OUT
    match.table.log.append(ev.PeriodBegan(ev.SHOOT_OUT))
    goals = [0, 0]
    kickers: list[list[int]] = [[], []]
    for number in range(1, MOST_ROUNDS + 1):
        for attack, defence in ((match.home, match.away), (match.away, match.home)):
            carry_out(match, match.table.between_plays())
            goals[attack.index] += _kick(match, attack, defence, kickers[attack.index])
            home_left = max(ROUNDS - number, 0)
            away_left = home_left + (attack is match.home)
            if goals[HOME] > goals[AWAY] + away_left:
                return HOME
            if goals[AWAY] > goals[HOME] + home_left:
                return AWAY
    return HOME if match.table.roll_within((6,), ev.LOTS, HOME, NOBODY, 3, UNMODIFIED) else AWAY


def anyone_can_miss(matchup: Matchup) -> bool:
    for side in (HOME, AWAY):
        chart = matchup.penalty_charts[side]
        columns = [c.offense for c in matchup.squads[side].cards if "SHOOTER" in chart]
        keepers = [card for card in matchup.squads[1 - side].cards if card.is_keeper]
        columns += [card.goalkeeping for card in keepers if "GK" in chart]
        outcomes = {ev.OUTCOMES[word] for column in columns for cell in column for word in cell}
        if "saved" in outcomes or "missed" in outcomes:
            return True
    return False


def _kick(match: Match, attack: Side, defence: Side, have_kicked: list[int]) -> bool:
    """The penalty taker goes first, then the rest by shot rank, and then all go round again."""
    order = [attack.penalty_taker(), *attack.pitch.shooters]
    if all(card.row in have_kicked for card in order):
        have_kicked.clear()
    kicker = next(card for card in order if card.row not in have_kicked)
    have_kicked.append(kicker.row)
    while True:
        cell = settle(match.table, penalty_roll(match, attack, kicker), attack, kicker, defence)
        outcome, keeper = ev.OUTCOMES[cell], defence.pitch.keeper.row
        match.table.log.append(ev.Kick(attack.index, kicker.row, outcome, cell, keeper))
        if outcome != "foul":
            return outcome in ev.SCORING
