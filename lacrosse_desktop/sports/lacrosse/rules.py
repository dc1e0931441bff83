"""The rules of lacrosse. Each play is one function, which returns the kind of play to follow."""

from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Ruling
from lacrosse_desktop.engine.modifiers import Modifiers
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.lacrosse import coach
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.charts import R, man_up_possessions, read
from lacrosse_desktop.sports.lacrosse.events import Shot
from lacrosse_desktop.sports.lacrosse.match import Match, Matchup, Side
from lacrosse_desktop.sports.lacrosse.picking import pick, pick_by_bottom

QUARTERS: Final = 4
MOST_OVERTIMES: Final = 20

FACE_OFF: Final = 0
CONTROL_CHECK: Final = 1
FIRST_ACTION: Final = 2
LATER_ACTION: Final = 3
LOOSE_BALL: Final = 4

_BOUNDS: Final = {
    "penalty": ("ground_ball",),
    "ground_ball": ("shot", "ground_ball"),
    "shot": ("two_point", "shot"),
    "two_point": ("two_point",),
}
_NOBODY_OUT: Final[set[int]] = set()


def play_match(matchup: Matchup, table: Table) -> None:
    game = Match(matchup, table)
    for period in range(1, QUARTERS + MOST_OVERTIMES + 1):
        play_period(game, period)
        if period >= QUARTERS and game.home.score != game.away.score:
            break
    table.log.append(ev.GameOver())


def play_period(game: Match, period: int) -> None:
    table, quarter, sudden_death = game.table, game.matchup.quarter, period > QUARTERS
    table.shuffle()
    table.log.append(ev.PeriodBegan(period))
    for side in (game.home, game.away):
        side.out = set(side.out_for_game)
    game.period, game.review_at = period, quarter
    if game.matchup.real_life:
        coach.begin_period(game)
    play = FACE_OFF
    while True:
        if table.drawn >= game.review_at:
            if table.drawn >= quarter:
                break
            coach.review(game)
        if table.watched:
            coach.carry_out(game, table.between_plays())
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


def contest(
    game: Match, table: Table, purpose: str, first: Side, second: Side, opening: int, answer: int
) -> None:
    """Each side adds a card to its Control. The higher becomes the attack; ties go to home."""
    explains = table.explains
    if explains:
        table.announce(purpose, first.index, NOBODY, first.card.control, first.modifiers)
    opening += table.draw(purpose, first.index)
    if explains:
        table.decide("bid")
        table.announce(purpose, second.index, NOBODY, second.card.control, second.modifiers)
    answer += table.draw(purpose, second.index)
    if opening > answer or (opening == answer and first is game.home):
        game.attack, game.defence = first, second
    else:
        game.attack, game.defence = second, first
    if explains:
        table.decide("bid")
        outcome = "level" if opening == answer else "higher"
        table.rule(Ruling("bids", game.attack.index, (), answer, outcome, opening))


def face_off(game: Match, table: Table) -> int:
    home, away = game.home, game.away
    contest(game, table, ev.CHANCE, home, away, home.modifiers.chance, away.modifiers.chance)
    player, missed_by = try_face_off(table, game.attack)
    if missed_by:
        rival, rival_missed_by = try_face_off(table, game.defence)
        if rival_missed_by < missed_by:
            game.change_ends()
            player = rival
        if table.explains and rival_missed_by:
            table.rule(
                Ruling("misses", game.attack.index, (), rival_missed_by, "closer", missed_by)
            )
    table.log.append(game.attack.card.won_face_off[player])
    return CONTROL_CHECK


def try_face_off(table: Table, side: Side) -> tuple[int, int]:
    """Who takes it, and by how much his card is over his FO%: 0 if it is within."""
    rated = pick(table, side.card.fo, side.out)
    player = rated if rated != NOBODY else stand_in(table, side)
    rating = side.card.fo_pct[rated]
    if table.explains:
        table.announce(ev.FACE_OFF, side.index, rated, rating, side.modifiers)
    if side.modifiers.any:
        rating += side.modifiers.totals.get(ev.FACE_OFF, 0)
    over = table.draw(ev.FACE_OFF, side.index, rated) - rating
    missed_by = over if over > 0 else 0
    if table.explains:
        table.decide("over" if missed_by else "within")
    return player, missed_by


def stand_in(table: Table, side: Side) -> int:
    fit = [player for player in side.card.stand_ins if player not in side.out]
    player = fit[0] if fit else NOBODY
    table.log.append(ev.StandIn(side.index, player))
    return player


def control_check(game: Match, table: Table) -> int:
    attack = game.attack
    card = attack.card
    if table.explains:
        table.announce(ev.CONTROL, card.side, NOBODY, card.control, attack.modifiers)
    number = table.draw(ev.CONTROL, card.side)
    if number <= attack.modifiers.control:
        if table.watched:
            if table.explains:
                table.decide("within")
            table.log.append(card.kept)
        return FIRST_ACTION
    if table.explains:
        table.decide("over")
    column = card.turnovers
    player = NOBODY if column.blank else pick_by_bottom(table, column, number, attack.out)
    table.log.append(card.lost[player])
    game.change_ends()
    return CONTROL_CHECK


