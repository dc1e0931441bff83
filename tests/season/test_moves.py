"""Trades, releases and signings in a season."""

from itertools import permutations

import pytest

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.totals import Totals
from lacrosse_desktop.season.rosters import moves, tables
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.simulation import luck
from tests.season.making import ENGLAND, LEAGUE, PLL, WORLD_CUP, card_set, move, plan_of, started


def top_scorer(revision):
    return max(revision.people, key=lambda player: revision.people[player].real.get("goals", 0))


def after(season, going, sources=()):
    return Season(season.plan.revised(moves.revisions_for(season, going, sources)), {})


@pytest.mark.parametrize(("name", "other"), [(PLL, "mll-2007"), (ENGLAND, WORLD_CUP)])
def test_the_order_of_moves_changes_nothing_and_moving_back_restores_the_cards(name, other):
    start = Season(plan := plan_of(name, LEAGUE, teams=4), {})
    source = moves.source_of(plan, card_set(other).teams[0])
    a, b, c = (top_scorer(plan.rosters.of(team)) for team in range(3))
    steps, ends = [{a: 1}, {b: NOBODY}, {c: 0, top_scorer(source): 1}], []
    for order in permutations(steps):
        season = start
        for going in order:
            season = after(season, going, [source])
        ends.append(season.plan.teams)
    assert all(end == ends[0] != plan.teams for end in ends)
    assert moves.free_agents(season.plan) == [b]
    assert after(season, {a: 0, b: 1, c: 2, top_scorer(source): NOBODY}).plan.teams == plan.teams


@pytest.mark.parametrize("name", [PLL, ENGLAND, WORLD_CUP])
@pytest.mark.parametrize("rulebook", [False, True])
def test_a_star_plays_for_his_new_team_and_no_more_for_his_old(name, rulebook):
    file = season_library.start(usual_plan(card_set(name), 1, rulebook=rulebook))
    plan = file.season.plan
    weakest, *_, best = sorted(plan.rosters.current, key=lambda t: plan.teams[t].real["goals"])
    star = top_scorer(plan.rosters.of(best))
    gains = moves.gains(file.season, moves.revisions_for(file.season, {star: weakest}))
    assert gains[best] < 0 < gains[weakest]
    move(file, {star: weakest})
    own = plan.league_games_of[weakest][:8]
    autoplay.play(file, sorted({*own, *plan.league_games_of[best][:2]}))
    season = SeasonFile(file.path).season
    games = [game.players(game.teams.index(weakest)) for game in season.results_of(own)]
    assert sum(star in lines for lines in games) > len(own) / 2
    assert star not in Totals.of(season).players[best]


def test_a_move_that_leaves_no_team_is_refused_and_changes_nothing():
    file = started(PLL, LEAGUE, teams=4)
    own, data = file.season.plan.rosters.of(0), file.path.read_bytes()
    goalies = {own.players[row]: 1 for row in own.card.every_goalie()}
    with pytest.raises(UserError, match="Archers would have no goalie"):
        move(file, goalies)
    with pytest.raises(UserError, match="Choose the players"):
        move(file, {own.players[0]: 0})
    assert file.path.read_bytes() == data


def test_a_player_signed_from_a_set_is_one_man_when_released_and_signed_again():
    file, card = started(PLL, LEAGUE, teams=4), card_set("pll-2023").teams[0]
    source = moves.source_of(file.season.plan, card)
    player = top_scorer(source)
    for team in (0, NOBODY, 1):
        move(file, {player: team}, [moves.source_of(file.season.plan, card)])
    plan = SeasonFile(file.path).season.plan
    assert plan.rosters.teams_of[player] == [0, 1]
    assert len(plan.rosters.revisions) - len(plan.rosters.fielded) == 1
    name = source.people[player].name
    notes = [f"Atlas sign {name}", f"Archers release {name}", f"Archers sign {name}"]
    assert [note for _, note in tables.moves_made(plan)] == notes


def test_against_real_goes_by_the_cards_that_each_game_had(monkeypatch):
    monkeypatch.setattr(luck, "_GAMES_TO_PLAY", 0)
    monkeypatch.setattr(luck, "_FEWEST_TIMES", 4)
    file = started(PLL, LEAGUE, teams=4)
    games, star = file.season.plan.league_games, top_scorer(file.season.plan.rosters.of(1))
    autoplay.play(file, games[:6])

    def rows():
        measured = luck.measure(file.season, workers=1)
        players = luck.players_beside_real(file.season, "goals", measured)
        teams = luck.teams_beside_real(file.season, "goals", measured)
        return dict(zip(players.links + teams.links, players.rows + teams.rows, strict=True))

    before = rows()
    move(file, {star: 0})
    assert rows() == before
    autoplay.play(file, games)
    now, totals = rows(), Totals.of(file.season)
    assert now["player", 1, star][:5] == before["player", 1, star][:5]
    replay, real, cards = now["player", 0, star][2:5]
    line, his = totals.players[0][star], file.season.plan.rosters.people[star].real
    assert replay == line["goals"] and cards > 0
    assert real == pytest.approx(line["appearances"] * his["goals"] / his["games"])
    assert not [cells for link, cells in now.items() if link[1] < 2 and "Card" in cells[-1]]


@pytest.mark.parametrize("rulebook", [False, True])
def test_a_star_of_a_short_tournament_is_a_regular_in_a_long_league(rulebook):
    season = Season(plan := usual_plan(card_set(ENGLAND), 1, rulebook=rulebook), {})
    source = moves.source_of(plan, card_set(WORLD_CUP).team("Croatia"))
    star = max(source.people, key=lambda player: source.people[player].real["minutes"])
    signed = after(season, {star: 0}, [source]).plan
    key = signed.rosters.people[star].key
    lineups = [signed.lineup(fixture, 0) for fixture in plan.league_games_of[0]]
    assert sum(part.player == key and part.started for own in lineups for part in own) >= 30
