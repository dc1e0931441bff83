"""The rules of lacrosse. Each play is one function, which returns the kind of play to follow."""

from typing import Final

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Order
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.charts import man_up_possessions, read
from lacrosse_desktop.sports.lacrosse.lineup import Squad
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.picking import pick

QUARTERS: Final = 4
MOST_OVERTIMES: Final = 20

FACE_OFF: Final = 0
CONTROL_CHECK: Final = 1
FIRST_ACTION: Final = 2
LATER_ACTION: Final = 3
LOOSE_BALL: Final = 4

_NOBODY_OUT: Final[set[int]] = set()


class Matchup:
    """Two cards, the charts and the house rules."""

    def __init__(self, setup: LacrosseSetup) -> None:
        self.charts = setup.charts
        self.quarter = setup.rules.quarter
        self.injuries = not setup.rules.no_injuries
        self.own_fouls = setup.rules.own_fouls
        shared, absent = setup.rules.shared_two_point, setup.conditions.absent
        self.benches = setup.conditions.old_readings is None
        home, away = setup.teams_as_read()
        self.home = Squad(HOME, home, self.charts.bottoms, shared, absent[HOME])
        self.away = Squad(AWAY, away, self.charts.bottoms, shared, absent[AWAY])

    def play(self, table: Table) -> None:
        game = Match(self, table)
        for period in range(1, QUARTERS + MOST_OVERTIMES + 1):
            play_period(game, period)
            if period >= QUARTERS and game.home.score != game.away.score:
                break
        table.log.append(ev.GameOver())


class Side:
    """What the next ruling needs to know of one team."""

    def __init__(self, card: Squad) -> None:
        self.card = card
        self.index = card.side
        self.score = 0
        self.out_for_game = set(card.absent)
        self.out = set(card.absent)
        """Everyone injured, in the box or on the bench."""
        self.box: list[int] = []
        self.named_goalie = NOBODY
        self.last_goalie = card.most_used
        self.crowd_assists: set[int] = set()


class Match:
    def __init__(self, matchup: Matchup, table: Table) -> None:
        self.matchup = matchup
        self.table = table
        self.home = Side(matchup.home)
        self.away = Side(matchup.away)
        self.attack = self.home
        self.defence = self.away
        self.man_up = 0
        """The attack's man-up possessions. The short side never has the ball."""

    def change_ends(self) -> None:
        self.attack, self.defence = self.defence, self.attack


def play_period(game: Match, period: int) -> None:
    table, quarter, sudden_death = game.table, game.matchup.quarter, period > QUARTERS
    table.shuffle()
    table.log.append(ev.PeriodBegan(period))
    for side in (game.home, game.away):
        side.out = set(side.out_for_game)
    play = FACE_OFF
    while table.drawn < quarter:
        orders = table.between_plays()
        if orders:
            name_goalies(game, orders)
        if play == CONTROL_CHECK:
            play = control_check(game, table)
        elif play == LOOSE_BALL:
            play = loose_ball(game, table)
        elif play == FACE_OFF:
            play = face_off(game, table)
        else:
            play = team_action(game, table, play == FIRST_ACTION)
            if sudden_death and play == FACE_OFF:
                return
    end_man_up(game)


def name_goalies(game: Match, orders: tuple[Order, ...]) -> None:
    for order in orders:
        side = game.home if order.side == HOME else game.away
        goalie = order.players[0] if order.players else NOBODY
        if order.kind == ev.NAME_GOALIE and (goalie == NOBODY or goalie in side.card.sv):
            side.named_goalie = goalie
            if game.matchup.benches:
                bench_other_goalies(side)
            game.table.log.append(ev.GoalieNamed(side.index, goalie))


def bench_other_goalies(side: Side) -> None:
    """Goalies are never hurt or in the box, so only the bench can have put one out."""
    for out in (side.out, side.out_for_game):
        out.difference_update(side.card.goalies)
        if side.named_goalie != NOBODY:
            out.update(side.card.goalies - {side.named_goalie})


def contest(game: Match, table: Table, purpose: str, first: Side, second: Side) -> None:
    """Each side adds Control to a card. The higher becomes the attack; ties go to home."""
    lead = table.draw(purpose, first.index) + first.card.control
    lead -= table.draw(purpose, second.index) + second.card.control
    if lead > 0 or (lead == 0 and first is game.home):
        game.attack, game.defence = first, second
    else:
        game.attack, game.defence = second, first


def face_off(game: Match, table: Table) -> int:
    contest(game, table, ev.CHANCE, game.home, game.away)
    player, missed_by = try_face_off(table, game.attack)
    if missed_by > 0:
        rival, rival_missed_by = try_face_off(table, game.defence)
        if rival_missed_by < missed_by:
            game.change_ends()
            player = rival
    table.log.append(game.attack.card.won_face_off[player])
    return CONTROL_CHECK


def try_face_off(table: Table, side: Side) -> tuple[int, int]:
    """Who takes it, and by how much his card is over his FO%."""
    rated = pick(table, side.card.fo, side.out)
    player = rated if rated != NOBODY else stand_in(table, side)
    return player, table.draw(ev.FACE_OFF, side.index, rated) - side.card.fo_pct[rated]