def team_action(game: Match, table: Table, first: bool) -> int:
    attack, defence = game.attack, game.defence
    card, ours = attack.card, attack.modifiers
    action = table.draw(ev.ACTION, card.side)
    if action > defence.modifiers.ground_ball and not game.matchup.own_fouls:
        if table.explains:
            rule_action(table, defence, action, "penalty", defence.modifiers.ground_ball + 1, 100)
        return foul(game, table, defence, attack)
    if action > ours.ground_ball:
        if table.explains:
            rule_action(table, attack, action, "penalty", ours.ground_ball + 1, 100)
        return foul(game, table, attack, defence)
    if action > ours.shot:
        if table.explains:
            rule_action(table, attack, action, "ground_ball", ours.shot + 1, ours.ground_ball)
        table.log.append(card.scooped[pick(table, card.gb, attack.out)])
        return LATER_ACTION
    for_two = action <= ours.two_point
    if table.explains:
        row, high = ("two_point", ours.two_point) if for_two else ("shot", ours.shot)
        rule_action(table, attack, action, row, 1, high)
    return shot(game, table, action, 2 if for_two else 1, first)


def rule_action(table: Table, side: Side, action: int, row: str, low: int, high: int) -> None:
    """Logs the range that the action card fell in, and then each rating that bounds the range."""
    table.rule(Ruling(row, side.index, (), action, row, span=(max(low, 1), min(high, 100))))
    for key in _BOUNDS[row]:
        rating, modifiers = getattr(side.card, key), side.modifiers.listed(key)
        table.rule(Ruling(key, side.index, (), action, row, rating, modifiers))


def shot(game: Match, table: Table, action: int, points: int, first: bool) -> int:
    attack, defence, man_up = game.attack, game.defence, game.man_up > 0
    card, side = attack.card, attack.index
    rated = pick(table, card.two_ptg if points == 2 else card.sht, attack.out)
    shooter = rated if rated != NOBODY else stand_in(table, attack)
    named = defence.named_goalie

    on_goal = True
    if points == 1 and not man_up and not first:
        if named == NOBODY:
            defence.last_goalie = pick(table, defence.card.faced, _NOBODY_OUT)
        goalie = defence.last_goalie if named == NOBODY else named
        in_goal: Modifiers = defence.modifiers
        if card.finishing:
            in_goal = defence.modifiers.against(card.finishing[rated])
        scores = not table.within(ev.SAVE, defence.index, goalie, defence.card.sv[goalie], in_goal)
    elif not table.within(ev.ON_GOAL, side, rated, card.sog_pct[rated], attack.modifiers):
        on_goal = scores = False
    elif points == 2 or not man_up:
        scores = table.within(ev.SHOOTING, side, rated, card.sht_pct[rated], attack.modifiers)
    elif action % 2 == 0:
        scores = table.within(ev.MAN_UP, side, rated, card.man_up, attack.modifiers)
    else:
        rating = defence.card.short_handed
        scores = not table.within(ev.SHORT_HANDED, defence.index, NOBODY, rating, defence.modifiers)

    outcome: ev.ShotOutcome = "goal" if scores else "saved" if on_goal else "missed"
    goalie = defence.last_goalie if named == NOBODY else named
    table.log.append(Shot(side, shooter, outcome, goalie, points, man_up, table.drawn))
    if scores:
        attack.score += points
        if game.matchup.real_life:
            game.review_at = 0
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
    card = side.card
    if table.explains:
        table.announce(ev.ASSISTED, side.index, NOBODY, card.assist, side.modifiers)
    number = table.draw(ev.ASSISTED, side.index)
    assisted = number <= card.assist + side.modifiers.total(ev.ASSISTED)
    if table.explains:
        table.decide("within" if assisted else "over")
    if not assisted:
        return
    twice = number <= card.second_assist
    if twice and table.explains:
        table.rule(Ruling(ev.SECOND_ASSIST, side.index, (), number, "within", card.second_assist))
    barred = side.out | card.goalies
    barred.add(scorer)
    player = pick(table, card.a, barred, side.crowd_assists)
    table.log.append(ev.Assist(side.index, player))
    if twice:
        barred.add(player)
        table.log.append(
            ev.Assist(side.index, pick(table, card.a, barred, side.crowd_assists), True)
        )


def loose_ball(game: Match, table: Table) -> int:
    attack, defence = game.attack, game.defence
    ours, theirs = attack.modifiers.loose_ball, defence.modifiers.loose_ball
    contest(game, table, ev.LOOSE_BALL, attack, defence, ours, theirs)
    if table.watched:
        table.log.append(game.attack.card.won_loose_ball)
    return CONTROL_CHECK


def look_up(table: Table, chart: list[R], purpose: str, side: int, player: int = NOBODY) -> R:
    number = table.draw(purpose, side, player)
    row = read(chart, number)
    if table.explains:
        at = chart.index(row)
        span = (chart[at - 1].top + 1 if at else 1, row.top)
        table.rule(Ruling(purpose, NOBODY, (at,), number, span=span))
    return row


def foul(game: Match, table: Table, guilty: Side, fouled: Side) -> int:
    charts = game.matchup.charts
    kind = look_up(table, charts.foul_type, ev.FOUL_TYPE, guilty.index)
    personal = kind.foul == "personal"
    calls = charts.personal if personal else charts.technical
    call = look_up(table, calls, kind.foul, guilty.index).call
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
    length = look_up(table, game.matchup.charts.injury, ev.INJURY, side.index, player)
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
