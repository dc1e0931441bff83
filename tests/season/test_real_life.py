from collections import Counter

import pytest
from msgspec.structs import replace

from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import totals
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import ENGLAND, PLL, card_set, plan_of, started


def day_of(plan, fixture, absent=()):
    return plan.sport.game_day(Season(plan, {}).setup(fixture, (list(absent), [])))[0]


def keys(day, rows):
    return {day.card.roster()[row].key for row in rows}


@pytest.mark.parametrize("name", [PLL, "world-cup-2018"])
def test_a_new_season_is_real_life_unless_the_rulebook_is_asked_for(cli, tmp_path, name):
    cli("season", "new", name, "--out", tmp_path / "a.season")
    cli("season", "new", name, "--out", tmp_path / "b.season", "--rulebook")
    real_life, rulebook = (SeasonFile(tmp_path / f"{n}.season").season.plan for n in "ab")
    assert real_life.real_life and real_life.terms.rules == card_set(name).real_life_rules()
    assert not rulebook.real_life and rulebook.terms.rules == card_set(name).replay_rules()


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_a_real_game_has_its_real_line_up_without_those_who_are_out(name):
    plan = plan_of(name)
    real = [part.player for part in plan.fixtures[3].real.lineups[0] if part.started]
    day = day_of(plan, 3)
    assert keys(day, day.starters) >= set(real)
    worth = plan.sport.worth(day.card)
    star = keys(day, [max(day.starters, key=worth.__getitem__)])
    short = day_of(plan, 3, star)
    assert len(short.starters) == len(day.starters) and not star & keys(short, short.dressed)


def test_a_starter_whom_i_leave_out_is_missing_when_luck_is_measured():
    file = started(PLL)
    setup = at_table.setup_for(file, 0)
    home, away = setup.conditions.lineups
    setup.conditions.lineups = home[1:], away
    game = play_out(file.season.plan.sport, setup, file.seed(0))
    record = replace(at_table.begin(file, 0, False, setup), log=game.log, cursor=game.cursor)
    assert at_table.returned(file, record).played.outcome.absent == ([home[0].player], [])


def test_without_real_line_ups_players_dress_about_as_often_as_they_did():
    plan = plan_of(PLL, Format("league", within=4))
    team, games = plan.teams[0], plan.league_games_of[0]
    dressed = Counter(part.player for game in games for part in plan.lineup(game, 0))
    for player in (player for player in team.players if player.pos != "G"):
        share = player.real["games"] / team.real["games"]
        assert dressed[player.key] / len(games) == pytest.approx(share, abs=0.15)


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_a_rulebook_season_is_given_no_rotation(name):
    plan = plan_of(name, Format("league"), 4, rules=card_set(name).replay_rules())
    assert Season(plan, {}).setup(0, ([], [])).conditions.lineups is None


@pytest.mark.parametrize("real_life", [True, False])
def test_players_have_their_turnovers_where_the_game_names_them(real_life):
    cards = card_set(PLL)
    rules = cards.real_life_rules() if real_life else cards.replay_rules()
    file = started(PLL, Format("league", within=1), teams=2, rules=rules)
    autoplay.play(file, [0])
    table = totals.players(totals.Totals.of(file.season), [0], "", "field")
    assert ("turnovers" in table.keys) == real_life
    assert not real_life or sum(row[table.keys.index("turnovers")] for row in table.rows) > 3