def stand_in(table: Table, side: Side) -> int:
    fit = [player for player in side.card.stand_ins if player not in side.out]
    player = fit[0] if fit else NOBODY
    table.log.append(ev.StandIn(side.index, player))
    return player


def control_check(game: Match, table: Table) -> int:
    card = game.attack.card
    if table.draw(ev.CONTROL, card.side) <= card.control:
        table.log.append(card.kept)
        return FIRST_ACTION
    table.log.append(card.turnover)
    game.change_ends()
    return CONTROL_CHECK


def team_action(game: Match, table: Table, first: bool) -> int:
    attack = game.attack
    card = attack.card
    action = table.draw(ev.ACTION, card.side)
    if action > game.defence.card.ground_ball and not game.matchup.own_fouls:
        return foul(game, table, game.defence, attack)
    if action > card.ground_ball:
        return foul(game, table, attack, game.defence)
    if action > card.shot:
        table.log.append(card.scooped[pick(table, card.gb, attack.out)])
        return LATER_ACTION
    return shot(game, table, action, first)


def shot(game: Match, table: Table, action: int, first: bool) -> int:
    attack, defence, man_up = game.attack, game.defence, game.man_up > 0
    card, side = attack.card, attack.index
    points = 2 if action <= card.two_point else 1
    rated = pick(table, card.two_ptg if points == 2 else card.sht, attack.out)
    shooter = rated if rated != NOBODY else stand_in(table, attack)
    named = defence.named_goalie

    on_goal = True
    if points == 1 and not man_up and not first:
        if named == NOBODY:
            defence.last_goalie = pick(table, defence.card.faced, _NOBODY_OUT)
        goalie = defence.last_goalie if named == NOBODY else named
        scores = table.draw(ev.SAVE, defence.index, goalie) > defence.card.sv[goalie]
    elif table.draw(ev.ON_GOAL, side, rated) > card.sog_pct[rated]:
        on_goal = scores = False
    elif points == 2 or not man_up:
        scores = table.draw(ev.SHOOTING, side, rated) <= card.sht_pct[rated]
    elif action % 2 == 0:
        scores = table.draw(ev.MAN_UP, side, rated) <= card.man_up
    else:
        scores = table.draw(ev.SHORT_HANDED, defence.index) > defence.card.short_handed

    outcome: ev.ShotOutcome = "goal" if scores else "saved" if on_goal else "missed"
    goalie = defence.last_goalie if named == NOBODY else named
    table.log.append(ev.Shot(side, shooter, outcome, goalie, points, man_up, table.drawn))
    if scores:
        attack.score += points
        assist(table, attack, shooter)
        end_man_up(game)
        return FACE_OFF
    if game.man_up > 1:
        game.man_up -= 1
        table.log.append(ev.ManUp(side, game.man_up, tuple(defence.box)))
        return LATER_ACTION
    if man_up:
        end_man_up(game)
    return LOOSE_BALL


def assist(table: Table, side: Side, scorer: int) -> None:
    if table.draw(ev.ASSISTED, side.index) <= side.card.assist:
        barred = side.out | side.card.goalies
        barred.add(scorer)
        player = pick(table, side.card.a, barred, side.crowd_assists)
        table.log.append(ev.Assist(side.index, player))


def loose_ball(game: Match, table: Table) -> int:
    contest(game, table, ev.LOOSE_BALL, game.attack, game.defence)
    table.log.append(game.attack.card.won_loose_ball)
    return CONTROL_CHECK


def foul(game: Match, table: Table, guilty: Side, fouled: Side) -> int:
    charts = game.matchup.charts
    kind = read(charts.foul_type, table.draw(ev.FOUL_TYPE, guilty.index))
    personal = kind.foul == "personal"
    calls = charts.personal if personal else charts.technical
    call = read(calls, table.draw(kind.foul, guilty.index)).call
    fouler = pick(table, guilty.card.p, guilty.out)
    table.log.append(ev.Foul(guilty.index, fouler, personal, call, table.drawn))
    if kind.injury and game.matchup.injuries:
        injury(game, table, fouled)

    if guilty is game.attack:
        end_man_up(game)
        game.change_ends()
    if fouler != NOBODY and fouler not in guilty.card.goalies:
        guilty.box.append(fouler)
        guilty.out.add(fouler)
    game.man_up += man_up_possessions(personal)
    table.log.append(ev.ManUp(fouled.index, game.man_up, tuple(guilty.box)))
    return FIRST_ACTION


def injury(game: Match, table: Table, side: Side) -> None:
    player = pick(table, side.card.hurt, side.out | side.card.goalies)
    if player == NOBODY:
        return
    length = read(game.matchup.charts.injury, table.draw(ev.INJURY, side.index, player))
    side.out.add(player)
    if length.out_for == "game":
        side.out_for_game.add(player)
    table.log.append(ev.Injury(side.index, player, length.out_for, length.more_games, table.drawn))


def end_man_up(game: Match) -> None:
    if game.man_up:
        game.man_up = 0
        game.defence.out.difference_update(game.defence.box)
        game.defence.box.clear()
        game.table.log.append(ev.ManUp(game.attack.index, 0))
